"""Nothing is lost."""

import json

from playwright.sync_api import expect

from tests.browser.workbench import FIGHTER, Workbench, link_to
from tests.characters.sheet_support import wound

HURT = FIGHTER | {"events": [wound(5)]}


def test_a_character_that_is_already_here_is_never_silently_replaced(page):
    bench = Workbench(page, link_to(FIGHTER))
    expect(bench.health).to_have_text("45 of 45")
    page.goto(link_to(FIGHTER) + ").")
    expect(bench.health).to_have_text("45 of 45")
    assert len(bench.stored()) == 1

    page.goto(link_to(HURT))
    expect(page.locator("dialog[open]")).to_contain_text("Ann is already here")
    bench.press("Close")
    expect(bench.roster).to_have_text(["Ann"])
    assert "events" not in bench.stored()[0]

    bench.import_file(HURT)
    bench.press("Keep both")
    expect(bench.health).to_have_text("40 of 45")
    assert len(bench.stored()) == 2

    page.goto(link_to(FIGHTER | {"events": [wound(9)]}))
    bench.press("Update it")
    expect(bench.health).to_have_text("36 of 45")
    assert len(bench.stored()) == 2
    bench.to_list()
    bench.press("Restore")
    assert sorted(len(each.get("events", [])) for each in bench.stored()) == [0, 1, 1]


def test_deleting_can_be_undone_even_after_a_reload(page):
    bench = Workbench(page, link_to(HURT))
    bench.press("More", "Delete")
    assert bench.stored() == []
    bench.press("Undo")
    page.get_by_role("link", name="Ann").click()
    bench.press("More", "Delete")
    page.reload()
    bench.press("Restore")
    assert [(each["id"], each["events"]) for each in bench.stored()] == [("ann", [wound(5)])]


def test_entries_that_cannot_open_are_kept_and_reported(page):
    bench = Workbench(page, link_to(FIGHTER))
    expect(bench.health).to_be_visible()
    entries = {
        "damaged": '{"format": 1, "char',
        "newer": json.dumps({"format": 2, "character": {"name": "Newt"}}),
        "orphan": json.dumps(
            {"format": 1, "character": FIGHTER | {"name": "Old", "rules": "gone"}}
        ),
    }
    page.evaluate(
        """entries => Object.entries(entries).forEach(([id, text]) =>
            localStorage.setItem(`prime-requisite:/some-repo/:character:${id}`, text))""",
        entries,
    )
    bench.to_list()
    expect(bench.roster).to_have_text(["Ann", "Newt", "Old", "Unreadable entry"])
    expect(bench.root).to_contain_text("A newer version of this site saved it.")
    assert bench.downloaded(bench.button("Export").last) == entries["damaged"]

    page.get_by_role("link", name="Old").click()
    expect(bench.root).to_contain_text('Unknown ruleset "gone"')
    expect(bench.root).to_contain_text("18/76")
    assert json.loads(bench.downloaded(bench.button("Export")))["rules"] == "gone"
    bench.press("Open a copy in AD&D 2e")
    expect(bench.health).to_have_text("45 of 45")
    assert set(entries.values()) < set(page.evaluate("Object.values(localStorage)"))


def test_full_storage_is_said_and_the_change_can_be_exported(page):
    bench = Workbench(page, link_to(FIGHTER))
    expect(bench.health).to_be_visible()
    page.evaluate(
        """() => {
            for (let size = 1 << 22, n = 0; size; n++) {
                try { localStorage.setItem(`f${n}`, "x".repeat(size)) } catch { size >>= 1 }
            }
        }"""
    )
    bench.press("Wound")
    expect(bench.health).to_have_text("44 of 45")
    expect(bench.root).to_contain_text("storage is full, so your changes are not saved")
    assert json.loads(bench.downloaded(bench.button("Export")))[0]["events"] == [wound(1)]

    page.evaluate("localStorage.removeItem('f0')")
    bench.press("Wound")
    expect(bench.root).not_to_contain_text("storage is full")
    assert bench.stored()[0]["events"] == [wound(1)] * 2


def test_blocked_storage_is_said_and_the_sheet_still_works(page):
    page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
            get() { throw new DOMException("Denied", "SecurityError") } })"""
    )
    bench = Workbench(page, link_to(FIGHTER))
    bench.press("Wound")
    expect(bench.health).to_have_text("44 of 45")
    expect(bench.root).to_contain_text("This browser blocks storage")
    assert bench.exported()["events"] == [wound(1)]


def test_two_tabs_and_two_sites_keep_each_others_characters(page, host, site_dir):
    host.sites["/other-repo/"] = site_dir
    first = Workbench(page, link_to(FIGHTER))
    expect(first.health).to_be_visible()
    second = Workbench(page.context.new_page(), page.url)
    second.press("Wound")
    expect(first.health).to_have_text("44 of 45")
    first.press("Wound")
    expect(second.health).to_have_text("43 of 45")

    second.page.goto(f"/other-repo/{link_to(HURT)}")
    expect(second.health).to_have_text("40 of 45")
    page.reload()
    expect(first.health).to_have_text("43 of 45")


def test_names_stay_text(page):
    names = ["<img src=x>", "=1+1", "{{ 7*7 }}"]
    characters = [FIGHTER | {"id": name, "name": name} for name in names]
    bench = Workbench(page, link_to(characters))
    for name in names:
        page.get_by_role("link", name=name).click()
        expect(bench.name).to_have_text(name)
        assert bench.exported()["name"] == name
        assert bench.copied("Copy as text").startswith(f"{name}, Human fighter 5")
        page.goto(bench.copied("Copy link"))
        expect(bench.health).to_be_visible()
        bench.to_list()
    assert sorted(bench.roster.all_inner_texts()) == names
    expect(bench.root.locator("img")).to_have_count(0)


def test_a_bad_file_or_link_names_its_cause(page):
    bench = Workbench(page)
    for content, name, cause in [
        ("name: Ann", "ann.yml", "Only the command line reads YAML"),
        ('{"name": ', "ann.json", "ann.json is not a JSON character file"),
        ("[7]", "ann.json", "There is no character in it"),
        ("[" * 5000 + "]" * 5000, "ann.json", "nests past 20 levels"),
        (" " * 1_000_001, "ann.json", "The limit is 1 MB"),
    ]:
        bench.import_file(content, name)
        expect(bench.tray).to_contain_text(cause)
    for data, cause in [
        (FIGHTER | {"race": "dwraf"}, 'Did you mean "dwarf"?'),
        ({"format": 2}, "in format 2"),
    ]:
        bench.import_file(data)
        expect(page.locator("dialog[open]")).to_contain_text(cause)
        bench.press("Close")
    for link, cause in [
        (link_to(FIGHTER)[:-9], "cut short or damaged"),
        (link_to({"notes": "x" * 20_000_000}), "The limit is 1 MB once unpacked"),
    ]:
        page.goto(link)
        expect(bench.root).to_contain_text(cause)
    assert bench.stored() == []
