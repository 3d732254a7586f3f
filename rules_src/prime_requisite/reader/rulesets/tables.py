"""The rows of a table, from YAML or CSV: the effects that its columns name, and its cells."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from prime_requisite.codec import Trail
from prime_requisite.errors import RulesError, quoted
from prime_requisite.hints import AtMost
from prime_requisite.reader.typed import SINGLE, TEXT, text_of, tidy
from prime_requisite.rules.axes import NUMBERED, OTHERS, Extent, Key, keys_in, parse_levels
from prime_requisite.rules.layers import Tree, axis_at, overlay_rows
from prime_requisite.rules.model import Effect
from prime_requisite.rules.model.gear import NO_ARMOR
from prime_requisite.rules.names import fold
from prime_requisite.rules.scores import Score, Span

from .cells import FREE_UNITS, die_named, read_cell, read_span, unmarked
from .columns import parted
from .dates import date_problem, is_saved_date
from .files import read_text
from .findings import Place
from .kinds import column_titles
from .layouts import MOST_COLUMNS
from .nodes import Node, weight
from .printed import PrintedTable
from .spreadsheets import read_sheet, without_subheadings
from .units import unit_advice, with_coin
from .vocabulary import LONGEST_NAME

if TYPE_CHECKING:
    from .shaping import LayerReader

MOST_SIDES = 1000
MOST_ROWS = 400
MOST_CELLS = 100_000
"""In all of a ruleset's tables, counting each score in a range."""

BY_DICE = "For rows that dice pick, leave out by, and name the dice under heading."

Rows = dict[str, Any]
_TEXT_MARK = re.compile(r"^'(?=[-+=@])")
"""How a spreadsheet is told that a name with a sign is no formula."""
_NOTE_MARK = re.compile(r"\B[*†‡]|[*†‡]\B")
"""Beside a word of a name. One inside a word is part of it."""
AND_UP = re.compile(r"(.*?\d\w*) ?(?:\+|(?:and|or|&) (?:up|over|above|higher|more))", re.IGNORECASE)


class TableReader:
    def __init__(self, reader: "LayerReader", path: Trail, table: Tree) -> None:
        """`table` is all that the ruleset says about it but for its rows."""
        self._reader, self._path, self._table = reader, path, table
        inherited = reader.vocabulary.inherited_at(path)
        self._by = axis_at(path, {**inherited, **table}) or "item"
        self._rows_path, self._columns_path = (*path, "rows"), (*path, "columns")
        self._unknown_effects: set[str] = set()
        own = [*(table.get("columns") or ()), *inherited.get("columns", ())]
        self._titles = column_titles(
            reader.vocabulary, own, {**inherited, **table, "by": self._by, "id": path[-1]}
        )
        self._heading: str = table.get("heading") or inherited.get("heading", "")
        self._earlier_rows: Collection[str] = inherited.get("rows", ())
        """The names of those that it inherits, or has from its file."""
        self._lists: str | None = table.get("lists") or inherited.get("lists")
        self._open_end: Span | None = None

    def read(self, file: Node | None, written: Node | None) -> dict[str, Any]:
        """The table with the rows of a CSV file, and over them those written in YAML."""
        table = dict(self._table)
        if self._by != "score":  # An add-on may come to lie on a base that lacks the table.
            table["by"] = self._by
        if file:
            with self._reader.attempt(self._rows_path, file.place):
                columns, table["rows"] = self._from_file(file)
                table.setdefault("columns", columns)
                self._earlier_rows = table["rows"]
        if written:
            with self._reader.attempt(self._rows_path, written.place):
                rows = self._rows([row for row in written.entries.items() if not row[1].is_blank])
                if "rows" in table:
                    filed = overlay_rows(self._by, {}, table["rows"])
                    rows = overlay_rows(self._by, filed, rows)
                table["rows"] = rows
        if self._open_end:
            table.setdefault("beyond", "last row")
        return table

    def _from_file(self, name: Node) -> tuple[list[str], Rows]:
        findings = self._reader.findings
        keys, titled = read_sheet(
            *self._text_of(name), self._by, self._heading, self._titles, findings
        )
        keys, titled = without_subheadings(keys, titled, self._is_entry, findings)
        AtMost(MOST_ROWS).check(keys, "rows")
        printed = PrintedTable(self._reader, self._path, self._titles, keys)
        columns = printed.columns(titled, self._table.get("columns") or ())
        written = []
        for number, key in enumerate(keys):
            row = {effect: Node(cells[number], key.place) for effect, cells in columns.items()}
            written.append((key.text, Node(row, key.place)))
        rows = self._rows(written, are_all=True)
        self._report_doubts(written)
        self._reader.replaced.append(".".join(self._rows_path))
        return list(columns), rows

    def _is_entry(self, key: str, cells: list[str]) -> bool:
        """Books set subheadings among their items, and a second line of words under titles."""
        if self._by == "level" and not key:
            return not all(re.search(r"\s[^\W\d]", cell) for cell in cells)
        is_known = _as_said(key) in map(_as_said, (NO_ARMOR, *self._earlier_rows))
        return not self._lists or any(cells) or is_known

    def _text_of(self, name: Node) -> tuple[str, Place]:
        """That of the file, or the table itself if it is pasted in, with where it starts."""
        if "\n" in name.text.strip():
            self._reader.folder.count_file()
            return name.text, replace(name.place, line=name.place.line + 1)
        file = self._reader.folder.file(name.text)
        return read_text(file, self._reader.findings), Place(file)

    def _report_doubts(self, written: list[tuple[str, Node]]) -> None:
        """Where any text will do, a date or a total may be meant. The first gets a remark."""
        doubtful = []
        for key, row in written:
            if self._by not in NUMBERED and is_saved_date(key, "text"):
                doubtful.append((row.place, date_problem(key)))
            if self._by == "item" and fold(key) in ("total", "totals"):
                doubtful.append((row.place, f"{quoted(key)} is read as an item. Is it one?"))
            for effect_id, cell in row.entries.items():
                unit = self._reader.vocabulary.effects[effect_id].get("unit", Effect.unit)
                if is_saved_date(cell.text, unit):
                    found = row.place, f"{effect_id}: {date_problem(cell.text)}"
                    if unit in FREE_UNITS:
                        doubtful.append(found)
                    else:
                        self._reader.findings.add(*found)
        if doubtful:
            self._reader.findings.remark(*doubtful[0])

    def _rows(self, written: list[tuple[str, Node]], are_all: bool = False) -> Rows:
        AtMost(MOST_ROWS).check(written, "rows")
        reader = self._reader
        rows: Rows = {}
        covering: dict[Key, str] = {}
        for text, node in written:
            if reader.cells > MOST_CELLS:
                reader.lost.add(self._rows_path)
                break
            with reader.attempt(self._rows_path, node.place):
                extent = self._levels(text, are_all) if self._by == "level" else self._extent(text)
                name, keys = str(extent), keys_in(extent)
                self._count(node, len(keys))
                cells = None if node.value is None else self._cells(node)
                if name in rows:
                    line = reader.places[(*self._rows_path, name)].line
                    raise RulesError(f"Duplicate row {name}, also on line {line}. Keep one.")
                if shared := next((key for key in keys if key in covering), None):
                    overlap = f"Rows {covering[shared]} and {name} overlap at {shared}."
                    raise RulesError(f"{overlap} Give each {self._by} one row.")
                rows[name] = cells
                covering |= dict.fromkeys(keys, name)
                reader.places |= {(*self._rows_path, str(k)): node.place for k in [name, *keys]}
        self._check_open_end(covering)
        return rows

    def _check_open_end(self, keys: Iterable[Key]) -> None:
        end = self._open_end
        if end and (later := [key for key in keys if isinstance(key, Score) and key > end.high]):
            raise RulesError(f"Rows {end.low}+ and {later[0]} overlap. Give each level one row.")

    def _extent(self, text: str) -> Extent:
        match self._by:
            case "score":
                return read_span(text)
            case "race" | "class" if fold(text) in (OTHERS, f"{OTHERS}s"):
                return OTHERS
            case "race":
                return self._reader.vocabulary.mention(text, ["races"])
            case "class":
                return self._reader.vocabulary.mention(text, ["classes", "groups"])
        AtMost(LONGEST_NAME).check(text, "characters")
        name = _TEXT_MARK.sub("", " ".join(text.split()))
        name = _NOTE_MARK.sub("", name).strip() if self._lists else name
        if not name:
            raise RulesError("The row has no name. Give it one in the first column.")
        return next((row for row in self._earlier_rows if _as_said(row) == _as_said(name)), name)

    def _levels(self, text: str, are_all: bool) -> Span:
        """An open range, such as 17+, also takes in any later rows that it is laid over."""
        if is_saved_date(text, "level"):
            raise RulesError(date_problem(text))
        text = tidy(unmarked(text)).removeprefix("'")
        if not (open_ended := AND_UP.fullmatch(text)):
            return parse_levels(text)
        first = parse_levels(open_ended[1]).low
        under = () if are_all else (row for row in self._earlier_rows if row.isdecimal())
        self._open_end = Span(first, max([first, *map(Score.parse, under)]))
        return self._open_end

    def _count(self, row: Node, keys: int) -> None:
        cells = row.value.values() if isinstance(row.value, dict) else ()
        size = sum(weight(it.text) for cell in cells for it in cell.items if not it.children)
        self._reader.cells += keys * max(size, 1)
        if self._reader.cells > MOST_CELLS:
            raise RulesError(f"The tables are past the limit of {MOST_CELLS:,} cells in all.")

    def _cells(self, row: Node) -> dict[str, Any]:
        AtMost(MOST_COLUMNS).check(row.entries, "columns")
        cells: dict[str, Any] = {}
        for name, node in row.entries.items():
            for effect_id, cell in self._parts(name, node, row.entries):
                if effect_id in cells:
                    problem = f"Duplicate column: {quoted(name)} is {effect_id}. Keep one."
                    self._reader.findings.add(node.place, problem)
                with self._reader.attempt(self._columns_path, node.place, subject=effect_id):
                    cells[effect_id] = self._cell(effect_id, cell)
        return cells

    def _parts(self, name: str, node: Node, beside: Collection[str]) -> Iterator[tuple[str, Node]]:
        """The effects that a cell gives. An unknown title is reported once, not on every row."""
        if name in self._unknown_effects:
            return
        written, found = [node.value if isinstance(node.value, str) else ""], None
        with self._reader.attempt(self._columns_path, node.place):
            found = self._titles.effects(name, written, beside)
        if found is None:
            self._unknown_effects.add(name)
        elif remark := self._titles.remark_on(name, found):
            self._reader.findings.remark(node.place, remark)
        for effect_id in found or ():
            second = self._titles.in_brackets(effect_id)
            effect = self._reader.vocabulary.effects[effect_id]
            if second and (halves := parted(written, effect)):
                yield effect_id, replace(node, value=halves[0][0])
                yield second, replace(node, value=halves[1][0])
            else:
                priced = with_coin(written[0], name, effect, self._titles.coins)
                yield effect_id, node if priced == written[0] else replace(node, value=priced)

    def _cell(self, effect_id: str, node: Node) -> Any:
        if node.value is None:
            return None
        effect = self._reader.vocabulary.effects[effect_id]
        wanted = TEXT if effect.get("unit") in FREE_UNITS else SINGLE
        text = ";".join(text_of(item.value, wanted) for item in node.items)
        if isinstance(node.value, list) and effect.get("unit") == "list":
            text += ";"  # So that a comma in a lone item does not divide it.
        if effect.get("unit") == "chance" and not (effect.get("check") or {}).get("dice"):
            effect = self._with_die(effect_id, effect, die_named(text))
        try:
            return read_cell(text, effect, self._titles.coins)
        except RulesError as error:
            is_new = effect_id in self._reader.vocabulary.new_effects
            raise RulesError(f"{error} {unit_advice(text, effect, is_new)}".strip()) from error

    def _with_die(self, effect_id: str, effect: Tree, sides: int | None) -> Tree:
        """A chance that has no die takes the first that a cell names."""
        if not sides or sides > MOST_SIDES:
            return effect
        return {**effect, "check": {"dice": self._reader.dice.setdefault(effect_id, f"d{sides}")}}


def _as_said(name: str) -> str:
    """An item's name, whatever its letter case, hyphens or apostrophes. A sign still counts."""
    return re.sub(r"(?<=\w)[ -]+|['’]", "", tidy(name).casefold())
