"""Python gives in the browser what it gives on this machine."""

import json
from base64 import b64encode

import pytest

from prime_requisite.api import OPERATIONS
from prime_requisite.reader.rulesets import load_library
from prime_requisite.views.pages import select
from prime_requisite_site.site import generate
from prime_requisite_site.starter import starter_archive
from tests.browser.engine import ask
from tests.worker import answer

RULES = {"rules": "2e+changing-scores"}
SHEET = {
    **RULES,
    "character": {
        "format": 1,
        "id": "fixed",
        "name": "Åsa",
        "race": "human",
        "scores": {"str": "18/76", "dex": 12, "con": 17, "int": 10, "wis": 9, "cha": 8},
        "classes": [{"class": "fighter", "level": 2, "hit_dice": [10, 5]}],
        "gear": {"weapon": "1d8"},
        "events": [{"kind": "wound", "points": 2}],
    },
}
CLERIC = {**SHEET["character"], "classes": ["cleric"], "events": []}
THIEF = CLERIC | {"classes": [{"class": "thief", "level": 4}]}
ROLL = {**SHEET, "situation": {"seed": 7, "plus": 1}}
HELD = {"slot": "weapon", "place": 0, "name": "weapon"}
BASE = """format: 1
id: fen
title: Fen & <Marsh>
extends: 2e+perception
abilities:
  cha:
    table: |
      score,max_henchmen
      17–18,12
methods:
  heroic: {name: Héroïque, roll: 4d6dl1, text: "*Roll* 3d6, and see [[abilities.str]]."}
classes: {bard: null}
topics: {far: {text: "[Far](https://bücher.example/ä) &amp; away &hearts;"}}
"""
ADD_ON = "format: 1\nid: fen\ntitle: Fen\nkind: add-on\nraces: {elf: {minimums: {str: 9}}}\n"
SAVED = {
    f"{name}.{'yml' if name == 'utf-16' else 'csv'}": b64encode(BASE.encode(name)).decode()
    for name in ("utf-16", "utf-32", "cp1252")
}
DRAFT = {"text": BASE}
UNSEEDED = {"making.henchmen", "sheet.convert"}
MISTAKES = [
    ("dice.roll", {"expression": "4d6r1"}),
    ("making.methods", {"rules": "hoose"}),
    ("sheet.record", {**SHEET, "event": {"kind": "drian", "ability": "strenght"}}),
]


def requests():
    def begun(method, **changes):
        view = answer("making.begin", {"rules": "house", "method": method, "seed": 1})["result"]
        return {"rules": "house", "draft": view["draft"] | changes}

    return [
        ("dice.roll", {"expression": "4d6ro1dl1 + 2d4! × 3", "seed": 7}),
        ("dice.check", {**RULES, "effect": "bend_bars", "target": 30, "seed": 7}),
        ("editor.change", {**DRAFT, "edit": {"action": "copy", "path": ["races", "elf"]}}),
        ("editor.check", {"text": f"{BASE}clases: [1"}),
        ("editor.download", {**DRAFT, "starter": b64encode(starter_archive()).decode()}),
        ("editor.for_players", {"text": f"{BASE}# Ours."}),
        ("editor.form", {**DRAFT, "at": "abilities.cha"}),
        ("editor.open", {"files": SAVED}),
        ("editor.preview", {**DRAFT, "at": None}),
        ("linked.changes", {"kept": ADD_ON, "arriving": BASE}),
        ("linked.make", {"text": ADD_ON}),
        ("linked.screen", {"choice": "bx+~fen", "name": "screen/fight", "texts": {"~fen": ADD_ON}}),
        ("gear.shop", SHEET),
        ("gear.form", {**SHEET, "held": HELD}),
        ("gear.take", {**SHEET, "slot": "pack", "item": {"name": "20 arrows"}}),
        ("gear.alter", {**SHEET, "held": HELD, "changes": {"like": "dagger"}}),
        ("gear.count", {**SHEET, "held": HELD, "by": 1}),
        ("gear.lead", {**SHEET, "held": HELD}),
        ("gear.drop", {**SHEET, "held": HELD}),
        ("gear.pay", {**SHEET, "amount": "1.5", "coin": "gp", "is_gain": True}),
        ("lookup.index", RULES),
        ("making.methods", RULES),
        ("making.begin", {**RULES, "method": "vi", "seed": 7}),
        ("making.show", begun("dice")),
        ("making.spread", {**RULES, "text": "Str 18.76, Dex 9"}),
        ("making.place", {**begun("dice"), "roll": 0, "ability": "con"}),
        ("making.buy", {**begun("points"), "ability": "con", "points": -1}),
        ("making.arrange", begun("points", classes=["paladin"])),
        ("making.henchmen", {**RULES, "class_id": "thief", "count": 2}),
        ("making.henchmen_form", RULES),
        ("party.member", SHEET),
        ("party.record", {"all_rules": ["2e"], "characters": [CLERIC], "event": {"kind": "rest"}}),
        ("sheet.merge", {**SHEET, "arriving": CLERIC, "earlier": [], "picks": {}}),
        ("sheet.start_form", SHEET),
        ("sheet.show", SHEET),
        ("sheet.forms", SHEET),
        ("sheet.remove", {**SHEET, "place": 0}),
        ("sheet.record", {**SHEET, "event": {"kind": "drain", "ability": "con", "points": 3}}),
        ("sheet.correct", {**SHEET, "start": {"hit_points": "22", "scores": {"con": "15"}}}),
        ("sheet.roll_attack", {**ROLL, "weapon": 0, "attack": "melee"}),
        ("sheet.roll_damage", {**ROLL, "weapon": 0, "attack": "melee"}),
        ("sheet.roll_sum", {**ROLL, "value": "initiative"}),
        ("sheet.roll_effect", {**ROLL, "effect": "open_doors", "ability": "str"}),
        ("sheet.roll_foe", {**ROLL, "character": CLERIC, "table": "turn-undead", "foe": "ghoul"}),
        ("sheet.roll_score", {**ROLL, "ability": "dex"}),
        ("sheet.roll_value", {**ROLL, "value": "save_spell"}),
        ("sheet.skill_points", {**SHEET, "character": THIEF, "class_id": "thief", "spread": True}),
        ("sheet.text", SHEET),
        ("sheet.convert", {**SHEET, "to": "house"}),
        ("odds.expressions", {"text": "4d6dl1, 1d6!, 60d100", "target": "12"}),
        ("odds.choices", RULES),
        ("odds.method", {**RULES, "method": "vi"}),
        ("odds.minimums", {**RULES, "scores": {"cha": "17"}}),
        ("odds.rank", {**RULES, "method": "v", "total": 75}),
        ("compare.pair", {"left": "2e", "right": "house"}),
        ("compare.across", {"all_rules": ["2e", "osric"]}),
    ]


def test_every_request_runs_on_the_trimmed_library(page):
    samples = requests()
    assert {op for op, _ in samples} == OPERATIONS.keys(), "Give every request a sample."

    page.goto("./")
    for op, arguments in samples:
        given = ask(page, op, arguments)
        assert "result" in given, (op, given)
        assert op in UNSEEDED or given == answer(op, arguments), op
    for op, arguments in MISTAKES:
        assert ask(page, op, arguments)["error"] == answer(op, arguments)["error"]


def unmarked(text):
    """Without the two things that tell linked rules from any others."""
    return text.replace("~fen", "fen").replace(" (linked)", "")


@pytest.mark.parametrize("text", [BASE, ADD_ON], ids=["base", "add-on"])
def test_pages_and_the_index_are_those_of_a_build(page, write_ruleset, text):
    page.goto("./")
    made = ask(page, "linked.make", {"text": text})["result"]
    files = {unmarked(address): unmarked(file) for address, file in made["files"].items()}
    site = generate(select(load_library([write_ruleset(text)])))

    pages = {each.address: each.html for each in site.pages if each.ruleset == "fen"}
    assert {at: json.loads(files[at])["html"] for at in files if at.endswith("/")} == pages
    data = {at: file.decode() for at, file in site.files.items() if at.startswith("fen/")}
    assert {at: files[at] for at in files if "." in at} == data

    def built_index(choice):
        return json.loads(site.files[f"{site.assets}/data/lookup/{choice.replace('+', '/')}.json"])

    choice = unmarked(made["choice"])
    index, base = built_index(choice), built_index(choice.partition("+")[0])
    index["tables"] = {path: it or base["tables"][path] for path, it in index["tables"].items()}
    assert (json.loads(unmarked(made["index"])), len(pages) > 3) == (index, True)
