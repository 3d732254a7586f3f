"""Chances as people say them. Nothing possible reads as impossible, or uncertain as certain."""

from fractions import Fraction
from math import inf

from .bounds import Bounds
from .chances import Estimate, Odds

_COMMON = Fraction(1, 10)
_TOO_RARE_FOR_PERCENT = Fraction(1, 10_000)
_LONG_DENOMINATOR = 10**6
_LARGE_NUMBERS = {10**12: "trillion", 10**9: "billion", 10**6: "million"}


def one_in(chance: Fraction) -> str:
    """A rare chance as "1 in 750", and a common one as "74%"."""
    if chance in (0, 1):
        return "always" if chance else "never"
    if chance > _COMMON:
        return percent(chance, places=0 if chance < Fraction(99, 100) else 1)
    rolls = round(1 / chance)
    if rolls >= 1000 * max(_LARGE_NUMBERS):
        return "under 1 in 1,000 trillion"
    rolls = round(rolls, 3 - len(str(rolls)))
    for size, name in _LARGE_NUMBERS.items():
        if rolls >= size:
            return f"1 in {rolls / size:g} {name}"
    return f"1 in {rolls:,}"


def percent(chance: Fraction, places: int = 2) -> str:
    least = Fraction(1, 100 * 10**places)
    if 0 < chance < least:
        return f"under {decimal(100 * least, places)}%"
    if 0 < 1 - chance < least:
        return f"over {decimal(100 - 100 * least, places)}%"
    return f"{decimal(100 * chance, places)}%"


def decimal(value: Fraction | float, places: int = 2) -> str:
    """Rounded, with no zeros at the end: 10.5, 63."""
    text = f"{float(value):z,.{places}f}".replace("-", "−")
    return text.rstrip("0").rstrip(".") if places else text


def about(figure: str) -> str:
    """A figure in words, where a cut-off has left it a little in doubt."""
    return figure if figure.startswith(("under", "over")) else f"about {figure}"


def sentences(*notes: str) -> str:
    return " ".join(filter(None, notes))


def estimated(chance: Estimate) -> str:
    """A percentage. One that is in doubt never reads as 0% or 100%."""
    return percent(chance.known + Fraction(chance.doubt, 2))


def extent(totals: Bounds) -> str:
    low, high = totals
    if high == inf:
        return "any total" if low == -inf else f"{decimal(low)} or more"
    if low == -inf:
        return f"{decimal(high)} or less"
    return decimal(low) if low == high else f"{decimal(low)} to {decimal(high)}"


def cut_off_note(odds: Odds) -> str:
    """Where exploding dice were cut off, and how much is left over. Empty if none was."""
    if not odds.beyond:
        return ""
    places = ", ".join(
        f"{notation} after {depth} explosion{'' if depth == 1 else 's'} of a die"
        for notation, depth in odds.cut_offs.items()
    )
    return (
        f"Cut off: {places}. The rolls left over, {one_in(odds.left_over)}, "
        f"come to {extent(odds.beyond)}."
    )


def summary(odds: Odds, least: int | None = None, most: int | None = None) -> dict[str, str]:
    """An expression's figures by their labels, with its chances of at least and at most a total."""
    mean, deviation = decimal(odds.mean), decimal(odds.standard_deviation)
    figures = {
        "Mean": about(mean) if odds.beyond and odds.endless_mean is None else mean,
        "Standard deviation": about(deviation) if odds.beyond else deviation,
        "Range": extent(odds.reach),
    }
    if least is not None:
        figures[f"At least {least}"] = _in_full(odds.chance(low=least))
    if most is not None:
        figures[f"At most {most}"] = _in_full(odds.chance(high=most))
    return figures


def _in_full(estimate: Estimate) -> str:
    """A percentage, and the fraction too if it is exact and short enough to take in."""
    if estimate.doubt:
        return about(estimated(estimate))
    chance = estimate.known
    if 1 < chance.denominator < _LONG_DENOMINATOR:
        return f"{percent(chance)} ({chance})"
    return one_in(chance) if 0 < chance < _TOO_RARE_FOR_PERCENT else percent(chance)
