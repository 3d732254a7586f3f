"""A character: how it began, and what has happened since. Everything else is derived."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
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
    if isinstance(value, Score) or not is_dataclass(value):
        return encode(value)
    plain = {}
    for part in fields(value):
        default = part.default if part.default_factory is MISSING else part.default_factory()
        if getattr(value, part.name) != default or part.name == "level":
            plain[part.name.removesuffix("_id")] = _plain(getattr(value, part.name))
    return plain
