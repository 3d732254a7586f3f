"""An expression's range, and a roll, as people read them."""

import re
from math import isinf

from .bounds import bounds
from .parsing import parse
from .rolling import Die, RolledDice, RollResult
from .tree import Expression

_AS_PRINTED = str.maketrans("-*", "−×")


def total_range(expression: str | Expression) -> tuple[int | None, int | None]:
    """The lowest and the highest total. None where exploding dice leave no end."""
    lowest, highest = (None if isinf(end) else int(end) for end in bounds(parse(expression)))
    return lowest, highest


def describe(result: RollResult) -> str:
    """The working, such as `[4, 2 dropped, 2, 6] + 1`."""
    opening, *following = _printed_arithmetic(result)
    groups = map(_describe_group, result.groups)
    return opening + "".join(group + text for group, text in zip(groups, following, strict=True))


def _printed_arithmetic(result: RollResult) -> list[str]:
    """`result.between` with a book's symbols, and spaces round those that join two terms."""
    joined = re.sub(r"(?<=[0-9)#])[-+*/]", r" \g<0> ", "#".join(result.between))
    return joined.translate(_AS_PRINTED).split("#")


def _describe_group(group: RolledDice) -> str:
    return f"[{', '.join(map(_describe_die, group.dice))}]"


def _describe_die(die: Die) -> str:
    text = "".join(f"{face}!+" for face in die.exploded) + str(die.face)
    if die.value != sum(die.exploded) + die.face:
        text += f" as {die.value}"
    if die.rerolled:
        text += f" (rerolled {' '.join(map(str, die.rerolled))})"
    return f"{text} dropped" if die.dropped else text
