"""The character maker, as a player uses it."""

import re

from playwright.sync_api import expect


class Maker:
    def __init__(self, page, address="roll/"):
        self.page = page
        if address:
            page.goto(address)
        self.root = page.locator("character-maker")
        self.scores = self.root.locator(".pr-slot-score")
        self.so_far = self.root.get_by_role("region", name="So far")

    def button(self, name):
        return self.root.get_by_role("button", name=re.compile(f"^{name}"))

    def press(self, *names):
        for name in names:
            self.button(name).first.click()

    def field(self, name):
        return self.root.get_by_role("textbox", name=name, exact=True)

    def choose(self, method):
        self.root.get_by_role("combobox", name="Method").select_option(method)

    def use_real(self, method, numbers):
        if method:
            self.choose(method)
        if not self.field("Numbers rolled").is_visible():
            self.press("Use real dice")
        self.field("Numbers rolled").fill(numbers)
        self.field("Numbers rolled").press("Enter")

    def shows(self, scores):
        expect(self.scores).to_have_text(scores.split() if isinstance(scores, str) else scores)

    def says(self, text):
        expect(self.root.get_by_text(text).first).to_be_visible()
