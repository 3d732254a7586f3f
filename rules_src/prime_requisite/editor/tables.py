"""A table in the editor: its grid, and changes to its cells, rows and columns."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from prime_requisite.codec import decode
from prime_requisite.display import capitalized, show, show_span
from prime_requisite.errors import RulesError, quoted
from prime_requisite.reader.rulesets.cells import coins_in, read_cell, read_span
from prime_requisite.reader.rulesets.nodes import Node
from prime_requisite.reader.rulesets.tables import AND_UP
from prime_requisite.reader.rulesets.vocabulary import LONGEST_ID, spellings
from prime_requisite.rules import axes
from prime_requisite.rules.axes import Key
from prime_requisite.rules.layers import Tree, axis_at
from prime_requisite.rules.model import MODIFIER, Effect
from prime_requisite.rules.names import fold, slug
from prime_requisite.rules.scores import Score, Span
from prime_requisite.views.facts import UNITS

from .draft import Draft, found_at
from .rewriting import ERASED, Changes, Keys, data_of

Cells = Mapping[str, Any]
"""By effect. None empties a cell, and `ERASED` gives it back to the rules below."""


@dataclass(frozen=True)
class GridEntry:
    text: str
    was: str | None
    """What it is in the rules that these start from, if it has been changed."""
    finding: str


@dataclass(frozen=True)
class GridLine:
    name: str
    label: str
    cells: list[GridEntry]


@dataclass(frozen=True)
class TableGrid:
    path: list[str]
    corner: str
    columns: list[tuple[str, str]]
    rows: list[GridLine]
    other_columns: list[str]
    """The names of the effects that it could gain."""
    units: list[tuple[str, str]]
    has_ranges: bool


def grid_of(draft: Draft, path: Keys) -> TableGrid:
    table = EditedTable(draft, path)
    others = (it.get("name") for key, it in table.effects.items() if key not in table.columns)
    return TableGrid(
        [*path],
        table.tree.get("heading") or table.by.capitalize(),
        [(key, table.effect(key).label) for key in table.columns],
        [*table.lines()],
        sorted(set(filter(None, others))),
        [(unit, capitalized(words)) for unit, words in UNITS.items()],
        table.by in axes.NUMBERED,
    )


class EditedTable:
    def __init__(self, draft: Draft, path: Keys) -> None:
        by = axis_at(path, found_at(draft.tree, path) or {})
        if by is None:
            raise RulesError(f"{quoted('.'.join(path))} is not a table.")
        self.draft, self.path, self.by = draft, path, by
        self.tree: Tree = found_at(draft.tree, path) or {}
        self.effects: Tree = draft.tree.get("effects", {})
        self.columns: list[str] = [
            key for key in self.tree.get("columns", ()) if key in self.effects
        ]
        self.columns = self.columns or [MODIFIER] * (path == ("modifiers",))
        self._keys, rows = draft.written((*path, "rows"))
        children = rows.children if rows and isinstance(rows.value, dict) else {}
        self.rows = self._by_key(draft.tree)
        self._book = self._by_key(draft.book)
        self._written = {name: (node, self.keys_in(name)) for name, node in children.items()}
        self._writer = {key: name for name, (_, keys) in self._written.items() for key in keys}

    def _by_key(self, tree: Tree) -> dict[Key, Tree]:
        table = found_at(tree, self.path) or {}
        is_alike = axis_at(self.path, table) == self.by
        return axes.rows_by_key(self.by, table.get("rows", {})) if is_alike else {}

    def keys_in(self, name: str) -> list[Key]:
        """Those of a row as it is written. None, if it is at fault."""
        if self.by not in axes.NUMBERED:
            known = {**self._book, **self.rows}
            return [next((it for it in known if fold(name) in self._names_of(str(it))), name)]
        with suppress(RulesError):
            if self.by == "score":
                return axes.keys_in(read_span(name))
            if not (open_ended := AND_UP.fullmatch(name)):
                return axes.keys_in(axes.parse_levels(name))
            first = axes.parse_levels(open_ended[1]).low
            return [key for key in self.rows if isinstance(key, Score) and key >= first]
        return []

    def _rule_for(self, row: str) -> Tree:
        sections = {"race": ["races"], "class": ["classes", "groups"]}.get(self.by, [])
        rules = (found_at(self.draft.tree, (section, row)) for section in sections)
        return next(filter(None, rules), {})

    def _names_of(self, row: str) -> set[str]:
        return spellings(row, self._rule_for(row))

    def effect(self, key: str) -> Effect:
        if self.draft.rules and key in self.draft.rules.effects:
            return self.draft.rules.effects[key]
        said = {k: it for k, it in self.effects[key].items() if k in ("name", "heading", "unit")}
        effect: Effect = decode(Effect, {"name": key, **said})
        return effect

    def column_called(self, title: str) -> str | None:
        for key in self.columns:
            effect = self.effects.get(key, {})
            if fold(title) in {*spellings(key, effect), *map(fold, effect.get("aliases", ()))}:
                return key
        return None

    def text(self, column: str, cell: Any) -> str:
        """As the reader takes it back."""
        if isinstance(cell, list):
            return ("/" if self.effect(column).unit == "spells" else "; ").join(map(str, cell))
        return "" if cell is None else show(self.effect(column), cell)

    def read(self, column: str, text: str) -> str | None:
        """What is typed as the grid would show it, or None if it is no such cell."""
        with suppress(RulesError):
            cell = read_cell(text, self.effects.get(column, {}), coins_in(self.draft.tree))
            return self.text(column, cell)
        return None

    def shown(self, row: str, column: str, in_book: bool = False) -> str:
        key = axes.first_key(axes.parse_extent(self.by, row))
        return self.text(column, (self._book if in_book else self.rows).get(key, {}).get(column))

    def lines(self) -> Iterator[GridLine]:
        for name in self.tree.get("rows", ()):
            extent = axes.parse_extent(self.by, name)
            node, _ = self._written.get(self._writer.get(axes.first_key(extent), ""), (None, []))
            label = self._rule_for(name).get("name") or capitalized(name)
            cells = [self._entry(name, column, node) for column in self.columns]
            yield GridLine(name, show_span(extent) if isinstance(extent, Span) else label, cells)

    def _entry(self, row: str, column: str, written: Node | None) -> GridEntry:
        text, was = self.shown(row, column), self.shown(row, column, in_book=True)
        about = (each.message for each in self.draft.findings_in(written) if each.is_fault)
        finding = next((each for each in about if each.startswith(f"{column}: ")), "")
        if finding and written:
            text = str(self._cells_in(written).get(column, text))
        return GridEntry(text, was if self._book and was != text else None, finding)

    def _cells_in(self, row: Node) -> dict[str, Any]:
        cells = {MODIFIER: row.value} if isinstance(row.value, str) else data_of(row)
        entries = cells.items() if isinstance(cells, dict) else ()
        return {self.column_called(title) or title: cell for title, cell in entries}

    def with_rows(self, rows: Mapping[str, Cells | None]) -> Changes:
        """A written range that a change falls inside is split round it."""
        wanted = {key: cells for name, cells in rows.items() for key in self.keys_in(name)}
        changes: dict[Keys, Any] = {}
        result: dict[Key, Any] = {}
        for name in dict.fromkeys(self._writer[key] for key in wanted if key in self._writer):
            node, keys = self._written[name]
            changes[(*self._keys, name)] = ERASED
            result |= dict.fromkeys(keys, None if node.value is None else self._cells_in(node))
            if self.by == "level" and AND_UP.fullmatch(name):
                changes[self.draft.written((*self.path, "beyond"))[0]] = self.tree["beyond"]
        for key, cells in wanted.items():
            before = result.get(key) or {}
            result[key] = cells and {
                c: it for c, it in {**before, **cells}.items() if it is not ERASED
            }
            is_below = key in self._book or self._has_own_file
            if (result[key] == {} and is_below) or (cells is None and not is_below):
                del result[key]
        extents = axes.in_order(map(axes.extent_of, result))
        for extent, cells in axes.runs((it, result[axes.first_key(it)]) for it in extents):
            keys = axes.keys_in(extent)
            name = self._writer.get(keys[0], "")
            is_as_written = name and self._written[name][1] == keys
            changes[(*self._keys, name if is_as_written else str(extent))] = cells
        return changes

    @property
    def _has_own_file(self) -> bool:
        table = self.draft.written(self.path)[1]
        return bool(table and table.at("table"))

    def with_new_row(self, name: str) -> Changes:
        """Next to a score or a level, it starts as its neighbour is."""
        if not (keys := self.keys_in(name)):
            raise RulesError(
                f"{quoted(name)} is not a {self.by}. Give one, or a range such as 4-5."
            )
        if taken := next((key for key in keys if key in self.rows), None):
            raise RulesError(f"The table has a row for {taken} already.")
        known = [key for key in self.rows if isinstance(key, Score)]
        near = min(
            known, key=lambda key: abs(key.whole - Score.parse(str(keys[0])).whole), default=None
        )
        if keys[0] in self._book:
            return self.with_rows({name: dict.fromkeys(self.columns, ERASED)})
        return self.with_rows({name: self.rows[near] if near else {}})

    def with_new_column(self, name: str, unit: str) -> Changes:
        """That of the effect with this name, or else of a new effect."""
        known = (
            key
            for key, it in self.effects.items()
            if fold(name) in (fold(key), fold(it.get("name", "")))
        )
        dropped = found_at(self.draft.book, (*self.path, "columns")) or ()
        ours = [*self.columns, *filter(self.effects.__contains__, dropped)]
        headed = (key for key in ours if fold(name) == fold(self.effect(key).label))
        key = next(headed, None) or next(known, None)
        if key in self.columns:
            raise RulesError(f"The table has {quoted(name)} already.")
        if key:
            return self._with_columns([*self.columns, key])
        key = slug(name)[:LONGEST_ID].replace("-", "_") or f"column_{len(self.effects)}"
        effect: dict[str, object] = {"name": name}
        effect |= {"unit": unit} if unit not in ("", Effect.unit) else {}
        effect |= {"check": {"dice": "d6"}} if unit == "chance" else {}
        place = self.draft.written(("effects", key))[0]
        return {place: effect, **self._with_columns([*self.columns, key])}

    def without_column(self, column: str) -> Changes:
        """A cell that is written would bring its column back."""
        holding = (
            name for name, (row, _) in self._written.items() if column in self._cells_in(row)
        )
        emptied = self.with_rows({name: {column: ERASED} for name in holding})
        return {**emptied, **self._with_columns([key for key in self.columns if key != column])}

    def _with_columns(self, columns: list[str]) -> Changes:
        before = found_at(self.draft.inherited, (*self.path, "columns")) or []
        is_as_before = set(columns) == set(before) and not self._has_own_file
        place = self.draft.written((*self.path, "columns"))[0]
        return {place: ERASED if is_as_before else columns}
