"""The site that the editor offers to download."""

from base64 import b64decode, b64encode
from io import BytesIO
from zipfile import ZipFile

import pytest

from prime_requisite.editor.draft import HostSite
from prime_requisite.editor.folder import download
from prime_requisite.errors import RulesError
from prime_requisite.reader.rulesets import load_library
from prime_requisite_site.starter import starter_archive
from tests.editor.editing import ruleset, site


def unpacked(host, text, folder):
    made = download(host, text, b64encode(starter_archive()).decode())
    ZipFile(BytesIO(b64decode(made.archive))).extractall(folder)
    return folder / made.name


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (ruleset(extends="osric+perception"), "[osric, perception]"),
        (ruleset("kind: add-on", extends=""), "[2e]"),
        (ruleset().replace("Fen", "'Fen: {{ 1 }} << 2 >> \"'"), "[2e]"),
    ],
)
def test_it_shows_what_the_rules_start_from(run_cli, tmp_path, text, shown):
    folder = unpacked(site(), text, tmp_path)
    assert f"built_in: {shown}" in (folder / "mkdocs.yml").read_text()
    assert ((folder / "rules/table.yml").read_text(), run_cli("check", folder).code) == (text, 0)


def test_rules_of_the_site_itself_go_along(run_cli, write_ruleset, tmp_path):
    theirs = ruleset("abilities: {str: {rows: {16: {melee_hit: 7}}}}").replace("fen", "bog")
    host = HostSite(load_library([write_ruleset(theirs)]), ("bog",), {})
    folder = unpacked(host, ruleset(extends="bog"), tmp_path / "new")
    found = run_cli("lookup", "str", 16, "--rules", folder / "rules/table.yml", "--json")
    assert (found.json["effects"]["melee_hit"], run_cli("check", folder).code) == (7, 0)
    with pytest.raises(RulesError, match="Change the id"):
        unpacked(host, ruleset(extends="bog").replace("fen", "bog"), tmp_path)


def test_rules_with_a_fault_make_no_site(tmp_path):
    with pytest.raises(RulesError, match="Line 5"):
        unpacked(site(), ruleset("clases: {}"), tmp_path)
