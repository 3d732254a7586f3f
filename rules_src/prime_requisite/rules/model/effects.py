"""Effects: the things that a score decides."""

from dataclasses import dataclass, field
from typing import Literal

from .base import Audience, EffectId, Part, Positive, Rule

Unit = Literal[
    "modifier",
    "percent",
    "percent_modifier",
    "chance",
    "number",
    "pounds",
    "coins",
    "level",
    "hit_dice",
    "turns",
    "minutes",
    "spells",
    "list",
    "dice",
    "text",
]

Role = Literal[
    "damage",
    "armor_class",
    "hit_points",
    "hit_die_minimum",
    "hit_die_reroll",
    "system_shock",
    "resurrection_survival",
    "bonus_spells",
    "languages",
    "immunity",
    "thief_skill",
    "condition",
]

Cell = int | str | tuple[int, ...] | tuple[str, ...]
"""A number or "unlimited"; counts by spell level; a list of names; or dice or other text."""


@dataclass(frozen=True, kw_only=True)
class Roll(Part):
    """One die against a target number."""

    die: Positive
    """The number of sides."""
    at_or_under: str = "Success"
    """What a roll at or under the target means."""
    over: str = "Failure"
    wanted: Literal["low", "high"] = "low"
    """Whether the character hopes for a roll at or under the target, or one over it."""


@dataclass(frozen=True, kw_only=True)
class Overlap(Part):
    """Where two modifiers both apply, only the one further from zero counts."""

    effect: EffectId
    when: str
    """The circumstance, such as `against a spell`."""


@dataclass(frozen=True, kw_only=True)
class Effect(Rule):
    """One column of a table, defined once for pages, sheets, checks and comparisons."""

    heading: str = ""
    """A short column heading. The name serves if there is none."""
    aliases: tuple[str, ...] = ()
    """Other words that players look it up by."""
    summary: str = ""
    """One plain sentence, for previews and the glossary."""
    unit: Unit = "modifier"
    """`chance` is a number to roll on the die of `check`."""
    better: Literal["higher", "lower", "neither"] = "higher"
    applies_to: Audience = field(default_factory=Audience)
    accumulates: bool = False
    """A list whose rows name only what they add to the rows before."""
    check: Roll | None = None
    """How to roll against the value."""
    overlaps: Overlap | None = None
    role: Role | None = None
    """The part it plays in the sums on a character sheet."""
    fatal: tuple[str, ...] = ()
    """For a condition, those of its values that kill the character."""

    @property
    def sign(self) -> int:
        """The sign of a bonus."""
        return -1 if self.better == "lower" else 1
