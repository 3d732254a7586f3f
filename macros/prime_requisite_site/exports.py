"""Tables as CSV, in the form that a ruleset file can read back."""

import csv
import io

from prime_requisite.rules.model import Cell, ModifierTable, Table
from prime_requisite.rules.ruleset import Ruleset

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def table_csv(rules: Ruleset, table: Table | ModifierTable) -> str:
    """One row for each score or band."""
    if isinstance(table, Table):
        first, rows = "score", {str(row.span): row.cells for row in table.ordered_rows}
    else:
        first, rows = _inert(table.heading.lower()), {_inert(k): v for k, v in table.rows.items()}
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow([first, *table.columns])
    for key, cells in rows.items():
        writer.writerow([key, *(_written(cells.get(effect)) for effect in table.columns)])
    return text.getvalue()


def _written(cell: Cell | None) -> str:
    if isinstance(cell, tuple):
        return ";".join(map(_written, cell))
    return _inert(cell) if isinstance(cell, str) else "" if cell is None else str(cell)


def _inert(text: str) -> str:
    """An apostrophe tells a spreadsheet that the cell is text, not a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
