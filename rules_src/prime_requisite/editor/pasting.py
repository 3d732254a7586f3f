"""A range from a spreadsheet, or a table from a book, pasted onto a cell."""

import csv
from io import StringIO

from prime_requisite.display import counted
from prime_requisite.errors import RulesError
from prime_requisite.hints import AtMost
from prime_requisite.reader.rulesets.cells import is_blank
from prime_requisite.reader.rulesets.files import LARGEST_FILE, Folder, in_memory
from prime_requisite.reader.rulesets.findings import Findings, Place
from prime_requisite.reader.rulesets.nodes import Node
from prime_requisite.reader.rulesets.shaping import LayerReader
from prime_requisite.reader.rulesets.tables import TableReader
from prime_requisite.reader.rulesets.vocabulary import Vocabulary

from .draft import tidied
from .rewriting import Changes
from .tables import EditedTable

_Rows = dict[str, dict[str, str]]
_LINES_OF_TITLES = 4


def pasted(table: EditedTable, text: str, row: str, column: str) -> tuple[Changes, list[str]]:
    """The changes, and remarks on how the text was read.

    Bare cells go in from the given one. With titles, or the names of rows, they find their own.
    """
    AtMost(LARGEST_FILE).check(text, "characters")
    text, remarks = tidied(text), list[str]()
    try:
        lines = [*csv.reader(StringIO(text.rstrip("\n")), "excel-tab", skipinitialspace=True)]
    except csv.Error as error:
        raise RulesError(f"That is not a range of cells: {error}.") from error
    lines = [[cell.strip() for cell in line or [""]] for line in lines or [[]]]
    if all(titled := [table.column_called(cell) or "" for cell in lines[0]]):
        rows = _placed(table, lines[1:], row, titled)
    elif _is_whole_table(table, lines, column):
        rows, remarks = _as_printed(table, text)
    else:
        rows = _placed(table, lines, row, table.columns[table.columns.index(column) :])
    changed = {name: _news(table, name, cells) for name, cells in rows.items()}
    return table.with_rows({name: cells for name, cells in changed.items() if cells}), remarks


def _is_whole_table(table: EditedTable, lines: list[list[str]], column: str) -> bool:
    """If a line has titles. Set with commas, bars or spaces, they come as one cell."""
    if any(table.column_called(cell) for line in lines[:_LINES_OF_TITLES] for cell in line):
        return True
    has_words = any(map(str.isalpha, lines[0][0])) and not any(map(str.isdigit, lines[0][0]))
    is_named = bool(table.keys_in(lines[0][0])) and table.keys_in(lines[0][0])[0] in table.rows
    is_cell = table.read(column, lines[0][0]) is not None
    return len(lines) > 1 and has_words and not (is_named or is_cell)


def _placed(table: EditedTable, lines: list[list[str]], row: str, columns: list[str]) -> _Rows:
    names, width = [*table.tree.get("rows", ())], max(map(len, lines), default=0)
    names = names[names.index(row) :]
    if width == len(table.columns) + 1 and all(table.keys_in(name) for name, *_ in lines if name):
        named = ((name, cells) for name, *cells in lines if name)
        return {name: dict(zip(table.columns, cells, strict=False)) for name, cells in named}
    if width > 1 and _begin_with_their_rows(table, lines, names, columns[0]):
        lines, width = [cells for _, *cells in lines], width - 1
    for noun, size, room in (("row", len(lines), len(names)), ("column", width, len(columns))):
        if size > room:
            problem = (
                f"That has {counted(size, noun)}, and from this cell there is room for {room}."
            )
            raise RulesError(f"{problem} Start further back, or copy it with its titles.")
    pairs = zip(names, lines, strict=False)
    return {name: dict(zip(columns, line, strict=False)) for name, line in pairs}


def _begin_with_their_rows(
    table: EditedTable, lines: list[list[str]], names: list[str], column: str
) -> bool:
    """One number may match by chance, and a column may well repeat its rows' numbers."""
    pairs = [(line[0], name) for line, name in zip(lines, names, strict=False)]
    if not all(table.keys_in(first) == table.keys_in(name) for first, name in pairs):
        return False
    cells = [(table.read(column, first), table.shown(name, column)) for first, name in pairs]
    return cells[0][0] is None or (len(pairs) > 1 and all(new != old for new, old in cells))


def _as_printed(table: EditedTable, text: str) -> tuple[_Rows, list[str]]:
    folder, findings = in_memory({}), Findings()
    reader = LayerReader(Folder(folder), findings, Vocabulary(table.draft.tree, {}))
    if "\n" not in text.strip():
        raise RulesError("That has titles, but no rows.")
    read = TableReader(reader, table.path, {}).read(Node(text, Place(folder, 0)), None)
    if fault := next((each for each in findings if each.is_fault), None):
        raise RulesError(f"Line {fault.place.line} of what was pasted: {fault.message}")
    rows = {
        name: {key: table.text(key, (cells or {}).get(key)) for key in read["columns"]}
        for name, cells in read["rows"].items()
    }
    return rows, [each.message for each in findings]


def _news(table: EditedTable, row: str, cells: dict[str, str]) -> dict[str, str | None]:
    """A cell that says the same in other words is no change."""
    held = [table.rows.get(key, {}) for key in table.keys_in(row)]
    return {
        column: None if is_blank(text) else text
        for column, text in cells.items()
        if {table.text(column, it.get(column)) for it in held} != {table.read(column, text)}
    }
