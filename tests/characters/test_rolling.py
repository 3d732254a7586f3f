import pytest

from prime_requisite.characters.rolling import roll_against
from prime_requisite.dice import RealFaces
from prime_requisite.rules.model import Roll

SPELL = Roll(die=100, at_or_under="It fails", over="It works", wanted="high")


@pytest.mark.parametrize(
    ("check", "face", "expected"),
    [
        (Roll(die=20), 11, (True, "Success", "Rolled 11, at or under 11")),
        (Roll(die=20), 12, (False, "Failure", "Rolled 12, over 11")),
        (SPELL, 11, (False, "It fails", "Rolled 11, at or under 11")),
        (SPELL, 0, (True, "It works", "Rolled 100, over 11")),
    ],
)
def test_a_die_against_a_target(check, face, expected):
    verdict = roll_against(check, 11, RealFaces([face]))
    assert (verdict.good, verdict.outcome, verdict.reason) == expected
