"""A ruleset's files as the one text that the editor works on and a link carries."""

from base64 import b64decode
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from prime_requisite.display import listed
from prime_requisite.errors import RulesError, quoted
from prime_requisite.reader.rulesets.candidates import YAML_SUFFIXES
from prime_requisite.reader.rulesets.files import in_memory, read_text
from prime_requisite.reader.rulesets.findings import Findings, FindingsError
from prime_requisite.reader.rulesets.format_1 import OLD_SECTIONS
from prime_requisite.reader.rulesets.nodes import Node
from prime_requisite.rules.layers import axis_at
from prime_requisite.rules.names import fold

from .draft import tidied
from .rewriting import ERASED, Keys, comments_of, data_of, parsed, rewritten

_SUFFIXES = (*YAML_SUFFIXES, ".json")


@dataclass(frozen=True)
class OpenedFiles:
    text: str
    remarks: list[str]


def open_files(files: Mapping[str, str]) -> OpenedFiles:
    """`files` are in base 64, by name. What the ruleset includes or names is put into its text."""
    folder, findings = (
        in_memory({name: b64decode(data) for name, data in files.items()}),
        Findings(),
    )
    texts = {name: tidied(read_text(folder / name, findings)) for name in files}
    main = _main_file(texts)
    opening = _Opening(texts.pop(main), texts)
    with suppress(FindingsError):  # It opens as it is, and the editor shows the findings.
        opening.include()
        opening.paste_tables()
    remarks = [f"{each.place.file}: {each.message}" for each in findings]
    if missing := [*map(quoted, opening.missing)]:
        remarks.append(f"It needs {listed(missing)} too. Choose all its files together.")
    if unused := [quoted(name) for name in texts if name not in opening.used]:
        remarks.append(f"{main} does not name {listed(unused, 'or')}, so that was left out.")
    return OpenedFiles(opening.text, remarks)


def _main_file(texts: Mapping[str, str]) -> str:
    names = [name for name in texts if name.lower().endswith(_SUFFIXES)]
    names = names or [name for name in texts if not name.lower().endswith((".csv", ".tsv"))]
    if names[1:]:
        names = [name for name in names if _has_heading(texts[name])] or names[:1]
    if not names:
        raise RulesError("That is a table, not a ruleset. Paste its cells into one of the tables.")
    if names[1:]:
        raise RulesError(f"{listed(names)} are each a ruleset. Open one at a time.")
    return names[0]


def _has_heading(text: str) -> bool:
    with suppress(RulesError):
        return parsed(text).at("id") is not None
    return False


class _Opening:
    def __init__(self, text: str, others: Mapping[str, str]) -> None:
        self.text, self._others = text, others
        self.used: set[str] = set()
        self.missing: list[str] = []

    def _text_of(self, path: str) -> str | None:
        """A browser gives the names of files, but not their folders."""
        wanted = path.replace("\\", "/").rpartition("/")[2]
        name = next((it for it in self._others if tidied(it).lower() == wanted.lower()), None)
        if name is None:
            self.missing.append(wanted)
            return None
        self.used.add(name)
        return self._others[name]

    def include(self) -> None:
        entries = parsed(self.text).children
        for key in [key for key in entries if fold(key) == "include"]:
            left = []
            for name in (str(item.value) for item in entries[key].items):
                if (text := self._text_of(name)) is None:
                    left.append(name)
                else:
                    self._join(text)
            self.text = rewritten(self.text, {(key,): left or ERASED})

    def _join(self, text: str) -> None:
        """Whole if it can be. If the two share a section, its comments gather at the end."""
        ours, theirs = parsed(self.text), parsed(text)
        are_apart = ours.children.keys().isdisjoint(theirs.children)
        if ours.is_block and theirs.is_block and are_apart and "---" not in text.split():
            self.text = f"{self.text.rstrip()}\n\n{text}"
        else:
            joined = rewritten(self.text, dict(_additions(ours, theirs, ())))
            self.text = "".join([joined, *(f"{comment}\n" for comment in comments_of(text))])

    def paste_tables(self) -> None:
        named = ((keys, self._text_of(name)) for keys, name in _table_files(parsed(self.text), ()))
        if tables := {keys: text for keys, text in named if text}:
            self.text = rewritten(self.text, tables)


def _additions(ours: Node, theirs: Node, keys: Keys) -> Iterator[tuple[Keys, Any]]:
    for key, node in theirs.children.items():
        there = ours.children.get(key)
        if there and isinstance(there.value, dict) and isinstance(node.value, dict):
            yield from _additions(there, node, (*keys, key))
        elif there and not there.is_blank:
            raise RulesError(f"Two of the files give {quoted('.'.join((*keys, key)))}. Keep one.")
        elif not node.is_blank:
            yield (*keys, key), data_of(node)


def _table_files(node: Node, keys: Keys) -> Iterator[tuple[Keys, str]]:
    path = [key.lower().replace(" ", "_").replace("-", "_") for key in keys]
    is_table = axis_at(tuple("tables" if it == OLD_SECTIONS["tables"] else it for it in path), {})
    for key, child in node.children.items():
        if is_table and fold(key) == "table" and isinstance(child.value, str):
            if "\n" not in child.value.strip():
                yield (*keys, key), child.value
        elif key != "rows":
            yield from _table_files(child, (*keys, key))
