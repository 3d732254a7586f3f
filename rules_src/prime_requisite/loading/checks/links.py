"""Dead links and values in a ruleset's own prose, and marks of its rulings that hit nothing."""

import re

from prime_requisite.errors import RulesError, quoted
from prime_requisite.loading.shaping import Shaper
from prime_requisite.rules.citations import TAG, CellRange, cited_address, cited_value, names_cells
from prime_requisite.rules.layers import Layer
from prime_requisite.rules.ruleset import Ruleset

_MARKDOWN_LINK = re.compile(r"\]\(\s*<?([^\s)>]*)")


def report_dead_links(rules: Ruleset, layer: Layer, shaper: Shaper) -> None:
    for node in shaper.prose:
        for tag in TAG.finditer(node.text):
            try:
                (cited_value if tag["value"] else cited_address)(rules, tag["target"])
            except RulesError as error:
                shaper.findings.add(node.place_of(tag[0][:20]), f"Dead link {tag[0]}: {error}")
        for link in _MARKDOWN_LINK.finditer(node.text):
            if ":" not in link[1]:
                advice = "Link to a rule as [[classes.fighter]], or to a whole https:// address."
                shaper.findings.add(
                    node.place_of(link[0]), f"Dead link {quoted(link[1])}. {advice}"
                )
    for key in layer.tree.get("rulings") or ():
        for position, mark in enumerate(rules.rulings[key].marks if key in rules.rulings else ()):
            with shaper.findings.at(shaper.place_of("rulings", key, "marks", str(position))):
                if names_cells(mark):
                    CellRange.parse(rules, mark)
                else:
                    rules.at(mark)
