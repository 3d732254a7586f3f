"""The sheet in play."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_findings
from tests.browser.engine import arrive
from tests.browser.workbench import FIGHTER, Workbench, link_to
from tests.characters.sheet_support import career, event, file


def test_make_drain_reload_and_share_on_a_phone(phone, new_page):
    bench = Workbench(phone)
    phone.get_by_role("link", name="New character").click()
    phone.get_by_role("combobox", name="Method").select_option("i")
    bench.press("Use real dice")
    phone.get_by_role("textbox", name="Numbers rolled").fill("6 6 4 4 4 4 6 6 5 3 3 3 3 4 5 2 2 4")
    phone.keyboard.press("Enter")
    phone.get_by_role("button", name=re.compile("^Fighter")).first.click()
    phone.get_by_role("textbox", name="Name", exact=True).fill("Ann")
    expect(phone.get_by_role("region", name="So far")).to_contain_text("fighter 1")
    bench.press("Open the sheet")
    expect(bench.score("Con")).to_have_text("Con 17")
    maximum = int(bench.health.inner_text().split()[-1])

    bench.add("drain", "Constitution", {"Points": "3"})
    expect(bench.tray).to_contain_text("Con: 17 → 14")
    phone.reload()
    expect(bench.health).to_have_text(f"{maximum - 3} of {maximum - 3}")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    stranger = Workbench(new_page(width=360), bench.copied("Copy link"))
    expect(stranger.score("Con")).to_have_text("Con 14")
    expect(stranger.name).to_have_text("Ann")
    exported = stranger.exported()
    assert exported == bench.exported()
    assert exported["rolls"][2]["faces"] == [6, 6, 5]


def test_a_fight(phone):
    bench = Workbench(phone, link_to(FIGHTER))
    phone.get_by_role("textbox", name="Points").fill("25")
    bench.press("Wound")
    expect(bench.health).to_have_text("20 of 45")
    bench.button("Heal").evaluate("button => [1, 2, 3].forEach(() => button.click())")
    expect(bench.health).to_have_text("23 of 45")
    bench.press("Undo")
    expect(bench.tray).to_contain_text("Undone: Healed 1.")
    expect(bench.health).to_have_text("22 of 45")
    bench.press("Redo")
    expect(bench.health).to_have_text("23 of 45")
    bench.press("Undo")

    bench.press("Roll Strength 18/76")
    expect(bench.tray).to_contain_text(re.compile(r"Strength check.*Rolled \d+, .* 18"))
    bench.press("Roll Bend bars, lift gates")
    expect(bench.tray).to_contain_text(re.compile(r"Rolled \d+, .* 30"))

    bench.equip({"Armor worn (AC)": "5", "Load (pounds)": "200", "Weapon damage": "D1"})
    expect(bench.tiles).to_have_text(["Armor Class 3", "To hit +2", "Damage d1+4", "Movement 8"])
    bench.press("Roll damage, d1+4")
    expect(bench.tray).to_contain_text("Damage: 5")
    bench.equip({"Weapon damage": "1-6/2d1"})
    expect(bench.tiles.filter(has_text="Damage")).to_have_text(
        ["Damage (S–M) 1d6+4", "Damage (L) 2d1+4"]
    )
    bench.press("Roll damage (L), 2d1+4")
    expect(bench.tray).to_contain_text("Damage (L): 6")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360
    bench.equip({"Armor worn (AC)": "chain"})
    expect(bench.tray).to_contain_text('Expected a whole number, not "chain"')

    bench.press("Hit points: 22 of 45")
    expect(phone.get_by_text("Fighter 1 (d10): 10 +3 = 13")).to_be_visible()
    phone.get_by_role("link", name="Bend bars, lift gates").click()
    expect(phone).to_have_url(re.compile("2e/strength/#bend_bars$"))
    phone.go_back()
    expect(bench.health).to_have_text("22 of 45")


def test_the_last_wound_is_announced_and_moves_no_button(phone):
    bench = Workbench(phone, link_to(FIGHTER))
    phone.get_by_role("textbox", name="Points").fill("45")
    place = bench.button("Heal").bounding_box()
    bench.press("Wound")
    expect(bench.tray).to_contain_text("No hit points left.")
    assert bench.button("Heal").bounding_box() == place


def test_going_back_from_a_rule_returns_to_the_same_line(phone):
    arrive(phone, link_to(FIGHTER))
    rule = phone.get_by_role("link", name="Most henchmen")
    rule.click()
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Charisma")
    phone.go_back()
    expect(rule).to_be_in_viewport()


def test_a_slip_in_the_start_is_corrected_under_the_ledger(phone):
    began = FIGHTER | {"events": [event("drain", "con", 1)], "gear": {"armor": 5}}
    bench = Workbench(phone, link_to(began))
    expect(bench.health).to_have_text("40 of 40")
    before = bench.stored()
    bench.press("More", "Correct the start")
    dialog = phone.locator("dialog[open]")
    bench.fill_dialog({"Constitution": "1x"})
    bench.press("Save")
    expect(dialog.get_by_role("alert")).to_contain_text('"1x"')
    bench.fill_dialog({"Constitution": "16", "Age": "30", "Level": "2", "Hit dice": "10, 7"})
    dialog.get_by_role("combobox", name="Class", exact=True).select_option("ranger")
    bench.press("Save")
    expect(bench.score("Con")).to_have_text("Con 15")
    expect(bench.health).to_have_text("19 of 19")
    (after,) = bench.stored()
    assert after["classes"] == [{"class": "ranger", "level": 2, "hit_dice": [10, 7]}]
    assert (after["age"], after["gear"]) == (30, {"armor": 5})
    bench.press("Undo")
    expect(bench.health).to_have_text("40 of 40")
    assert bench.stored() == before

    bench.press("More", "Correct the start")
    dialog.get_by_role("combobox", name="Race").select_option("elf")
    dialog.get_by_role("combobox", name="Add a class").select_option("mage")
    bench.press("Save")
    expect(bench.root).to_contain_text("Elf fighter 5 / mage 1")


def test_an_event_by_keyboard_alone(page):
    bench = Workbench(page, link_to(FIGHTER))
    bench.button("Add event").focus()
    for key in ["Enter", "Tab", "ArrowRight", "ArrowRight", "Tab", "3", "Enter"]:
        page.keyboard.press(key)
    expect(bench.tray).to_contain_text("Con: 17 → 14")
    expect(bench.button("Add event")).to_be_focused()


def test_events_that_need_dice_or_earlier_events(page):
    bench = Workbench(page, link_to(FIGHTER))
    bench.add("set", "Strength", {"Score": "19", "Cause (optional)": "Girdle"})
    expect(bench.score("Str")).to_have_text("Str 19")
    bench.add("end")
    expect(bench.tray).to_contain_text("Ended: Girdle")
    bench.add("level", fields={"Your hit die": "7"})
    expect(bench.health).to_have_text("55 of 55")
    bench.add("petrify", fields={"Your survival roll": "98"})
    expect(bench.tray).to_contain_text("You die")
    bench.add("revive", fields={"Your survival roll": "00"})
    expect(page.locator(".pr-sheet")).to_contain_text("Dead for good")
    bench.press("Heal")
    expect(bench.tray).to_contain_text("dead")
    assert bench.stored()[0]["events"][-1]["kind"] == "revive"


def test_a_helmet_changes_the_perception_checks(page):
    keen = file(rules="2e+perception", perception=17, willpower=12)
    bench = Workbench(page, link_to(keen))
    page.get_by_role("combobox", name="Helmet").select_option("open-face")
    expect(bench.button("Hear noise: 12%")).to_be_visible()
    bench.press("Roll See detail")
    expect(bench.tray).to_contain_text(re.compile(r"Rolled \d+, .* 6"))


def test_convert_reports_and_keeps_the_original(page):
    bench = Workbench(page, link_to(FIGHTER))
    bench.press("More", "Convert")
    page.get_by_role("combobox", name="To", exact=True).select_option("house")
    expect(page.locator("dialog[open]")).to_contain_text("Strength 18/76 becomes 21")
    bench.press("Save as a copy")
    expect(bench.score("Str")).to_have_text("Str 21")
    assert sorted(each["rules"] for each in bench.stored()) == ["2e", "house"]


def test_the_party_and_its_henchmen(phone):
    bench = Workbench(phone, link_to([FIGHTER, file("mage", name="Bel", rules="house")]))
    phone.get_by_role("link", name="Party").click()
    party = phone.get_by_role("region", name="The party")
    strengths = party.get_by_role("row", name=re.compile("^Strength")).get_by_role("cell")
    expect(strengths).to_have_text(["18/76", "12"])
    bench.press("Bel")
    expect(strengths).to_have_text(["18/76"])

    phone.get_by_role("combobox", name="Class").select_option("paladin")
    bench.press("Roll henchmen")
    expect(phone.get_by_role("region", name="Henchmen")).to_be_in_viewport(ratio=0.5)
    bench.press("Keep Henchman 2")
    charisma = party.get_by_role("row", name=re.compile("^Charisma")).get_by_role("cell")
    expect(charisma).to_have_text(["12", re.compile("^1[78]$")])
    assert len(bench.stored()) == 3
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_the_fullest_sheet_and_a_usual_one_each_print_on_one_page(page):
    crowded = file(
        [career("fighter", 9), career("mage", 10), career("cleric", 9), career("thief", 10)],
        events=[event("damage", "con", 1), event("recover", "con")] * 15,
        rules="2e+changing-scores+perception",
        notes="A long note. " * 150,
        race="half-elf",
        name="Bel",
        age=70,
        **{"str": 19, "con": 20, "int": 25, "wis": 25, "perception": 9, "willpower": 9},
    )
    usual = FIGHTER | {"events": [event("damage", "con", 1)] * 3, "notes": "A note. " * 20}
    for character, is_short in [(crowded, False), (usual, True)]:
        Workbench(page, link_to(character))
        expect(page.locator(".pr-sheet")).to_contain_text(character["name"])
        expect(page.locator(".pr-sheet--short")).to_have_count(int(is_short))
        for paper in ["A4", "Letter"]:
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(new_page, scheme):
    page = new_page(width=360, color_scheme=scheme)
    bench = Workbench(page, link_to(FIGHTER | {"events": [event("drain", "con", 3)]}))

    bench.press("Roll Open doors", "Hit points: 30 of 30")
    assert not axe_findings(page, "character-workbench")
    for way in ["Add event", "More", "More/Correct the start", "More/Convert"]:
        bench.press(*way.split("/"))
        expect(page.get_by_role("dialog", name=way.split("/")[-1])).to_be_visible()
        assert not axe_findings(page, "dialog[open]")
        bench.press("Close")
    bench.to_list()
    page.get_by_role("link", name="Party").click()
    bench.press("Roll henchmen")
    expect(bench.button("Keep all")).to_be_visible()
    assert not axe_findings(page, "character-workbench")
    page.get_by_role("link", name="Ann").click()
    bench.press("More", "Delete")
    assert not axe_findings(page, "character-workbench")
