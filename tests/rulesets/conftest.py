import csv
from pathlib import Path

import pytest


@pytest.fixture
def expected_text():
    def read(ruleset, name):
        return (Path(__file__).parent / "expected" / ruleset / f"{name}.csv").read_text("utf-8")

    return read


@pytest.fixture
def expected_rows(expected_text):
    return lambda ruleset, name: list(csv.DictReader(expected_text(ruleset, name).splitlines()))
