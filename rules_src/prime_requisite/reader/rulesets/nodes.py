"""A YAML file as nodes that know their lines, with the slips that people make put right."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.events import AliasEvent, MappingStartEvent, NodeEvent, SequenceStartEvent

from prime_requisite.errors import RulesError, harmless, quoted
from prime_requisite.reader.typed import mapping_of, text_of
from prime_requisite.rules.names import fold

from .files import FilePath, read_text
from .findings import Findings, FindingsError, Place, fault

DEEPEST_NESTING = 20
MOST_VALUES = 50_000
"""In one file, counting an alias as everything that it stands for."""
CHARACTERS_PER_VALUE = 20
"""Long text counts as several values, or cells."""

_NULLS = {"", "~", "null"}
_CURLY_QUOTES = re.compile(r"^[“„]([^“”]*)[”“]$|^‘([^‘’]*)’$")
_COLON = re.compile(r"[ \t]*:")
_UNCLOSED = {"flow mapping": "{", "flow sequence": "[", "quoted scalar": "quotation mark"}
_ADVICE_BY_LINE = {
    r"^ *\t": "Indent with spaces, not tabs.",
    r"^ *```": "Take out the lines of ``` that came with the text.",
    r": +\[\[": "Put quotes round text that starts with [[.",
    r": +\{[^:]*\} *[kdKD]": "Put quotes round dice that start with {.",
    r": +-\s*$": "Write null where an effect does not apply.",
    r": +[^{\s].*: ": "Put quotes round text that has a colon.",
    r"": "Check the indentation, brackets and quotes here and on the line above.",
}


@dataclass(frozen=True)
class Node:
    """A single value stays text until the model says what it is."""

    value: "str | list[Node] | dict[str, Node] | None"
    place: Place
    """For a value in a mapping, the line of its key."""
    source: str = ""
    """A scalar as it is written, with its quotes and line breaks."""
    start: int | None = field(default=None, compare=False)
    """Where its key begins in the file's text. None if it has none, or is merged in by `<<`."""
    end: int = field(default=0, compare=False)
    is_block: bool = field(default=False, compare=False)
    """A mapping whose entries stand right here, each on lines of its own."""

    @property
    def is_blank(self) -> bool:
        """Nothing is written, as when a key's entries are commented out. Only `null` removes."""
        return self.value is None and not self.source

    @property
    def text(self) -> str:
        return text_of(self.value)

    @property
    def items(self) -> list["Node"]:
        """One item may stand without a list round it."""
        if self.value is None:
            return []
        return self.value if isinstance(self.value, list) else [self]

    @property
    def entries(self) -> dict[str, "Node"]:
        return mapping_of(self.value)

    @property
    def children(self) -> dict[str, "Node"]:
        """By key, or by position from 1. A single value has none."""
        if isinstance(self.value, list):
            return {str(place): item for place, item in enumerate(self.value, 1)}
        return self.value if isinstance(self.value, dict) else {}

    def at(self, *path: str) -> "Node | None":
        """What is written under keys in any spelling."""
        if not path:
            return None if self.is_blank else self
        child = next((it for key, it in self.children.items() if fold(key) == fold(path[0])), None)
        return child and child.at(*path[1:])

    def place_of(self, fragment: str) -> Place:
        """The line on which a piece of a long text stands."""
        lines_before = self.source.count("\n", 0, max(0, self.source.find(fragment)))
        return replace(self.place, line=self.place.line + lines_before)


def duplicate(key: str, earlier: Place, again: Node) -> str:
    same_file = earlier.file == again.place.file
    where = f"on line {earlier.line}" if same_file else f"at {earlier.file.name}:{earlier.line}"
    advice = "Move what is under it there." if isinstance(again.value, dict) else "Keep one."
    return f"Duplicate key {quoted(key)}, also {where}. {advice}"


def weight(text: str) -> int:
    """How many values, or cells, a piece of text counts as."""
    return 1 + len(text) // CHARACTERS_PER_VALUE


def read_yaml(path: FilePath, findings: Findings) -> Node:
    return parse_yaml(path, read_text(path, findings), findings)


def parse_yaml(path: FilePath, text: str, findings: Findings) -> Node:
    try:
        return _Composer(path, text, findings).document()
    except RulesError:
        raise
    except MarkedYAMLError as error:
        if (spaced := without_tabs(text)) != text:
            return parse_yaml(path, spaced, findings)
        raise _explained(error, path, text) from error
    # The parser gives the last three for a bad escape or version.
    except (YAMLError, ValueError, OverflowError, AssertionError) as error:
        line = text.count("\n", 0, getattr(error, "position", 0)) + 1
        problem = str(error).partition("\n")[0]
        raise fault(Place(path, line), f"Not valid YAML: {problem}.") from error


def without_tabs(text: str) -> str:
    """The parser takes none between words. Those in indents and in blocks of text are left."""
    lines, block = text.split("\n"), None
    for number, line in enumerate(lines):
        words = line.lstrip(" \t")
        indent = line.removesuffix(words) if words.strip() else ""
        if block is None or (words.strip() and len(indent) <= block):
            lines[number] = indent + line.removeprefix(indent).replace("\t", " ")
            block = len(indent) if re.search(r"[:-]\s+[|>][-+\d]{0,2}\s*$", line[-80:]) else None
    return "\n".join(lines)


def _explained(error: MarkedYAMLError, path: FilePath, text: str) -> FindingsError:
    mark = error.problem_mark or error.context_mark
    if comment := re.search(r"^ *//.*\n?.*\Z", text[: mark.index], re.MULTILINE):
        place = Place(path, text.count("\n", 0, comment.start()) + 1)
        return fault(place, "Not valid YAML: a comment starts with #, not with //.")
    for context, opener in _UNCLOSED.items():
        # The parser notices only at whatever comes next, which may be far below.
        if context in str(error.context) and error.context_mark.line < mark.line:
            message = f"Not valid YAML: the {opener} on this line is never closed. Close it."
            return fault(Place(path, error.context_mark.line + 1), message)
    line = text[text.rfind("\n", 0, mark.index) + 1 :].partition("\n")[0][:200]
    advice = next(advice for sign, advice in _ADVICE_BY_LINE.items() if re.search(sign, line))
    return fault(Place(path, mark.line + 1), f"Not valid YAML: {error.problem}. {advice}")


class _Composer:
    """Builds nodes from the parser's events, so that limits stop it before any harm is done."""

    def __init__(self, path: FilePath, text: str, findings: Findings) -> None:
        self._path, self._text, self._findings = path, text, findings
        self._events: Iterator[Any] = iter(YAML(typ="safe", pure=True).parse(text))
        self._anchors: dict[str, Node] = {}
        self._values = 0
        self._end = 0
        """Of the last thing written. A block's own end mark lies past the comments after it."""

    def document(self) -> Node:
        found = (self._node(event, 0) for event in self._events if isinstance(event, NodeEvent))
        documents = [node for node in found if node.value is not None]
        if len(documents) > 1:
            raise fault(documents[1].place, "A second document starts here. Remove the --- line.")
        return documents[0] if documents else Node(None, Place(self._path))

    def _node(self, event: Any, depth: int) -> Node:
        place = Place(self._path, event.start_mark.line + 1)
        if isinstance(event, AliasEvent):
            if event.anchor not in self._anchors:
                advice = "Put quotes round text that starts with *."
                raise fault(place, f"{quoted('*' + event.anchor)} names no anchor. {advice}")
            self._count_again(self._anchors[event.anchor], place, depth)
            self._end = event.end_mark.index
            return replace(self._anchors[event.anchor], end=self._end, is_block=False)
        if event.ctag:
            raise fault(place, "YAML tags are not read. Put text that starts with ! in quotes.")
        self._count(place, weight(getattr(event, "value", "")), depth)
        node = self._content(event, place, depth)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _count_again(self, node: Node, place: Place, depth: int) -> None:
        keys = node.value if isinstance(node.value, dict) else ()
        own = weight(node.value) if isinstance(node.value, str) else 1
        self._count(place, own + sum(map(weight, keys)), depth)
        for child in node.children.values():
            self._count_again(child, place, depth + 1)

    def _content(self, event: Any, place: Place, depth: int) -> Node:
        if isinstance(event, MappingStartEvent):
            entries = self._entries(depth + 1)
            return Node(entries, place, end=self._end, is_block=not event.flow_style)
        if isinstance(event, SequenceStartEvent):
            items = [node for _, node in self._children(depth + 1)]
            return Node(items, place, end=self._end)
        source = self._text[event.start_mark.index : event.end_mark.index]
        if source:
            self._end = event.start_mark.index + len(source.rstrip())
        elif colon := _COLON.match(self._text, self._end):  # A blank is marked at what follows it.
            self._end = colon.end()
        # Escapes can spell surrogate pairs, as JSON does, or halves that no page could hold.
        text = harmless(event.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
        return Node(text if event.style else _unquoted(text), place, source, end=self._end)

    def _children(self, depth: int) -> Iterator[tuple[int, Node]]:
        """Each after the place in the text where it begins."""
        while isinstance(event := next(self._events), NodeEvent):
            yield event.start_mark.index, self._node(event, depth)
        if event.end_mark.index > event.start_mark.index:  # A closing bracket.
            self._end = event.end_mark.index

    def _entries(self, depth: int) -> dict[str, Node]:
        merged: dict[str, Node] = {}
        entries: dict[str, Node] = {}
        children = self._children(depth)
        for (start, key), (_, node) in zip(children, children, strict=True):
            with self._findings.at(key.place):
                if key.value == "<<":
                    for part in node.items:
                        merged = part.entries | merged
                else:
                    _add_entry(entries, key, replace(node, place=key.place, start=start))
        return {key: replace(node, start=None) for key, node in merged.items()} | entries

    def _count(self, place: Place, values: int, depth: int) -> None:
        self._values += values
        if depth > DEEPEST_NESTING:
            raise fault(place, f"The nesting is past the limit of {DEEPEST_NESTING} levels.")
        if self._values > MOST_VALUES:
            limit = f"the limit of {MOST_VALUES:,} values, with aliases expanded"
            raise fault(place, f"The file is past {limit}.")


def _unquoted(text: str) -> str | None:
    """What text means without YAML's quotes. Some editors curl them as they are typed."""
    return None if text.lower() in _NULLS else _CURLY_QUOTES.sub(r"\1\2", text)


def _add_entry(entries: dict[str, Node], key: Node, node: Node) -> None:
    name = key.text
    if node.is_blank and _rejoin_thousands(entries, key):
        return
    if node.is_blank and (unspaced := re.fullmatch(r"([\w/-]+):(\S+)", name)):  # {melee_hit:+1}
        name, node = unspaced[1], Node(_unquoted(unspaced[2]), node.place, unspaced[2])
    if ":{" in name:
        raise RulesError(f"{quoted(name.partition('{')[0])} needs a space after its colon.")
    if name in entries:
        raise RulesError(duplicate(name, entries[name].place, node))
    entries[name] = node


def _rejoin_thousands(entries: dict[str, Node], key: Node) -> bool:
    """To YAML, `{max_press: 1,130}` is 1 and then a key 130. Put the number together again."""
    last_key = next(reversed(entries), "")
    last = entries.get(last_key)
    if not (last and last.place == key.place and isinstance(last.value, str)):
        return False
    joined = f"{last.value},{key.text}"
    if not re.fullmatch(r"\W?\d{1,3}(,\d{3})+( \w+)?", joined):
        return False
    entries[last_key] = replace(last, value=joined)
    return True
