"""Dice and checks as buttons that roll where they stand."""

import re

from markupsafe import Markup, escape

from prime_requisite.dice import parse
from prime_requisite.errors import RulesError

_DICE = r"\d{0,4}[dD](?:\d{1,4}|%)(?:[kd][hl]?\d{0,3}|(?:r[or][<>=]{0,2}|min|max)\d{1,4})*"
_OPERATOR = r"(?: ?[+−×] ?|[-x*])"
DICE_IN_TEXT = re.compile(
    rf"(?<![\w/#.-])(?:\d{{1,4}}\+)?{_DICE}(?:{_OPERATOR}(?:{_DICE}|\d{{1,4}}))*(?![\w%]|[.,]\d)"
)
"""What looks like dice in a sentence. The parser has the last word."""


def roll_button(dice: str, label: str | None = None, **data: object) -> Markup:
    attributes = Markup().join(Markup(' data-{}="{}"').format(*item) for item in data.items())
    button = Markup('<button type="button" class="pr-roll" data-roll="{}"{}>{}</button>')
    return button.format(dice, attributes, label or dice)


def can_roll(text: str) -> bool:
    try:
        return bool(parse(text).groups)
    except RulesError:
        return False


def with_dice(text: str) -> Markup:
    """Plain text as HTML, with its dice as buttons."""
    pieces, end = [], 0
    for match in DICE_IN_TEXT.finditer(text):
        if can_roll(match[0]):
            pieces += [escape(text[end : match.start()]), roll_button(match[0])]
            end = match.end()
    return Markup().join([*pieces, text[end:]])
