"""A copy of a rule that is named wherever the original is, so that it plays just the same."""

import json
from collections.abc import Iterator
from typing import Any

from prime_requisite.hints import IdOf, Shape, field_shapes, kinds, shape_of
from prime_requisite.rules.layers import Tree
from prime_requisite.rules.model import Rules, Table
from prime_requisite.rules.model.base import WHOLE

from .rewriting import Keys

_ITS_OWN = ("aliases", "abbreviation")
"""Two rules cannot answer to the same words."""
_AXES = {"races": "race", "classes": "class", "groups": "class"}


def copied(tree: Tree, section: str, original: str, copy: str, name: str) -> dict[Keys, Any]:
    """The new values, by their paths."""
    rule = {key: value for key, value in tree[section][original].items() if key not in _ITS_OWN}
    written = json.dumps(rule | {"name": name})
    for end in ".]|":  # Its prose cites its own numbers.
        written = written.replace(f"{section}.{original}{end}", f"{section}.{copy}{end}")
    twins = _Twins(section, original, copy)
    mentions = twins.mentions(shape_of(Rules), tree, ()) if section in _AXES else ()
    elsewhere = {path: it for path, it in mentions if path[:2] != (section, original)}
    shape = field_shapes(Rules)[section].parts[1]
    return {(section, copy): twins.with_twins(shape, json.loads(written)), **elsewhere}


class _Twins:
    def __init__(self, section: str, original: str, copy: str) -> None:
        self._section, self._original, self._copy = section, original, copy

    def _names_it(self, shape: Shape) -> bool:
        ids = shape.mark(IdOf)
        return ids is not None and self._section in ids.sections

    def mentions(self, shape: Shape, value: Any, path: Keys) -> Iterator[tuple[Keys, Any]]:
        """What to write so that the copy stands beside the original. A list is written whole."""
        if isinstance(value, list) and shape.form == "items":
            if (whole := self._items(shape, value)) != value:
                yield path, whole
        elif isinstance(value, dict) and shape.form == "entries":
            if self._names_it(shape.parts[0]) and self._original in value:
                twin = self.with_twins(shape.parts[1], value[self._original])
                yield (*path, self._copy), twin
            for key, part in value.items():
                yield from self.mentions(shape.parts[1], part, (*path, key))
        elif isinstance(value, dict) and shape.form in ("record", "kinds"):
            yield from self._in_record(shape, value, path)

    def _in_record(self, shape: Shape, value: Tree, path: Keys) -> Iterator[tuple[Keys, Any]]:
        cls = kinds(shape.type)[value["kind"]] if shape.form == "kinds" else shape.type
        shapes = field_shapes(cls)
        if issubclass(cls, Table):
            shapes = {key: part for key, part in shapes.items() if key != "rows"}
            row = value.get("rows", {}).get(self._original)
            if row is not None and value.get("by", "") == _AXES.get(self._section):
                yield (*path, "rows", self._copy), row
        for key in filter(shapes.__contains__, value):
            yield from self.mentions(shapes[key], value[key], (*path, key))

    def _items(self, shape: Shape, items: list[Any]) -> list[Any]:
        part = shape.parts[0]
        if self._names_it(part) and WHOLE not in shape.marks:
            return [*items, *[self._copy] * (self._original in items)]
        if part.form == "items" and self._names_it(part.parts[0]):  # Each is one combination.
            having = (each for each in items if self._original in each)
            twins = ([self._copy if it == self._original else it for it in each] for each in having)
            return [*items, *twins]
        return [self.with_twins(part, item) for item in items]

    def with_twins(self, shape: Shape, value: Any) -> Any:
        holder = {"": json.loads(json.dumps(value))}
        for path, new in self.mentions(shape, value, ("",)):
            place = holder
            for key in path[:-1]:
                place = place[key]
            place[path[-1]] = new
        return holder[""]
