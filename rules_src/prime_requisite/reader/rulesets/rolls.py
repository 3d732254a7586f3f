"""Rolls and sums: what follows from a change of direction, and what can be wrong with them."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from typing import Any

from prime_requisite.codec import Trail
from prime_requisite.dice import parse
from prime_requisite.display import listed
from prime_requisite.errors import RulesError, quoted
from prime_requisite.rules.layers import Tree, columns_in, overlay, value_at
from prime_requisite.rules.model import (
    ARMOR_CLASS,
    DAMAGE,
    TO_HIT,
    Conditional,
    Roll,
    Table,
    Term,
    with_inner,
)
from prime_requisite.rules.model.gear import ARMOR_RATING
from prime_requisite.rules.model.rolls import DIFFICULTY
from prime_requisite.rules.model.values import BestTerm, CellTerm, ValueTerm
from prime_requisite.rules.names import fold
from prime_requisite.rules.ruleset import Ruleset, parts_of
from prime_requisite.rules.sums import (
    LONGEST_CHAIN,
    bottomless,
    rests_on,
)

from .attacks import WAY_OF_ARMOR
from .findings import Faults
from .nodes import Node

_WORDS = ("at_or_under", "over")
_SAME_AS = {
    **dict.fromkeys(("atorunder", "atmost", "equalorunder"), "low"),
    **dict.fromkeys(("atorover", "atorabove", "equalorover"), "at least"),
    **dict.fromkeys(("over", "above"), "high"),
    "below": "under",
    "dc": DIFFICULTY,
}
_TWICE = ("advantage", "disadvantage")
_BY_VALUE = ("values", "starts", "adds", "penalties")
_MOST_TRACED = 20
_KIND_BY_LOOK = ((r"[dD][\d%]", "dice"), (r"\d", "number"), (r"(?i)^\W*level\W*$", "own"))


def respelt(roll: Mapping[str, Node]) -> dict[str, Node]:
    """With the usual ways to say `wanted` and `against` put into ours."""

    def plain(key: str, text: str) -> str:
        if fold(key) in _TWICE and fold(text) in ("true", "false", "yes", "no"):
            advice = f"as in [{fold(key)}] or [in the dark]. For always, use dice such as 2d20kh1"
            raise RulesError(f"List the circumstances that give {fold(key)}, {advice}.")
        word = _SAME_AS.get(fold(text), text) if fold(key) in ("wanted", "against") else text
        if fold(key) != "against" or fold(word) == DIFFICULTY:
            return word
        if not re.search(r"\d", word):
            raise RulesError(f"A roll is against a number or {DIFFICULTY}, not {quoted(text)}.")
        return re.sub(r"(?i)^dc ?|\+$", "", word)

    return {
        key: replace(node, value=plain(key, node.value)) if isinstance(node.value, str) else node
        for key, node in roll.items()
    }


def check_term(written: object) -> None:
    """Refuse the natural slips, which the general advice on keys would only make worse."""
    if isinstance(written, str):
        kinds = (kind for pattern, kind in _KIND_BY_LOOK if re.search(pattern, written))
        kind = next(kinds, "score")
        raise RulesError(f"A term says what it is, in braces, as in {{{kind}: {written[:40]}}}.")
    if isinstance(written, dict) and "level" in map(fold, written):
        raise RulesError("Write {own: level} to add the level, or from_level to wait for one.")
    for key, node in written.items() if isinstance(written, dict) else ():
        is_number = fold(key) == "number" and isinstance(node.value, str)
        if is_number and re.search(_KIND_BY_LOOK[0][0], node.value):
            raise RulesError(f"Dice are a term of their own, as in {{dice: {node.value[:40]}}}.")


def settled_roll(roll: dict[str, Any], inherited: Tree) -> dict[str, Any]:
    """A lone die has one spelling. In a roll that is turned round, success keeps its words."""
    if dice := roll.get("dice"):
        if not parse(dice).groups:
            raise RulesError(f"{dice} rolls no dice. Write them as in d20 or 2d6.")
        if lone := re.fullmatch(r"1?d(\d+|%)", str(parse(dice))):
            roll["dice"] = f"d{lone[1].replace('%', '100')}"
    before, after = (Roll(**{"dice": "", **it}) for it in (inherited, overlay(inherited, roll)))
    if before.hopes_low != after.hopes_low:
        for key, other in (_WORDS, _WORDS[::-1]):
            if key in inherited or other in inherited:
                roll.setdefault(key, inherited.get(other))
    return roll


def turn_armor_columns(tree: dict[str, Any], inherited: Tree) -> None:
    """When Armor Class is turned round, so are its columns. Those that stay are read as bonuses."""
    way = value_at(tree, ".".join(WAY_OF_ARMOR))
    if way in (None, value_at(inherited, ".".join(WAY_OF_ARMOR))):
        return
    before, written = (set[str]().union(*columns_in(it).values()) for it in (inherited, tree))
    kept, implied = before - written, {"better": way, "text": None}
    summary = f"Added to your Armor Class, where {way} is better."
    for key, turned in ((ARMOR_CLASS, {**implied, "summary": summary}), (ARMOR_RATING, implied)):
        own = (tree.get("effects") or {}).get(key, {})
        if value_at(inherited, f"effects.{key}") and own is not None and key not in kept:
            tree["effects"] = {**(tree.get("effects") or {}), key: turned | own}
    own = (tree.get("effects") or {}).get(ARMOR_CLASS, {})
    old_way = value_at(inherited, f"effects.{ARMOR_CLASS}.better") or "higher"
    if ARMOR_CLASS in kept and own is not None and "better" not in own and old_way != way:
        good = "minus" if old_way == "lower" else "plus"
        summary = f"Taken off your Armor Class, so a {good} makes you harder to hit."
        words = {"summary": summary, "text": None}
        tree["effects"] = {**(tree.get("effects") or {}), ARMOR_CLASS: words | own}
    value = tree["values"][ARMOR_CLASS]
    term = value_at(inherited, f"values.{ARMOR_CLASS}.terms.{ARMOR_CLASS}")
    if term and (terms := value.get("terms", {})) is not None:
        value["terms"] = {ARMOR_CLASS: {**term, "as_bonus": True}} | terms


def roll_faults(rules: Ruleset, written: Container[Trail]) -> Faults:
    summed: dict[Trail, str] = {}
    for path, part in _parts(rules):
        if isinstance(part, Conditional) and path in written:
            yield from _level_faults(path, part)
        if isinstance(part, Roll):
            yield from _sure_faults(path, part, written)
        elif isinstance(part, BestTerm) and path in written and not part.best_of:
            example = f"[{{score: {next(iter(rules.abilities))}}}, {{own: level}}]"
            yield (*path, "best_of"), f"There is nothing to choose among. List terms: {example}."
        elif isinstance(part, ValueTerm) and path in written:
            summed[path] = part.value
            if rules.values[part.value].unit == "rate":
                yield path, f"{part.value} is a rate, which cannot be added up."
    yield from _chain_faults(rules, summed)
    for key, table in rules.tables.items():
        if table.foes and table.foes.roll and table.foes.roll.adds:
            cause = "Each foe's cell is the number to roll against, so take this out."
            yield ("tables", key, "foes", "roll", "against"), cause
    yield from _ability_check_faults(rules)
    yield from _result_faults(rules)


def _level_faults(path: Trail, rule: Conditional) -> Faults:
    if (end := rule.until_level) and end <= rule.from_level:
        problem = f"It ends on reaching level {end}, so it would never count."
        advice = f"For level {rule.from_level} alone, write until_level: {rule.from_level + 1}."
        yield (*path, "until_level"), f"{problem} {advice}"


def _parts(part: object, path: Trail = ()) -> Iterator[tuple[Trail, object]]:
    yield path, part
    for key, child in parts_of(part).items():
        has_parts = child and not isinstance(child, str | int)
        if has_parts and not (isinstance(part, Table) and key in ("rows", "side_tables")):
            yield from _parts(child, (*path, key))


def _sure_faults(path: Trail, roll: Roll, written: Container[Trail]) -> Faults:
    for key in ("sure_success", "sure_failure"):
        natural = getattr(roll, key)
        if natural and (*path, key) in written and not roll.extent[0] <= natural <= roll.extent[1]:
            yield (*path, key), f"{roll.dice} never comes to {natural}."
    if roll.sure_success and roll.sure_success == roll.sure_failure:
        yield path, f"A natural {roll.sure_success} cannot both always succeed and always fail."


def _chain_faults(rules: Ruleset, summed: Mapping[Trail, str]) -> Faults:
    """One is enough, since each value in a circle would tell of the same."""
    # A term stands in a value, or else under its value's id in a race, a class or the like.
    owners = {path: next(b for a, b in pairwise(path) if a in _BY_VALUE) for path in summed}
    unsound = [path for path in summed if owners[path] in bottomless(rules)]
    for path in unsound[:_MOST_TRACED]:
        if circle := _way(rules, summed[path], owners[path]):
            steps = " → ".join([owners[path], *circle])
            yield path, f"A circle of values: {steps}. One of them must do without the next."
            return
    for path in unsound[:1]:
        yield path, f"{owners[path]} rests on a chain of values past the limit of {LONGEST_CHAIN}."


def _way(rules: Ruleset, start: str, end: str) -> list[str]:
    """The shortest chain from one value to another that it rests on, if one is within the limit."""
    ways, queue = {start: [start]}, [start]
    for key in queue:
        for below in sorted(rests_on(rules)[key] - ways.keys()):
            ways[below] = [*ways[key], below]
            queue += [below] if len(ways[below]) < LONGEST_CHAIN else []
    return ways.get(end, [])


def _result_faults(rules: Ruleset) -> Faults:
    for key, value in rules.values.items():
        path, totals = ("values", key, "results"), sorted(map(int, value.results))
        if totals and (value.roll or not value.dice or key in (TO_HIT, DAMAGE)):
            yield path, "Results are for a value with dice, which is no attack and has no roll."
        for gap in [low + 1 for low, high in pairwise(totals) if high > low + 1][:1]:
            yield path, f"A total of {gap} has no result. Give it one."


def _ability_check_faults(rules: Ruleset) -> Faults:
    effect = rules.ability_check and rules.ability_check.effect
    if effect and not any(effect in each.columns for each in rules.abilities.values()):
        yield ("ability_check", "effect"), f"No ability's own table has the column {effect}."


def roll_doubts(rules: Ruleset, written: Container[Trail]) -> Faults:
    """What is valid, but seldom what was meant."""
    check, path = rules.ability_check, ("ability_check", "roll", "against")
    shared = set.intersection(*({*each.columns} for each in rules.abilities.values()))
    if check and check.roll.adds and not check.effect and shared and path in written:
        advice = f"To add a column instead, write effect: {listed(sorted(shared), 'or')}."
        yield path, f"This adds the whole score to the dice. {advice}"
    if check and check.effect and ("ability_check", "effect") in written:
        yield from _unadded(
            rules, ("ability_check", "roll"), check.roll, [CellTerm(effect=check.effect)]
        )
    for key, value in rules.values.items():
        at = ("values", key)
        if value.roll and (*at, "base") in written:
            yield from _unadded(rules, (*at, "roll"), value.roll, value.base)
        if value.roll and (*at, "dice") in written:
            yield (*at, "dice"), f"{key} has a roll, so these dice are not used. Put them in it."
        if (*at, "better") in written and (value.better == "lower") != (value.sign < 0):
            advice = "Take this out, or say what is wanted: low, under, high or at least."
            yield (*at, "better"), f"By its roll, {value.better} is not better. {advice}"


def _unadded(rules: Ruleset, path: Trail, roll: Roll, base: Iterable[Term]) -> Faults:
    """A base of modifiers alone is no number to roll against."""
    terms = [term for term in with_inner(base) if term.kind != "best_of"]
    units = {rules.effects[it.effect].unit if it.kind == "effect" else "" for it in terms}
    if units == {"modifier"} and not roll.adds:
        advice = "To add it to the dice, write against: difficulty, or against: 15."
        yield path, f"{roll.dice} is rolled against a mere modifier. {advice}"
