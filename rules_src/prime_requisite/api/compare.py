"""Requests from the comparison of rulesets."""

from typing import Any

from prime_requisite.errors import RulesError
from prime_requisite.rules import comparison
from prime_requisite.rules.comparison.drawing import PairDrawing, draw_across
from prime_requisite.rules.display import show_span
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import Score

__all__ = ["across", "pair"]


def pair(left: Ruleset, right: Ruleset, show_equal: bool = False) -> dict[str, Any]:
    drawing = PairDrawing(comparison.compare(left, right), show_equal, in_tool=True)
    return {"headline": drawing.comparison.headline, "tree": drawing.draw()}


def across(all_rules: list[Ruleset], effect: str = "", score: str = "") -> dict[str, Any]:
    """`effect` is an ability and one of its effects, joined by a dot. Empty means the first."""
    offer = comparison.effects_on_offer(all_rules)
    if not offer:
        raise RulesError("These rules have no tables to compare.")
    ability_id, _, effect_id = (effect or next(iter(offer[0].effects))).partition(".")
    found = comparison.across(all_rules, ability_id, effect_id)
    singled_out = found.row_of(Score.parse(score)) if score else None
    return {
        "offer": offer,
        "effect": f"{found.ability_id}.{found.effect_id}",
        "scores": [{"value": span.low, "text": show_span(span)} for span in found.spans],
        "score": singled_out.low if singled_out else "",
        "drawing": draw_across(found, singled_out),
    }
