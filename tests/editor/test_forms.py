"""Forms come from the model, and agree with the text."""

import pytest

from prime_requisite.editor.checking import check, for_players, preview
from prime_requisite.editor.draft import found_at, read_draft
from prime_requisite.editor.fields import from_text, unwrapped
from prime_requisite.editor.tables import EditedTable
from prime_requisite.errors import RulesError
from prime_requisite.reader.rulesets import FindingsError, built_in_ids, check_rulesets
from tests.editor.editing import edited, every_form, field, form_of, ruleset, site

BLANK = ruleset()


@pytest.mark.parametrize("base", [key for key in built_in_ids() if key != "eob3"])
def test_every_field_and_cell_reads_back_as_it_is_shown(base):
    text, counted = ruleset(extends=base), 0
    draft = read_draft(site(), text)
    for form in every_form(text):
        for each in (*form.fields, *(inner for it in form.fields for inner in it.fields)):
            value = found_at(draft.tree, tuple(each.path))
            assert each.was is None, each
            if each.control not in ("link", "group") and isinstance(value, list) and value:
                again = from_text(draft.shape(tuple(each.path)), each.value, None)
                assert str(again).replace("'", "") == str(value).replace("'", "")
        if form.grid:
            table = EditedTable(draft, tuple(form.grid.path))
            for row in form.grid.rows:
                for (column, _), cell in zip(form.grid.columns, row.cells, strict=True):
                    assert table.read(column, cell.text) == cell.text
                    counted += 1
    assert counted > 1000


def test_a_form_has_every_key_of_the_model_with_what_the_model_says_of_it():
    form = form_of(BLANK, "classes.paladin")
    draft = read_draft(site(), BLANK)
    assert {each.path[-1] for each in form.fields} == draft.keys(("classes", "paladin")).keys()
    assert field(form.fields, "Hit die").help == "The number of sides."
    assert field(form.fields, "Adjustments").help.startswith("Added to")  # From a base class.
    assert [title for _, title in form.trail] == ["Fen", "Classes"]


def test_a_change_shows_with_what_it_was():
    text = edited(BLANK, "set", "classes.paladin.minimums.cha", "15")
    changed = field(form_of(text, "classes.paladin").fields, "Minimums", "Charisma")
    assert (changed.value, changed.was) == ("15", "17")
    text = edited(text, "off", "classes.bard")
    assert field(form_of(text, "classes").fields, "Bard").is_in_use is False


def test_a_faulty_value_stays_in_its_field_with_its_finding():
    text = edited(BLANK, "set", "classes.paladin.minimums.cha", "lots")
    text = edited(text, "set", "abilities.str.rows.16.melee_hit", "some")
    group = field(form_of(text, "classes.paladin").fields, "Minimums")
    assert [(it.value, it.findings) for it in group.fields if it.findings] == [
        ("lots", [('cha: Expected a whole number, not "lots".', True)])
    ]
    rows = form_of(text, "abilities.str").grid.rows
    assert [(row.name, it.text) for row in rows for it in row.cells if it.finding] == [
        ("16", "some")
    ]
    assert [it.at for it in check(site(), text).findings] == ["classes.paladin", "abilities.str"]


@pytest.mark.parametrize(
    "text",
    [
        ruleset("abilities: {str: {rows: {16: {melee_hit: lots}}}}\nclases: {}"),
        ruleset("methods:\n  ours: {roll: 3d}\n\traces: {}"),
        ruleset(extends="osrik"),
        BLANK.replace("fen", "2e"),
        "Dear players",
    ],
)
def test_the_findings_are_those_of_check(write_ruleset, text):
    with pytest.raises(FindingsError) as raised:
        check_rulesets([write_ruleset(text)])
    wanted = [(each.place.line, each.message) for each in raised.value.findings]
    assert [(each.line, each.message) for each in check(site(), text).findings] == wanted


@pytest.mark.parametrize("text", ["", "a: [", "- 1", ruleset("id: again")])
def test_text_that_is_no_ruleset_has_no_form_and_no_link(text):
    with pytest.raises(RulesError, match="Mend it under Text"):
        form_of(text, "")
    with pytest.raises(RulesError, match="have a fault"):
        for_players(site(), text)


@pytest.mark.parametrize(
    ("at", "title"),
    [("classes.nobody", "Classes"), ("abilities.str.rows.16", "Strength"), ("x.y", "Fen")],
)
def test_an_address_that_leads_nowhere_opens_the_form_above(at, title):
    assert form_of(BLANK, at).title == title


@pytest.mark.parametrize(("page", "rule"), [("saves", "warrior-saves"), ("changes", "revival")])
def test_the_form_of_a_page_leads_to_the_rules_on_it(page, rule):
    assert rule in [each.path[-1] for each in form_of(BLANK, f"pages.{page}").fields]


@pytest.mark.parametrize(
    ("at", "address"),
    [
        ("", "~fen/"),
        (None, "~fen/differences/"),
        ("classes", "~fen/classes/"),
        ("classes.paladin.may_use", "~fen/classes/paladin/"),
        ("tables.weapons", "~fen/arms/#table-weapons"),
        ("pages.play", "~fen/play/"),
        ("creation", "~fen/"),
        ("effects", "~fen/glossary/"),
    ],
)
def test_the_page_beside_a_form(at, address):
    assert preview(site(), BLANK, at).address == address


def test_every_form_of_an_add_on_has_a_page():
    text = ruleset("kind: add-on\nwishes: {tenths_from: 18}")
    for at in ("", "wishes", "abilities.str", "classes", "sources"):
        assert "<h1" in preview(site(), text, at).html


def test_a_link_carries_no_comments():
    text = "# Do not tell them.\n" + ruleset("summary: 'Room #1' # The trap.\n\n# Nor this.\n")
    assert for_players(site(), text) == ruleset("summary: 'Room #1'\n")


def test_a_key_has_the_help_of_the_class_that_it_comes_from():
    assert field(form_of(BLANK, "abilities.str").fields, "Heading").help
    assert "Markdown" in field(form_of(BLANK, "classes.paladin").fields, "Text").help


def test_allowing_none_does_not_look_like_allowing_any():
    forms = (form_of(BLANK, f"classes.{key}.may_use") for key in ("mage", "fighter"))
    assert [field(each.fields, "Armor").value for each in forms] == ["none", ""]


def test_a_new_rule_offers_first_what_most_of_its_sort_have():
    fields = form_of(edited(BLANK, "add", "classes", "Witch"), "classes.witch").fields
    usual = {each.label for each in fields if each.is_usual}
    assert ({"Minimums", "Hit die"} <= usual, "Never lowers" in usual) == (True, False)


def test_only_what_can_come_back_has_a_switch():
    fields = form_of(edited(BLANK, "add", "classes", "Witch"), "classes").fields
    ours, theirs = field(fields, "Witch"), field(fields, "Mage")
    assert (ours.can_delete, ours.can_switch) == (True, False)
    assert (theirs.can_delete, theirs.can_switch) == (False, True)


def test_an_item_is_labelled_by_the_names_of_what_it_holds():
    text = ruleset("values: {luck: {name: Luck, base: [{score: cha, times: 2}, {kind: dice}]}}")
    labels = [each.label for each in form_of(text, "values.luck.base").fields]
    assert labels == ["1. Charisma, Times 2", "2. Dice"]


def test_the_books_prose_is_wrapped_by_its_field_alone():
    kept = "\n\n# Title\nText\n- One\n1. Two\n\n| a |\n| b |\nEnd"
    assert unwrapped(f"One\nparagraph.{kept}") == f"One paragraph.{kept}"
    shown = field(form_of(BLANK, "classes.paladin").fields, "Text").value
    assert "\n" not in shown.strip().replace("\n\n", "")
    assert edited(BLANK, "set", "classes.paladin.text", shown) == BLANK
