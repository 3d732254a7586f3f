"""The editor, as a referee uses it."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_findings
from tests.browser.linking import CLIPBOARD, Editor, code_of, look_up, ruleset, take
from tests.browser.workbench import REFUSE_WRITES
from tests.test_manual import blocks

PASTE = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    const manner = { clipboardData, bubbles: true, cancelable: true };
    field.dispatchEvent(new ClipboardEvent("paste", manner));
}"""


def holding(*parts):
    return re.compile(".*".join(map(re.escape, parts)), re.DOTALL)


def test_from_the_home_page_to_a_changed_cell_and_a_link(new_page):
    phone = new_page(width=360, has_touch=True, is_mobile=True, **CLIPBOARD)
    phone.goto("./")
    phone.get_by_role("article").get_by_role("link", name="Edit rules").tap()
    editor = Editor(phone, None)
    editor.go("Strength")
    editor.cell("To hit", 16).tap()
    phone.keyboard.type("+3")
    link = editor.copied_link()  # With no pause after the typing.
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    player = new_page()
    player.goto(link)
    expect(look_up(player, "str 16")).to_contain_text(re.compile(r"Hit adjustment\s+\+3"))


def test_the_tutorials_rules_make_a_short_link_that_no_server_sees(new_page, host):
    editor = Editor(new_page(**CLIPBOARD))
    editor.write(blocks("tutorial", "yaml")[0][1])
    link = editor.copied_link()
    assert (len(link) < 500, link.partition("#")[0]) == (True, f"{host.url}linked/")


def test_a_long_link_offers_the_file(new_page):
    editor = Editor(new_page(**CLIPBOARD))
    text = ruleset(f"text: {Random(1).randbytes(3000).hex()}\n")
    editor.write(text)
    editor.copied_link()
    expect(editor.tray).to_contain_text("too long for some chats")
    with editor.page.expect_download() as download:
        editor.press("Download the file")
    assert (download.value.suggested_filename, download.value.path().read_text()) == (
        "fen.yml",
        text,
    )


def test_a_rules_page_leads_to_its_form_and_the_next_page_to_the_same_draft(page):
    page.goto("osric/classes/paladin/")
    page.get_by_role("link", name="Change this for my table").click()
    editor = Editor(page, None)
    page.get_by_role("group", name="Minimums").get_by_label("Charisma").fill("14")
    expect(editor.beside).to_contain_text("Charisma 14")
    editor.tab("Differences")
    expect(editor.beside).to_contain_text("17 → 14")

    page.goto("osric/strength/")
    page.get_by_role("link", name="Change this for my table").click()
    expect(editor.tray).to_contain_text("goes on with your draft")
    editor.expect_text(holding("extends: osric", "cha: 14"))


def test_the_usual_changes_need_no_yaml(page):
    editor = Editor(page)
    editor.go("Strength")
    editor.cell("To hit", 14).evaluate(PASTE, "4\t5\n6\t7\n")
    expect(editor.cell("Damage", 15)).to_have_value("+7")
    editor.press("Press", "Drop this column", "Add a column")
    page.locator("dialog").get_by_label("Name").fill("Arm wrestling")
    page.keyboard.press("Enter")
    editor.cell("Arm wrestling", 18).fill("2")
    expect(editor.cell("Press", 18)).to_have_count(0)

    editor.go("Our house rules", "Races")
    page.get_by_role("switch", name="Use Gnome").uncheck()
    editor.press("Copy Dwarf")
    page.get_by_label("Name", exact=True).fill("Duergar")
    page.get_by_role("group", name="Classes").get_by_label("Fighter").fill("unlimited")

    editor.go("Our house rules", "Methods")
    page.get_by_label("Name of a new one").fill("Heroic")
    editor.press("Add")
    expect(editor.pane).to_contain_text("Add a roll")
    page.get_by_label("Roll", exact=True).fill("4d6dl1")
    page.get_by_label("Arrange").check()

    editor.go("Our house rules", "Topics")
    page.get_by_label("Name of a new one").fill("Luck")
    editor.press("Add")
    editor.pane.get_by_label("Text", exact=True).fill("Once a night, roll *again*.")
    expect(editor.beside).to_contain_text("Once a night, roll again.")
    expect(editor.status).to_contain_text("No faults found")
    editor.expect_text(holding("arm_wrestling: 2", "gnome: null", "Duergar", "arrange: true"))


def test_forms_and_text_agree_and_an_imported_files_comments_survive(page):
    editor = Editor(page)
    text = "# Ours.\n" + ruleset() + "  cha: {table: cha.csv}  # From Ann.\n"
    table = "score;loyalty\r\n3–18;4\r\n".encode("cp1252")
    editor.choose_files({"cha.csv": table, "fen.yml": text.encode("utf-16")})
    expect(editor.tray).to_contain_text("windows-1252")
    editor.go("Strength")
    expect(editor.cell("To hit", 16)).to_have_value("+3")
    editor.cell("To hit", 17).fill("5")
    editor.expect_text(holding("# Ours.", "17: {melee_hit: 5}", "# From Ann.", "3–18;4"))
    editor.box.fill(ruleset(hit=9))
    editor.tab("Forms")
    expect(editor.cell("To hit", 16)).to_have_value("+9")
    expect(editor.cell("To hit", 17)).to_have_value("+1")


def test_a_finding_leads_to_its_place_and_stops_the_link(page):
    editor = Editor(page)
    editor.write(ruleset(hit="lots"))
    finding = editor.status.get_by_role("button", name="Line 8: melee_hit: Expected")
    finding.click()
    selected = "(box) => box.value.slice(box.selectionStart, box.selectionEnd).trim()"
    assert editor.box.evaluate(selected) == "16: {melee_hit: +lots}"
    editor.tab("Forms")
    finding.click()
    expect(editor.cell("To hit", 16)).to_have_attribute("aria-invalid", "true")
    editor.press("Copy link")
    expect(editor.tray).to_contain_text("These rules have a fault")
    editor.cell("To hit", 16).fill("2")
    expect(editor.status).to_have_text("No faults found.")


def test_undo_and_redo_outlast_a_reload(page):
    editor = Editor(page, "edit/?at=abilities.str")
    for score, typed in ((16, "4"), (17, "5")):
        editor.cell("To hit", score).fill(typed)
    editor.expect_text(holding("melee_hit: 4", "melee_hit: 5"))
    editor.wait_until_stored()
    page.reload()
    editor.tab("Forms")
    editor.press("Undo")
    expect(editor.cell("To hit", 17)).to_have_value("+1")
    editor.press("Undo")
    expect(editor.cell("To hit", 16)).to_have_value("0")
    editor.press("Redo", "Redo")
    expect(editor.cell("To hit", 17)).to_have_value("+5")


def test_what_is_typed_outlasts_a_tab_that_closes_at_once(page):
    editor = Editor(page, "edit/?at=abilities.str")
    editor.cell("To hit", 15).fill("3")
    expect(editor.beside.locator("mark", has_text="+3")).to_be_visible()
    editor.cell("To hit", 16).fill("4")
    other = page.context.new_page()
    page.close()
    Editor(other).expect_text(holding("melee_hit: 3", "melee_hit: 4"))


def test_two_tabs_both_count(page):
    first = Editor(page)
    first.write(ruleset())
    first.wait_until_stored()
    second = Editor(page.context.new_page())
    second.go("Strength")
    second.cell("To hit", 3).fill("9")
    second.page.keyboard.press("Enter")
    expect(first.box).to_have_value(holding("3: {melee_hit: 9}"))
    first.box.fill(first.box.input_value().replace("Fen", "Marsh"))
    second.expect_text(holding("Marsh", "3: {melee_hit: 9}"))


def test_a_draft_that_cannot_be_stored_says_so_and_is_stored_later(page):
    editor = Editor(page)
    editor.tab("Text")
    page.evaluate(REFUSE_WRITES, True)
    editor.box.fill(ruleset())
    expect(page.get_by_role("alert")).to_contain_text("storage is full")
    page.evaluate(REFUSE_WRITES, False)
    editor.box.fill(ruleset(hit=4))
    expect(page.get_by_role("alert")).to_be_empty()
    Editor(page.context.new_page()).expect_text(ruleset(hit=4))


def test_a_link_opens_as_a_draft_and_a_deleted_draft_comes_back(page):
    editor = Editor(page, f"edit/#r={code_of(ruleset())}")
    editor.expect_text(ruleset())
    expect(editor.status).to_contain_text("No faults")  # The list has its title from then on.
    editor.press("More", "Open or start other rules", "Delete", "Restore", "Edit Fen")
    editor.expect_text(ruleset())
    editor.press("More", "Open or start other rules")
    page.get_by_label("Link to open").fill("https://example.org/linked/#r=eJw")
    editor.press("Open")
    expect(editor.tray).to_contain_text("cut short or damaged")


def test_linked_rules_are_changed_themselves_and_played_under(page):
    take(page, ruleset())
    page.get_by_role("link", name="Change this for my table").click()
    editor = Editor(page, None)
    editor.expect_text(ruleset())
    editor.box.fill(ruleset(hit=5))
    editor.press("More", "Play under them", "Take this version")
    expect(look_up(page, "str 16")).to_contain_text("+5")


def test_a_double_tap_copies_once_and_deletes_once(page):
    editor = Editor(page, "edit/?at=methods")
    copy = page.get_by_role("button", name="Copy Method I", exact=True)
    copy.evaluate("(button) => { button.click(); button.click(); }")
    expect(editor.pane.get_by_role("heading", name="Method I copy", exact=True)).to_be_visible()
    editor.go("Methods")
    delete = page.get_by_role("button", name="Delete")
    expect(delete).to_have_count(1)
    delete.click()
    expect(editor.tray).to_contain_text("Undo brings it back")

    editor.write(ruleset("topics: {a: {name: A, text: One}, b: {name: B, text: Two}}"))
    editor.tab("Forms")
    editor.go("Fen", "Topics")
    delete.first.dispatch_event("click", {"detail": 2})
    delete.last.click()
    editor.expect_text(holding("topics:", "a: {name: A, text: One}\n"))


def test_a_new_column_takes_the_focus_and_an_old_refusal_goes(page):
    editor = Editor(page, "edit/?at=abilities.str")
    for name in ("Damage", "Luck"):
        editor.press("Add a column")
        page.locator("dialog").get_by_label("Name").fill(name)
        page.keyboard.press("Enter")
        if name == "Damage":
            expect(editor.tray).to_contain_text("already")
    expect(editor.cell("Luck", 1)).to_be_focused()
    expect(editor.tray).to_have_text("")


def test_the_keyboard_undoes_a_paste_and_keeps_its_place_after_a_reset(page):
    editor = Editor(page, "edit/?at=abilities.str")
    editor.cell("To hit", 14).focus()
    editor.cell("To hit", 14).evaluate(PASTE, "4\t5\n6\t7\n")
    expect(editor.cell("Damage", 15)).to_have_value("+7")
    page.keyboard.press("Control+z")
    expect(editor.cell("Damage", 15)).to_have_value("0")
    page.keyboard.press("Control+Shift+z")
    expect(editor.cell("Damage", 15)).to_have_value("+7")

    short = page.get_by_role("textbox", name="Abbreviation")
    short.fill("Mgt")
    page.get_by_role("button", name="Back to Str").press("Enter")
    expect(short).to_have_value("Str")
    expect(short).to_be_focused()


@pytest.mark.parametrize(("width", "scheme"), [(360, "light"), (1280, "dark")])
def test_axe_finds_nothing(new_page, width, scheme):
    page = new_page(width=width, color_scheme=scheme)
    editor = Editor(page)
    editor.write(ruleset("classes: {paladin: {minimums: {cha: lots}}, bard: null}"))
    expect(editor.status).to_contain_text("Line")
    found = axe_findings(page)
    editor.box.fill(ruleset("classes: {paladin: {minimums: {cha: 15}}, bard: null}"))
    editor.tab("Forms")
    for names in (["Strength"], ["Fen"], ["Classes"], ["Paladin"]):
        editor.go(*names)
        found += axe_findings(page)
    editor.tab("Page")
    expect(editor.beside).to_contain_text("Charisma 15")
    found += axe_findings(page)
    editor.press("More", "Open or start other rules")
    assert found + axe_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width
