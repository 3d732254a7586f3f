"""A column that an add-on takes over is struck out while that add-on is in force."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("name", ["dexterity", "screen"])
def test_dexteritys_surprise_gives_way_to_perception(page, name):
    note = page.get_by_text("Surprise adjustment is not used: Perception decides it.")
    cell = page.locator("td:has(.pr-unused)").first
    page.goto(f"2e/{name}/?rules=2e+perception")
    expect(note).to_be_visible()
    expect(cell).to_have_css("text-decoration-line", "line-through")
    page.goto(f"2e/{name}/?rules=2e")
    expect(note).to_be_hidden()
    expect(cell).to_have_css("text-decoration-line", "none")
