"""What a link's text and a referee's taps can do to the editor's operations."""

from contextlib import suppress
from random import Random

from prime_requisite.editor.changes import Edit, change
from prime_requisite.editor.checking import check, for_players, preview
from prime_requisite.editor.forms import form
from prime_requisite.editor.linked import changes, make
from prime_requisite.editor.rewriting import comments_of
from prime_requisite.errors import RulesError
from tests.editor.editing import ruleset, site

BASES = ("2e", "bx", "house", "osric", "2e+perception")
TYPED = (
    *("", " ", "0", "1", "3", "-2", "19", "25%", "1d6", "2d", "null", "true", "a: b", "[", "é😀"),
    *("1, 2", "3-5: x", "str", "fighter", "1\t2\n3\t4", "score,x\n1,2", "#", "<b>", "18/01-50"),
)


def use_link(text, draws_all):
    """It has faults, or else all that a player's browser asks for can be made of it."""
    checked = check(site(), text)
    for finding in checked.findings[:2]:
        if finding.at is not None:
            form(site(), text, finding.at)
    sent = for_players(site(), text)
    try:
        assert check(site(), sent).faults == 0
        if draws_all:
            make(site(), sent)
            changes(site(), ruleset(), sent)
    except RulesError as error:
        raise AssertionError(f"Refused, though it has no faults: {error}") from error


def tap_about(seed, taps=6):
    """Gives the text that some random use of the forms leads to."""
    random = Random(seed)
    text = f"# Ours.\n{ruleset(extends=random.choice(BASES))}"
    at = ""
    for _ in range(taps):
        shown = form(site(), text, at)
        while (links := [it for it in shown.fields if it.control == "link"]) and (
            not shown.trail or random.random() < 0.6
        ):
            at = ".".join(random.choice(links).path)
            shown = form(site(), text, at)
        if edits := [*_edits(shown, random)]:
            with suppress(RulesError):
                edited = change(site(), text, random.choice(edits))
                text, at = edited.text, edited.opens or at
        if not check(site(), text).faults:
            preview(site(), text, at)
        at = at if random.random() < 0.7 else ""
    assert comments_of(text) == ["# Ours."]
    return text


def _edits(shown, random):
    def typed():
        return random.choice(TYPED)

    fields = [*shown.fields, *(it for each in shown.fields for it in each.fields)]
    for each in fields:
        if each.control == "link":
            switch = ["off" if each.is_in_use else "on"] * each.can_switch
            yield from (Edit(action, each.path) for action in switch + ["copy"] * each.can_copy)
        elif each.control != "group":
            yield Edit("set", each.path, random.choice([typed(), *dict(each.choices)]))
            yield from [Edit("reset", each.path)] * (each.was is not None)
    for adding in filter(None, [shown.adding, *(each.adding for each in fields)]):
        yield Edit("add", adding.path, random.choice([*dict(adding.choices)] or TYPED), typed())
    if grid := shown.grid:
        yield Edit("add", [*grid.path, "rows"], typed())
        yield Edit("add", [*grid.path, "columns"], typed(), random.choice(grid.units)[0])
        for row, (column, _) in zip(
            random.sample(grid.rows, len(grid.rows)), grid.columns, strict=False
        ):
            cell = [*grid.path, "rows", row.name, column]
            yield from (Edit("set", cell, typed()), Edit("paste", cell, typed()))
            yield from (Edit("off", cell[:-1]), Edit("off", [*grid.path, "columns", column]))
