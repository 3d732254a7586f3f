"""The character workbench and the maker, as a player uses them."""

import base64
import json
import re
import zlib

from playwright.sync_api import expect

from prime_requisite.reader.rulesets import load
from prime_requisite.views.workbench import show
from tests.browser.engine import arrive, module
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
STORAGE = f"{module('workbench/store')}.then((store) => store.database)"
SAVE = f"""async ([id, text]) => (await {STORAGE}).write(id, () => [{{ text, changed: 1 }}])"""
CLICK_LINK = """(href) => {
    const link = Object.assign(document.createElement("a"), { href });
    document.querySelector("article").appendChild(link).click();
    link.remove();
}"""
# An iPhone gives each tap a `detail` of 1. Events take their time as they are made.
TAP_TWICE = """(first) => {
    const tap = () => [
        new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }),
        new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }),
    ];
    const taps = [tap(), tap()];
    window.tapOn = (target) => taps.shift().forEach((event) => target.dispatchEvent(event));
    tapOn(first);
}"""


def link_to(data):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(data).encode()))
    return f"character/#c={packed.decode().rstrip('=')}"


def unmarked(character):
    """Without the stamps of its events and the marks of its copies, which differ in every run."""
    plain = {key: value for key, value in character.items() if key != "copies"}
    if "events" in plain:
        plain["events"] = [{k: v for k, v in e.items() if k != "stamp"} for e in plain["events"]]
    return plain


def stored_text(character):
    return json.dumps({"format": 1, "character": character, "brief": ["As it was"]})


class Workbench:
    def __init__(self, page, address="character/"):
        self.page = page
        if address:
            arrive(page, address)
        self.root = page.locator("character-workbench")
        self.name = page.locator(".pr-sheet__name")
        self.health = page.locator(".pr-health__count")
        self.tiles = page.locator("[aria-label='In a fight'] > *")
        self.events = page.locator(".pr-event > button")
        self.tray = page.locator(".pr-tray")
        self.roster = page.locator(".pr-roster .pr-roster__name")
        self.removed = page.locator(".pr-removed > li")
        self.dialog = page.locator("dialog[open]")

    def visit(self, address):
        """Another screen, by a link. After `goto`, Material would draw the page a second time."""
        expect(self.tray).to_be_attached()
        self.page.evaluate(CLICK_LINK, address[address.index("#") :])

    def save(self, character):
        """Straight into storage, just as it is."""
        self.page.evaluate(SAVE, [character["id"], stored_text(character)])

    def open(self, character=FIGHTER):
        """Saves it as the workbench would, and shows its sheet."""
        saved = show(load(character["rules"]), {"id": "someone"} | character).character
        self.save(saved)
        self.show(saved)
        return json.loads(json.dumps(saved))

    def open_as_saved(self, character):
        self.save(character)
        self.show(character)

    def show(self, character):
        self.visit(f"character/#sheet={character['id']}")
        expect(self.health).to_be_visible()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def link(self, name):
        return self.root.get_by_role("link", name=name)

    def box(self, name):
        return self.page.get_by_role("textbox", name=name)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def score(self, short_name):
        return self.page.locator(
            "[data-section=scores] .pr-tile", has_text=re.compile(rf"^\s*{short_name}")
        )

    def add(self, kind, ability=None, fields=None):
        self.press("Add event")
        self.describe(kind, ability, fields)
        self.press("Record")

    def correct(self, number, kind=None, ability=None, fields=None):
        self.page.get_by_role("button", name=f"Correct event {number}.").click()
        expect(self.dialog).to_contain_text("Correct event")
        self.describe(kind, ability, fields)

    def describe(self, kind, ability, fields):
        if kind:
            self.select("What happened", kind)
        if ability:
            self.dialog.get_by_role("radio", name=ability).check()
        self.fill_dialog(fields or {})

    def select(self, name, choice):
        self.page.get_by_role("combobox", name=name, exact=True).select_option(choice)

    def fill_dialog(self, fields):
        for name, text in fields.items():
            self.dialog.get_by_role("textbox", name=name).first.fill(text)

    def tap_outside(self):
        self.page.mouse.click(1, 799)
        expect(self.dialog).to_be_hidden()

    def unfold(self, title):
        heading = self.root.locator(".pr-fold", has_text=re.compile(rf"^\s*{title}"))
        if heading.get_attribute("aria-expanded") == "false":
            heading.click()

    def wear(self, armor):
        self.unfold("Gear")
        self.press("Add or buy gear", "Armor")
        self.select("Item", armor)
        self.press("Add for free")
        expect(self.dialog.get_by_role("status")).to_contain_text(f"Added {armor}")
        self.press("Close")

    def weigh(self, load):
        self.unfold("Gear")
        self.box("Load").fill(load)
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
        text = self.downloaded(self.dialog.get_by_role("button", name="Export"))
        return unmarked(json.loads(text))

    def listed_in(self, button):
        """The characters in the file that it downloads."""
        return list(map(unmarked, json.loads(self.downloaded(self.button(button)))))

    def copied(self, action):
        self.press("More", action)
        expect(self.tray).to_contain_text("copied")
        return self.page.evaluate("navigator.clipboard.readText()")

    def records(self):
        """What the database holds once this tab has written: a sheet is drawn before that."""
        self.page.evaluate(f"async () => (await {STORAGE}).settled")
        return self.page.evaluate(RECORDS)

    def stored(self, removed=False):
        return [
            unmarked(json.loads(record["text"])["character"]) | {"id": key}
            for key, record in self.records().items()
            if bool(record.get("removed")) == removed
        ]

    def fits_the_phone(self):
        return self.page.evaluate("document.documentElement.scrollWidth") == 360


class Maker:
    def __init__(self, page, address=None):
        self.page = page
        if address:
            arrive(page, address)
        self.root = page.locator("character-maker")
        self.scores = self.root.locator(".pr-slot-score")
        self.method = self.root.get_by_role("combobox", name="Method")
        self.so_far = self.root.get_by_role("region", name="So far")

    def button(self, name):
        return self.root.get_by_role("button", name=re.compile(f"^{name}"))

    def press(self, *names):
        for name in names:
            self.button(name).first.click()

    def field(self, name):
        return self.root.get_by_role("textbox", name=name, exact=True)

    def use_real(self, method, numbers):
        if method:
            self.method.select_option(method)
        if not self.field("Numbers rolled").is_visible():
            self.press("Use real dice")
        self.field("Numbers rolled").fill(numbers)
        self.field("Numbers rolled").press("Enter")

    def shows(self, scores):
        expect(self.scores).to_have_text(scores.split() if isinstance(scores, str) else scores)

    def says(self, text):
        expect(self.root.get_by_text(text).first).to_be_visible()
