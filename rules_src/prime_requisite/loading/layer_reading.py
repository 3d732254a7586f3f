"""A ruleset's document to a checked layer."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import get_origin

from prime_requisite.errors import RulesError
from prime_requisite.rules.hints import field_hints
from prime_requisite.rules.layers import Layer
from prime_requisite.rules.library import Library, merge
from prime_requisite.rules.merging import Tree
from prime_requisite.rules.model import Rules

from .checks import check_layer
from .documents import Document
from .findings import Findings, fault
from .nodes import Node
from .shaping import Shaper
from .vocabulary import id_for

_ID_SECTIONS = [key for key, hint in field_hints(Rules).items() if get_origin(hint) is Mapping]


def read_layer(document: Document, library: Library | None, findings: Findings) -> Layer:
    """`library` holds all that the ruleset builds on. The common effects are read without one."""
    heading = document.heading
    inherited = _inherited(document, library) if library else {}
    shaper = Shaper(document.folder, findings, inherited)
    shaper.places[()] = document.body.place
    _declare(document.body, shaper)
    if library is None:
        shaper.vocabulary.trusts_folk = True
    tree = shaper.shape(Rules, document.body, ())
    layer = Layer(replace(heading, clears=(*heading.clears, *shaper.cleared)), tree)
    if library:
        shaper.prose += [document.heading_nodes[key] for key in ["text"] if heading.text]
        check_layer(layer, replace(library, layers={**library.layers, layer.id: layer}), shaper)
    return layer


def _inherited(document: Document, library: Library) -> Tree:
    """The merged rules that the document's own are laid over."""
    heading = document.heading
    probe = Layer(replace(heading, clears=()), {})
    library = replace(library, layers={**library.layers, probe.id: probe})
    try:
        below = library.stack(library.chosen(library.tried_on(probe)))
    except RulesError as error:
        raise fault(document.heading_nodes["extends"].place, str(error)) from error
    for path in heading.clears:
        if not any(layer.sets(path) for layer in below):
            message = f'Nothing is inherited at "{path}". Name a section, such as methods.'
            raise fault(document.heading_nodes["clears"].place, message)
    return merge([*below, Layer(heading, {})])


def _declare(body: Node, shaper: Shaper) -> None:
    """Learn the ruleset's own ids, names and units first, so that order does not matter."""
    sections = {key: node for key, node in body.entries.items() if key in _ID_SECTIONS}
    # A first reading, whose findings the real one will repeat.
    rehearsal = Shaper(shaper.folder, Findings(), shaper.inherited)
    for section, node in sections.items():
        if node.value is None and not node.is_blank:
            for rule_id in shaper.vocabulary.ids(section):
                shaper.vocabulary.declare(section, rule_id, None)
        for key, rule in node.value.items() if isinstance(node.value, dict) else ():
            if rule.is_blank:
                continue
            with suppress(RulesError):
                rule_id = id_for(key, shaper.inherited.get(section, {}), section)
                shaper.vocabulary.declare(section, rule_id, _outline(section, key, rule, rehearsal))


def _outline(section: str, key: str, rule: Node, rehearsal: Shaper) -> Tree | None:
    if not isinstance(rule.value, dict):
        return None if rule.value is None else {}
    wanted = ("name", "abbreviation", "heading", "unit", "check")
    parts = {name: node for name, node in rule.value.items() if name.lower() in wanted}
    outline = Node({key: replace(rule, value=parts)}, rule.place)
    shaped = rehearsal.shape(field_hints(Rules)[section], outline, (section,))
    return {name: value for part in shaped.values() for name, value in part.items() if value}
