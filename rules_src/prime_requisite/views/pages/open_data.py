"""Tables as CSV and rulesets as JSON, at addresses made of ids alone."""

import csv
import io
import json
from collections.abc import Iterable

from prime_requisite.codec import encode
from prime_requisite.rules.library import tree_of
from prime_requisite.rules.model import LINK_MARK, Cell, Table
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import Span
from prime_requisite.views.addresses import home_of, page_folder

SCHEMA = "ruleset.schema.json"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "'")


def json_address(rules: Ruleset) -> str:
    return f"{rules.chosen[-1].id}/ruleset.json"


def csv_address(rules: Ruleset, path: str) -> str:
    """`ABILITY.csv`, `ABILITY/SIDE-TABLE.csv` or `tables/TABLE.csv`."""
    section, key, *side = path.split(".")
    home = home_of(rules, f"{section}.{key}")
    if section == "abilities":
        return f"{'/'.join([home, key, *side[1:]])}.csv"
    return f"{page_folder(rules, home, f'tables/{key}').removesuffix('/')}.csv"


def data_files(rules: Ruleset, table_paths: list[str]) -> dict[str, bytes]:
    files = {
        csv_address(rules, path): table_csv(rules, rules.at(path)).encode() for path in table_paths
    }
    return files | {json_address(rules): ruleset_json(rules).encode()}


def notices(rules: Ruleset) -> list[str]:
    """The legal notices of a ruleset and of all that it takes from."""
    layers = rules.layers[rules.layers.index(rules.chosen[0]) + 1 :] or rules.layers
    return list(dict.fromkeys(layer.heading.notice for layer in layers if layer.heading.notice))


def ruleset_json(rules: Ruleset) -> str:
    """A base stands alone, with all that it builds on merged in. An add-on is only its own."""
    layer = rules.chosen[-1]
    heading, tree = encode(layer.heading), layer.tree
    heading["id"] = layer.id.removeprefix(LINK_MARK).partition(LINK_MARK)[0]
    if not layer.is_add_on:
        heading |= {"extends": "", "borrows": {}, "clears": ["effects", "values"]}
        heading["notice"] = "\n\n".join(notices(rules))
        tree = dict(tree_of(rules.layers))
    said = {key: value for key, value in heading.items() if value}
    return json.dumps({**said, "published": True, **tree}, ensure_ascii=False, indent=1)


def table_csv(rules: Ruleset, table: Table) -> str:
    """Nothing is merged but the percentiles of a band."""
    rows = (
        [row.extent, *(undated(rules, key, row.cells.get(key)) for key in table.columns)]
        for row in table.ordered_rows
    )
    return as_csv([[table.row_heading.lower(), *table.columns], *rows])


def undated(rules: Ruleset, column: str, cell: Cell | None) -> Cell | None:
    """A spreadsheet would take the rate 3/2 for a day, so it is written 3 per 2."""
    effect = rules.effects.get(column)
    if effect and effect.unit == "rate" and isinstance(cell, str):
        return cell.removesuffix("/1").replace("/", " per ")
    return cell


def as_csv(rows: Iterable[Iterable[Cell | Span | None]]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_written, row) for row in rows)
    return text.getvalue()


def _written(cell: Cell | Span | None) -> str:
    if isinstance(cell, tuple):
        return ";".join(map(_written, cell))
    return _inert(cell) if isinstance(cell, str) else "" if cell is None else str(cell)


def _inert(text: str) -> str:
    """An apostrophe tells a spreadsheet that the cell is text, not a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text
