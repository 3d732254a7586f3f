"""Rolling a tree. The result remembers every face."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from operator import attrgetter

from prime_requisite.errors import RulesError

from .faces import Faces, RandomFaces, face_source
from .limits import MAX_THROWS
from .parsing import parse
from .slashes import as_arithmetic
from .tree import OPERATORS, Dice, Expression, Node

_SYSTEM = RandomFaces()
_VALUE = attrgetter("value")


@dataclass(slots=True)
class Die:
    face: int
    """What it showed last."""
    value: int
    """What it counts for, after explosions and any minimum or maximum."""
    dropped: bool = False
    rerolled: tuple[int, ...] = ()
    """Earlier faces that were thrown again."""
    exploded: tuple[int, ...] = ()
    """Earlier top faces, which count."""


@dataclass(slots=True)
class RolledDice:
    notation: str
    sides: int
    dice: list[Die]
    total: int


@dataclass(slots=True)
class RollResult:
    expression: str
    total: int
    faces: list[int]
    """In the order rolled. Given back as real dice, they make the same roll."""
    groups: list[RolledDice]
    between: tuple[str, ...]
    """The arithmetic before, between and after the groups."""
    note: str = field(default="", compare=False)
    """The dice that any ranges were taken for."""


def roll(expression: str | Expression, source: Faces = _SYSTEM) -> RollResult:
    """Roll dice such as `4d6dl1`, with the system's randomness unless given another source."""
    parsed = parse(expression)
    roller = _Roller(parsed.typed, source)
    total = roller.total(parsed.tree)
    return RollResult(str(parsed), total, roller.faces, roller.groups, parsed.between, parsed.note)


def replay(text: str, faces: Sequence[int]) -> RollResult:
    """A roll from its record. The faces tell whether `2-8` was rolled as dice or subtracted."""
    with suppress(RulesError), face_source(faces=faces) as source:
        return roll(as_arithmetic(text), source)
    with face_source(faces=faces) as source:
        return roll(text, source)


class _Roller:
    """Throws as a player does: a whole group, then its rerolls, then whatever explodes."""

    def __init__(self, typed: str, source: Faces) -> None:
        self.typed = typed
        self.source = source
        self.faces: list[int] = []
        self.groups: list[RolledDice] = []

    def total(self, node: Node) -> int:
        if isinstance(node, int):
            return node
        if isinstance(node, Dice):
            return self.group(node)
        left, right = self.total(node.left), self.total(node.right)
        if node.symbol == "/" and right == 0:
            raise node.error("This roll divides by zero.", self.typed)
        return OPERATORS[node.symbol](left, right)

    def group(self, dice: Dice) -> int:
        hand = [Die(face, face) for face in self.throw(dice.count, dice.sides)]
        if dice.rerolls or dice.explodes:
            self.settle(hand, dice)
        if dice.minimum is not None or dice.maximum is not None:
            for die in hand:
                die.value = dice.clamp(die.value)
        if dice.drop_lowest or dice.drop_highest:
            ranked = sorted(hand, key=_VALUE)
            for die in ranked[: dice.drop_lowest] + ranked[dice.count - dice.drop_highest :]:
                die.dropped = True
        total = sum([die.value for die in hand if not die.dropped])
        self.groups.append(RolledDice(dice.notation, dice.sides, hand, total))
        return total

    def settle(self, hand: list[Die], dice: Dice) -> None:
        """Throw again until no die is due a reroll or an explosion."""
        live = hand
        while live:
            self.reroll(live, dice)
            live = [die for die in live if dice.explodes and die.face == dice.sides]
            for die, face in zip(live, self.throw(len(live), dice.sides), strict=True):
                die.exploded += (die.face,)
                die.face = face
        for die in hand:
            die.value = sum(die.exploded) + die.face

    def reroll(self, due: list[Die], dice: Dice) -> None:
        while due := [die for die in due if die.face in dice.rerolls]:
            for die, face in zip(due, self.throw(len(due), dice.sides), strict=True):
                die.rerolled += (die.face,)
                die.face = face
            if not dice.rerolls_repeat:
                return

    def throw(self, count: int, sides: int) -> list[int]:
        if len(self.faces) + count > MAX_THROWS:
            raise RulesError(f"The roll passed the limit of {MAX_THROWS:,} throws. Reroll less.")
        throw = self.source.throw
        faces = [throw(sides) for _ in range(count)]
        self.faces += faces
        return faces
