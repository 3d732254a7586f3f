"""Cutting the totals of some odds into as many bands as a chart has room for."""

from collections.abc import Sequence
from itertools import count
from math import gcd

from .chances import Odds
from .wording import decimal

_TAIL = 10_000
"""Where there is no room for every total, each end loses one roll in this many at most."""


def bands(all_odds: Sequence[Odds], most: int) -> list[range]:
    """Even bands of totals, lowest first. Each is a single total if there is room."""
    low, high = min(odds.lowest for odds in all_odds), max(odds.highest for odds in all_odds)
    step = gcd(*(total - low for odds in all_odds for total in odds.weights)) or 1
    if (high - low) // step >= most or any(odds.cut_offs for odds in all_odds):
        likely = [total for odds in all_odds for total in _without_tails(odds)]
        low, high = min(likely), max(likely)
    if (high - low) // step < most:
        return [range(total, total + 1) for total in range(low, high + 1, step)]
    round_widths = (step * digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(width for width in round_widths if high // width - low // width < most)
    return [range(start, start + width) for start in range(low - low % width, high + 1, width)]


def band_label(band: range) -> str:
    first, last = (str(total).replace("-", "−") for total in (band[0], band[-1]))
    return first if first == last else f"{first} to {last}"


def left_off(odds: Odds, shown: Sequence[range]) -> str:
    """A sentence on the totals that a chart has no room for. Empty if it shows them all."""
    low, high = odds.reach
    ends = [f"under {decimal(shown[0][0])}"] if low < shown[0][0] else []
    ends += [f"over {decimal(shown[-1][-1])}"] if high > shown[-1][-1] else []
    return f"The chart leaves off the rare totals {' and '.join(ends)}." if ends else ""


def _without_tails(odds: Odds) -> list[int]:
    whole = odds.ways_under(odds.highest + 1)
    tail = whole // _TAIL
    return [
        total
        for total in odds.weights
        if odds.ways_under(total + 1) > tail and whole - odds.ways_under(total) > tail
    ]
