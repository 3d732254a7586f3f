"""Arithmetic on weights: how many ways there are to reach each total.

To add dice is to multiply polynomials whose coefficients are their weights. With the weights
packed side by side in one big integer, Python's own multiplication does that in a single step.
"""

from collections import defaultdict

from .budget import Budget, check_size
from .tree import OPERATORS

Weights = dict[int, int]
"""Ways by total, lowest total first. No weight is zero."""


def combine(symbol: str, left: Weights, right: Weights, budget: Budget) -> Weights:
    """The weights of `left + right`, or of any other operation on independent rolls."""
    bits = (sum(left.values()) * sum(right.values())).bit_length()
    check_size(0, bits)
    budget.spend(len(left))
    if symbol in "+-" and list(right.values()) == [1]:
        shift = OPERATORS[symbol](0, *right)
        return {total + shift: ways for total, ways in left.items()}
    pairs, span = len(left) * len(right), spread(left) + spread(right) + 1
    if symbol in "+-" and pairs > 4 * span:
        right = right if symbol == "+" else negated(right)
        width = slot_width(bits)
        budget.spend(_multiplying(span * width))
        packed = pack(left, width) * pack(right, width)
        return unpack(packed, width, min(left) + min(right))
    budget.spend(pairs * (2 + bits * bits // 100_000))
    operate = OPERATORS[symbol]
    weights: Weights = defaultdict(int)
    for a, ways in left.items():
        for b, other_ways in right.items():
            weights[operate(a, b)] += ways * other_ways
        check_size(len(weights), bits)
    return dict(sorted(weights.items()))


def repeated(die: Weights, count: int, budget: Budget) -> Weights:
    """The sum of `count` such dice."""
    bits = count * (sum(die.values()) - 1).bit_length() + 1
    span, lowest = count * spread(die) + 1, count * min(die)
    check_size(span, bits)
    if len(die) == spread(die) + 1 == sum(die.values()):
        budget.spend(span * (2 + bits // 500))
        return dict(enumerate(_fair_sums(count, len(die)), lowest))
    width = slot_width(bits)
    budget.spend(_multiplying(span * width))
    return unpack(pack(die, width) ** count, width, lowest)


def _fair_sums(count: int, sides: int) -> list[int]:
    """The coefficients of ((1 - x^sides) / (1 - x))^count, which read the same backwards.

    Differentiating that power gives each coefficient from three earlier ones.
    """
    last = count * (sides - 1)
    ways = [0] * sides + [1]
    for k in range(1, last // 2 + 1):
        ways.append(
            (
                (count + k - 1) * ways[-1]
                + (k - sides - count * sides) * ways[-sides]
                + (last + sides + 1 - k) * ways[-sides - 1]
            )
            // k
        )
    rising = ways[sides:]
    return rising + rising[: (last + 1) // 2][::-1]


def negated(weights: Weights) -> Weights:
    return {-total: ways for total, ways in reversed(weights.items())}


def spread(weights: Weights) -> int:
    return next(reversed(weights)) - next(iter(weights))


def slot_width(bits: int) -> int:
    """The bytes that hold one weight, so that none carries into its neighbour."""
    return bits // 8 + 1


def pack(weights: Weights, width: int) -> int:
    totals = range(min(weights), max(weights) + 1)
    slots = [weights.get(total, 0).to_bytes(width, "little") for total in totals]
    return int.from_bytes(b"".join(slots), "little")


def unpack(packed: int, width: int, lowest: int) -> Weights:
    slots = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
    return {
        total: ways
        for total, start in enumerate(range(0, len(slots), width), lowest)
        if (ways := int.from_bytes(slots[start : start + width], "little"))
    }


def _multiplying(size: int) -> float:
    """The steps in a product of so many bytes, by Karatsuba's exponent."""
    return float(size**1.585) / 300
