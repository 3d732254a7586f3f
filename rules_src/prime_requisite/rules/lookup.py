"""Reading tables: what a score gives."""

from prime_requisite.errors import RulesError

from .display import listed
from .gaps import gaps
from .model import Cell, Row, Table
from .ruleset import Ruleset
from .scores import Score, Span

Values = dict[str, Cell | None]
"""Effects by id. None means that the effect does not apply at this score."""


class NotDefinedError(RulesError):
    """The ruleset has no row for the score."""


def look_up(rules: Ruleset, ability_id: str, score: Score) -> Values:
    """The effects in an ability's own table."""
    ability = rules.abilities[ability_id]
    values = read(rules, ability, score)
    if values is None and (ability.rows or score.percentile):
        raise NotDefinedError(_why_not_defined(rules, ability_id, score))
    return values or {}


def look_up_sides(rules: Ruleset, ability_id: str, score: Score) -> dict[str, Values]:
    """The effects in each side table that is in play and has the score."""
    sides = rules.abilities[ability_id].side_tables
    found = {key: read(rules, side, score) for key, side in sides.items() if not side.for_reference}
    return {key: values for key, values in found.items() if values is not None}


def read(rules: Ruleset, table: Table, score: Score) -> Values | None:
    """A table's effects in full, with lists gathered from the rows before; None if no row."""
    row = table.row(score)
    if row is None:
        return None
    return {
        effect: _gathered(table, row, effect)
        if rules.effects[effect].accumulates
        else row.cells.get(effect)
        for effect in table.columns
    }


def _gathered(table: Table, last: Row, effect: str) -> Cell | None:
    cells = (row.cells.get(effect) for row in table.ordered_rows if row.span <= last.span)
    names = (str(name) for cell in cells if isinstance(cell, tuple) for name in cell)
    return tuple(dict.fromkeys(names)) or None


def merged_rows(table: Table, rules: Ruleset) -> list[Row]:
    """The rows as a book prints them: equal neighbours share one, unless only one is extreme."""
    rows: list[Row] = []
    for row in table.ordered_rows:
        last = rows[-1] if rows else None
        if (
            last
            and last.cells == row.cells
            and last.span.adjoins(row.span)
            and is_extreme(rules, last.span.high) == is_extreme(rules, row.span.low)
        ):
            row = Row(Span(rows.pop().span.low, row.span.high), row.cells)
        rows.append(row)
    return rows


def is_extreme(rules: Ruleset, score: Score) -> bool:
    return rules.extremes is not None and rules.extremes.includes(score.whole)


def label(rules: Ruleset, ability_id: str, score: Score) -> str | None:
    """What the rules call such a score, if anything."""
    labels = rules.abilities[ability_id].labels.items()
    return next((text for span, text in labels if Score(score.whole) in Span.parse(span)), None)


def _why_not_defined(rules: Ruleset, ability_id: str, score: Score) -> str:
    ability = rules.abilities[ability_id]
    gap = next(each for each in gaps(rules, ability_id, ability) if each.holds(score))
    message = f"{ability.name} {score} is not defined in {rules.title}: {gap.cause}."
    if sides := [ability.side_tables[key].name for key in look_up_sides(rules, ability_id, score)]:
        message += f" It has a row only under {listed(sides)}."
    if not score.percentile:
        wholes = (row.span.low for row in ability.ordered_rows)
        nearest = min(wholes, key=lambda each: abs(each.whole - score.whole))
        return f"{message} The nearest score is {nearest}."
    if gap.makes is not None:
        return message
    meant = "" if gap.belongs_to is None else f" or {Score(gap.belongs_to, score.percentile)}"
    return f"{message} Try {score.whole}{meant}."
