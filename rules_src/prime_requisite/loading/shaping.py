"""Nodes to a layer's JSON tree, guided by the model's type hints."""

from collections.abc import Mapping
from dataclasses import dataclass, field, is_dataclass
from typing import Any, get_args, get_origin

from prime_requisite.errors import RulesError, quoted, suggestion
from prime_requisite.rules.hints import field_hints, kinds, options, required_fields, unwrap
from prime_requisite.rules.merging import Tree, overlay
from prime_requisite.rules.model import IdOf, ModifierTable, Table
from prime_requisite.rules.names import fold

from .files import Folder
from .findings import Findings, Place
from .nodes import Node
from .scalars import choose, field_name, read_number_or_word, read_scalar
from .tables import TableReader, report_overlaps, span_key
from .vocabulary import Vocabulary, id_for, near_miss

TreePath = tuple[str, ...]


@dataclass
class Shaper:
    """Whatever does not fit becomes a finding and is left out, so that reading can go on."""

    folder: Folder
    findings: Findings
    inherited: Tree = field(default_factory=dict)
    vocabulary: Vocabulary = field(init=False)
    places: dict[TreePath, Place] = field(default_factory=dict)
    prose: list[Node] = field(default_factory=list)
    cleared: list[str] = field(default_factory=list)
    """Tables that a CSV file replaces whole."""
    misfits: set[TreePath] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.vocabulary = Vocabulary(self.inherited)

    def place_of(self, *path: str) -> Place:
        """Where a path is written, or else the nearest thing above it that is."""
        return self.places.get(path) or self.place_of(*path[:-1])

    def shape(self, hint: Any, node: Node, path: TreePath) -> Any:
        if by_kind := kinds(hint):
            return self._shape_kind(by_kind, node, path)
        if len(options(hint)) > 1:
            return read_number_or_word(options(hint), node.text)
        hint, marks = unwrap(options(hint)[0])
        if is_dataclass(hint):
            return self._shape_fields(hint, node, path)
        if get_origin(hint) is Mapping:
            return self._shape_entries(hint, node, path)
        if get_origin(hint) is tuple:
            return self._shape_list(get_args(hint), node, path)
        if "prose" in marks:
            self.prose.append(node)
        for mark in marks:
            if isinstance(mark, IdOf):
                return self.vocabulary.mention(node.text, mark.sections)
        return read_scalar(hint, marks, node.text)

    def _shape_kind(self, by_kind: dict[str, Any], node: Node, path: TreePath) -> Any:
        """The kind is the one that is stated, or else the one whose keys are used."""
        given = {fold(key): child for key, child in node.entries.items()}
        inherited = self._inherited_at(path).get("kind")

        def fit(kind: str) -> tuple[int, bool]:
            return sum(
                fold(name) in given for name in field_hints(by_kind[kind])
            ), kind == inherited

        kind = choose("kind", given["kind"].text, by_kind) if "kind" in given else None
        kind = kind or max(by_kind, key=fit)
        return {**self._shape_fields(by_kind[kind], node, path), "kind": kind}

    def _shape_fields(self, cls: Any, node: Node, path: TreePath) -> dict[str, Any]:
        hints = field_hints(cls)
        is_table = issubclass(cls, Table | ModifierTable)
        tree: dict[str, Any] = {}
        row_nodes: dict[str, Node] = {}
        for key, child in node.entries.items():
            with self.findings.at(child.place):
                name = field_name(key, child, [*hints, "table"] if is_table else list(hints))
                self._note_place((*path, name), child)
                if is_table and name in ("table", "rows") and child.value is not None:
                    row_nodes[name] = child
                elif name in hints:
                    self._put(tree, hints[name], child, (*path, name))
        for name in sorted(row_nodes, reverse=True):  # The file first, and rows over it.
            with self.findings.at(row_nodes[name].place):
                self._read_rows(tree, name, row_nodes[name], path)
        return tree

    def _shape_entries(self, hint: Any, node: Node, path: TreePath) -> dict[str, Any]:
        key_hint, item_hint = get_args(hint)
        inherited = self._inherited_at(path)
        tree: dict[str, Any] = {}
        for key, child in node.entries.items():
            with self.findings.at(child.place):
                if key_hint is not str:
                    rule_id = self.shape(key_hint, Node(key, child.place), path)
                elif path[-1] == "labels":
                    rule_id = span_key(key)
                else:
                    rule_id = id_for(key, inherited, path[0] if len(path) == 1 else "")
                if child.value is None and rule_id not in inherited and key_hint is str:
                    problem = "has nothing under it" if child.is_blank else "is not there to remove"
                    raise RulesError(f"{quoted(key)} {problem}. {suggestion(key, inherited)}")
                self._note_place((*path, rule_id), child)
                self._put(tree, item_hint, child, (*path, rule_id))
                if rule_id not in inherited and _needs_name(item_hint) and rule_id in tree:
                    self._name_new_rule(tree[rule_id], key, (*path, rule_id))
        return tree

    def _name_new_rule(self, rule: dict[str, Any], key: str, path: TreePath) -> None:
        """A rule with no name is named after its key, unless the key looks like a slip."""
        if rule.get("name"):
            return
        rule["name"] = key[0].upper() + key[1:].replace("_", " ")
        if meant := near_miss(key, self._inherited_at(path[:-1]), path[-2]):
            advice = "To add something new, give it a name."
            self.findings.add(
                self.places[path], f'Unknown id {quoted(key)}. Did you mean "{meant}"? {advice}'
            )

    def _shape_list(self, item_hints: tuple[Any, ...], node: Node, path: TreePath) -> list[Any]:
        items = node.value if isinstance(node.value, list) else [node]
        if Ellipsis in item_hints:
            item_hints = item_hints[:1] * len(items)
        if len(items) != len(item_hints):
            raise RulesError(f"Expected a list of {len(item_hints)} values in square brackets.")
        shaped = []
        for position, (hint, item) in enumerate(zip(item_hints, items, strict=True)):
            self.places[(*path, str(position))] = item.place
            with self.findings.at(item.place):
                shaped.append(self.shape(hint, item, (*path, str(position))))
        return shaped

    def _put(self, tree: dict[str, Any], hint: Any, node: Node, path: TreePath) -> None:
        if node.is_blank:
            return
        try:
            tree[path[-1]] = None if node.value is None else self.shape(hint, node, path)
        except RulesError as error:
            self.misfits.add(path)
            self.findings.add(node.place, f"{path[-1]}: {error}")

    def _read_rows(self, tree: dict[str, Any], key: str, node: Node, path: TreePath) -> None:
        inherited = self._inherited_at(path)
        by_score = path[0] == "abilities"
        row_key = span_key if by_score else str.strip
        if tree.get("by", inherited.get("by")) == "race":
            row_key = self._race_key
        reader = TableReader(self.folder, self.vocabulary, self.findings, inherited, row_key, {})
        if key == "table":
            columns, rows = reader.from_file(node)
            tree.setdefault("columns", columns)
            self.cleared.append(".".join((*path, "rows")))
        else:
            rows = reader.from_yaml(node)
        self.places |= {(*path, "rows", row): place for row, place in reader.places.items()}
        if by_score:
            report_overlaps(rows, reader.places, self.findings)
        if "rows" in tree:
            rows = _subtree(overlay(_nest(path, tree["rows"]), _nest(path, rows)), path)["rows"]
        tree["rows"] = rows

    def _race_key(self, text: str) -> str:
        return (
            "other"
            if fold(text) in ("other", "others")
            else self.vocabulary.mention(text, ["races"])
        )

    def _note_place(self, path: TreePath, node: Node) -> None:
        if path in self.places:
            line = self.places[path].line
            raise RulesError(f"Duplicate key {quoted(path[-1])}, also on line {line}. Keep one.")
        self.places[path] = node.place

    def _inherited_at(self, path: TreePath) -> Tree:
        return _subtree(self.inherited, path)


def _subtree(tree: Tree, path: TreePath) -> Tree:
    for key in path:
        tree = tree.get(key, {}) if isinstance(tree, dict) else {}
    return tree


def _nest(path: TreePath, rows: Any) -> Tree:
    return {path[0]: _nest(path[1:], rows)} if path else {"rows": rows}


def _needs_name(hint: Any) -> bool:
    return all(
        hasattr(cls, "__dataclass_fields__") and "name" in required_fields(cls)
        for cls in options(hint)
    )
