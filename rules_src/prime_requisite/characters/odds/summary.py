"""What a method gives on the whole, and how one finished set ranks among its sets."""

from dataclasses import dataclass
from fractions import Fraction

from prime_requisite.dice import Odds, TooLargeError
from prime_requisite.dice.wording import cut_off_note, decimal, percent
from prime_requisite.rules.display import number
from prime_requisite.rules.ruleset import Ruleset

from .generator import Generator, NoOddsError
from .rolled import RolledOdds


@dataclass(frozen=True)
class MethodOdds:
    """For a player who keeps the highest rolls."""

    scores: dict[int, Fraction]
    """One score of the set, taken at random. Empty where dice are placed: the player decides."""
    best: Odds
    """The highest score that the set can have."""
    totals: Odds
    mean_total: Fraction
    top_score: int
    top_chance: Fraction
    """That at least one score can reach `top_score`."""
    note: str
    """Where exploding dice were cut off, if the method has any."""


@dataclass(frozen=True)
class Rank:
    below: Fraction
    """The share of the method's sets with a lower total."""
    equal: Fraction
    text: str


def has_odds(rules: Ruleset, method: str) -> bool:
    """False if nothing is rolled, or if the method is too large to work out."""
    try:
        method_odds(rules, method)
    except (NoOddsError, TooLargeError):
        return False
    return True


def method_odds(rules: Ruleset, method: str) -> MethodOdds:
    model = Generator(rules, method).model
    totals, scores, best = model.totals(), model.scores(), model.best()
    note = cut_off_note(model.roll) if isinstance(model, RolledOdds) else ""
    # Exploding dice have no top score, so the top of the ordinary range stands in.
    top_score = rules.extremes.over if note and rules.extremes else best.highest
    return MethodOdds(
        scores=scores.distribution if scores else {},
        best=best,
        totals=totals,
        mean_total=totals.mean,
        top_score=top_score,
        top_chance=best.at_least(top_score),
        note=f"{note} These odds are for the other rolls." if note else "",
    )


def rank(rules: Ruleset, method: str, total: int) -> Rank:
    """`total` is the sum of the scores that the method gave, before any adjustment."""
    generator = Generator(rules, method)
    totals = generator.model.totals()
    below, equal = totals.at_most(total - 1), totals.between(total, total)
    above = 1 - below - equal
    side, share = ("higher", below) if below >= above else ("lower", above)
    text = (
        f"A total of {number(total)} is {side} than {percent(share, places=0)} of sets by "
        f"{generator.method.name}. The mean is {decimal(totals.mean, places=1)}."
    )
    return Rank(below, equal, text)
