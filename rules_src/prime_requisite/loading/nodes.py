"""YAML as a tree that knows its lines. Scalars stay text until the model says what they are."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from prime_requisite.errors import RulesError, quoted

from .files import read_text
from .findings import Findings, Place, fault

DEEPEST_NESTING = 20
MOST_VALUES = 50_000
"""In one file, counting an alias as everything that it stands for."""

_NULLS = {"", "~", "null"}
_ADVICE = {
    "'\\t'": "Indent with spaces, not tabs.",
    "mapping values are not allowed": "Check the indentation, or quote text that has a colon.",
}


@dataclass(frozen=True)
class Node:
    value: "str | list[Node] | dict[str, Node] | None"
    place: Place
    """For a value in a mapping, the line of its key."""
    source: str = ""
    """A scalar as it is written, with its quotes and line breaks."""

    @property
    def is_blank(self) -> bool:
        """Nothing is written, as when a key's entries are commented out. Only `null` removes."""
        return self.value is None and not self.source

    @property
    def text(self) -> str:
        if not isinstance(self.value, str):
            raise RulesError(f"Expected a single value, not {self._described()}.")
        return self.value

    @property
    def entries(self) -> dict[str, "Node"]:
        if not isinstance(self.value, dict):
            advice = "Write name: value, with a space after the colon."
            raise RulesError(f"Expected names with values, not {self._described()}. {advice}")
        return self.value

    def place_of(self, fragment: str) -> Place:
        """The line on which a piece of a long text stands."""
        lines_before = self.source.count("\n", 0, max(0, self.source.find(fragment)))
        return replace(self.place, line=self.place.line + lines_before)

    def _described(self) -> str:
        if isinstance(self.value, str):
            return quoted(self.value)
        if isinstance(self.value, list):
            return "a list"
        return "nothing" if self.value is None else "names with values"


def read_yaml(path: Path, findings: Findings) -> Node:
    text = read_text(path)
    try:
        return _Composer(path, text, findings).document()
    except MarkedYAMLError as error:
        raise fault(*_explained(path, error)) from error
    except (YAMLError, ValueError, AssertionError) as error:
        if isinstance(error, RulesError):
            raise
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        raise fault(Place(path, line), f"Not valid YAML: {str(error).splitlines()[0]}.") from error


def _explained(path: Path, error: MarkedYAMLError) -> tuple[Place, str]:
    problem = str(error.problem)
    advice = next(
        (advice for sign, advice in _ADVICE.items() if sign in problem),
        "Check the indentation, brackets and quotes here and on the line above.",
    )
    place = Place(path, (error.problem_mark or error.context_mark).line + 1)
    return place, f"Not valid YAML: {problem}. {advice}"


class _Composer:
    """Builds nodes from the parser's events, so that limits stop it before any harm is done."""

    def __init__(self, path: Path, text: str, findings: Findings) -> None:
        self._path, self._text, self._findings = path, text, findings
        self._events: Iterator[Any] = iter(YAML(typ="safe", pure=True).parse(text))
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        self._values = 0
        self._deepest = 0

    def document(self) -> Node:
        found = (self._node(event, 0) for event in self._events if _starts_node(event))
        documents = [node for node in found if node.value is not None]
        if len(documents) > 1:
            raise fault(documents[1].place, "A second document starts here. Remove the --- line.")
        return documents[0] if documents else Node(None, Place(self._path))

    def _node(self, event: Any, depth: int) -> Node:
        place = Place(self._path, event.start_mark.line + 1)
        if isinstance(event, events.AliasEvent):
            if event.anchor not in self._anchors:
                raise fault(place, f"*{event.anchor} names no anchor. Put text in quotes.")
            node, size, height = self._anchors[event.anchor]
            self._count(place, size, depth + height)
            return node
        values_before, deepest_before, self._deepest = self._values, self._deepest, depth
        self._count(place, 1, depth)
        if event.ctag:
            raise fault(place, "YAML tags are not read. Put text that starts with ! in quotes.")
        node = self._content(event, place, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _content(self, event: Any, place: Place, depth: int) -> Node:
        if isinstance(event, events.MappingStartEvent):
            return Node(self._entries(depth + 1), place)
        if isinstance(event, events.SequenceStartEvent):
            return Node(list(self._children(depth + 1)), place)
        is_null = not event.style and event.value.lower() in _NULLS
        source = self._text[event.start_mark.index : event.end_mark.index]
        # Escapes can spell surrogate pairs, as JSON does, or halves that no page could hold.
        text = event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return Node(None if is_null else text, place, source)

    def _children(self, depth: int) -> Iterator[Node]:
        while _starts_node(event := next(self._events)):
            yield self._node(event, depth)

    def _entries(self, depth: int) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        entries: dict[str, Node] = {}
        children = self._children(depth)
        for key, node in zip(children, children, strict=True):
            with self._findings.at(key.place):
                if key.text == "<<":
                    for part in node.value if isinstance(node.value, list) else [node]:
                        merged = part.entries | merged
                elif key.text in entries:
                    line = entries[key.text].place.line
                    raise RulesError(
                        f"Duplicate key {quoted(key.text)}, also on line {line}. Keep one."
                    )
                elif not _rejoin_thousands(entries, key, node):
                    entries[key.text] = replace(node, place=key.place)
        return merged | entries

    def _count(self, place: Place, values: int, depth: int) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST_NESTING:
            raise fault(place, f"The nesting is past the limit of {DEEPEST_NESTING} levels.")
        if self._values > MOST_VALUES:
            limit = f"the limit of {MOST_VALUES:,} values, with aliases expanded"
            raise fault(place, f"The file is past {limit}.")


def _starts_node(event: Any) -> bool:
    return isinstance(event, events.NodeEvent)


def _rejoin_thousands(entries: dict[str, Node], key: Node, node: Node) -> bool:
    """To YAML, `{max_press: 1,130}` is 1 and then a key 130. Put the number together again."""
    if not entries or not node.is_blank:
        return False
    last_key = next(reversed(entries))
    last = entries[last_key]
    joined = f"{last.value},{key.text}"
    if last.place != key.place or not re.fullmatch(r"\W?\d{1,3}(,\d{3})+( \w+)?", joined):
        return False
    entries[last_key] = replace(last, value=joined)
    return True
