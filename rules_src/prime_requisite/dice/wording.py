"""Chances as people say them. Nothing possible reads as impossible, or uncertain as certain."""

from fractions import Fraction

from .chances import Odds

_COMMON = Fraction(1, 10)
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


def cut_off_note(odds: Odds) -> str:
    """Where exploding dice were cut off, and how much is left over. Empty if none was."""
    if not odds.cut_offs:
        return ""
    places = ", ".join(
        f"{notation} after {depth} explosion{'' if depth == 1 else 's'} of a die"
        for notation, depth in odds.cut_offs.items()
    )
    mean = "The mean counts them." if odds.endless_mean is not None else "The mean leaves them out."
    return (
        f"Cut off: {places}. The rolls left over, {one_in(odds.left_over)}, are in no total. {mean}"
    )


def summary(odds: Odds, least: int | None = None, most: int | None = None) -> dict[str, str]:
    """An expression's figures by their labels, with its chances of at least and at most a total."""
    extent = f"{decimal(odds.lowest)} to {decimal(odds.highest)}"
    figures = {
        "Mean": decimal(odds.mean),
        "Standard deviation": decimal(odds.standard_deviation),
        "Range": f"{extent}, cut off" if odds.cut_offs else extent,
    }
    if least is not None:
        figures[f"At least {least}"] = _exactly(odds.at_least(least))
    if most is not None:
        figures[f"At most {most}"] = _exactly(odds.at_most(most))
    return figures


def _exactly(chance: Fraction) -> str:
    """A percentage, and the fraction too if it is short enough to take in."""
    readable = 1 < chance.denominator < _LONG_DENOMINATOR
    return f"{percent(chance)} ({chance})" if readable else percent(chance)
