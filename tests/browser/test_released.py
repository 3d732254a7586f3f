"""What people stored in a released format still opens, whole. The samples are never edited."""

import json

import pytest
from playwright.sync_api import expect

from prime_requisite import load
from tests.browser.hosting import ROOT
from tests.browser.workbench import Workbench

FORMAT_1 = ROOT / "tests/released/format-1"


def sample(name):
    return (FORMAT_1 / name).read_text(encoding="utf-8")


def test_a_ruleset():
    rules = load(FORMAT_1 / "ruleset.yml")
    assert rules.at("abilities.str.rows.18/01-25.melee_damage") == 4
    assert rules.at("abilities.cha.rows.16") == {"max_henchmen": 8, "loyalty": 4}
    assert (rules.methods["heroic"].times, rules.classes["paladin"].minimums["cha"]) == (7, 15)
    assert ("bard" in rules.classes, "willpower" in rules.abilities) == (False, True)
    assert (rules.hit_points.first_level, rules.topics["oaths"].page) == ("maximum", "classes")


def test_a_character_file(run_cli):
    sheet = run_cli("sheet", FORMAT_1 / "character.json", "--json").json
    assert " ".join(sheet["scores"].values()) == "18/00 11 10 11 10 10 8 12"
    assert (sheet["hit_points"]["current"], sheet["hit_points"]["maximum"]) == (26, 30)
    assert (sheet["revivals_left"], len(sheet["ledger"])) == (10, 20)


def from_a_link(page):
    return Workbench(page, sample("link.txt").strip())


def from_storage(page):
    page.add_init_script(f"Object.assign(localStorage, {sample('storage.json')})")
    bench = Workbench(page)
    bench.roster.click()
    return bench


@pytest.mark.parametrize("opened", [from_a_link, from_storage])
def test_a_character_in_the_browser(page, opened):
    bench = opened(page)
    expect(bench.health).to_have_text("26 of 30")
    assert bench.exported() == json.loads(sample("character.json"))
