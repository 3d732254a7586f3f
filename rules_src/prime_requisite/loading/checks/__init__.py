"""Checks of a layer against the whole that it makes with the layers below it."""

from prime_requisite.loading.shaping import Shaper
from prime_requisite.rules.layers import Layer
from prime_requisite.rules.library import Library, merge

from .completeness import incomplete_parts
from .creation import creation_faults
from .effects import effect_faults
from .links import report_dead_links
from .tables import table_faults


def check_layer(layer: Layer, library: Library, shaper: Shaper) -> None:
    choice = library.tried_on(layer)
    tree = merge(library.stack(library.chosen(choice)))
    for path, message in incomplete_parts(tree):
        # What was written but could not be read has been reported, and is not also missing.
        if path not in shaper.misfits and (path[:2] in shaper.places or len(path) == 1):
            shaper.findings.add(shaper.place_of(*path), message)
    if not tree.get("abilities"):
        return
    with shaper.findings.at(shaper.place_of()):
        rules = library.resolve(choice)
        for check in (table_faults, effect_faults, creation_faults):
            for path, message in check(rules):
                shaper.findings.add(shaper.place_of(*path), message)
        report_dead_links(rules, layer, shaper)
