"""What a browser kept in a released format still opens, whole. The samples are never edited."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import ROOT
from tests.browser.workbench import Workbench

FORMAT_1 = ROOT / "tests/released/format-1"


def sample(name):
    return (FORMAT_1 / name).read_text(encoding="utf-8")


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
