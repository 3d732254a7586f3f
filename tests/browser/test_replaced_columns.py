"""A column that an add-on takes over is struck out while that add-on is in force."""

import pytest
from playwright.sync_api import expect

from tests.site.reading import write_project

NOTE = "Surprise adjustment is not used: Perception decides it."


@pytest.mark.parametrize("name", ["dexterity", "screen"])
def test_dexteritys_surprise_gives_way_to_perception(page, name):
    note = page.get_by_text(NOTE)
    cell = page.locator("td:has(.pr-unused)").first
    page.goto(f"2e/{name}/?rules=2e+perception")
    expect(note).to_be_visible()
    expect(cell).to_have_css("text-decoration-line", "line-through")
    page.goto(f"2e/{name}/?rules=2e")
    expect(note).to_be_hidden()
    expect(cell).to_have_css("text-decoration-line", "none")


def test_so_it_does_in_a_table_that_the_screen_takes_from_another_add_on(
    new_page, build_site, tmp_path
):
    files = {
        "mkdocs.yml": """
            site_name: Host
            theme: {name: material, font: false}
            plugins: [search, prime-requisite: {built_in: [2e, perception]}]
        """,
        "docs/index.md": "# Home",
        "rules/deft.yml": """
            format: 1
            id: deft
            title: Deft
            kind: add-on
            abilities: {dex: {rows: {18: {missile_hit: +3}}}}
        """,
    }
    page = new_page(build_site(write_project(tmp_path, files)))
    page.goto("2e/screen/?rules=2e+deft+perception")
    expect(page.locator(".pr-screen mark")).to_have_text("+3")
    expect(page.get_by_text(NOTE)).to_be_visible()
