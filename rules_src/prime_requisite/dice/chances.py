"""The exact odds of every total, and the questions that they answer."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate

from .weights import Weights


@dataclass
class Odds:
    """A total's chance is its weight over the denominator.

    Rolls in which a die explodes past its cut-off are in no total: they are `left_over`.
    """

    weights: Weights
    denominator: int
    cut_offs: Mapping[str, int] = field(default_factory=dict)
    """How many explosions of a die were followed, by the notation of its group."""
    endless_mean: Fraction | None = None
    """The mean with no cut-off, where there is a formula for it."""

    @cached_property
    def distribution(self) -> dict[int, Fraction]:
        return {total: Fraction(ways, self.denominator) for total, ways in self.weights.items()}

    @property
    def lowest(self) -> int:
        return next(iter(self.weights))

    @property
    def highest(self) -> int:
        return next(reversed(self.weights))

    @property
    def left_over(self) -> Fraction:
        return 1 - self.at_least(self.lowest)

    @property
    def mean(self) -> Fraction:
        return self._moment(1) if self.endless_mean is None else self.endless_mean

    @property
    def variance(self) -> Fraction:
        return self._moment(2) - self._moment(1) ** 2

    @property
    def standard_deviation(self) -> float:
        return float(float(self.variance) ** 0.5)

    def at_least(self, total: int) -> Fraction:
        return self.between(total, self.highest)

    def at_most(self, total: int) -> Fraction:
        return self.between(self.lowest, total)

    def between(self, low: int, high: int) -> Fraction:
        return Fraction(max(self.ways_under(high + 1) - self.ways_under(low), 0), self.denominator)

    def ways_under(self, total: int) -> int:
        totals, running = self._running_weights
        return running[bisect_left(totals, total)]

    @cached_property
    def _running_weights(self) -> tuple[list[int], list[int]]:
        return list(self.weights), [0, *accumulate(self.weights.values())]

    def _moment(self, power: int) -> Fraction:
        weighted = sum([total**power * ways for total, ways in self.weights.items()])
        return Fraction(weighted, sum(self.weights.values()))
