"""The ids and names that a ruleset may define and mention."""

import re
from collections import ChainMap
from collections.abc import Collection, Iterable
from functools import cache
from itertools import chain

from prime_requisite.codec import Trail
from prime_requisite.errors import RulesError, nearest, quoted, unknown
from prime_requisite.hints import IdOf
from prime_requisite.rules.layers import Tree, overlay, value_at
from prime_requisite.rules.model.gear import ARMOR_RATING
from prime_requisite.rules.model.values import ARMOR_CLASS
from prime_requisite.rules.names import fold, slug

from .cells import coins_in

LONGEST_ID = 60
LONGEST_NAME = 500
"""Any text but prose and notices. Pages repeat such text wherever it is mentioned."""

NAME_KEYS = ("name", "abbreviation", "heading")
_KNOWN_BY_NAME = ("abilities", "races", "classes", "methods")


class Vocabulary:
    def __init__(self, inherited: Tree, own: Tree, newer: Collection[str] = ()) -> None:
        """The paths in `newer` never make a doubt of what was clear before those rules came."""
        self.inherited, self._newer = inherited, newer
        self._rules = overlay(inherited, own)
        self.effects: Tree = self._rules.get("effects", {})
        self.new_effects = self.effects.keys() - self.inherited_at(("effects",))
        """Those that the ruleset itself defines."""
        self._spelt = cache(self._ids_by_spelling)
        self.coins = coins_in(inherited)

    def inherited_at(self, path: Trail) -> Tree:
        return value_at(self.inherited, ".".join(path)) or {}

    @property
    def has_rising_armor(self) -> bool:
        """Whether a table of armor that the ruleset writes counts upwards."""
        way = f"values.{ARMOR_CLASS}.better"
        is_turned = value_at(self._rules, way) == "higher" != value_at(self.inherited, way)
        return bool(is_turned or self.effects.get(ARMOR_RATING, {}).get("better") == "higher")

    def knows_effect(self, name: str) -> bool:
        return bool(self.effects_called(name))

    def may_be_stored(self, titles: Iterable[str]) -> bool:
        """Whether the first release could read a table with those titles, on the same game."""
        called = map(self.effects_called, titles)
        return bool(self._newer) and all(
            any(self.is_older(["effects"], key) for key in keys) for keys in called
        )

    def effects_called(self, name: str) -> list[str]:
        return self._spelt("effects").get(fold(name), [])

    def mention(self, name: str, sections: Collection[str], likely: Collection[str] = ()) -> str:
        """The id that a name means. Among several, one of the `likely` ids wins."""
        by_id = sorted(sections, key=lambda section: name not in self._rules.get(section, ()))
        known = ChainMap(*map(self._spelt, by_id))  # An id beats a name in another section.
        matches = known.get(fold(name), [])
        matches = [match for match in matches if match in likely] or matches
        matches = [match for match in matches if self.is_older(sections, match)] or matches
        exact = [match for match in matches if fold(match) == fold(name)]
        own = [match for match in matches if "effects" in sections and match in self.new_effects]
        if len(meant := exact or own or matches) == 1:
            return meant[0]
        if not matches and any(name in self.inherited_at((section,)) for section in sections):
            return name  # The ruleset removes it, and with it every mention.
        raise could_mean(name, matches) if matches else self.unknown(name, sections)

    def unknown(
        self, name: str, sections: Collection[str], first: Iterable[str] = ()
    ) -> RulesError:
        """Where the choices are listed, those given as `first` lead."""
        known = ChainMap(*map(self._spelt, sections))
        noun = IdOf(tuple(sections)).noun
        ids = dict.fromkeys(chain(first, *(self._rules.get(section, ()) for section in sections)))
        return unknown(noun, name, ids, {text: keys[0] for text, keys in known.items()})

    def unknown_effect(self, name: str, among: Collection[str]) -> RulesError:
        """Only some are offered, unless the name is a slip for another's id."""
        known = {text: key for key in among for text in spellings(key, self.effects[key])}
        return unknown("effect", name, self.effects if "_" in name else among, known)

    def id_for(self, key: str, section: Trail) -> str:
        """The id that a key defines: that of the inherited rule which it names, or a new one."""
        wanted, inherited = fold(key), self.inherited_at(section)
        for rule_id in inherited:
            if fold(rule_id) == wanted:
                return rule_id
        for rule_id, rule in inherited.items() if section[-1] in _KNOWN_BY_NAME else ():
            if wanted in spellings(rule_id, rule) and self.is_older(section[-1:], rule_id):
                return rule_id
        new_id = key if is_plain_id(key) else slug(key)
        if len(new_id) > LONGEST_ID:
            raise RulesError(f"{too_long(new_id)} Shorten it, and give the rest as its name.")
        if not new_id:
            raise RulesError(f"{quoted(key)} cannot be an id. Use letters or digits.")
        return new_id

    def near_miss(self, key: str, section: str) -> str | None:
        """The inherited id that a new key is within a slip of. Methods are too alike to tell."""
        if section not in ("abilities", "effects", "races", "classes"):
            return None
        known = {
            text: rule_id
            for rule_id, rule in self.inherited.get(section, {}).items()
            if self.is_older([section], rule_id)
            for text in spellings(rule_id, rule)
        }
        return known.get(nearest(fold(key), known, 0.85) or "")

    def is_older(self, sections: Collection[str], rule_id: str) -> bool:
        return not any(f"{section}.{rule_id}" in self._newer for section in sections)

    def _ids_by_spelling(self, section: str) -> dict[str, list[str]]:
        known: dict[str, list[str]] = {}
        for key, rule in self._rules.get(section, {}).items():
            for text in spellings(key, rule):
                known.setdefault(text, []).append(key)
        return known


def could_mean(name: str, ids: Iterable[str]) -> RulesError:
    return RulesError(f"{quoted(name)} could mean {' or '.join(ids)}. Write one of those.")


def spellings(rule_id: str, rule: Tree) -> set[str]:
    return {fold(rule_id), *(fold(rule[key]) for key in NAME_KEYS if rule.get(key))}


def is_plain_id(text: str) -> bool:
    return len(text) <= LONGEST_ID and bool(re.fullmatch(r"[a-z0-9]+([-_][a-z0-9]+)*", text))


def too_long(text: str) -> str:
    return f"{quoted(text)} has {len(text):,} characters, and an id has at most {LONGEST_ID}."
