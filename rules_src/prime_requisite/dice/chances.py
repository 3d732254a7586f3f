"""The exact odds of every total, and the questions that they answer."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from math import inf
from typing import NamedTuple

from .bounds import Bounds
from .weights import Weights


class Estimate(NamedTuple):
    """A chance that is at least `known`, and more than that by `doubt` at most."""

    known: Fraction
    doubt: Fraction | int = 0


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
    beyond: Bounds | None = None
    """The lowest and highest totals that the rolls left over can have."""
    deeper: Callable[[], Iterator["Odds"]] | None = field(default=None, compare=False, repr=False)
    """The same odds with ever later cut-offs."""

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
    def reach(self) -> Bounds:
        """The lowest and highest totals, with those of the rolls left over."""
        low, high = self.beyond or (inf, -inf)
        return min(low, self.lowest), max(high, self.highest)

    @cached_property
    def left_over(self) -> Fraction:
        return 1 - Fraction(self.ways_under(inf), self.denominator)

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
        return self.between(total, inf)

    def at_most(self, total: int) -> Fraction:
        return self.between(-inf, total)

    def between(self, low: float, high: float) -> Fraction:
        return self.chance(low, high).known

    def chance(self, low: float = -inf, high: float = inf) -> Estimate:
        """Follows explosions past the cut-off for as long as that can settle a doubt."""
        found = self.estimate(low, high)
        for further in self.deeper() if found.doubt and self.deeper else ():
            if not (found := further.estimate(low, high)).doubt:
                break
        return found

    def estimate(self, low: float = -inf, high: float = inf) -> Estimate:
        """From these weights alone. It is exact if all the rolls left over fall on one side."""
        ways = max(self.ways_under(high + 1) - self.ways_under(low), 0)
        listed = Fraction(ways, self.denominator)
        if not self.beyond or max(low, self.beyond[0]) > min(high, self.beyond[1]):
            return Estimate(listed)
        if low <= self.beyond[0] and self.beyond[1] <= high:
            return Estimate(listed + self.left_over)
        return Estimate(listed, self.left_over)

    def ways_under(self, total: float) -> int:
        totals, running = self._running_weights
        return running[bisect_left(totals, total)]

    @cached_property
    def _running_weights(self) -> tuple[list[int], list[int]]:
        return list(self.weights), [0, *accumulate(self.weights.values())]

    def _moment(self, power: int) -> Fraction:
        weighted = sum([total**power * ways for total, ways in self.weights.items()])
        return Fraction(weighted, sum(self.weights.values()))
