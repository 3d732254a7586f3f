"""Random ledgers that the released version recorded, senseless events and all, with its numbers."""

import json
from pathlib import Path

from tests.characters.sheet_support import sheet_for

LEDGERS = Path(__file__).parent / "format-1/ledgers.jsonl"


def numbers(sheet):
    return {
        "scores": " ".join(map(str, sheet.scores.values())),
        "hit_points": [sheet.hit_points.current, sheet.hit_points.maximum],
        "levels": [each["level"] for each in sheet.classes],
        "age": sheet.age,
        "life": sheet.life,
        "revivals_left": sheet.revivals_left,
    }


def test_a_stored_ledger_gives_the_numbers_that_it_gave():
    stored = [json.loads(line) for line in LEDGERS.read_text(encoding="utf-8").splitlines()]
    sheets = [sheet_for(each["character"]) for each in stored]
    assert list(map(numbers, sheets)) == [each["sheet"] for each in stored]
    entries = [entry for sheet in sheets for entry in sheet.ledger]
    assert all(entry.counts_in_full for entry in entries)
    assert any(entry.problem for entry in entries)
