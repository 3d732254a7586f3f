"""What hand-written pages gain: dice that roll, and HTML from macros that Markdown leaves be."""

import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.util import ETX, STX

from .pages.buttons import DICE_IN_TEXT, can_roll, roll_button

_SEALED = re.compile("\ue000((?:[0-9a-f]{2})*)\ue001")


def sealed(html: str) -> str:
    """HTML in a form that no other extension can read a ruleset's text in, or alter."""
    inert = html.replace(STX, "").replace(ETX, "")  # These frame Markdown's own placeholders.
    return f"\ue000{inert.encode().hex()}\ue001"


class RulesExtension(Extension):
    rolls_dice = False
    """Set for each page: a host's own pages are left alone."""

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_Unseal(md), "prime-requisite-macros", 29)
        if self.rolls_dice:
            dice = _Dice(DICE_IN_TEXT.pattern, md)
            md.inlinePatterns.register(dice, "prime-requisite-dice", 5)


class _Unseal(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return [_SEALED.sub(self._stash, line) for line in lines]

    def _stash(self, match: re.Match[str]) -> str:
        return self.md.htmlStash.store(bytes.fromhex(match[1]).decode())


class _Dice(InlineProcessor):
    ANCESTOR_EXCLUDES = ("a", "h1", "h2", "h3", "h4", "h5", "h6", "summary")

    def handleMatch(  # type: ignore[override]  # noqa: N802
        self, m: re.Match[str], data: str
    ) -> tuple[Element | str | None, int | None, int | None]:
        if not can_roll(m[0]):
            return None, None, None
        return self.md.htmlStash.store(str(roll_button(m[0]))), m.start(), m.end()
