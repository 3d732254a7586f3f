"""Dice and checks as buttons that roll where they stand."""

import re

from markupsafe import Markup, escape

from prime_requisite.dice import parse
from prime_requisite.errors import RulesError
from prime_requisite.rules.model import Cell, Effect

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


def die_to_roll(effect: Effect, cell: Cell | None) -> str | None:
    """None for a cell that is no check, or one whose result is certain."""
    in_doubt = effect.check and isinstance(cell, int) and 0 < cell < effect.check.die
    return f"d{effect.check.die}" if effect.check and in_doubt else None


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
