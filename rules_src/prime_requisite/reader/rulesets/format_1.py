"""The keys of the first release, put into the model's words. Nothing else knows them.

Sections and paths are renamed before a file is read. Keys are read as they are written, so that
findings name them, and translated afterwards. Each becomes a key of its own, so that a file which
changes only one still lies on any base. Where a file says a thing both ways, the model's stands.
"""

import json
import re
from collections.abc import Collection, Container, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal

from prime_requisite.codec import Trail
from prime_requisite.display import listed
from prime_requisite.hints import Shape, shape_of
from prime_requisite.reader.typed import plain_spelling
from prime_requisite.rules import model
from prime_requisite.rules.layers import CHECKS, Tree, columns_in, is_check, value_at
from prime_requisite.rules.model.base import EffectId, Positive
from prime_requisite.rules.names import fold
from prime_requisite.views.addresses import TAG

from .findings import Findings
from .nodes import Node

_ROLES: dict[str, Tree] = json.loads(Path(__file__).with_suffix(".json").read_bytes())["roles"]
_ROLE_VALUES = [value_id for role in _ROLES.values() for value_id in role.get("values", ())]
_OF_AN_ATTACK = {
    "hit": "adds.to_hit",
    "damage": "adds.damage",
    "damage_penalties": "penalties.damage",
}
_DODGED = ("save_wand", "save_breath", "save_spell")
_OF_A_BAND = {"speed": "scales.movement", "movement": "sets.movement"}

OLD_SECTIONS = {"tables": "modifier_tables", "values": "checks"}
LATER_SECTIONS = ("pages.", "combat.proficiencies.")
"""No stored ruleset has a rule in these."""
OLD_KEYS: dict[type, dict[str, Any]] = {
    model.Effect: {"role": Literal[tuple(_ROLES)]},
    model.Roll: {"die": str},
    model.Value: {"target": tuple[model.Term, ...]},
    model.Combat: {
        "unarmored_class": int,
        "minimum_damage": int,
        "bonus_lost_from_behind": bool,
        "dodging_save": bool,
    },
    model.Attack: dict.fromkeys(_OF_AN_ATTACK, tuple[EffectId, ...]),
    model.LoadBand: {"speed": tuple[int, Positive], "movement": int, "loses_armor_bonus": bool},
}

_MOVED_PATHS = {
    r"modifier_tables\b": "tables",
    r"checks(\.[^.]+)\.target\b": r"values\1.base",
    r"checks\b": "values",
    r"(.+\.(?:check|roll))\.die$": r"\1.dice",
    r"combat\.minimum_damage$": "values.damage.least",
    r"combat\.unarmored_class$": "values.armor_class.base.1.otherwise",
    **{rf"(load\.bands\.\d+)\.{old}\b": rf"\1.{new}" for old, new in _OF_A_BAND.items()},
}
_GONE_PATH = re.compile(
    r"combat(?=\.(bonus_lost_from_behind|dodging_save|attacks\.[^.]+\.(hit|damage)))"
    r"|load(?=\.bands\.\d+\.loses_armor_bonus$)|effects\.[^.]+(?=\.role$)"
)
"""A path to what the model no longer holds in one place. It matches the rule that held it."""


def path_in(rules: model.Rules, path: str) -> str:
    """A dotted path, perhaps in the old words, as the model has it."""
    taken = {fold(key) for key, value in rules.values.items() if value.shown != CHECKS}
    return _current_path(path, taken)


def _current_path(path: str, taken: Container[str]) -> str:
    section, *keys = path.strip().split(".")
    if section == "checks" and keys:
        keys[0] = _value_id(keys[0], taken)
    path = ".".join([section, *keys])
    for old, new in _MOVED_PATHS.items():
        path = re.sub(f"^{old}", new, path)
    return gone[0] if (gone := _GONE_PATH.match(path)) else path


def _value_id(check_id: str, taken: Container[str]) -> str:
    """A check keeps its id, unless a value that is no check has taken it."""
    return f"{check_id}-check" if fold(check_id) in taken else check_id


class Renaming:
    """Of the sections and paths in one ruleset, which lies on `inherited`."""

    def __init__(self, body: Node, inherited: Tree, newer: Container[str]) -> None:
        """`newer` holds the paths of the rules that the first release did not have."""
        self._body, self._inherited = body, inherited
        tables = (f"tables.{key}" for key in inherited.get("tables", ()))
        self._old_tables = [path for path in tables if path not in newer]
        values = inherited.get("values", {})
        self._taken = {fold(key) for key, value in values.items() if not is_check(value)}

    def heading(self, heading: model.Heading) -> model.Heading:
        removed = [
            old
            for old in OLD_SECTIONS.values()
            if (node := self._body.at(old)) and node.value is None
        ]
        clears = [new for path in (*heading.clears, *removed) for new in self._cleared(path)]
        return replace(heading, text=TAG.sub(self._tag, heading.text), clears=tuple(clears))

    def _cleared(self, path: str) -> list[str]:
        """Switches and roles are not cleared but set back, by `translate_keys`."""
        holder, _, key = path.rpartition(".")
        if path == OLD_SECTIONS["tables"]:
            return self._old_tables
        if re.fullmatch(r"combat\.attacks\.[^.]+", holder) and key in _OF_AN_ATTACK:
            return [f"{holder}.{_OF_AN_ATTACK[key]}"]
        if (holder == "combat" and key in OLD_KEYS[model.Combat]) or _GONE_PATH.match(path):
            return []
        return [path if path == CHECKS else _current_path(path, self._taken)]

    def sections(self, findings: Findings) -> dict[str, Node]:
        sections = self.node(self._body).entries
        for new, old in OLD_SECTIONS.items():
            node = sections.pop(old, None)
            if node and node.value is not None:  # What is removed whole, `heading` clears.
                with findings.at(node.place, subject=old):
                    taken = self._taken if old == "checks" else ()
                    rules = {_value_id(key, taken): rule for key, rule in node.entries.items()}
                    rules |= sections[new].children if new in sections else {}
                    sections[new] = replace(node, value=rules)
        return sections

    def node(self, node: Node, trail: Trail = ()) -> Node:
        match trail, node.value:
            case _, dict(entries):
                entries = {key: self.node(it, (*trail, fold(key))) for key, it in entries.items()}
                return replace(node, value=entries)
            case _, list(items):
                return replace(node, value=[self.node(item, trail) for item in items])
            case ("rulings", _, "marks"), str(path):
                return replace(node, value=_current_path(path, self._taken))
            case ("modifiertables" | "tables", _, "by"), str(axis) if fold(axis) == "choice":
                return replace(node, value="item")
            case ("checks", _, "target", "kind"), str(kind) if fold(kind) == "table":
                return replace(node, value="effect")
            case _, str(text) if "[[" in text:
                value, source = TAG.sub(self._tag, text), TAG.sub(self._tag, node.source)
                return replace(node, value=value, source=source)
        return node

    def _tag(self, tag: re.Match[str]) -> str:
        """A value that has no place in the model is written out, or else its rule is linked to."""
        old = tag["target"].strip()
        new = _current_path(old, self._taken)
        if tag["value"] and _GONE_PATH.match(old):
            said = self._body.at(*old.split("."))
            words = [str(item.value) for item in said.items] if said else []
            return listed([{"true": "yes", "false": "no"}.get(w, w) for w in words]) or f"[[{new}]]"
        if tag["value"] and old.endswith(".die") and new.endswith(".dice"):
            new = f"{new.removesuffix('.dice')}.sides"
        speed = re.fullmatch(r"load\.bands\.(\d+)\.speed(\.[12])?", old)
        if speed and not self._has_speed(speed[1]):  # It was [1, 1] unless given.
            shown = "1" if speed[2] else "1 and 1"
            return shown if tag["value"] else tag[0].replace(old, "load", 1)
        return tag[0].replace(old, new, 1)

    def _has_speed(self, band: str) -> bool:
        if written := self._body.at("load", "bands"):
            return bool(written.at(band, "speed"))
        bands = enumerate(value_at(self._inherited, "load.bands") or (), start=1)
        return any(str(place) == band and "scales" in each for place, each in bands)


def old_shapes(cls: type, written: Iterable[str]) -> dict[str, Shape]:
    """Only for the old keys that are written, so that none is ever suggested."""
    hints = OLD_KEYS.get(cls, {}).items()
    return {key: shape_of(hint) for key, hint in hints if fold(key) in map(plain_spelling, written)}


def with_dice(roll: Mapping[str, Node]) -> dict[str, Node]:
    """A roll's `die` was its number of sides. Cells are read by it, so it is translated first."""
    written = {key: node for key, node in roll.items() if fold(key) != "die"}
    for node in (node for key, node in roll.items() if key not in written):
        is_sides = isinstance(node.value, str) and node.value.strip(" +").isdecimal()
        if "dice" not in map(fold, written):
            written["dice"] = replace(node, value=f"d{node.text.strip(' +')}") if is_sides else node
    return written


def translate_keys(
    tree: dict[str, Any], inherited: Tree, clears: Collection[str], lost: set[Trail]
) -> None:
    """Change a layer's tree in place. `clears` is as the file has it."""
    for key, value in _rules_at(tree, "values").items():
        if any(path[:3] == ("values", key, "target") for path in lost):
            lost.add(("values", key, "base"))
        if "target" in value:
            value.setdefault("base", value.pop("target"))
            value.setdefault("least", 0)
    for band in value_at(tree, "load.bands") or ():
        for old, new in _OF_A_BAND.items():
            if (setting := band.pop(old, None)) is not None:
                _put(band, new, setting)
        if band.pop("loses_armor_bonus", False):
            band.setdefault("no_bonus_to", ["armor_class"])
    _translate_combat(tree, inherited, clears)
    _translate_roles(tree, inherited, clears)
    _lift_top_levels(tree, inherited)


def _lift_top_levels(tree: dict[str, Any], inherited: Tree) -> None:
    """Only races had limits. One over a class's last level lifts that for its own race alone."""
    for key, rule in inherited.get("classes", {}).items():
        top = rule.get("max_level")
        limits = (_limit_given(tree, inherited, race, key) for race in _rules_at(tree, "races"))
        if top and any(
            each == "unlimited" or (isinstance(each, int) and each > top) for each in limits
        ):
            _put(tree, f"classes.{key}.max_level", None)
            for race_id, race in inherited.get("races", {}).items():
                if race.get("other_classes") == "unlimited" and key not in race.get("classes", ()):
                    _put(tree, f"races.{race_id}.classes.{key}", top)


def _limit_given(tree: Tree, inherited: Tree, race_id: str, class_id: str) -> Any:
    """To remove a race's limit is to give it that of the classes which it does not list."""
    given = value_at(tree, f"races.{race_id}.classes") or {}
    if class_id in given and given[class_id] is None:
        return value_at(inherited, f"races.{race_id}.other_classes")
    return given.get(class_id)


def _translate_combat(tree: dict[str, Any], inherited: Tree, clears: Collection[str]) -> None:
    combat = tree.get("combat") or {}
    is_removed = "combat" in clears or tree.get("combat", combat) is None
    armor = {"kind": "own", "own": "armor", "otherwise": combat.get("unarmored_class")}
    from_behind = ["from behind"] if combat.get("bonus_lost_from_behind") else []
    # Dodging is a term of the saves. It keeps its own line only in rules that have none.
    tabled = set[str]().union(*columns_in(inherited).values())
    saves, is_dodged = [key for key in _DODGED if key in tabled], combat.get("dodging_save")
    dodging = _term("armor_class", when="dodging", as_bonus=True) if is_dodged else None
    shown = "gear" if is_dodged and not saves else "nowhere"
    for key, value_id, name, setting in (
        ("unarmored_class", "armor_class", "base", [armor]),
        ("bonus_lost_from_behind", "armor_class", "no_bonus_when", from_behind),
        ("minimum_damage", "damage", "least", combat.get("minimum_damage")),
        ("dodging_save", "dodging_save", "shown", shown),
        *(("dodging_save", save, "terms.dodging", dodging) for save in saves),
    ):
        is_changed = is_removed or key in combat or f"combat.{key}" in clears
        if is_changed and value_id in inherited.get("values", ()):
            _put(tree, f"values.{value_id}.{name}", setting)
    for key in OLD_KEYS[model.Combat]:
        combat.pop(key, None)
    for attack in _rules_at(tree, "combat.attacks").values():
        for old, new in _OF_AN_ATTACK.items():
            if old in attack:
                _put(attack, new, [_term(effect) for effect in attack.pop(old) or ()])


def _translate_roles(tree: dict[str, Any], inherited: Tree, clears: Collection[str]) -> None:
    written, before = _rules_at(tree, "effects"), inherited.get("effects", {})
    for key in before | written:
        effect = written.get(key, {})
        if "role" in effect or key not in before or f"effects.{key}.role" in clears:
            role = effect.pop("role", None)
            _set_role(tree, inherited, key, _ROLES[role] if role else {})
            turns_armor = role == "armor_class"
        else:
            is_term = value_at(inherited, f"values.armor_class.terms.{key}")
            turns_armor = is_term and "better" in effect
        if turns_armor:  # Armor Class counts the way that its effect does.
            way = {**before.get(key, {}), **effect}.get("better") or model.Effect.better
            _put(tree, "values.armor_class.better", "higher" if way == "higher" else "lower")


def _set_role(tree: dict[str, Any], inherited: Tree, key: str, role: Tree) -> None:
    """The effect becomes a term of that role's values, and loses what another role gave it."""
    for name in ("section", "bonus_spells", "condition"):
        setting = role.get("effect", {}).get(name)
        if setting or value_at(inherited, f"effects.{key}.{name}"):
            _put(tree, f"effects.{key}.{name}", setting)
    for value_id in _ROLE_VALUES:
        path = f"values.{value_id}.terms.{key}"
        if value_id in role.get("values", ()):
            _put(tree, path, _term(key, group="score", as_bonus=value_id == "dodging_save"))
        elif value_at(inherited, path):
            _put(tree, path, None)


def _term(effect: str, **rest: Any) -> Tree:
    return {"kind": "effect", "effect": effect, **rest}


def _rules_at(tree: Tree, path: str) -> dict[str, Any]:
    return {key: rule for key, rule in (value_at(tree, path) or {}).items() if rule}


def _put(tree: dict[str, Any], path: str, value: Any) -> None:
    """Unless the file has set or removed it."""
    key, _, rest = path.partition(".")
    part = tree.setdefault(key, {} if rest else value)
    if rest and part is not None:
        _put(part, rest, value)
