"""The one tree that rolling, ranges and odds all read."""

import operator
from collections.abc import Callable
from dataclasses import dataclass

from .errors import DiceError
from .tokens import Tokens

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
}


@dataclass(slots=True)
class Dice:
    """Like dice thrown together. The fields are in the order in which they take effect."""

    count: int
    sides: int
    rerolls: frozenset[int] = frozenset()
    """The faces that are thrown again."""
    rerolls_repeat: bool = False
    explodes: bool = False
    """The top face adds another throw to the same die."""
    minimum: int | None = None
    maximum: int | None = None
    drop_lowest: int = 0
    drop_highest: int = 0
    notation: str = ""

    @property
    def kept(self) -> int:
        return self.count - self.drop_lowest - self.drop_highest

    @property
    def standing_faces(self) -> list[int]:
        """The faces that a throw can end on, lowest first."""
        faces = range(1, self.sides + 1)
        return sorted(set(faces) - self.rerolls) if self.rerolls_repeat else list(faces)

    def clamp(self, value: int) -> int:
        if self.minimum is not None and value < self.minimum:
            return self.minimum
        return value if self.maximum is None else min(value, self.maximum)


@dataclass(slots=True)
class Operation:
    symbol: str
    left: "Node"
    right: "Node"
    at: int
    """The place of its symbol among the tokens."""

    def error(self, problem: str, typed: str) -> DiceError:
        return Tokens(typed).error(problem, self.at)


Node = int | Dice | Operation


@dataclass(slots=True)
class Expression:
    tree: Node
    typed: str
    groups: tuple[Dice, ...]
    """The tree's dice, from left to right."""
    between: tuple[str, ...]
    """The arithmetic before, between and after the groups."""
    note: str = ""
    """The dice that any ranges were taken for."""

    def __str__(self) -> str:
        """The expression in lower case, with plain symbols, no spaces, and dice for ranges."""
        text = self.between[0]
        for dice, following in zip(self.groups, self.between[1:], strict=True):
            text += dice.notation + following
        return text
