"""A layer: what one ruleset's files say, before it is merged with any other."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from .merging import Tree
from .model import Heading
from .scores import Score, Span


@dataclass(frozen=True, eq=False)
class Layer:
    heading: Heading
    tree: dict[str, Any]
    borrowed: bool = False
    """The tree is only the part of that ruleset which another one borrows."""

    @property
    def id(self) -> str:
        return self.heading.id

    @property
    def is_add_on(self) -> bool:
        return self.heading.kind == "add-on"

    def sets(self, path: str) -> bool:
        """Whether the layer says anything at or under a dotted path."""
        return self._at(path) is not None

    def sets_cell(self, table_path: str, score: Score, effect: str) -> bool:
        rows = self._parsed_rows.get(table_path, ())
        return any(score in span and effect in cells for span, cells in rows)

    def _at(self, path: str) -> Any:
        node: Any = self.tree
        for key in path.split("."):
            node = node.get(key) if isinstance(node, dict) else None
        return node

    @cached_property
    def _parsed_rows(self) -> dict[str, list[tuple[Span, Tree]]]:
        paths = [f"abilities.{key}" for key in self._at("abilities") or ()]
        paths += [
            f"{path}.side_tables.{key}"
            for path in paths
            for key in self._at(f"{path}.side_tables") or ()
        ]
        return {
            path: [
                (Span.parse(span), cells or {})
                for span, cells in (self._at(f"{path}.rows") or {}).items()
            ]
            for path in paths
        }
