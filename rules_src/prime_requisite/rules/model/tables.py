"""Abilities and their tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from prime_requisite.rules.scores import Score, Span

from .base import Dice, EffectId, Rule, SourceId
from .effects import Cell

Cells = Mapping[EffectId, Cell]


@dataclass(frozen=True)
class Row:
    span: Span
    cells: Cells
    """An effect that does not apply is absent."""


@dataclass(frozen=True, kw_only=True)
class Table(Rule):
    """Effects by score."""

    source: SourceId | None = None
    columns: tuple[EffectId, ...] = ()
    rows: Mapping[str, Cells] = field(default_factory=dict)
    """Cells by score (16), range (4-5) or band (18/01-50)."""

    @cached_property
    def ordered_rows(self) -> tuple[Row, ...]:
        """One row for each whole score and each band, lowest first."""
        rows = (Row(Span.parse(span), cells) for span, cells in self.rows.items())
        return tuple(sorted(rows, key=lambda row: row.span))

    def row(self, score: Score) -> Row | None:
        return next((row for row in self.ordered_rows if score in row.span), None)


@dataclass(frozen=True, kw_only=True)
class SideTable(Table):
    """A further table that is read with an ability's score. It may cover fewer scores."""

    for_reference: bool = False
    """Shown on the page, but never applied to a character."""


@dataclass(frozen=True, kw_only=True)
class Ability(Table):
    abbreviation: str = ""
    summary: str = ""
    """One plain sentence."""
    labels: Mapping[str, str] = field(default_factory=dict)
    """What scores are called, by score or range."""
    side_tables: Mapping[str, SideTable] = field(default_factory=dict)
    roll: Dice | None = None
    """Rolled on these dice, apart from the generation method."""
    replaces: tuple[EffectId, ...] = ()
    """Effects that a character takes from this ability and no longer from any other."""


@dataclass(frozen=True, kw_only=True)
class ModifierTable(Rule):
    """Numbers that depend on something other than a score, such as race or helmet."""

    source: SourceId | None = None
    by: Literal["race", "choice"] = "choice"
    """By race, the rows are race ids and `other`. By choice, the player picks a row or none."""
    heading: str
    """The heading of the first column."""
    columns: tuple[EffectId, ...] = ()
    rows: Mapping[str, Mapping[EffectId, int]] = field(default_factory=dict)
