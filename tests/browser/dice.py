"""Typing dice, as on the roller and the odds page."""


def enter(page, text):
    box = page.get_by_role("textbox", name="Dice")
    box.fill(text)
    box.press("Enter")
