"""One die against a target: the roll behind every check."""

from dataclasses import dataclass

from prime_requisite.dice import Faces, RollResult, roll
from prime_requisite.rules.model import Roll


@dataclass(frozen=True)
class Verdict:
    roll: RollResult
    target: int
    at_or_under: bool
    good: bool
    """Whether it went as the character hoped."""
    outcome: str
    """What happened, in the rule's own words."""
    reason: str
    """Such as "Rolled 42, over 30"."""


def roll_against(check: Roll, target: int, source: Faces) -> Verdict:
    result = roll(f"d{check.die}", source)
    at_or_under = result.total <= target
    return Verdict(
        roll=result,
        target=target,
        at_or_under=at_or_under,
        good=at_or_under == (check.wanted == "low"),
        outcome=check.at_or_under if at_or_under else check.over,
        reason=f"Rolled {result.total}, {'at or under' if at_or_under else 'over'} {target}",
    )
