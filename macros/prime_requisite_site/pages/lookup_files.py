"""Look up's files: one for each ruleset.

A base has a whole index. An add-on has, for each base, a JSON merge patch (RFC 7396) of what it
changes there, so any choice of rules is the base's file with the add-ons' laid over it.
"""

import json
from dataclasses import dataclass, fields

from prime_requisite.rules.layers import Layer
from prime_requisite.rules.library import Library
from prime_requisite.rules.model import Rules
from prime_requisite.rules.ruleset import Ruleset

from .lookup_index import Tree, index
from .offer import Offer


def lookup_files(offer: Offer) -> dict[str, str]:
    """By their paths in the folder of assets."""
    add_ons = [key for key in offer.rulesets if offer.library.layers[key].is_add_on]
    bases = {rules: index(rules) for key, rules in offer.rulesets.items() if key not in add_ons}
    trees = {rules.id: whole for rules, whole in bases.items()}
    trees |= {key: _patches(offer.library, key, bases) for key in add_ons}
    return {
        f"data/lookup/{key}.json": json.dumps(tree, ensure_ascii=False, separators=(",", ":"))
        for key, tree in trees.items()
    }


@dataclass(frozen=True)
class _Trial:
    """An add-on laid over one base."""

    base: Ruleset
    added: list[Layer]
    patch: Tree

    def holds_for(self, other: Ruleset) -> bool:
        """Whether the other base differs only in tables that the add-on leaves alone."""
        sections = (each.name for each in fields(Rules) if each.name != "abilities")
        if any(getattr(self.base, name) != getattr(other, name) for name in sections):
            return False
        ours, theirs = self.base.abilities, other.abilities
        return ours.keys() == theirs.keys() and all(
            _outline(self.base, key) == _outline(other, key) and not self._touches(key)
            for key in ours
            if ours[key] != theirs[key]
        )

    def _touches(self, ability_id: str) -> bool:
        tables = self.base.tables(ability_id)
        effects = [f"effects.{key}" for table in tables.values() for key in table.columns]
        return not tables.keys().isdisjoint(self.patch.get("tables", ())) or any(
            layer.sets(path) for layer in self.added for path in [*tables, *effects]
        )


def _outline(rules: Ruleset, ability_id: str) -> object:
    return {path: (table.name, table.columns) for path, table in rules.tables(ability_id).items()}


def _patches(library: Library, add_on: str, bases: dict[Ruleset, Tree]) -> Tree:
    """Merging is slow and the pairs are many, so variants of one game share a patch."""
    trials: list[_Trial] = []
    patches: Tree = {}
    for base, whole in bases.items():
        trial = next((each for each in trials if each.holds_for(base)), None)
        if trial is None:
            rules = library.resolve(f"{base.id}+{add_on}")
            added = list(rules.layers[len(base.layers) :])
            trial = _Trial(base, added, _difference(whole, index(rules)))
            trials.append(trial)
        patches[base.id] = trial.patch
    return patches


def _difference(before: Tree, after: Tree) -> Tree:
    patch: Tree = {key: None for key in before if key not in after}
    for key, value in after.items():
        old = before.get(key)
        if value != old:
            nested = isinstance(value, dict) and isinstance(old, dict)
            patch[key] = _difference(before[key], value) if nested else value
    return patch
