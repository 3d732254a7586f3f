"""Ranges as old modules print them: `2-8` stands for 2d4, and `2-7` for 1d6+1."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .limits import MAX_DICE, MAX_SIDES
from .tokens import END, is_number, opens_dice

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)
_HALVED_D6 = 3


class Spread(NamedTuple):
    """Dice that span a range: `(number d sides + added) * times`."""

    number: int
    sides: int
    added: int
    times: int

    @property
    def dice(self) -> str:
        return f"{self.number}d{self.sides}"

    def around(self, in_product: bool = False) -> tuple[str, str]:
        """What is written before and after the dice."""
        before, after = "", f"{self.added:+}" if self.added else ""
        if self.added and (in_product or self.times > 1):
            before, after = "(", f"{after})"
        return before, f"{after}*{self.times}" if self.times > 1 else after

    @property
    def oddness(self) -> int:
        """0 for dice that a book would use, 1 for several d3, and 2 for a last resort."""
        lone = self.number == 1 and (not self.added or self.sides <= _HALVED_D6)
        return 0 if lone or self.sides in _REAL_DICE else 1 if self.sides == _HALVED_D6 else 2

    def __str__(self) -> str:
        return self.dice.join(self.around())


class Range(NamedTuple):
    low: int
    high: int
    stop: int
    """The place of the token after it."""

    def spreads(self) -> list[Spread]:
        """The dice that it could stand for, likeliest first. Empty if it is too wide."""
        return sorted(
            _spreads(self.low, self.high),
            key=lambda it: (it.oddness, bool(it.added), -it.times, it.number),
        )

    def note(self) -> str:
        chosen, *others = self.spreads()
        rivals = [f", though {it} has that range too" for it in others[:1] if it.oddness < 2]
        return f"{self.low}-{self.high} is read as {chosen}{''.join(rivals)}."


def rising_pair(tokens: Sequence[str], at: int) -> Range | None:
    """Two numbers with a dash between them, the lower first, whatever stands before."""
    if not is_number(tokens[at]) or tokens[at + 1] not in ("-", "to"):
        return None
    last = at + 2 + (tokens[at + 1] == tokens[at + 2] == "-")  # Plain text prints a dash as --.
    if not is_number(tokens[last]) or opens_dice(tokens, last):
        return None
    low, high = int(tokens[at]), int(tokens[last])
    return Range(low, high, last + 1) if low < high else None


def range_at(tokens: Sequence[str], at: int) -> Range | None:
    """The range that starts at a token. After a minus or after dice, a dash subtracts."""
    found = rising_pair(tokens, at)
    if not found or (before := sign_before(tokens, at)) == "-":
        return None
    if "d" not in tokens[:at]:
        return found
    # Only what is plainly a second damage, as in 1d6/2-8, and not a half less three.
    plain = any(not (it.added or it.oddness) for it in found.spreads()[:1])
    return found if before == "/" and plain else None


def sign_before(tokens: Sequence[str], at: int) -> str:
    """The last token before this one that is not a plus."""
    return next((token for token in reversed(tokens[:at]) if token != "+"), END)


def _spreads(low: int, high: int, times: int = 1) -> Iterator[Spread]:
    for sides in {_HALVED_D6, *_REAL_DICE, high - low + 1}:
        count, spare = divmod(high - low, sides - 1)
        if not spare and count <= min(max(low, 1), MAX_DICE) and sides <= MAX_SIDES:
            yield Spread(count, sides, low - count, times)
    if low and low % 10 == high % 10 == 0:
        yield from _spreads(low // 10, high // 10, times * 10)
