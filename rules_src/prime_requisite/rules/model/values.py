"""Values: numbers that are added up from terms, such as Armor Class or a chance to roll."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import field
from itertools import groupby
from typing import Annotated, Literal

from .base import (
    WHOLE,
    AbilityId,
    Audience,
    Dice,
    EffectId,
    PageId,
    Part,
    Positive,
    Rule,
    TableId,
    Using,
    ValueId,
)
from .levels import BY_SCORE
from .rolls import Roll

# The values that the engine itself asks for. `common` defines them, and a ruleset may change them.
ARMOR_CLASS = "armor_class"
THAC0 = "thac0"
ATTACK_BONUS = "attack_bonus"
TO_HIT = "to_hit"
ATTACKS = "attacks"
DAMAGE = "damage"
MOVEMENT = "movement"
HIT_POINT_ADJUSTMENT = "hit_point_adjustment"
HIT_DIE_MINIMUM = "hit_die_minimum"
HIT_DIE_REROLL = "hit_die_reroll"
SYSTEM_SHOCK = "system_shock"
RESURRECTION_SURVIVAL = "resurrection_survival"
SKILL_POINTS = "skill_points"
SKILL_POINT_LIMIT = "skill_point_limit"
INNER_VALUES = (
    HIT_POINT_ADJUSTMENT,
    HIT_DIE_MINIMUM,
    HIT_DIE_REROLL,
    SYSTEM_SHOCK,
    RESURRECTION_SURVIVAL,
)
"""Those that go into hit points and events, and have no line of their own on a sheet."""


class ScoreNeeded(Part):
    """The score that something asks for: a number, or a cell such as one in a weapon's row."""

    score: AbilityId
    number: int | None = None
    effect: Annotated[EffectId | None, WHOLE] = None


class Conditional(Part):
    """A term or a hindrance. It counts only when all that it names is so."""

    when: str | None = None
    """The circumstance in which it counts, if not always."""
    unless: tuple[str, ...] = ()
    """Circumstances in which it does not count."""
    applies_to: Audience = field(default_factory=Audience)
    from_level: Positive = 1
    """The level that it takes, in a class that it applies to."""
    until_level: Positive | None = None
    """The level at which it ends."""
    using: Using = field(default_factory=Using)
    under: Annotated[ScoreNeeded | None, WHOLE] = None
    """It counts only for a character whose score falls short."""

    def counts_in(self, circumstances: Collection[str]) -> bool:
        is_due = self.when is None or self.when in circumstances
        return is_due and not any(each in circumstances for each in self.unless)


class BaseTerm(Conditional):
    times: int = 1
    """A multiplier. With -1, the term is taken away."""
    per: Positive = 1
    """A divisor. The result is rounded down."""
    most: int | None = None
    """The most that it can add."""
    as_bonus: bool = False
    """What is good in the term is good in the value, whichever way each of them counts."""
    group: str = ""
    """Only one term of a group counts: one meant for a few, or else the first ability's."""


class NumberTerm(BaseTerm):
    kind: Literal["number"] = "number"
    number: int


class DiceTerm(BaseTerm):
    """Dice that are thrown with the roll. In the base of damage, they replace the weapon's."""

    kind: Literal["dice"] = "dice"
    dice: Dice


class CellTerm(BaseTerm):
    """The cell in the character's row: by score, level, race, class or item."""

    kind: Literal["effect"] = "effect"
    effect: EffectId
    table: TableId | None = None
    """A table, or an ability for all of its tables. Needed where two have the effect."""


class ScoreTerm(BaseTerm):
    kind: Literal["score"] = "score"
    score: AbilityId


class OwnTerm(BaseTerm):
    """A figure of the character's own, such as the level, or that of the armor worn."""

    kind: Literal["own"] = "own"
    own: Literal["level", "armor", "movement", "armor plus", "shield plus", "weapon plus", "points"]
    otherwise: int | None = None
    """For a character with no such figure, who would else not have the value."""


class ValueTerm(BaseTerm):
    """Another value, as it is in the same circumstances."""

    kind: Literal["value"] = "value"
    value: ValueId


class BestTerm(BaseTerm):
    """Whichever of some terms helps the character most."""

    kind: Literal["best_of"] = "best_of"
    best_of: tuple[NumberTerm | CellTerm | ScoreTerm | OwnTerm | ValueTerm, ...]


Term = NumberTerm | DiceTerm | CellTerm | ScoreTerm | OwnTerm | ValueTerm | BestTerm


def with_inner(terms: Iterable[Term]) -> Iterator[Term]:
    """Each term, and any that it chooses among."""
    for term in terms:
        yield term
        yield from term.best_of if term.kind == "best_of" else ()


class Value(Rule):
    """A number that is added up, and perhaps rolled against."""

    summary: str = ""
    """One plain sentence, for the sheet."""
    base: Annotated[tuple[Term, ...], WHOLE] = ()
    """What it starts from. Rules that lack one of these terms lack the value."""
    terms: Mapping[str, Term] = field(default_factory=dict)
    """What is added to that. Each has an id, by which other rules can change or remove it."""
    least: int | None = None
    """The sum is never under this."""
    most: int | None = None
    """The sum is never over this."""
    at_most: ValueId | None = None
    """Another value, which is its limit for a character who has that one."""
    roll: Roll | None = None
    dice: Dice | None = None
    """For a value that is added to a roll, and not rolled against. Any `roll` comes first."""
    results: Mapping[Annotated[str, BY_SCORE], str] = field(default_factory=dict)
    """What each total of those dice means, by ranges. The lowest and highest go on outwards."""
    no_bonus_when: tuple[str, ...] = ()
    """Circumstances in which a score counts only if it is a penalty."""
    better: Literal["higher", "lower"] = "higher"
    unit: Literal["number", "modifier", "percent", "rate"] = "number"
    """Rates are not added up: the best counts."""
    shown: Literal["checks", "fight", "weapons", "saves", "skills", "gear", "nowhere"] = "checks"
    """Its place on a character sheet. Each class works out a skill alone, and the best counts."""
    page: PageId | None = None

    @property
    def all_terms(self) -> tuple[Term, ...]:
        return (*self.base, *self.terms.values())

    @property
    def sign(self) -> int:
        """The sign of a bonus. Any roll decides that."""
        return self.roll.sign if self.roll else -1 if self.better == "lower" else 1

    @property
    def bands(self) -> list[tuple[int, int, str]]:
        """The results, lowest first, each with its lowest and highest total."""
        totals = sorted(map(int, self.results))
        runs = ((said, [*run]) for said, run in groupby(totals, lambda n: self.results[str(n)]))
        return [(run[0], run[-1], said) for said, run in runs]

    def result_of(self, total: int) -> str:
        """Empty for a value that has no results."""
        bands = self.bands
        reached = [said for low, _, said in bands if low <= total or low == bands[0][0]]
        return reached[-1] if reached else ""

    def limited(self, number: int) -> int:
        number = number if self.least is None else max(number, self.least)
        return number if self.most is None else min(number, self.most)


class Hindrance(Conditional):
    """What takes away all or part of some values."""

    values: tuple[ValueId, ...]
    leaves: tuple[int, Positive] | None = None
    """The share that is left after the value's limits, rounded down. If none, it cannot be used."""


class Influence(Part):
    """What a race, a class, a kind of attack, a proficiency or a load does to values."""

    name: str
    starts: Mapping[ValueId, tuple[Term, ...]] = field(default_factory=dict)
    """Terms in place of the value's base, for a character whom any of them fits."""
    adds: Mapping[ValueId, tuple[Term, ...]] = field(default_factory=dict)
    """Bonuses and penalties to the sums on a sheet, such as Armor Class."""
    penalties: Mapping[ValueId, tuple[Term, ...]] = field(default_factory=dict)
    """Terms that count only where they make the value worse."""
    no_bonus_to: tuple[ValueId, ...] = ()
    """Values in which a score counts only if it is a penalty."""
    scales: Mapping[ValueId, tuple[int, Positive]] = field(default_factory=dict)
    """The share of the sum that is left, rounded down: 2, 3 is two thirds."""
    sets: Mapping[ValueId, int] = field(default_factory=dict)
    """A number in place of the sum."""
    most: Mapping[ValueId, int] = field(default_factory=dict)
    """A limit in place of the value's own."""
    hindrances: Mapping[str, Hindrance] = field(default_factory=dict)
    """What takes away all or part of some values."""

    def hindrances_to(self, value_id: str) -> list[Hindrance]:
        return [each for each in self.hindrances.values() if value_id in each.values]

    def terms_in(self, value_id: str) -> tuple[Term, ...]:
        parts = (self.starts, self.adds, self.penalties)
        return tuple(term for part in parts for term in part.get(value_id, ()))
