"""Undo and Redo, two tabs in one form, double taps, and work that was left half done."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.maker import Maker
from tests.browser.workbench import FIGHTER, Workbench, characters, link_to
from tests.characters.sheet_support import career, event, file, wound


def opened(page, character=FIGHTER):
    bench = Workbench(page, link_to(character))
    expect(bench.health).to_be_visible()
    return bench


def test_undo_and_redo_reach_every_change_even_after_a_reload(page):
    bench = opened(page, FIGHTER | {"events": [wound(2)]})
    states = [bench.stored()]

    def changed(sign):
        expect(bench.root).to_contain_text(sign)
        states.append(bench.stored())

    bench.press("Wound")
    changed("42 of 45")
    bench.equip({"Armor worn (AC)": "5"})
    changed("Armor Class 3")
    bench.add("level")
    changed("fighter 6")
    bench.press("More", "Name and notes")
    bench.fill_dialog({"Name": "Anne", "Notes": "Tall"})
    bench.press("Save")
    changed("Anne")
    bench.press("More", "Correct the start")
    bench.fill_dialog({"Wisdom": "7"})
    bench.press("Save")
    changed("Wis 7")
    bench.press("Remove event 1")
    changed("Removed: Wounded for 2")
    titles = [
        "Wounded for 1",
        "Armor worn (AC)",
        "level",
        "Name and notes",
        "Correction",
        "Removal",
    ]

    page.reload()
    for title, state in reversed(list(zip(titles, states, strict=False))):
        bench.press("Undo")
        expect(bench.tray).to_contain_text(re.compile(f"Undone: .*{re.escape(title)}"))
        assert bench.stored() == state
    expect(page.get_by_role("textbox", name="Armor worn")).to_be_empty()
    for title, state in zip(titles, states[1:], strict=True):
        bench.press("Redo")
        expect(bench.tray).to_contain_text(re.compile(f"Redone: .*{re.escape(title)}"))
        assert bench.stored() == state
    expect(bench.button("Redo")).to_be_disabled()


def test_undo_goes_on_into_an_older_ledger_and_redo_brings_each_event_back_once(page):
    events = [wound(2), wound(3)]
    bench = opened(page, FIGHTER | {"events": events})
    bench.press("Undo", "Undo")
    expect(bench.health).to_have_text("45 of 45")
    bench.press("Redo")
    bench.button("Redo").dblclick()
    expect(bench.tray).to_contain_text("nothing to redo")
    assert bench.stored()[0]["events"] == events


def test_undo_takes_back_this_tabs_change_and_no_other(page):
    first = opened(page)
    second = first.other_tab()
    first.press("Wound")
    expect(second.health).to_have_text("44 of 45")
    second.add("drain", "Wisdom")
    expect(first.score("Wis")).to_have_text("Wis 11")
    first.press("Undo")
    expect(second.health).to_have_text("45 of 45")
    assert first.stored()[0]["events"] == [event("drain", "wis", 1)]

    first.press("Remove event 1")
    expect(second.score("Wis")).to_have_text("Wis 12")
    second.press("Undo")
    expect(second.tray).to_contain_text("Already undone: Wisdom drained")

    first.press("Add event")
    second.press("More", "Delete")
    expect(first.root).to_contain_text("Ann was deleted")
    first.press("Record")
    expect(first.tray).to_contain_text("drained")
    expect(first.root).to_contain_text("Ann was deleted")


@pytest.mark.parametrize(
    ("form", "theirs", "ours", "expected"),
    [
        ("Name and notes", {"Notes": "Tall"}, {"Name": "Anne"}, ["Tall", "Anne"]),
        ("Correct the start", {"Wisdom": "7"}, {"Charisma": "5"}, ["Wis 7", "Cha 5"]),
    ],
)
def test_a_form_writes_only_what_was_changed_in_it(page, form, theirs, ours, expected):
    first = opened(page)
    first.press("More", form)
    expect(first.dialog).to_contain_text("Save")
    second = first.other_tab()
    second.press("More", form)
    first.fill_dialog(ours)
    second.fill_dialog(theirs)
    for tab, sign in zip([second, first], expected, strict=True):
        tab.press("Save")
        expect(second.root).to_contain_text(sign)
    expect(first.root).to_contain_text(expected[0])
    assert characters(page, removed=True) == []


def test_notes_that_another_tab_wrote_over_are_kept(page):
    first = opened(page)
    first.press("More", "Name and notes")
    second = first.other_tab()
    second.press("More", "Name and notes")
    for tab, notes in [(second, "Theirs"), (first, "Ours")]:
        tab.fill_dialog({"Notes": notes})
        tab.press("Save")
        expect(second.root).to_contain_text(notes)
    first.to_list()
    expect(first.removed).to_contain_text("Notes: Theirs")


def test_what_is_typed_outlasts_a_tap_outside_and_a_reload(page):
    bench = opened(page)
    bench.press("More", "Name and notes")
    bench.fill_dialog({"Notes": "Tall"})
    page.mouse.click(5, 400)
    expect(page.locator(".pr-sheet")).to_contain_text("Tall")

    page.get_by_role("textbox", name="Armor worn").fill("5")
    page.reload()
    expect(bench.tiles.first).to_have_text("Armor Class 3")
    bench.press("More", "Name and notes")
    bench.fill_dialog({"Name": "Anne"})
    page.reload()
    expect(bench.name).to_have_text("Anne")

    load = page.get_by_role("textbox", name="Load")
    load.fill("lots")
    page.reload()
    expect(bench.tray).to_contain_text("Load (pounds) is not saved")
    expect(load).to_have_value("lots")

    bench.press("Add event")
    bench.dialog.get_by_role("combobox", name="What happened").select_option("set")
    bench.dialog.get_by_role("radio", name="Wisdom").check()
    bench.fill_dialog({"Score": "19"})
    page.reload()
    bench.press("Add event", "Record")
    expect(bench.score("Wis")).to_have_text("Wis 19")

    bench.press("More", "Correct the start")
    bench.fill_dialog({"Age": "30"})
    page.mouse.click(5, 400)
    bench.press("More", "Correct the start")
    expect(bench.dialog.get_by_role("textbox", name="Age")).to_have_value("30")
    bench.press("Start afresh", "Save")
    expect(bench.tray).to_contain_text("Nothing was changed.")


def test_a_correction_says_what_it_changed(page):
    dual = file([career("fighter", 3), career("mage", 3)], events=[event("level", hit_dice=[4])])
    bench = opened(page, dual)
    bench.press("More", "Correct the start")
    bench.fill_dialog({"Level": "4"})
    bench.press("Save")
    expect(bench.tray).to_contain_text("fighter 3, then mage 4 → Human fighter 4, then mage 4")

    bench = opened(page)
    bench.press("More", "Correct the start")
    bench.fill_dialog({"Hit points": "22"})
    bench.press("Save")
    expect(bench.tray).to_contain_text("Hit points: 45 of 45 → 22 of 22")


def test_a_double_tap_makes_one_record(page):
    bench = opened(page)
    page.get_by_role("textbox", name="Points").fill("5")
    bench.button("Wound").evaluate("button => { button.click(); button.click() }")
    bench.press("Heal")
    expect(bench.health).to_have_text("41 of 45")
    assert bench.stored()[0]["events"] == [wound(5), event("heal", points=1)]

    bench.to_list()
    page.get_by_role("link", name="Party").click()
    bench.press("Roll henchmen")
    bench.button("Keep Henchman 1").dblclick(delay=50)
    expect(bench.button("Kept Henchman 1")).to_be_disabled()
    expect(bench.button("Kept Henchman 1")).to_be_focused()
    assert sorted(each["name"] for each in bench.stored()) == ["Ann", "Henchman 1"]


# An iPhone gives each tap a `detail` of 1. Events take their time as they are made.
TAP_TWICE = """(first) => {
    const tap = () => [
        new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }),
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }),
    ];
    const taps = [tap(), tap()];
    window.tapOn = (target) => taps.shift().forEach((event) => target.dispatchEvent(event));
    tapOn(first);
}"""


@pytest.mark.parametrize("under_the_finger", ["Remove event 1", "Heal"])
def test_the_second_half_of_an_iphones_double_tap_does_nothing(phone, under_the_finger):
    bench = opened(phone, FIGHTER | {"events": [wound(2), wound(3)]})
    bench.button("Remove event 2").evaluate(TAP_TWICE)
    expect(bench.health).to_have_text("43 of 45")
    bench.button(under_the_finger).evaluate("button => tapOn(button)")
    bench.press("Wound")
    expect(bench.tray).to_contain_text("Wounded for 1")
    assert bench.stored()[0]["events"] == [wound(2), wound(1)]


def test_unkept_henchmen_wait_through_back_and_another_batch(page):
    bench = Workbench(page, "character/#party")
    bench.press("Roll henchmen", "Keep Henchman 1")
    rows = page.get_by_role("region", name="Henchmen").locator("tbody")
    rolled = rows.text_content()
    page.get_by_role("link", name="Henchman 1").click()
    expect(bench.health).to_be_visible()
    page.go_back()
    expect(rows).to_have_text(rolled)
    bench.press("Roll henchmen")
    expect(bench.root).to_contain_text("Batch 2 of 2")
    page.reload()
    bench.press("Earlier batch")
    expect(rows).to_have_text(rolled)
    bench.press("Keep all")
    expect(bench.tray).to_contain_text("Added Henchman 2, Henchman 3, Henchman 4")
    assert len(bench.stored()) == 4


def test_a_half_made_character_outlasts_its_tab_and_two_tabs_keep_both_versions(page):
    maker = Maker(page)
    maker.use_real("i", "17 13 12 9 8 15")
    maker.field("Name").fill("Ann")
    first, second = (page.context.new_page() for _ in range(2))
    page.close()
    makers = [Maker(first), Maker(second, "character/#new")]
    for each in makers:
        each.shows("17 13 12 9 8 15")
        expect(each.field("Name")).to_have_value("Ann")
    for each, name in zip(makers, ["Bel", "Cai"], strict=True):
        each.field("Name").fill(name)
    makers[1].press("Earlier set")
    expect(makers[1].field("Name")).to_have_value("Bel")
    second.once("dialog", lambda question: question.accept())
    makers[1].press("Clear the other sets")
    expect(makers[1].button("Later set")).to_be_hidden()


def test_going_back_to_the_maker_makes_no_twin(page):
    bench, maker = Workbench(page, "roll/"), Maker(page, None)
    maker.use_real("i", "17 13 12 9 8 15")
    maker.press("Fighter")
    expect(maker.so_far).to_contain_text("fighter 1")
    # The second half of a double tap lands on a link, before the workbench has loaded.
    maker.button("Open the sheet").evaluate(
        f"button => {{ ({TAP_TWICE})(button); tapOn(document.querySelector('.pr-maker-about')) }}"
    )
    bench.press("Wound")
    expect(bench.tray).to_contain_text("Wounded")
    page.go_back()
    maker.field("Name").fill("Ann")
    maker.press("Open the sheet")
    expect(bench.name).to_have_text("Ann")
    assert [each["events"] for each in bench.stored()] == [[wound(1)]]

    page.go_back()
    maker.press("Thief", "Open the sheet")
    bench.press("Keep both")
    expect(bench.root).to_contain_text("Human thief 1")
    assert len(bench.stored()) == 2
    bench.to_list()
    page.get_by_role("link", name="New character").click()
    expect(maker.button("Roll scores")).to_be_visible()
    expect(maker.root.get_by_role("combobox", name="Method")).to_contain_text("Method I")
    maker.shows([])
