"""The character workbench, as a player uses it."""

import base64
import json
import re
import zlib

from playwright.sync_api import expect

from tests.browser.engine import module
from tests.characters.sheet_support import file

FIGHTER = file("fighter", 5, [10, 5, 5, 5, 5], id="ann", name="Ann", str_="18/76", dex=16, con=17)

RECORDS = """() => new Promise((resolve) => {
    const opening = indexedDB.open("prime-requisite:/some-repo/:characters");
    opening.onupgradeneeded = () => opening.transaction.abort();
    opening.onerror = (event) => resolve({}, event.preventDefault());
    opening.onsuccess = () => {
        const store = opening.result.transaction("records").objectStore("records");
        const [ids, records] = [store.getAllKeys(), store.getAll()];
        opening.result.close();
        records.onsuccess = () =>
            resolve(Object.fromEntries(ids.result.map((id, place) => [id, records.result[place]])));
    };
})"""
REFUSE_WRITES = """(isFull) => {
    window.realPut ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = !isFull ? realPut : () => {
        throw new DOMException("No room", "QuotaExceededError");
    };
}"""


def records(page):
    """What the database holds once this tab has written: a sheet is drawn before that."""
    page.evaluate(f"async () => (await {module('workbench/storage')}).settled()")
    return page.evaluate(RECORDS)


def characters(page, removed=False):
    return [
        json.loads(record["text"])["character"] | {"id": key}
        for key, record in records(page).items()
        if bool(record.get("removed")) == removed
    ]


def link_to(data):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(data).encode()))
    return f"character/#c={packed.decode().rstrip('=')}"


class Workbench:
    def __init__(self, page, address="character/"):
        self.page = page
        page.goto(address)
        self.root = page.locator("character-workbench")
        self.name = page.locator(".pr-sheet__name")
        self.health = page.locator(".pr-health__count")
        self.tiles = page.locator(".pr-tiles--fight > *")
        self.tray = page.locator(".pr-tray")
        self.roster = page.locator(".pr-roster .pr-roster__name")
        self.removed = page.locator(".pr-removed > li")
        self.dialog = page.locator("dialog[open]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def score(self, short_name):
        return self.page.locator(".pr-tiles--scores > *", has_text=re.compile(f"^{short_name}"))

    def add(self, kind, ability=None, fields=None):
        self.press("Add event")
        dialog = self.page.locator("dialog[open]")
        dialog.get_by_role("combobox", name="What happened").select_option(kind)
        if ability:
            dialog.get_by_role("radio", name=ability).check()
        self.fill_dialog(fields or {})
        self.press("Record")

    def fill_dialog(self, fields):
        for name, text in fields.items():
            self.page.locator("dialog[open]").get_by_role("textbox", name=name).first.fill(text)

    def equip(self, fields):
        for name, text in fields.items():
            self.page.get_by_role("textbox", name=name).fill(text)
            self.page.keyboard.press("Enter")

    def to_list(self):
        self.page.locator(".pr-back").click()

    def import_file(self, content, name="character.json"):
        text = content if isinstance(content, str) else json.dumps(content)
        with self.page.expect_file_chooser() as chooser:
            self.press("Import")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})

    def downloaded(self, button):
        with self.page.expect_download() as download:
            button.click()
        return download.value.path().read_text(encoding="utf-8")

    def exported(self):
        self.press("More")
        export = self.page.locator("dialog[open]").get_by_role("button", name="Export")
        return json.loads(self.downloaded(export))

    def copied(self, action):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.press("More", action)
        expect(self.tray).to_contain_text("copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def stored(self):
        return characters(self.page)

    def other_tab(self):
        other = Workbench(self.page.context.new_page(), self.page.url)
        expect(other.health).to_be_visible()
        return other
