"""Making a character on the roller's page and in the workbench."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import axe_findings
from tests.browser.maker import Maker
from tests.browser.workbench import Workbench


def test_each_method_gives_a_seed_the_scores_of_the_command_line(page, run_cli):
    maker = Maker(page, "roll/?seed=7")
    for method in ["i", "ii", "iii", "iv", "v", "vi"]:
        (made,) = run_cli("generate", "--method", method, "--seed", 7, "--json").json
        maker.choose(method)
        maker.press("Roll scores")
        if method == "vi":
            maker.press("Arrange for me")
        maker.shows(list(made["scores"].values()))
        expect(maker.so_far).to_contain_text(f"age {made['age']}")
        maker.says(f"of sets by Method {method.upper()}.")


def test_in_order_and_a_choice_from_each_pair(page):
    maker = Maker(page)
    maker.use_real("i", "1 2 3")
    maker.says("You gave 3 numbers. Give the 6 totals")
    maker.use_real("i", "18 9 10 11 12 13")
    maker.shows("18 9 10 11 12 13")
    maker.press("Fighter")
    expect(maker.scores.first).to_have_text(re.compile(r"18/\d\d"))
    maker.press("Mage")
    maker.shows("18 9 10 11 12 13")

    maker.use_real("ii", "12 5 18 8 10 15 9 12 6 11 10 7")
    maker.shows("12 18 15 12 11 10")
    expect(maker.button("Dwarf")).to_contain_text("Dex 17 or less, you have 18")
    maker.press("Keep 8 for Dexterity")
    maker.shows("12 8 15 12 11 10")
    expect(maker.button("Dwarf")).to_contain_text("Con +1, Cha −1")


def test_arranging_by_keyboard_and_from_the_totals_not_kept(page):
    maker = Maker(page)
    maker.use_real("iv", "12 5 6 8 10 15 9 12 6 11 10 7")
    maker.shows("12 10 15 12 11 10")
    maker.button("Strength").focus()
    for key in ["Enter", "Tab", "Tab", "Space"]:
        page.keyboard.press(key)
    maker.shows("15 10 12 12 11 10")
    expect(maker.button("Constitution")).to_be_focused()
    maker.press("Spare 5", "Charisma")
    maker.shows("15 10 12 12 11 5")


def test_dice_are_placed_one_by_one_under_the_cap(phone):
    maker = Maker(phone)
    maker.use_real("vi", "6 6 6 6 6 6 6")
    maker.press("Strength", "Strength")
    maker.says("That would make Strength 20. No score may pass 18")
    maker.shows("14 8 8 8 8 8")
    maker.press("Take 6 back from Strength")
    maker.shows("8 8 8 8 8 8")
    expect(maker.so_far).to_contain_text("7 dice to place")
    maker.press("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
    maker.shows("14 14 14 14 14 14")
    expect(maker.button("Open the sheet")).to_be_enabled()
    assert phone.evaluate("document.documentElement.scrollWidth") <= 360


def test_point_buy_and_a_percentile_that_adds_to_strength(page):
    maker = Maker(page, "roll/?rules=house")
    maker.choose("points")
    maker.press("Spend points", "Raise Strength")
    expect(maker.so_far).to_contain_text("1 over")
    maker.press("Fighter", "Arrange for a fighter")
    maker.root.get_by_text("Level, hit dice and age").click()
    maker.field("Percentile roll").press_sequentially("76")
    maker.shows("21 10 10 10 9 9")


def test_a_paladin_is_arranged_survives_a_rule_link_and_reaches_the_sheet(phone):
    maker = Maker(phone)
    maker.use_real("v", "17 13 12 9 8 15")
    expect(maker.button("Paladin")).to_contain_text("Cha 17, you have 15")
    maker.press("Race and class")
    expect(maker.button("Dwarf")).to_be_focused()
    expect(maker.button("Fighter")).to_be_in_viewport()
    maker.press("Paladin", "Arrange for a paladin")
    maker.shows("15 9 12 8 13 17")
    maker.field("Name").press_sequentially("<img src=x>")
    maker.root.get_by_role("link", name="Charisma 17").click()
    expect(phone).to_have_url(re.compile("2e/charisma/#cha-17"))
    phone.go_back()
    maker.shows("15 9 12 8 13 17")
    phone.reload()
    expect(maker.field("Name")).to_have_value("<img src=x>")
    maker.press("Open the sheet")
    expect(phone.locator("character-workbench")).to_contain_text("Human paladin 1")
    expect(phone.locator("character-workbench")).to_contain_text("<img src=x>")


def test_an_existing_multi_class_character(page):
    maker = Maker(page, "roll/?rules=2e+perception")
    maker.choose("an existing character")
    maker.press("Type scores")
    maker.field("Strength").focus()
    for score in ["18/101", "12", "14", "16", "9", "10", "13"]:
        page.keyboard.type(score)
        page.keyboard.press("Enter")
    expect(maker.so_far).to_contain_text("Strength: A percentile runs from 01 to 00")
    maker.field("Strength").fill("18/00")
    maker.press("Elf")
    maker.root.get_by_text("Multi-class").click()
    maker.press("Fighter . mage")
    maker.root.get_by_text("Level, hit dice and age").click()
    maker.field("Fighter level").fill("3")
    maker.field("Hit points").fill("17")
    expect(maker.so_far).to_contain_text("Elf fighter 3 / mage 1 · 17 hit points")
    maker.says("Perception 13")


def test_on_a_phone_the_effects_follow_the_scores_and_can_be_folded_away(phone):
    maker = Maker(phone)
    maker.use_real("iii", "17 9 10 11 12 13")
    first = maker.root.get_by_role("link", name="Strength 17")
    expect(first).to_be_in_viewport()
    expect(maker.scores.first).to_be_in_viewport()
    assert first.bounding_box()["y"] + 50 < maker.so_far.bounding_box()["y"]
    maker.root.get_by_text("What the scores give").click()
    maker.press("Strength", "Dexterity")
    maker.shows("9 17 10 11 12 13")
    expect(maker.root.get_by_text("Dexterity 17")).to_be_hidden()


def test_rolling_again_keeps_the_earlier_sets(phone):
    maker = Maker(phone)
    maker.use_real("v", "17 13 12 9 8 15")
    maker.press("Paladin", "Arrange for a paladin")
    maker.field("Name").fill("Ann")
    maker.use_real("i", "3 4 5 6 7 8")
    maker.shows("3 4 5 6 7 8")
    expect(maker.field("Name")).to_be_empty()
    phone.reload()
    maker.press("Earlier set")
    maker.shows("15 9 12 8 13 17")
    expect(maker.field("Name")).to_have_value("Ann")
    expect(maker.root.locator("[aria-live]")).to_contain_text("Set 1 of 2")
    expect(maker.button("Earlier set")).to_be_disabled()
    expect(maker.button("Earlier set")).to_be_focused()
    maker.press("Later set")
    maker.shows("3 4 5 6 7 8")

    phone.goto("roll/?rules=house")
    maker.press("Earlier set")
    maker.says("This set was rolled under other rules.")
    phone.goto("roll/?rules=2e")
    maker.shows("15 9 12 8 13 17")


def test_sets_that_format_1_kept_in_the_tab_come_along_once(page):
    rolls = {
        ability: [place] for place, ability in enumerate(["str", "dex", "con", "int", "wis", "cha"])
    }
    draft = {"method": "i", "seed": 1, "placing": {"rolls": rolls, "bought": {}}, "race": "human"}
    drafts = [
        draft | {"real": "17 16 15 15 14 15", "classes": ["fighter"], "typed": {"name": "Ann"}},
        draft | {"real": "9 9 9 9 9 9", "classes": [], "typed": {}},
    ]
    page.goto("./")
    page.evaluate(
        """kept => sessionStorage.setItem(
            "prime-requisite:/some-repo/:sets:/some-repo/roll/:null", JSON.stringify(kept))""",
        {"drafts": drafts, "place": 0},
    )
    for _ in range(2):
        maker = Maker(page)
        maker.shows("17 16 15 15 14 15")
        expect(maker.field("Name")).to_have_value("Ann")
        maker.says("Set 1 of 2")


@pytest.mark.parametrize(
    ("rules", "method", "choices", "summary"),
    [
        ("2e", "v", ["Fighter", "Dual-class", "Fighter, then thief"], "fighter 2, then thief 1"),
        ("2e+perception+changing-scores", "iv", ["Mage"], "Human mage 1"),
        ("eob3", "iii", ["Elf", "Multi-class", "Fighter / mage"], "Elf fighter 1 / mage 1"),
        ("osric", None, ["Dwarf", "Thief"], "Dwarf thief 1"),
        ("house", None, ["Cleric"], "Human cleric 1"),
    ],
)
def test_the_workbench_saves_what_its_maker_makes_once(phone, rules, method, choices, summary):
    bench = Workbench(phone, f"character/?rules={rules}")
    phone.get_by_role("link", name="New character").click()
    maker = Maker(phone, None)
    spares = " 3" * 6 if method == "iv" else ""
    apart = " 10 10" if "perception" in rules else ""
    maker.use_real(method, f"16 17 15 14 13 12{spares}{apart}")
    for choice in choices:
        maker.root.get_by_text(re.compile(f"^{choice}( ⇄)?$")).first.click()
    expect(maker.so_far).to_contain_text(summary)
    maker.button("Open the sheet").evaluate("button => { button.click(); button.click() }")
    expect(bench.root.locator(".pr-sheet")).to_contain_text(summary)
    bench.press("Give a name")
    phone.get_by_role("textbox", name="Name").fill("Ann")
    phone.keyboard.press("Enter")
    expect(bench.name).to_have_text("Ann")
    phone.go_back()
    expect(bench.roster).to_have_text(["Ann"])


def test_the_workbench_leaves_the_look_of_the_maker_alone(new_page):
    def dice_to_place(address):
        maker = Maker(new_page(width=360), address)
        maker.use_real("vi", "1 2 3 4 5 6 6")
        box = maker.root.get_by_role("group", name="To place").bounding_box()
        return box["width"], box["height"]

    assert dice_to_place("character/#new") == dice_to_place("roll/")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing(new_page, scheme):
    page = new_page(width=360, color_scheme=scheme, reduced_motion="reduce")
    maker = Maker(page, "character/?seed=7#new")
    for method in ["ii", "iv", "vi"]:
        maker.choose(method)
        maker.press("Roll scores", "Fighter")
        expect(maker.button("Fighter").first).to_have_attribute("aria-pressed", "true")
        assert not axe_findings(page, "character-workbench")
    maker.choose("an existing character")
    maker.press("Type scores")
    maker.field("Strength").fill("x")
    expect(maker.field("Strength")).to_have_attribute("aria-invalid", "true")
    assert not axe_findings(page, "character-workbench")
    maker = Maker(page, "roll/?rules=house")
    maker.choose("points")
    maker.press("Spend points", "Raise Strength")
    expect(maker.so_far).to_contain_text("1 over")
    assert not axe_findings(page, "character-maker")
