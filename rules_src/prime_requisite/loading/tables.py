"""The rows of a table, from YAML or from a CSV file."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from prime_requisite.errors import RulesError, quoted
from prime_requisite.rules.merging import Tree
from prime_requisite.rules.scores import Span

from .files import Folder
from .findings import Findings, Place
from .nodes import Node
from .spreadsheets import read_sheet
from .values import read_cell, read_span
from .vocabulary import Vocabulary

Rows = dict[str, dict[str, Any] | None]


@dataclass
class TableReader:
    """Reads one table. `places` ends up with the line of each row."""

    folder: Folder
    vocabulary: Vocabulary
    findings: Findings
    inherited: Tree
    row_key: Callable[[str], str]
    places: dict[str, Place]

    def from_file(self, node: Node) -> tuple[list[str], Rows]:
        """The columns and rows of the CSV file that the node names."""
        sheet = read_sheet(self.folder.file(node.text), self._is_effect, self.findings)
        columns: dict[int, str] = {}
        for position, title in enumerate(sheet.titles):
            with self.findings.at(title.place):
                columns[position] = self._new_effect(title.text, list(columns.values()))
        rows = [
            (key.text, Node({e: Node(cells[n], key.place) for n, e in columns.items()}, key.place))
            for key, cells in sheet.rows
        ]
        return list(columns.values()), self._rows(rows)

    def from_yaml(self, node: Node) -> Rows:
        return self._rows([(key, row) for key, row in node.entries.items() if not row.is_blank])

    def _rows(self, written: list[tuple[str, Node]]) -> Rows:
        rows: Rows = {}
        for text, node in written:
            with self.findings.at(node.place):
                key = self.row_key(text)
                if key in rows:
                    line = self.places[key].line
                    raise RulesError(f"Duplicate row {key}, also on line {line}. Keep one.")
                rows[key], self.places[key] = {}, node.place
                rows[key] = None if node.value is None else self._cells(node)
        return rows

    def _cells(self, row: Node) -> dict[str, Any]:
        cells: dict[str, Any] = {}
        for name, node in row.entries.items():
            with self.findings.at(node.place):
                effect_id = self._new_effect(name, list(cells))
                cells[effect_id] = self._cell(effect_id, node)
        return cells

    def _cell(self, effect_id: str, node: Node) -> Any:
        if node.value is None:
            return None
        effect = self.vocabulary.rule("effects", effect_id)
        parts = node.value if isinstance(node.value, list) else None
        text = node.text if parts is None else "".join(f"{part.text};" for part in parts)[:-1]
        try:
            return read_cell(
                text, effect.get("unit", "modifier"), effect.get("check", {}).get("die")
            )
        except RulesError as error:
            raise RulesError(f"{effect_id}: {error}") from error

    def _new_effect(self, name: str, earlier: list[str]) -> str:
        effect_id = self._effect(name)
        if effect_id in earlier:
            raise RulesError(f"Duplicate column: {quoted(name)} is {effect_id} again. Keep one.")
        return effect_id

    def _effect(self, name: str) -> str:
        try:
            return self.vocabulary.mention(name, ["effects"], self.inherited.get("columns", ()))
        except RulesError as error:
            raise RulesError(f"{error} A new one is first defined under effects.") from error

    def _is_effect(self, name: str) -> bool:
        return self.vocabulary.knows(name, "effects")


def span_key(text: str) -> str:
    return str(read_span(text))


def report_overlaps(rows: Rows, places: dict[str, Place], findings: Findings) -> None:
    covering: dict[object, str] = {}
    for key in rows:
        scores = Span.parse(key).scores()
        if shared := next((score for score in scores if score in covering), None):
            message = f"Rows {covering[shared]} and {key} overlap at {shared}."
            findings.add(places[key], f"{message} Give each score one row.")
        covering |= dict.fromkeys(scores, key)
