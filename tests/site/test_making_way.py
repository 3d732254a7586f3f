"""A referee's addresses stay theirs when a later release has a page that would take one."""

import pytest

from prime_requisite.codec import decode, encode
from prime_requisite.reader.rulesets import load_library
from prime_requisite.rules.library import Library
from prime_requisite.views.addresses import address
from prime_requisite_site.plugin.pages import making_way
from tests.site.reading import ONLY_OURS, build_project, dead_links, read

FILES = {
    "mkdocs.yml": f"site_name: Mine\nplugins: [{ONLY_OURS}]",
    "rules/attacks.yml": """
        format: 1
        id: attacks
        title: Ours
        extends: 2e
        abilities:
          skl: {name: Skills, roll: 3d6, text: What you were taught.}
          atk: {name: Attacks, roll: 3d6}
        classes: {index: {name: Archivist}}
    """,
    "rules/knacks.yml": """
        format: 1
        id: knacks
        title: Knacks
        kind: add-on
        extends: attacks
        abilities: {sav: {name: Saves, roll: 3d6}}
        tables: {warrior-saves: {rows: {1: {save_wand: 15}}}}
    """,
    "docs/index.md": """
        ---
        render_macros: true
        ---
        {{ link("pages.spells") }} {{ link("classes.fighter") }} {{ link("wizard-saves 3") }}

        {{ table("turn-undead") }}

        {{ table("weapons") }}

        A roll of {{ value("wizard-saves 3 save_wand") }} saves.
    """,
    "docs/attacks/spells.md": "# Our spell list",
    "docs/attacks/classes/fighter/index.md": "# Our fighters",
    "docs/attacks/tables/weapons.csv": "ours",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build_project(tmp_path_factory.mktemp("way"), FILES)


def title(site, at):
    return read(site, at).all("h1")[0].text


def test_theirs_stay_and_ours_move_aside(site):
    assert "What you were taught." in read(site, "attacks/skills").text
    assert title(site, "attacks/spells") == "Our spell list"
    assert title(site, "attacks/classes/fighter") == "Our fighters"
    assert (site / "attacks/tables/weapons.csv").read_text() == "ours"
    for moved, anchor in {
        "attacks/skills-rules": "table-skills-by-race",
        "attacks/attacks-rules": "table-warrior-attacks",
        "attacks/spells-rules": "table-wizard-spells",
        "attacks/classes/fighter-rules": "level-1",
        "knacks/saves-rules": "table-warrior-saves",
        "attacks/saves": "table-wizard-saves",
    }.items():
        assert anchor in read(site, moved).values("id")
    assert title(site, "attacks/classes/index") == "Archivist Ours"
    assert dead_links(site) == []


def test_macros_link_to_and_embed_the_new_rules(site):
    (article,) = read(site, "").all("article")
    assert article.all("p")[0].values("href") == [
        "attacks/spells-rules/",
        "attacks/classes/fighter-rules/",
        "attacks/saves/#wizard-saves-3",
    ]
    assert len(article.all("table")) == 3
    assert "Destroyed" in article.text
    assert "A roll of 11 saves." in article.text


def test_the_tools_link_to_where_a_page_has_moved(site):
    library = making_way(load_library([site.parent / "rules"]), site.parent / "docs")
    rules = decode(Library, encode(library)).resolve("attacks+knacks")
    assert address(rules, "tables.wizard-spells") == "attacks/spells-rules/#table-wizard-spells"
    assert address(rules, "tables.wizard-saves") == "attacks/saves/#table-wizard-saves"


def test_the_editor_and_the_page_of_linked_rules_move_aside(tmp_path):
    files = {
        "mkdocs.yml": FILES["mkdocs.yml"],
        "rules/edit.yml": "format: 1\nid: edit\ntitle: Our edit\nextends: 2e",
        "docs/linked.md": "# Our friends",
    }
    site = build_project(tmp_path, files)
    assert (title(site, "edit"), title(site, "linked")) == ("Our edit", "Our friends")
    assert read(site, "linked-rules").all("linked-rules")
    ways_in = [href for href in read(site, "edit/strength").values("href") if "from=" in href]
    assert (ways_in, dead_links(site)) == (["../../edit-rules/?at=abilities.str&from=edit"], [])
