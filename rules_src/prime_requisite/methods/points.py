"""Scores that are bought with points."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import field
from functools import cached_property
from itertools import groupby, pairwise
from typing import Annotated, Literal

from prime_requisite.dice import RollResult
from prime_requisite.display import counted, listed, number
from prime_requisite.errors import RulesError
from prime_requisite.hints import Between, Spelt
from prime_requisite.rules.model.base import ScoreNumber
from prime_requisite.rules.model.methods import Aim, Controls, Method, Placing, Totals, Trait
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import ANY_SCORE, Bound, Bounds, Scores, Span, fits


def _one_score(text: str) -> int:
    span = Span.parse(text)
    if span.low != span.high or span.is_band:
        raise RulesError(f"{span} is not one whole score. Give each score its own whole cost.")
    return span.low.whole


class PointsMethod(Method):
    """Scores are bought from a fixed sum."""

    kind: Literal["points"] = "points"
    points: int
    """How many there are to spend."""
    costs: Mapping[Annotated[str, Spelt(_one_score)], Annotated[int, Between(-9999, 9999)]] = field(
        default_factory=dict
    )
    """The whole cost of each score. Without them, a score costs as many points as it is."""
    minimum: ScoreNumber | None = None
    """The lowest score that can be bought."""
    maximum: ScoreNumber | None = None
    """The highest score that can be bought."""

    @cached_property
    def _prices(self) -> dict[int, int]:
        """Of the scores that can be bought, lowest first."""
        given = {int(score): cost for score, cost in self.costs.items()}
        low, high = self.reach()
        return {score: given.get(score, score) for score in range(low, high + 1)}

    def _cost(self, scores: Iterable[int]) -> int:
        return sum(self._prices[score] for score in scores)

    def _next_step(self, score: int) -> int:
        return self._prices[score + 1] - self._prices[score]

    def fault(self, rules: Ruleset) -> str | None:
        if not self.costs and None in (self.minimum, self.maximum):
            return "give the minimum and maximum of a score, or the costs of each."
        if not self._prices:
            return "the minimum is over the maximum. Lower it."
        if self.costs and (fault := self._costs_fault()):
            return fault
        least, most = (self._prices[end] * len(rules.generated_abilities) for end in self.reach())
        if least <= self.points <= most:
            return None
        return f"the points cannot be spent exactly. Give {least} to {most}."

    def _costs_fault(self) -> str | None:
        low, high = self.reach()
        if gaps := [score for score in self._prices if str(score) not in self.costs]:
            is_gap = min(map(int, self.costs)) < gaps[0] < max(map(int, self.costs))
            end = "minimum" if gaps[0] == low else "maximum"
            advice = "Give one" if is_gap else f"Give one, or write {end}: null"
            return f"its scores run from {low} to {high}, but {gaps[0]} has no cost. {advice}."
        for (score, cost), (higher, more) in pairwise(self._prices.items()):
            if more <= cost:
                return (
                    f"{higher} costs no more than {score}. "
                    "Give the whole cost of each score, not that of the step up to it."
                )
        return None

    def reach(self, ability: str | None = None) -> Bound:
        priced = list(map(int, self.costs)) or ANY_SCORE
        return Bound(
            min(priced) if self.minimum is None else self.minimum,
            max(priced) if self.maximum is None else self.maximum,
        )

    def shortage(self, minimums: Sequence[int]) -> str | None:
        if (cost := self._cost(minimums)) <= self.points:
            return None
        return f"its minimums take {cost} of {self.points} points. Lower them."

    def first_placing(self, rules: Ruleset, totals: Totals) -> Placing:
        return self._spent(dict.fromkeys(rules.generated_abilities, self.reach()), ()) or Placing()

    def scores(self, rules: Ruleset, totals: Totals, placing: Placing) -> dict[str, int]:
        low, high = self.reach()
        scores = {key: placing.bought.get(key, low) for key in rules.generated_abilities}
        for key, score in scores.items():
            if not low <= score <= high:
                raise RulesError(
                    f"{rules.abilities[key].name} cannot be {score}: "
                    f"a bought score runs from {low} to {high}."
                )
        return scores

    def left_to_do(self, scores: Scores, spare: Totals, bounds: Bounds) -> str | None:
        """Where costs rise, points that buy nothing are left over."""
        left = self.points - self._cost(scores.values())
        if left < 0:
            return f"{-left} over"
        can_spend = self._affordable(scores, bounds, left) if self.costs else left
        return f"{counted(left, 'point')} to spend" if can_spend else None

    def _affordable(self, scores: Scores, bounds: Bounds, left: int) -> list[str]:
        """The abilities that so many points can raise."""
        return [
            key
            for key, score in scores.items()
            if score < bounds[key].high and score + 1 in self._prices
            if self._next_step(score) <= left
        ]

    def arranged(self, rules: Ruleset, totals: Totals, aim: Aim) -> Placing | None:
        reach = self.reach()
        allowed = {key: aim.bounds[key].within(reach) for key in rules.generated_abilities}
        return self._spent(allowed, aim.primes)

    def _spent(self, allowed: Bounds, primes: Sequence[str]) -> Placing | None:
        """The lowest score is raised, step by step, with prime requisites kept well ahead."""
        scores = {key: bound.low for key, bound in allowed.items()}
        if not fits(scores, allowed) or (left := self.points - self._cost(scores.values())) < 0:
            return None
        lead = len(self._prices) // 2
        while affordable := self._affordable(scores, allowed, left):
            lowest = min(affordable, key=lambda key: scores[key] - lead * (key in primes))
            left -= self._next_step(scores[lowest])
            scores[lowest] += 1
        return None if left and not self.costs else Placing(bought=scores)

    def brief(self, rules: Ruleset) -> str:
        return f"{'spend' if self.costs else 'share out'} {counted(self.points, 'point')}"

    def traits(self, rules: Ruleset) -> Iterator[Trait]:
        low, high = self.reach()
        label = "Points to spend" if self.costs else "Points to share out"
        yield Trait("points", label, number(self.points), merit=self.points)
        yield Trait("minimum", "Lowest score", number(low))
        yield Trait("maximum", "Highest score", number(high), merit=high)
        if self.costs:
            costs = (
                f"{number(score)}\xa0costs\xa0{number(n)}" for score, n in self._prices.items()
            )
            yield Trait("costs", "Cost of a score", ", ".join(costs))

    def controls(self, rules: Ruleset) -> Controls:
        hint, done = "Lower one score to raise another.", "All points are spent."
        if self.costs and len(self._prices) > 1:
            runs = groupby(list(self._prices)[:-1], self._next_step)
            steps = [f"{counted(n, 'point')} as far as {number(max(run) + 1)}" for n, run in runs]
            hint += f" Each step costs {', then '.join(steps)}."
            done = "Nothing more can be bought."
        return Controls(("buy",), hint, action="Spend points", done=done)

    def example(self, rolls: list[RollResult], placing: Placing, results: dict[str, str]) -> str:
        scores = listed(list(results.values()))
        if not self.costs:
            return f"{scores} add up to {number(self.points)}."
        costs = [self._prices[placing.bought[key]] for key in results]
        working = " + ".join(map(number, costs)).replace("+ −", "− ")
        return f"{scores} cost {working} = {counted(sum(costs), 'point')}."
