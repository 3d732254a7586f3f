"""How scores change: wishes, age, loss and death."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .base import AbilityId, EffectId, Part, Rule


@dataclass(frozen=True, kw_only=True)
class Wishes(Rule):
    """Without this rule, a wish always adds a whole point."""

    name: str = "Wishes"
    tenths_from: int | None = None
    """From this score up, a wish adds a tenth of a point."""
    percentile_step: int | None = None
    """What a wish adds to a percentile, for a character entitled to one."""


@dataclass(frozen=True, kw_only=True)
class PercentileLoss(Part):
    """What a stage of life does to a score with a percentile, in place of its adjustment."""

    percent_kept: int
    """The share of the percentile that is left, rounded down."""
    points: int = 0
    """Whole points added to the score."""


@dataclass(frozen=True, kw_only=True)
class AgeStage(Part):
    name: str
    adjustments: Mapping[AbilityId, int] = field(default_factory=dict)
    """Added on top of the earlier stages."""
    percentile: PercentileLoss | None = None


@dataclass(frozen=True, kw_only=True)
class Ageing(Rule):
    name: str = "Ageing"
    stages: Mapping[str, AgeStage]
    """Youngest first."""
    magical: tuple[AbilityId, ...] = ()
    """The only abilities that magical ageing changes."""


@dataclass(frozen=True, kw_only=True)
class Revival(Rule):
    """Being raised from the dead."""

    name: str = "Being raised from the dead"
    ability: AbilityId
    """Its starting score is the most revivals that a character can have."""
    cost: int
    """Points of it that each revival takes."""


@dataclass(frozen=True, kw_only=True)
class Spellcasting(Rule):
    name: str = "Spell casting"
    minimum: int | None = None
    """Under this score in the class's casting ability, no spell can be cast."""
    at_any_score: bool = False
    """No minimum holds, not even an add-on's."""
    highest_level: tuple[EffectId, ...] = ()
    """Effects that give the highest level of spell. A caster whose cell is empty cannot cast."""
    stopped_by: tuple[str, ...] = ()
    """The conditions in which nobody can cast."""


@dataclass(frozen=True, kw_only=True)
class Coma(Rule):
    """The delay before death when a falling score takes the last hit point."""

    name: str = "Coma"
    rounds: int
