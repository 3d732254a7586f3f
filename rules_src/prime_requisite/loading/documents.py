"""One ruleset's files: its heading, and the rest as a single tree of nodes."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from prime_requisite.errors import RulesError, quoted
from prime_requisite.rules.codec import decode
from prime_requisite.rules.hints import field_hints
from prime_requisite.rules.model import Heading, Rules

from .files import Folder
from .findings import Findings, Place, fault
from .ids import free_id, is_plain_id
from .nodes import Node, read_yaml
from .scalars import field_name
from .shaping import Shaper

FORMAT = 1

_KEYS = [*field_hints(Heading), "include", *field_hints(Rules)]


@dataclass(frozen=True)
class Document:
    path: Path
    folder: Folder
    heading: Heading
    heading_nodes: dict[str, Node]
    body: Node
    included: list[Path]


def read_document(path: Path, findings: Findings) -> Document:
    folder = Folder(path.parent)
    entries = _entries(path, findings)
    heading_nodes = {key: entries.pop(key) for key in field_hints(Heading) if key in entries}
    heading = _heading(heading_nodes, Place(path), Shaper(folder, findings))
    body, included = Node(entries, Place(path)), []
    for name in _listed(entries.pop("include", None)):
        with findings.at(name.place):
            included.append(folder.file(name.text))
            more = _entries(included[-1], findings, list(field_hints(Rules)))
            body = _joined(body, Node(more, body.place), findings)
    return Document(path, folder, heading, heading_nodes, body, included)


def _entries(path: Path, findings: Findings, keys: list[str] = _KEYS) -> dict[str, Node]:
    root = read_yaml(path, findings)
    if not isinstance(root.value, dict):
        raise fault(root.place, "This is not a ruleset. One starts with format, id and title.")
    _refuse_newer_format(root.value.get("format"))
    entries: dict[str, Node] = {}
    for key, node in root.value.items():
        with findings.at(node.place):
            name = field_name(key, node, keys)
            if name in entries:
                line = entries[name].place.line
                raise RulesError(f"Duplicate key {quoted(key)}, also on line {line}. Keep one.")
            entries[name] = node
    return entries


def _refuse_newer_format(node: Node | None) -> None:
    if node and re.fullmatch(r"[0-9]{1,9}", str(node.value)) and int(node.text) > FORMAT:
        problem = f"Format {node.text} is newer than this version reads (format {FORMAT})."
        raise fault(node.place, f"{problem} Update prime-requisite.")


def _heading(nodes: dict[str, Node], top: Place, shaper: Shaper) -> Heading:
    given = {key: node for key, node in nodes.items() if node.value is not None}
    if "extends" in given and isinstance(given["extends"].value, list):
        parts = "+".join(str(part.value) for part in given["extends"].value)
        given["extends"] = replace(given["extends"], value=parts)
    stand_ins = {"format": FORMAT, "id": free_id(top.file.stem), "title": top.file.stem}
    for key in stand_ins.keys() - given.keys():
        shaper.findings.add(top, f'"{key}" is missing. Add a line such as {key}: {stand_ins[key]}')
    tree = stand_ins | shaper.shape(Heading, Node(given, top), ())
    tree["borrows"] = {key: lender for key, lender in tree.get("borrows", {}).items() if lender}
    tree["id"] = str(tree["id"]).lower()
    if not is_plain_id(tree["id"]):
        advice = f"Use letters, digits and hyphens, as in {free_id(tree['id'])}."
        shaper.findings.add(given["id"].place, f"The id is part of an address. {advice}")
    heading: Heading = decode(Heading, tree)
    return heading


def _listed(node: Node | None) -> list[Node]:
    if node is None or node.value is None:
        return []
    return node.value if isinstance(node.value, list) else [node]


def _joined(first: Node, second: Node, findings: Findings) -> Node:
    """Two files' nodes as one. They may share a section, but not a value."""
    if not (isinstance(first.value, dict) and isinstance(second.value, dict)):
        other = f"{first.place.file.name}:{first.place.line}"
        findings.add(second.place, f"Duplicate key, also set at {other}. Keep one.")
        return first
    entries = dict(first.value)
    for key, node in second.value.items():
        entries[key] = _joined(entries[key], node, findings) if key in entries else node
    return replace(first, value=entries)
