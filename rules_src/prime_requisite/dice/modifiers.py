"""Parsing what follows `NdM`: keeps, drops, rerolls, minimums, maximums and explosions."""

from collections.abc import Callable

from .tokens import Tokens, is_number
from .tree import Dice

KEEPS_AND_DROPS = ("k", "kh", "kl", "d", "dh", "dl")
_COMPARISONS = ("=", "<", ">", "<=", ">=")


def read_modifiers(tokens: Tokens, dice: Dice) -> None:
    """Take every modifier that comes next, and set it on `dice`."""
    while reader := _READERS.get(tokens.next):
        at = tokens.index
        reader(tokens, dice, tokens.take(), at)
        if dice.explodes and dice.standing_faces == [dice.sides]:
            raise tokens.error("This die always shows its top face, so it explodes for ever.", at)


def _keep_or_drop(tokens: Tokens, dice: Dice, word: str, at: int) -> None:
    if word in ("k", "d") and tokens.next in KEEPS_AND_DROPS:
        _query_run_together(tokens, dice, word, at)
    number = tokens.take_number() if tokens.at_number else 1
    keeping = word[0] == "k"
    dropped = dice.kept - number if keeping else number
    if dropped < 0:
        raise tokens.error(f"You cannot keep {number} dice out of {dice.kept}.", at)
    if dropped >= dice.kept:
        problem = f"That would drop {dropped} of {dice.kept} dice and leave none to count."
        raise tokens.error(problem, at, *(["+d"] if word == "d" and number > 1 else []))
    if word in ("k", "kh", "d", "dl"):
        dice.drop_lowest += dropped
    else:
        dice.drop_highest += dropped


def _query_run_together(tokens: Tokens, dice: Dice, word: str, at: int) -> None:
    """`4d6dk1` is a slip for `dl1` or `kh1`, but `4d6dk3` only says one thing twice."""
    following = tokens.texts[at + 2]
    number = int(following) if is_number(following) else 1
    if tokens.next[0] == "k" and number == (1 if word == "k" else dice.kept - 1):
        return
    problem = (
        f'"{word}{tokens.next}" is two modifiers run together. '
        "Write dl to drop the lowest dice, or kh to keep the highest."
    )
    raise tokens.error(problem, at, "dl", "kh", width=2)


def _reroll(tokens: Tokens, dice: Dice, word: str, at: int) -> None:
    comparison = tokens.take() if tokens.next in _COMPARISONS else "="
    number = tokens.take_number(f"the face to reroll, as in {word}1 or {word}<3")
    lowest = 1 if "<" in comparison else number + (comparison == ">")
    highest = dice.sides if ">" in comparison else number - (comparison == "<")
    repeats = word == "rr"
    if dice.rerolls and dice.rerolls_repeat != repeats:
        raise tokens.error('The same dice cannot take both "ro" and "rr". Choose one.', at)
    dice.rerolls = dice.rerolls.union(range(max(lowest, 1), min(highest, dice.sides) + 1))
    dice.rerolls_repeat = repeats
    if repeats and len(dice.rerolls) == dice.sides:
        problem = f"That rerolls every face of a d{dice.sides}, so it would never stop."
        raise tokens.error(problem, at, "ro")


def _bare_reroll(tokens: Tokens, dice: Dice, word: str, at: int) -> None:
    problem = 'Write "ro" to reroll once, or "rr" to reroll until the die misses.'
    face = "" if tokens.at_number or tokens.next in _COMPARISONS else "1"
    raise tokens.error(problem, at, f"ro{face}", f"rr{face}")


def _clamp(tokens: Tokens, dice: Dice, word: str, at: int) -> None:
    number = tokens.take_number(f'a number after "{word}"')
    if (dice.minimum if word == "min" else dice.maximum) is not None:
        raise tokens.error(f'These dice already have a "{word}".', at)
    if word == "min":
        dice.minimum = number
    else:
        dice.maximum = number
    if dice.minimum is not None and dice.maximum is not None and dice.minimum > dice.maximum:
        raise tokens.error(f"The minimum {dice.minimum} is over the maximum {dice.maximum}.", at)


def _explode(tokens: Tokens, dice: Dice, word: str, at: int) -> None:
    if dice.explodes:
        raise tokens.error('One "!" is enough: it adds each new throw to the same die.', at, "")
    dice.explodes = True


_READERS: dict[str, Callable[[Tokens, Dice, str, int], None]] = {
    **dict.fromkeys(KEEPS_AND_DROPS, _keep_or_drop),
    "ro": _reroll,
    "rr": _reroll,
    "r": _bare_reroll,
    "min": _clamp,
    "max": _clamp,
    "!": _explode,
}
