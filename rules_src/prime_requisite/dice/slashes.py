"""Books set rolls apart with a slash, as in `1d6/1d8`, where arithmetic would divide."""

from collections.abc import Sequence
from itertools import dropwhile

from .modifiers import KEEPS_AND_DROPS
from .ranges import range_at, rising_pair
from .tokens import END, Tokens, joined, opens_dice

_AFTER_DICE = ("+", "-", "*", "/", ")", END)


def separate(text: str) -> list[str]:
    """Each of the rolls in a weapon's damage or a table's cell, tidied but not yet parsed.

    `1d6/1d8` has two, and so has `(1d6/1d8)+1`, but `1d6/2` is one.
    """
    brackets: list[list[list[str]]] = [[]]  # Each open bracket's tokens, as all their readings.
    for token in Tokens(text).texts[:-1]:
        if token == "(":
            brackets.append([])
        elif token == ")" and len(brackets) > 1:
            inside = _readings(brackets.pop())
            brackets[-1].append([f"({reading})" for reading in inside])
        else:
            brackets[-1].append([token])
    return _readings(brackets[0]) if len(brackets) == 1 else [text]


def _readings(pieces: list[list[str]]) -> list[str]:
    parts: list[list[list[str]]] = [[]]
    for piece in pieces:
        if piece == ["/"]:
            parts.append([])
        else:
            parts[-1].append(piece)
    rolls = [_in_step(part) for part in parts]
    if any(_opens_a_roll(readings[0]) for readings in rolls[1:]):
        return [reading for readings in rolls for reading in readings]
    return _in_step(pieces)


def _in_step(pieces: list[list[str]]) -> list[str]:
    """The first reading of every piece together, then the second, and so on."""
    most = max(map(len, pieces), default=1)
    return [joined(piece[min(n, len(piece) - 1)] for piece in pieces) for n in range(most)]


def _opens_a_roll(text: str) -> bool:
    """Nobody divides by 1, so `1d2/1` is two damages as well."""
    tokens = list(dropwhile("(".__eq__, Tokens(text).texts))
    return tokens[0] == "1" or opens_dice(tokens, 0) or bool(rising_pair(tokens, 0))


def as_arithmetic(text: str) -> str:
    """The text so written that every dash subtracts, every slash divides, and nothing is queried.

    It is for text that is known to be arithmetic, such as the record of a roll that was made so.
    """
    tokens = Tokens(text).texts
    written = list(tokens)
    for at, token in enumerate(tokens[:-1]):
        if at and tokens[at - 1] == "/" and opens_dice(tokens, at):
            written[at] = f"({token}"
            written[_end_of_dice(tokens, at)] += ")"
        elif range_at(tokens, at):
            written[at] = f"({token})"
        elif token in ("k", "d") and tokens[at + 1] in KEEPS_AND_DROPS:
            written[at] += "1"
    return joined(written)


def _end_of_dice(tokens: Sequence[str], start: int) -> int:
    return next(at for at in range(start, len(tokens)) if tokens[at + 1] in _AFTER_DICE)
