"""Comparing rules by their facts."""

from collections.abc import Iterable, Iterator

from prime_requisite.rules.facts import Fact, Item, facts, name_of
from prime_requisite.rules.ruleset import Ruleset

from .judging import by_gains, signs
from .results import Entry, Line, Verdict, overall


def in_either(left: Iterable[str], right: Iterable[str]) -> list[str]:
    return list(dict.fromkeys([*left, *right]))


def compare_rule(left: Ruleset | None, right: Ruleset | None, path: str) -> Entry:
    """A ruleset that lacks the rule is given as None."""
    old, new = (
        {fact.key: fact for fact in facts(side, path)} if side else {} for side in (left, right)
    )
    lines = tuple(
        line for key in in_either(old, new) for line in _lines(old.get(key), new.get(key))
    )
    verdict: Verdict = "added" if right else "dropped"
    if left and right:
        lines = (*lines, *_wording(left, right, path))
        verdict = overall(lines)
    holder = right or left
    assert holder
    return Entry(name=name_of(holder, path), path=path, verdict=verdict, lines=lines)


def _wording(left: Ruleset, right: Ruleset, path: str) -> Iterator[Line]:
    old_name, new_name = name_of(left, path), name_of(right, path)
    if old_name != new_name:
        yield Line("Name", old_name, new_name, "changed")
    old_text, new_text = (getattr(side.at(path), "text", "") for side in (left, right))
    if old_text != new_text and (_builds_on(right, left) or _builds_on(left, right)):
        yield Line("Explanation", "", "worded differently", "changed")


def _builds_on(rules: Ruleset, other: Ruleset) -> bool:
    """Separate games word everything differently. Only a rewritten rule is worth a mention."""
    return other.chosen[0].id in {layer.id for layer in rules.layers if not layer.borrowed}


def _lines(old: Fact | None, new: Fact | None) -> Iterator[Line]:
    if old and new and new.itemised:
        before, after = (
            {item.path or item.name: item for item in fact.items} for fact in (old, new)
        )
        for key in in_either(before, after):
            yield _item_line(new.label, before.get(key), after.get(key))
    elif old and new:
        yield Line(new.label, old.text, new.text, _verdict(old.items, new.items))
    elif new:
        yield Line(new.label, "", new.text, "added")
    elif old:
        yield Line(old.label, old.text, "", "dropped")


def _item_line(label: str, old: Item | None, new: Item | None) -> Line:
    if old and new and old.value and new.value:
        return Line(f"{label}: {new.name}", old.value, new.value, _verdict((old,), (new,)))
    verdict = _verdict((old,), (new,)) if old and new else "added" if new else "dropped"
    return Line(label, old.text if old else "", new.text if new else "", verdict)


def _verdict(old: tuple[Item, ...], new: tuple[Item, ...]) -> Verdict:
    # A rule that is only renamed is still the same rule to those that mention it.
    before, after = ([(item.path or item.name, item.value) for item in side] for side in (old, new))
    if before == after:
        return "same"
    if [subject for subject, _ in before] != [subject for subject, _ in after]:
        return "changed"
    was, now = ([item.merit for item in side if item.merit is not None] for side in (old, new))
    return by_gains(signs(was, now)) if len(was) == len(now) else "changed"
