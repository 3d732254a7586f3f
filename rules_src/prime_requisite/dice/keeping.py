"""The sum of the dice that are left when the lowest and the highest are dropped."""

from itertools import accumulate
from math import comb
from operator import sub

from .budget import Budget, check_size
from .weights import Weights, negated, slot_width, spread, unpack


def kept_sum(
    die: Weights, count: int, drop_lowest: int, drop_highest: int, budget: Budget
) -> Weights:
    """Goes down the faces, deciding how many of the dice show each.

    `sums[placed]` holds, packed, the weights of what counts among the `placed` highest dice.
    Once the last die that counts is placed, the rest may show anything lower.
    """
    if drop_highest > drop_lowest:  # The end that is reached last is dropped for free.
        return negated(kept_sum(negated(die), count, drop_highest, drop_lowest, budget))
    last = count - drop_lowest
    kept, lowest, lower = last - drop_highest, min(die), sum(die.values())
    bits, span = count * (lower - 1).bit_length() + 1, kept * spread(die) + 1
    check_size(span, bits)
    if last == 1:
        budget.spend(len(die) * (2 + bits * bits // 100_000))
        return highest_of(die, count)
    width = slot_width(bits)
    budget.spend(len(die) * last * (last + 1) * (3 + span * width * (1 + bits / 200) / 600))

    finished = 0
    sums = [1] + [0] * (last - 1)
    for face, ways in reversed(die.items()):
        lower -= ways
        step = (face - lowest) * width * 8
        for placed in reversed(range(last)):
            if not (packed := sums[placed]):
                continue
            left, uncounted = count - placed, max(drop_highest - placed, 0)
            finishing = (lower + ways) ** left - lower**left
            for showing in range(1, last - placed):
                choices = comb(left, showing) * ways**showing
                sums[placed + showing] += packed * choices << step * max(showing - uncounted, 0)
                finishing -= choices * lower ** (left - showing)
            finished += packed * finishing << step * (last - placed - uncounted)
    return unpack(finished, width, kept * lowest)


def highest_of(die: Weights, count: int) -> Weights:
    """The highest die shows a face when none is over it, and not all are under it."""
    none_over = [ways**count for ways in accumulate(die.values())]
    return dict(zip(die, map(sub, none_over, [0, *none_over]), strict=True))
