"""Tables as CSV and rulesets as JSON, in forms that can be read back."""

import csv
import io
import json

from prime_requisite.rules.codec import encode
from prime_requisite.rules.library import merge
from prime_requisite.rules.model import Cell, ModifierTable, Table
from prime_requisite.rules.pruning import prune
from prime_requisite.rules.ruleset import Ruleset

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def ruleset_json(rules: Ruleset, notices: list[str]) -> str:
    """A base stands alone, with all that it builds on merged in. An add-on is only its own."""
    layer = rules.chosen[-1]
    heading, tree = encode(layer.heading), layer.tree
    if not layer.is_add_on:
        heading |= {"extends": "", "borrows": {}, "clears": ["effects"]}
        heading["notice"] = "\n\n".join(notices)
        tree = dict(prune(merge(rules.layers)))
    said = {key: value for key, value in heading.items() if value}
    return json.dumps({**said, "published": True, **tree}, ensure_ascii=False, indent=1)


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
