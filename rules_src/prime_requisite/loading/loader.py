"""Finding rulesets, and turning each into a layer after those that it builds on."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from prime_requisite.errors import RulesError, quoted, unknown
from prime_requisite.rules.layers import Layer
from prime_requisite.rules.library import DEFAULT_RULES, Library
from prime_requisite.rules.model import Heading

from .documents import Document, read_document
from .findings import Findings, FindingsError, Place, fault
from .ids import BUILT_IN, COMMON, MAIN_FILE, built_in_ids, free_id, is_taken
from .layer_reading import read_layer

LONGEST_CHAIN = 16
"""Of rulesets that build on one another."""

_SUFFIXES = (".yml", ".yaml", ".json")


def names_file(part: str) -> bool:
    """Whether a part of a choice of rules is a path rather than an id."""
    return part.lower().endswith(_SUFFIXES) or "/" in part or "\\" in part


class Loader:
    def __init__(self) -> None:
        self.findings = Findings()
        self._layers: dict[str, Layer] = {}
        self._documents: dict[str, Document] = {}
        self._under_way: list[str] = []
        self._failed: set[str] = set()

    def library(self) -> Library:
        return Library(built_in_layer(COMMON), dict(self._layers))

    def register(self, path: Path) -> list[str]:
        """Read the headings of a ruleset file, or of every ruleset in a folder."""
        if not path.is_dir():
            return [self._register(read_document(path, self.findings))]
        read = list(_documents_in(path))
        if not read:
            raise fault(Place(path), "There is no ruleset file in this folder.")
        ids = []
        for document, findings in read:
            self.findings += findings
            with self.findings.at(Place(path)):
                ids += [self._register(document)] if document else []
        return ids

    def require(self, ruleset_id: str) -> Layer:
        if ruleset_id in self._failed:
            raise FindingsError(*self.findings)
        if ruleset_id not in self._layers:
            if ruleset_id in self._documents:
                self._layers[ruleset_id] = self._read(self._documents[ruleset_id])
            elif ruleset_id in built_in_ids():
                layer = built_in_layer(ruleset_id)
                for parent in _parents(layer.heading):
                    self.require(parent)
                self._layers[ruleset_id] = layer
            else:
                raise unknown("ruleset", ruleset_id, [*built_in_ids(), *self._documents])
        return self._layers[ruleset_id]

    def _register(self, document: Document) -> str:
        ruleset_id = document.heading.id
        place = document.heading_nodes.get("id", document.body).place
        other = self._documents.get(ruleset_id)
        if other and other.path.resolve() != document.path.resolve():
            raise fault(
                place, f"The id {quoted(ruleset_id)} is also that of {other.path}. Change one."
            )
        is_ours = document.path.resolve().is_relative_to(BUILT_IN.resolve())
        if is_taken(ruleset_id) and not is_ours:
            advice = f"Choose another, such as {free_id(ruleset_id)}."
            raise fault(place, f"The id {quoted(ruleset_id)} is taken by the generator. {advice}")
        self._documents.setdefault(ruleset_id, document)
        return ruleset_id

    def _read(self, document: Document) -> Layer:
        self._under_way.append(document.heading.id)
        try:
            document = replace(document, heading=self._with_parents(document))
            return read_layer(document, self.library(), self.findings)
        except FindingsError as error:
            self.findings += error.findings
            self._failed.add(document.heading.id)
            raise
        finally:
            self._under_way.pop()

    def _with_parents(self, document: Document) -> Heading:
        """Load what the ruleset builds on, and name each by its id."""
        heading = document.heading
        parts = filter(None, map(str.strip, heading.extends.split("+")))
        parents = [self._parent_or_guess(part, document, "extends") for part in parts]
        lenders = {
            section: self._parent_or_guess(lender, document, "borrows")
            for section, lender in heading.borrows.items()
        }
        if heading.kind == "add-on":
            self.require(DEFAULT_RULES)
        return replace(heading, extends="+".join(parents), borrows=lenders)

    def _parent_or_guess(self, part: str, child: Document, key: str) -> str:
        """After a finding, go on from the likeliest parent so as to report the rest too."""
        with self.findings.at(child.heading_nodes[key].place):
            return self._parent(part, child)
        guesses = get_close_matches(part.lower(), built_in_ids(), n=1)
        return self.require(guesses[0] if guesses else DEFAULT_RULES).id

    def _parent(self, part: str, child: Document) -> str:
        parent = self.register(child.folder.file(part))[0] if names_file(part) else part.lower()
        if parent not in (*built_in_ids(), *self._documents):
            for document, findings in _documents_in(child.path.parent, siblings=True):
                if document and document.heading.id == parent:
                    self.findings += findings
                    self._register(document)
        if parent in self._under_way:
            cycle = " → ".join([*self._under_way[self._under_way.index(parent) :], parent])
            raise RulesError(f"A cycle of extends: {cycle}. One of them must start elsewhere.")
        if len(self._under_way) >= LONGEST_CHAIN:
            raise RulesError(f"More than {LONGEST_CHAIN} rulesets build on one another here.")
        return self.require(parent).id


def _documents_in(
    folder: Path, siblings: bool = False
) -> Iterator[tuple[Document | None, Findings]]:
    """Each ruleset in a folder, or None for one that cannot be read, with its findings."""
    if (folder / MAIN_FILE).is_file() and not siblings:
        files = [folder / MAIN_FILE]
    else:
        files = [file for file in sorted(folder.iterdir()) if file.suffix.lower() in _SUFFIXES[:2]]
        files += sorted(folder.glob(f"*/{MAIN_FILE}"))
    read: dict[Path, tuple[Document | None, Findings]] = {}
    for file in files:
        if file.name.startswith(".") or not file.resolve().is_relative_to(folder.resolve()):
            continue
        findings = Findings()
        read[file] = None, findings
        with findings.at(Place(file)):
            read[file] = read_document(file, findings), findings
    included = {part for document, _ in read.values() if document for part in document.included}
    return (entry for file, entry in read.items() if file not in included)


@cache
def built_in_layer(ruleset_id: str) -> Layer:
    findings = Findings()
    document = read_document(BUILT_IN / ruleset_id / MAIN_FILE, findings)
    if ruleset_id == COMMON:
        layer = read_layer(document, None, findings)
    else:
        loader = Loader()
        for parent in _parents(document.heading):
            loader.require(parent)
        layer = read_layer(document, loader.library(), findings)
    findings.raise_any()
    return layer


def _parents(heading: Heading) -> list[str]:
    tried_on = [DEFAULT_RULES] if heading.kind == "add-on" else []
    return [*tried_on, *filter(None, heading.extends.split("+")), *heading.borrows.values()]
