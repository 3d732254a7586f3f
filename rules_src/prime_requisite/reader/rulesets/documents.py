"""One ruleset's files to a document, of a heading and a tree of nodes, and that to a layer."""

import re
from dataclasses import dataclass, replace
from unicodedata import normalize

from prime_requisite.codec import decode
from prime_requisite.errors import RulesError, quoted
from prime_requisite.hints import field_hints, field_shapes
from prime_requisite.rules.layers import (
    CHECKS,
    Layer,
    columns_in,
    is_check,
    merge,
    rule_paths,
    value_at,
)
from prime_requisite.rules.library import Library
from prime_requisite.rules.model import Heading, Rules
from prime_requisite.rules.names import slug

from .attacks import give_thac0
from .checks import check_layer
from .coins import learn_coins
from .conventions import drop_old_meanings, give_dice
from .files import FilePath, Folder
from .findings import Findings, Place, fault
from .format_1 import LATER_SECTIONS, OLD_SECTIONS, Renaming, translate_keys
from .nodes import Node, duplicate, read_yaml
from .rolls import turn_armor_columns
from .shaping import LayerReader
from .vocabulary import LONGEST_ID, NAME_KEYS, Vocabulary, is_plain_id, too_long

FORMAT = 1

_SECTIONS = [*field_hints(Rules), *OLD_SECTIONS.values()]
_KEYS = [*field_hints(Heading), "include", "published", *_SECTIONS]
_ID_SECTIONS = [key for key, shape in field_shapes(Rules).items() if shape.form == "entries"]
_OUTLINE_KEYS = (*NAME_KEYS, "unit", "check", "better", "aliases", "bonus_spells", "in_brackets")
_SIGNS_OF_A_WHOLE = {
    "methods": (("roll", "start", "points"),),
    "races": (("classes", "other_classes"), ("minimums", "adjustments", "movement")),
    "classes": (("hit_die",), ("minimums", "prime_requisites", "group")),
}
"""A new one has a key from each of these groups."""


@dataclass(frozen=True)
class Document:
    path: FilePath
    folder: Folder
    heading: Heading
    heading_nodes: dict[str, Node]
    body: Node
    included: list[FilePath]
    is_published: bool

    @property
    def place_of_id(self) -> Place:
        return self.heading_nodes.get("id", self.body).place


def read_document(path: FilePath, findings: Findings) -> Document:
    folder = Folder(path.parent)
    reader = LayerReader(folder, findings, Vocabulary({}, {}))
    entries = _entries(path, _KEYS, reader)
    heading_nodes = {key: entries.pop(key) for key in field_hints(Heading) if key in entries}
    heading = _heading(heading_nodes, path, reader)
    is_published = "published" in entries and entries.pop("published").value == "true"
    names = entries.pop("include").items if "include" in entries else []
    included: list[FilePath] = []
    for name in names:
        with findings.at(name.place):
            included.append(folder.file(name.text))
            entries = _joined(entries, _entries(included[-1], _SECTIONS, reader), findings)
    body = Node(entries, Place(path))
    return Document(path, folder, heading, heading_nodes, body, included, is_published)


def _entries(path: FilePath, keys: list[str], reader: LayerReader) -> dict[str, Node]:
    root = read_yaml(path, reader.findings)
    if not isinstance(root.value, dict):
        raise fault(root.place, "This is not a ruleset. One starts with format, id and title.")
    node = root.value.get("format")
    if node and re.fullmatch(r"[0-9]{1,9}", str(node.value)) and int(node.text) > FORMAT:
        problem = f"Format {node.text} is newer than this version reads (format {FORMAT})."
        raise fault(node.place, f"{problem} Update prime-requisite.")
    entries: dict[str, Node] = {}
    for name, part in reader.named(keys, root.entries, ()):
        if entries.setdefault(name, part) is not part:
            reader.findings.add(part.place, duplicate(name, entries[name].place, part))
    return entries


def _heading(nodes: dict[str, Node], path: FilePath, reader: LayerReader) -> Heading:
    given = {key: node for key, node in nodes.items() if node.value is not None}
    if "extends" in given:
        with reader.findings.at(nodes["extends"].place):
            choice = "+".join(part.text for part in given.pop("extends").items)
            given["extends"] = replace(nodes["extends"], value=choice.replace(",", "+"))
    stand_ins = {"format": FORMAT, "id": plain_id(path.stem), "title": path.stem}
    for key in stand_ins.keys() - given.keys():
        advice = f"Add a line such as {key}: {stand_ins[key]}"
        reader.findings.add(Place(path), f'"{key}" is missing. {advice}')
    tree = stand_ins | reader.record(Heading, given, ())
    tree["borrows"] = {key: lender for key, lender in tree.get("borrows", {}).items() if lender}
    tree["id"] = str(tree["id"]).lower()
    if not is_plain_id(tree["id"]):
        written, tree["id"] = tree["id"], plain_id(tree["id"])
        advice = f"Use letters, digits and hyphens, as in {tree['id']}."
        if len(written) > LONGEST_ID:
            advice = f"{too_long(written)} Shorten it."
        reader.findings.add(given["id"].place, f"The id is part of an address. {advice}")
    heading: Heading = decode(Heading, tree)
    return heading


def plain_id(name: str) -> str:
    letters = normalize("NFKD", name).encode("ascii", "ignore").decode()
    return slug(letters[:LONGEST_ID]) or "our-rules"


def _joined(first: dict[str, Node], second: dict[str, Node], findings: Findings) -> dict[str, Node]:
    """Two files' entries as one. They may share a section, but not a value."""
    entries = dict(first)
    for key, node in second.items():
        earlier = entries.setdefault(key, node)
        if earlier is node:
            continue
        if isinstance(earlier.value, dict) and isinstance(node.value, dict):
            entries[key] = replace(earlier, value=_joined(earlier.value, node.value, findings))
        else:
            findings.add(node.place, duplicate(key, earlier.place, node))
    return entries


def read_common(document: Document, below: list[Layer], findings: Findings) -> Layer:
    """It is no game, so is not checked as one, and may name any audience."""
    return _read_over(replace(document, is_published=True), below, findings, set(), set())[0]


def read_layer(document: Document, library: Library, findings: Findings) -> Layer:
    """`library` holds all that the ruleset builds on."""
    try:
        *below, _ = library.stack(library.with_base(Layer(document.heading, {})))
    except RulesError as error:
        raise fault(document.heading_nodes["extends"].place, str(error)) from error
    is_built_in = document.heading.id in library.built_in
    newer = set() if is_built_in else _newer_rules(below)
    layer, reader = _read_over(
        document, below, findings, newer, _taken_rules(document, below, newer)
    )
    if not is_built_in:
        own = rule_paths(layer.tree) - rule_paths(reader.vocabulary.inherited)
        layer = replace(layer, own=tuple(sorted(own)))
        drop_old_meanings(layer, reader.vocabulary.inherited, below, library.common.tree)
    check_layer(layer, library, reader)
    return layer


def _read_over(
    document: Document, below: list[Layer], findings: Findings, newer: set[str], taken: set[str]
) -> tuple[Layer, LayerReader]:
    below = [*below, Layer(replace(document.heading, clears=()), {}, own=tuple(taken))]
    renaming = Renaming(document.body, merge(below), newer - taken)
    heading, sections = renaming.heading(document.heading), renaming.sections(findings)
    for path in () if document.is_published else heading.clears:
        if path != CHECKS and not any(layer.sets(path) for layer in below):
            message = f"Nothing is inherited at {quoted(path)}. Name a section, such as methods."
            findings.add(document.heading_nodes["clears"].place, message)
    inherited = merge([*below, Layer(heading, {})])

    # The ruleset's own ids, names and units are learnt first, so that order does not matter.
    outlines = {key: _outline(node) for key, node in sections.items() if key in _ID_SECTIONS}
    rehearsal = LayerReader(document.folder, Findings(), Vocabulary(inherited, {}, newer - taken))
    vocabulary = Vocabulary(inherited, rehearsal.record(Rules, outlines, ()), newer - taken)
    learn_coins(vocabulary, sections, document.folder)

    reader = LayerReader(document.folder, findings, vocabulary, document.is_published)
    reader.places[()] = document.body.place
    if heading.text:
        reader.prose.append(renaming.node(document.heading_nodes["text"]))
    tree = reader.record(Rules, sections, ())
    give_dice(tree, reader.dice)
    turn_armor_columns(tree, inherited)
    give_thac0(tree, inherited)
    translate_keys(tree, inherited, document.heading.clears, reader.lost)
    return Layer(replace(heading, clears=(*heading.clears, *reader.replaced)), tree), reader


def _outline(section: Node) -> Node:
    """As much of each rule as others need in order to mention it."""
    if not isinstance(section.value, dict):
        return section
    rules = {}
    for key, rule in section.value.items():
        parts = {
            name: part
            for name, part in rule.children.items()
            if name.lower() in _OUTLINE_KEYS and part.value is not None
        }
        rules[key] = rule if rule.value is None else replace(rule, value=parts)
    return replace(section, value=rules)


def _newer_rules(below: list[Layer]) -> set[str]:
    """The built-in rules that a stored ruleset cannot have known of."""
    paths = {path for layer in below for path in rule_paths(layer.tree)}
    return paths.difference(*((*layer.released, *layer.own) for layer in below))


def _stands_alone(section: str, rule: Node) -> bool:
    """Whether it has a name, or says too much to be a change to another rule."""
    if rule.at("name"):
        return True
    groups = _SIGNS_OF_A_WHOLE.get(section)
    return groups is not None and all(any(map(rule.at, keys)) for keys in groups)


def _taken_rules(document: Document, below: list[Layer], newer: set[str]) -> set[str]:
    """The newer rules whose ids the document means for rules of its own."""
    inherited, taken, unsure = merge(below), set(), set()
    for path in (path for path in newer if not path.startswith(LATER_SECTIONS)):
        section, *keys = path.split(".")
        if section in OLD_SECTIONS:  # Only a stored ruleset would use the old key.
            written = document.body.at(OLD_SECTIONS[section], *keys)
            # With the id of any other value, a check is renamed.
            if written and written.value and is_check(value_at(inherited, path) or {}):
                taken.add(path)
        elif rule := document.body.at(section, *keys):
            # A file with tables of the new kind may well rename an effect that it uses there.
            is_in_doubt = section == "effects" and document.body.at("tables")
            if _stands_alone(section, rule) and not is_in_doubt:
                taken.add(path)
            elif section == "effects":
                unsure.add(path)
    if unsure:  # Such an effect is the document's own if it also gives it a column in the old way.
        trial = replace(document, folder=Folder(document.path.parent))
        layer, _ = _read_over(trial, below, Findings(), newer, taken | unsure)
        before = columns_in(inherited)
        for path, columns in columns_in(layer.tree).items():
            if not (path.startswith("tables.") and document.body.at(*path.split("."))):
                taken |= unsure & {f"effects.{key}" for key in columns - before.get(path, set())}
    return taken
