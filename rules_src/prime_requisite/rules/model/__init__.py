"""The one model of a ruleset: frozen dataclasses that mirror the ruleset file.

Here is the file as a whole: its heading, the rules of play and of change, and the commentary.
"""

from collections.abc import Mapping
from dataclasses import field
from typing import Annotated, Literal

from prime_requisite.hints import LINES

from .base import WHOLE, AbilityId, Audience, EffectId, PageId, Part, Prose, Rule, Using
from .combat import Attack, Combat, Proficiency
from .creation import (
    Cap,
    Casting,
    CharacterClass,
    Creation,
    DualClass,
    Exceptional,
    LevelLimit,
    LevelNeed,
    Lifespan,
    Race,
    RaceOrClass,
    StandsFor,
)
from .gear import Load, LoadBand
from .levels import (
    EXPERIENCE_POINTS,
    Advancement,
    Dying,
    Experience,
    FlatExperience,
    Healing,
    LevelDrain,
    TieredExperience,
)
from .methods import Method
from .rolls import FAILURE, SUCCESS, Roll
from .tables import (
    MODIFIER,
    Ability,
    Cell,
    Cells,
    Effect,
    Extremes,
    Foes,
    Modifiers,
    Row,
    Slot,
    Table,
    Unit,
)
from .values import (
    ARMOR_CLASS,
    ATTACK_BONUS,
    ATTACKS,
    DAMAGE,
    HIT_DIE_MINIMUM,
    HIT_DIE_REROLL,
    HIT_POINT_ADJUSTMENT,
    INNER_VALUES,
    MOVEMENT,
    RESURRECTION_SURVIVAL,
    SYSTEM_SHOCK,
    THAC0,
    TO_HIT,
    CellTerm,
    Conditional,
    Hindrance,
    Influence,
    NumberTerm,
    ScoreTerm,
    Term,
    Value,
    with_inner,
)

LINK_MARK = "~"
"""Begins the id of rules that came by a link. No file's id has it, so they pass for no others."""


class Heading(Part):
    """What a ruleset says about itself, and about the rulesets that it builds on."""

    format: Literal[1]
    id: str
    """Lower case letters, digits and hyphens. It is the ruleset's address on the site."""
    title: str
    short_title: str = ""
    """For menus and column headings. The title serves if there is none."""
    kind: Literal["base", "add-on"] = "base"
    """An add-on can be laid over any other rules."""
    summary: str = ""
    """One plain sentence."""
    text: Prose = ""
    """The opening of the overview page."""
    notice: Annotated[str, LINES] = ""
    """A legal notice, shown word for word."""
    extends: str = ""
    """The rules to start from. In the file, a base and any add-ons are joined by `+`."""
    borrows: Mapping[Literal["methods", "races", "classes", "levels"], str] = field(
        default_factory=dict
    )
    """Sections taken from another ruleset, each with that ruleset's id."""
    conventions: Literal["AD&D"] | None = None
    """Asks for the dice, explanations and audiences that the usual effects have in that game."""
    clears: tuple[str, ...] = ()
    """Paths of inherited rules to forget first, such as `methods`."""

    @property
    def label(self) -> str:
        name = self.short_title or self.title
        return f"{name} (linked)" if self.id.startswith(LINK_MARK) else name


class AbilityCheck(Rule):
    """A roll for an ability by itself."""

    name: str = "Ability checks"
    roll: Roll
    effect: EffectId | None = None
    """A column that each ability has, whose cell counts in place of the score."""


class HitPoints(Rule):
    name: str = "Hit points"
    minimum_per_die: int | None = None
    first_level: Literal["roll", "maximum"] = "roll"
    new_level: Literal["one more die", "roll all again"] = "one more die"
    """Where all the dice of a class are rolled again, the new total counts if it is higher."""
    adjusts: Literal["hit dice", "every level"] = "hit dice"
    """Whether the adjustment stops with the last hit die."""
    multi_class: Literal["share the adjustment", "divide the sum", "add them up"] = (
        "share the adjustment"
    )
    """Shared, the first dice are averaged, and each later one brings its share of the adjustment.
    Or every die is adjusted first, and then divided. Added up, each counts in full."""
    lowest_roll: Literal["current score", "score when rolled"] = "current score"
    """Which score decides the least that a hit die counts as."""
    new_score_changes: Literal["both", "the maximum only"] = "both"
    """When a score moves the maximum, whether the hit points that are left move with it."""


class Wishes(Rule):
    """Without this rule, a wish always adds a whole point."""

    name: str = "Wishes"
    tenths_from: int | None = None
    """From this score up, a wish adds a tenth of a point."""
    percentile_step: int | None = None
    """What a wish adds to a percentile, for a character entitled to one."""


class PercentileLoss(Part):
    """What a stage of life does to a score with a percentile, in place of its adjustment."""

    percent_kept: int
    """The share of the percentile that is left, rounded down."""
    points: int = 0
    """Whole points added to the score."""


class AgeStage(Part):
    name: str
    adjustments: Mapping[AbilityId, int] = field(default_factory=dict)
    """Added on top of the earlier stages."""
    percentile: PercentileLoss | None = None
    within_limits: bool = False
    """A change that would pass the race's limits, or else the ordinary scores, is dropped."""
    may_exceed: tuple[AbilityId, ...] = ()
    """Abilities that can rise past those limits all the same."""
    optional: bool = False
    """In play it changes scores only by an event that asks for that."""


class Ageing(Rule):
    name: str = "Ageing"
    stages: Mapping[str, AgeStage]
    """Youngest first."""
    magical: tuple[AbilityId, ...] = ()
    """The only abilities that magical ageing changes."""


class Revival(Rule):
    """Being raised from the dead."""

    name: str = "Being raised from the dead"
    ability: AbilityId
    """Its starting score is the most revivals that a character can have."""
    cost: int
    """Points of it that each revival takes."""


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


class Coma(Rule):
    """The delay before death when a falling score takes the last hit point."""

    name: str = "Coma"
    rounds: int


class Page(Rule):
    """One that tables, values and topics can choose to stand on."""

    summary: str = ""
    """One plain sentence."""


class Topic(Rule):
    """Prose that belongs to no other rule."""

    page: Literal["overview", "methods", "races", "classes", "play", "changes"] | PageId = (
        "overview"
    )


class Source(Rule):
    author: str = ""


class Ruling(Part):
    """A decision made where a source is silent, wrong or unclear."""

    name: str
    says: Prose
    """What the source says."""
    chose: Prose
    """What was chosen, and why."""
    confidence: Literal["high", "medium", "low"]
    marks: tuple[str, ...] = ()
    """What rests on it: rules (`methods.ID`) or cells (`TABLE ROW EFFECT`, `TABLE 1-2`)."""


class Rules(Part):
    """Every rule of a game. A section that is absent is one that the game does not define."""

    abilities: Mapping[str, Ability]
    effects: Mapping[str, Effect] = field(default_factory=dict)
    """What the columns of the tables mean."""
    modifiers: Modifiers | None = None
    extremes: Extremes | None = None

    creation: Creation = field(default_factory=Creation)
    """The usual method and race, and when a race's limits are checked."""
    methods: Mapping[str, Method] = field(default_factory=dict)
    """The ways to roll or buy a new character's scores."""
    exceptional: Exceptional | None = None
    races: Mapping[str, Race] = field(default_factory=dict)
    """With the scores that each needs, its classes and its level limits."""
    groups: Mapping[str, Rule] = field(default_factory=dict)
    """Classes that share tables."""
    classes: Mapping[str, CharacterClass] = field(default_factory=dict)
    """With the scores that each needs, its hit die and its gifts."""
    dual_class: DualClass | None = None
    """Leaving one class for another."""
    experience: Experience | None = None
    """The bonus for high prime requisites."""

    ability_check: AbilityCheck | None = None
    values: Mapping[str, Value] = field(default_factory=dict)
    """The sums on a sheet, such as Armor Class or a saving throw."""
    tables: Mapping[str, Table] = field(default_factory=dict)
    """Saves, attacks, spells, weapons and all else that goes by level, race, class or item."""
    hit_points: HitPoints | None = None
    """How hit dice are rolled and adjusted."""
    combat: Combat | None = None
    """Attack rolls, kinds of attack and weapon proficiencies."""
    load: Load | None = None
    """Encumbrance: what can be carried, and what that costs."""
    advancement: Advancement | None = None
    """Going up in level."""
    level_drain: LevelDrain | None = None
    dying: Dying | None = None
    healing: Healing | None = None
    """What rest restores."""

    wishes: Wishes | None = None
    ageing: Ageing | None = None
    """The stages of life, and what they do to scores."""
    revival: Revival | None = None
    spellcasting: Spellcasting | None = None
    """The scores that casting needs."""
    coma: Coma | None = None

    pages: Mapping[str, Page] = field(default_factory=dict)
    """Further pages for tables, values and topics to stand on."""
    topics: Mapping[str, Topic] = field(default_factory=dict)
    """Rules in your own words."""
    sources: Mapping[str, Source] = field(default_factory=dict)
    """The books that the rules come from."""
    rulings: Mapping[str, Ruling] = field(default_factory=dict)
    """Decisions made where a source is silent, wrong or unclear."""
