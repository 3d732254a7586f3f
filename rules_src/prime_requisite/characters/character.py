"""A character: how it began, and what has happened since. Everything else is derived."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from functools import cache
from typing import Any

from prime_requisite.rules.codec import encode
from prime_requisite.rules.scores import Score

FORMAT = 1

EVENT_FIELDS: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "wound": (("points",), ()),
    "heal": (("points",), ()),
    "level": ((), ("class", "hit_dice")),
    "drain": (("ability", "points"), ()),
    "damage": (("ability", "points"), ()),
    "restore": (("ability",), ()),
    "recover": (("ability",), ()),
    "boost": (("ability", "points"), ()),
    "set": (("ability", "score"), ()),
    "end": (("label",), ()),
    "wish": (("ability",), ()),
    "raise": (("ability", "points"), ()),
    "age": (("years",), ("magical", "roll", "survived")),
    "polymorph": ((), ("roll", "survived")),
    "petrify": ((), ("roll", "survived")),
    "revert": ((), ("roll", "survived")),
    "wait": (("rounds",), ()),
    "death": ((), ()),
    "revive": ((), ("roll", "survived")),
}
"""For each kind of event, the keys that it needs and those it may have. Any may have a label."""


@dataclass(frozen=True, kw_only=True)
class Event:
    kind: str
    ability: str = ""
    points: int = 0
    score: Score | None = None
    label: str = ""
    years: int | None = None
    magical: bool = False
    rounds: int = 0
    class_id: str = ""
    hit_dice: tuple[int, ...] = ()
    roll: int | None = None
    """What the die showed for system shock or resurrection survival."""
    survived: bool | None = None
    """The outcome at the table, which stands even if the rules change later."""


@dataclass(frozen=True, kw_only=True)
class Career:
    """One of a character's classes."""

    class_id: str
    level: int = 1
    hit_dice: tuple[int, ...] = ()
    """The faces of the dice that count."""


@dataclass(frozen=True, kw_only=True)
class RecordedRoll:
    """Dice rolled in making the character. Rolling `dice` on `faces` gives the roll again."""

    label: str = ""
    dice: str
    faces: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Gear:
    armor: int | None = None
    """The Armor Class of what is worn."""
    weapon: str = ""
    """Its damage dice."""
    attack: str = ""
    """Which kind of weapon it is."""
    load: int = 0
    choices: Mapping[str, str] = field(default_factory=dict)
    """The chosen row of each modifier table, such as the helmet worn."""


@dataclass(frozen=True, kw_only=True)
class Character:
    id: str = ""
    """Tells a newer copy of a character from another of the same name."""
    name: str = ""
    rules: str
    race: str | None = None
    age: int | None = None
    scores: Mapping[str, Score]
    """After race and starting age."""
    classes: tuple[Career, ...] = ()
    hit_points: int | None = None
    """The starting maximum, for a character whose hit dice are forgotten."""
    hit_points_override: bool = False
    """Whether that maximum counts even though every die is known."""
    method: str = ""
    rolls: tuple[RecordedRoll, ...] = ()
    gear: Gear = field(default_factory=Gear)
    notes: str = ""
    events: tuple[Event, ...] = ()


def to_file(character: Character) -> dict[str, Any]:
    """The character as plain data, without the keys that say nothing."""
    return {"format": FORMAT, **_plain(character)}


def _plain(value: Any) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if not isinstance(value, Character | Career | RecordedRoll | Gear | Event):
        return encode(value)
    kind: type = type(value)
    defaults = _defaults(kind)
    return {
        key.removesuffix("_id"): _plain(item)
        for key, item in vars(value).items()
        if item != defaults[key] or key == "level"
    }


@cache
def _defaults(cls: Any) -> dict[str, Any]:
    return {
        part.name: part.default if part.default_factory is MISSING else part.default_factory()
        for part in fields(cls)
    }
