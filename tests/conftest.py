import json
import sys
import textwrap
from dataclasses import dataclass

import pytest

from prime_requisite_site.cli import main


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def run_cli(capsys, monkeypatch):
    """Run the real command in this process."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["prime-requisite", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return Outcome(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def write_ruleset(tmp_path):
    """Write rules/table.yml, and beside it any other files (`cha_csv=` is cha.csv)."""

    def write(text, **other_files):
        folder = tmp_path / "rules"
        folder.mkdir(exist_ok=True)
        for name, content in {"table_yml": text, **other_files}.items():
            file = folder / (name if "." in name else ".".join(name.rsplit("_", 1)))
            data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
            file.write_bytes(data)
        return folder / "table.yml"

    return write
