"""Links to rules, and the editor as a referee uses it."""

import base64
import zlib
from textwrap import dedent

from playwright.sync_api import expect

from tests.browser.engine import module

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def ruleset(body="", hit=3, title="Fen", extends="2e"):
    cell = f"abilities:\n  str:\n    rows:\n      16: {{melee_hit: +{hit}}}\n"
    return f"format: 1\nid: fen\ntitle: {title}\nextends: {extends}\n{cell}{dedent(body)}"


def code_of(text):
    data = text if isinstance(text, bytes) else text.encode()
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def link_to_rules(text):
    return f"linked/#r={code_of(text)}"


def look_up(page, query):
    page.get_by_role("textbox", name="Look up").fill(query)
    return page.locator("look-up").get_by_role("status")


def take(page, text, site=""):
    """Opens a link to rules that are new to the browser."""
    page.goto(site + link_to_rules(text))
    expect(page.get_by_role("textbox", name="Look up")).to_be_visible()


class Editor:
    def __init__(self, page, address="edit/"):
        self.page = page
        if address:
            page.goto(address)
        self.pane = page.get_by_role("tabpanel").first
        self.beside = page.get_by_role("region", name="As players will see it")
        self.status = page.get_by_role("status")
        self.tray = page.locator(".pr-tray")
        self.box = page.get_by_role("textbox", name="Ruleset file")

    def tab(self, name):
        self.page.get_by_role("tab", name=name).click()

    def press(self, *names):
        for name in names:
            self.page.get_by_role("button", name=name, exact=True).click()

    def go(self, *names):
        for name in names:
            self.pane.get_by_role("link", name=name, exact=True).click()
            expect(self.pane.get_by_role("heading", name=name, exact=True)).to_be_visible()

    def cell(self, column, score):
        return self.page.get_by_role("textbox", name=f"{column}, Score {score}", exact=True)

    def write(self, text):
        self.tab("Text")
        self.box.fill(text)

    def expect_text(self, wanted):
        self.tab("Text")
        expect(self.box).to_have_value(wanted)

    def wait_until_stored(self):
        self.page.evaluate(f"async () => (await {module('editor/drafts')}).database.settled")

    def choose_files(self, files):
        self.press("More", "Open or start other rules")
        with self.page.expect_file_chooser() as chooser:
            self.press("Open")
        given = [{"name": n, "mimeType": "text/plain", "buffer": b} for n, b in files.items()]
        chooser.value.set_files(given)

    def copied_link(self):
        self.press("Copy link")
        expect(self.tray).to_contain_text("Link copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def downloaded(self, item):
        with self.page.expect_download() as download:
            self.press("More", item)
        return download.value
