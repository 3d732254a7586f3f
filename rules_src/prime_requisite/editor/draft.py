"""A ruleset's text as far as it can be read, and what it says at each place in the model."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import MISSING, dataclass, fields, replace
from functools import cache, cached_property, lru_cache
from typing import Any
from unicodedata import normalize

from prime_requisite.errors import RulesError, harmless, quoted
from prime_requisite.hints import Shape, field_shapes, kinds, shape_of
from prime_requisite.reader.rulesets import Loader
from prime_requisite.reader.rulesets.documents import read_document
from prime_requisite.reader.rulesets.files import in_memory
from prime_requisite.reader.rulesets.findings import Finding, FindingsError
from prime_requisite.reader.rulesets.format_1 import OLD_SECTIONS
from prime_requisite.reader.rulesets.nodes import Node
from prime_requisite.reader.rulesets.vocabulary import spellings
from prime_requisite.reader.typed import key_of, plain_spelling
from prime_requisite.rules.layers import Layer, Tree, merge
from prime_requisite.rules.library import Library
from prime_requisite.rules.model import LINK_MARK, Heading, Rules
from prime_requisite.rules.ruleset import Ruleset

from .rewriting import Keys, data_of, parsed

_FILE = "our-rules"
"""With no suffix, it is never taken for a ruleset that it extends."""
_UNREADABLE = "The file cannot be read as it stands. Mend it under Text, or undo."
_NAMED = {"abilities", "classes", "effects", "races", "values"}
"""The sections whose ids are keys elsewhere too."""


@dataclass(frozen=True, eq=False)
class HostSite:
    """What a build tells the browser of itself. No request sends it."""

    library: Library
    """With all its prose."""
    shown: tuple[str, ...]
    """The rulesets that have pages."""
    help: Mapping[str, str]
    """What the model says of each `Class` and `Class.key`. Bytecode has no docstrings."""


@dataclass(frozen=True, eq=False)
class Draft:
    """A path here is in the model's keys and ids. An item of a list goes by its place, from 1."""

    site: HostSite
    text: str
    layer: Layer | None
    """Without whatever is at fault. None if the text is no ruleset at all."""
    findings: list[Finding]

    @property
    def own(self) -> Layer:
        if self.layer is None:
            raise RulesError(_UNREADABLE)
        return self.layer

    @property
    def id(self) -> str:
        """As its file has it."""
        return self.own.id.split(LINK_MARK)[1]

    def raise_faults(self) -> None:
        if faults := [each for each in self.findings if each.is_fault]:
            more = f" There are {len(faults) - 1:,} more." if faults[2:] else ""
            first = f"Line {faults[0].place.line}: {faults[0].message}"
            raise RulesError(f"These rules have a fault. {first}{more}")

    @cached_property
    def library(self) -> Library:
        return replace(
            self.site.library, layers={**self.site.library.layers, self.own.id: self.own}
        )

    @cached_property
    def _stack(self) -> list[Layer]:
        return self.library.stack(self.library.with_base(self.own))

    @cached_property
    def rules(self) -> Ruleset | None:
        """None while a rule lacks something that it needs."""
        with suppress(RulesError):
            return self.library.rules_of(self.library.with_base(self.own))
        return None

    def sound_rules(self) -> Ruleset:
        self.raise_faults()
        return self.rules or self.library.rules_of(self.library.with_base(self.own))

    @cached_property
    def root(self) -> Node:
        try:
            return parsed(self.text)
        except FindingsError as error:
            raise RulesError(_UNREADABLE) from error

    def raise_unless_editable(self) -> None:
        if not (self.tree and isinstance(self.root.value, dict)):
            raise RulesError(_UNREADABLE)

    @cached_property
    def tree(self) -> Tree:
        """The rules as it leaves them, with its heading as that is written."""
        written = {key: self.root.at(key) for key in field_shapes(Heading)}
        return {**{key: data_of(it) for key, it in written.items() if it}, **merge(self._stack)}

    @cached_property
    def book(self) -> Tree:
        """The rules that it starts from."""
        return merge(self._stack[:-1])

    @cached_property
    def inherited(self) -> Tree:
        """The same without what it clears."""
        return merge([*self._stack[:-1], Layer(self.own.heading, {})])

    @cached_property
    def shape(self) -> Callable[[Keys], Shape]:
        """Remembered, since each asks for those above it several times."""
        return cache(self._shape)

    def _shape(self, path: Keys) -> Shape:
        """Of several alternatives, the one that is in use."""
        if not path:
            return shape_of(Rules)
        above, key = self.shape(path[:-1]), path[-1]
        if above.form in ("record", "kinds") and key in self.keys(path[:-1]):
            shape = self.keys(path[:-1])[key]
        elif above.form == "entries" or (above.form == "items" and key.isdecimal()):
            shape = above.parts[-1]
        else:
            raise RulesError(f"These rules have no {quoted('.'.join(path))}.")
        if shape.form == "either" and not is_single(shape):
            value = found_at(self.tree, path)
            in_use = shape.alternatives_for([] if value is None else value)[0]
            return replace(in_use, optional=shape.optional)
        return shape

    def class_at(self, path: Keys) -> Any:
        shape = self.shape(path)
        if shape.form != "kinds":
            return shape.type
        classes = kinds(shape.type)
        return classes.get(found_at(self.tree, (*path, "kind")), next(iter(classes.values())))

    def keys(self, path: Keys) -> dict[str, Shape]:
        """Those of the record at a path."""
        return (field_shapes(Heading) if not path else {}) | field_shapes(self.class_at(path))

    def default(self, path: Keys) -> Any:
        """What holds where a key is left out."""
        if self.shape(path[:-1]).form not in ("record", "kinds"):
            return None
        default = next(it.default for it in fields(self.holder(path)) if it.name == path[-1])
        return None if default is MISSING else [*default] if isinstance(default, tuple) else default

    def holder(self, path: Keys) -> Any:
        """The class that has the last key."""
        return Heading if path[0] in field_shapes(Heading) else self.class_at(path[:-1])

    def list_above(self, path: Keys) -> Keys:
        above = (path[:end] for end in range(1, len(path)))
        return next((each for each in above if self.shape(each).form == "items"), ())

    def inherits(self, path: Keys) -> bool:
        """Whether it is there when the file says nothing of it. A list is written whole."""
        return not self.list_above(path) and found_at(self.inherited, path) is not None

    def written(self, path: Keys) -> tuple[Keys, Node | None]:
        """The path as the file spells it, or would, and what stands there."""
        if not path:
            return (), self.root
        keys, above = self.written(path[:-1])
        old = OLD_SECTIONS.get(path[0], "")
        if len(path) == 2 and old in self.root.children and self.root.at(old, path[1]):
            keys, above = (old,), self.root.children[old]
        shape = self.shape(path[:-1])
        key = key_of(path[-1]) if shape.form in ("record", "kinds") else path[-1]
        children = above.children if above else {}
        spelt = (
            key if key in children or not children else self._spelling_among(children, path) or key
        )
        return (*keys, spelt), children.get(spelt)

    def _spelling_among(self, written: Mapping[str, Node], path: Keys) -> str | None:
        """A file may call a rule by its name, in any letter case."""
        key, trees = path[-1], (self.tree, self.book)
        rules = [found_at(tree, path) for tree in trees]
        if self.shape(path[:-1]).form == "entries":
            rules += (tree[section].get(key) for tree in trees for section in _NAMED & tree.keys())
        names = {plain_spelling(key)}.union(
            *(spellings(key, rule) for rule in rules if isinstance(rule, dict) and "name" in rule)
        )
        others = {*map(str, found_at(self.tree, path[:-1]) or ())} - {key}
        return next(
            (it for it in written if plain_spelling(it) in names and it not in others), None
        )

    def findings_in(self, node: Node | None) -> list[Finding]:
        if node is None or not self.findings:
            return []
        last = self.text.count("\n", 0, node.end) + 1
        return [each for each in self.findings if node.place.line <= each.place.line <= last]


def is_single(shape: Shape) -> bool:
    parts = shape.parts if shape.form == "either" else (shape,)
    return all(part.form in ("single", "words") for part in parts)


def parts_in(data: Any) -> Mapping[str, Any]:
    """By key, or by place from 1. A single value has none."""
    if isinstance(data, list):
        return {str(place): item for place, item in enumerate(data, start=1)}
    return data if isinstance(data, Mapping) else {}


def found_at(data: Any, path: Keys) -> Any:
    for key in path:
        data = parts_in(data).get(key)
    return data


def tidied(text: str) -> str:
    """As the reader has it, so that places in the one are places in the other."""
    whole = harmless(text.removeprefix("\ufeff")).encode(errors="replace").decode()
    return normalize("NFC", whole).replace("\N{NO-BREAK SPACE}", " ")


@lru_cache(maxsize=4)  # Findings, forms and the page are asked for in turn.
def read_draft(site: HostSite, text: str, copy: int = 1) -> Draft:
    text, loader, layer = tidied(text), Loader(site.library), None
    try:
        path = in_memory({_FILE: text.encode()}) / _FILE
        layer = loader.read_linked(read_document(path, loader.findings), copy)
        findings = list(loader.findings)
    except FindingsError as error:
        findings = sorted({*loader.findings, *error.findings})
    return Draft(site, text, layer, findings)


def with_linked(site: HostSite, texts: Mapping[str, str]) -> Library:
    """The site's library, with rulesets under the ids that a browser has given them."""
    layers = dict(site.library.layers)
    for key in (key for key in texts if key.startswith(LINK_MARK)):
        draft = read_draft(site, texts[key])
        draft.raise_faults()
        layers[key] = replace(draft.own, heading=replace(draft.own.heading, id=key))
    return replace(site.library, layers=layers)
