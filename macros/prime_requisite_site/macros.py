"""What hand-written pages gain: macros that embed rules, and dice that roll.

mkdocs-macros-plugin loads this module, and calls `define_env`.
"""

import re
from collections.abc import Callable
from functools import cache, wraps
from inspect import signature
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import ETX, STX, AtomicString
from markupsafe import Markup, escape

from prime_requisite.dice import find_dice
from prime_requisite.errors import RulesError, unknown
from prime_requisite.reader.rulesets.format_1 import path_in
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.views.addresses import cited_value
from prime_requisite.views.pages import Selection, embedded_table
from prime_requisite.views.pages.context import PageContext, Url
from prime_requisite.views.pages.prose import roll_button, with_dice
from prime_requisite_site.site import home_html

MACROS = ("table", "value", "link", "roller", "look_up", "home")

_SEALED = re.compile("\ue000((?:[0-9a-f]{2})*)\ue001")


class Macros:
    def __init__(self, env: Any) -> None:
        self._env = env
        self._plugin = env.conf.plugins["prime-requisite"]
        self._tables = 0
        self._selection: Selection = self._plugin.site.selection
        self._resolve = cache(self._selection.library.resolve)

    def table(self, name: str, rules: str = "") -> Markup:
        self._tables += 1
        scope = f"note-{self._tables}"
        return embedded_table(self._selection, self._rules(rules), name, self._url, scope)

    def value(self, target: str, rules: str = "") -> Markup:
        ruleset = self._rules(rules)
        return with_dice(cited_value(ruleset, path_in(ruleset, target)))

    def link(self, target: str, text: str | None = None, rules: str = "") -> Markup:
        context = PageContext(self._selection.library, self._rules(rules), self._url)
        return context.strict_link(path_in(context.rules, target), text)

    def roller(self) -> Markup:
        return Markup("<div><dice-roller></dice-roller></div>")

    def look_up(self) -> Markup:
        return Markup("<div><look-up></look-up></div>")

    def home(self) -> Markup:
        return home_html(self._plugin.site, self._url)

    @property
    def _url(self) -> Url:
        url: Url = self._plugin.links_on(self._env.page)
        return url

    def _rules(self, choice: str) -> Ruleset:
        rules: Ruleset = self._resolve(choice or self._selection.default)
        for layer in rules.chosen:
            if layer.id not in self._selection.rulesets:
                raise unknown("ruleset", layer.id, self._selection.rulesets)
        return rules

    def for_pages(self, name: str) -> Callable[..., str]:
        """A fault is kept for the end of the build, which reports them all with no traceback."""
        macro = getattr(self, name)

        @wraps(macro)
        def call(*args: Any, **named: Any) -> str:
            try:
                return _sealed(escape(macro(**_arguments(macro, args, named))))
            except RulesError as error:
                self._plugin.faults.append(f"{self._env.page.file.src_uri}: {name}(): {error}")
                return ""

        return call


def _arguments(macro: Callable[..., Markup], args: Any, named: Any) -> dict[str, str]:
    """By name. A name written without its quotes arrives undefined."""
    wanted = signature(macro)
    try:
        given = wanted.bind(*args, **named).arguments
    except TypeError as error:
        takes = ", ".join(wanted.parameters) or "nothing"
        raise RulesError(f"{str(error).capitalize()}. It takes {takes}.") from error
    if not all(isinstance(value, str) for value in given.values()):
        raise RulesError('Put quotes round each name, as in link("methods").')
    return given


def define_env(env: Any) -> None:
    """Each is also under `prime_requisite`, for a site that has a macro of the same name."""
    macros = Macros(env)
    by_name = {name: macros.for_pages(name) for name in MACROS}
    env.macros.update(by_name)
    env.variables["prime_requisite"] = by_name


def _sealed(html: str) -> str:
    """HTML in a form that no other extension can read a ruleset's text in, or alter."""
    inert = html.replace(STX, "").replace(ETX, "")  # These frame Markdown's own placeholders.
    return f"\ue000{inert.encode().hex()}\ue001"


class RulesExtension(Extension):
    rolls_dice = False
    """Set for each page: a host's own pages are left alone."""

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        md.preprocessors.register(_Unseal(md), "prime-requisite-macros", 29)
        if self.rolls_dice:
            # After inline markup and attribute lists, and before quotes and dashes are restyled.
            md.treeprocessors.register(_Dice(md), "prime-requisite-dice", 7.5)


class _Unseal(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        return [_SEALED.sub(self._stash, line) for line in lines]

    def _stash(self, match: re.Match[str]) -> str:
        return self.md.htmlStash.store(bytes.fromhex(match[1]).decode())


class _Dice(Treeprocessor):
    LEFT_ALONE = ("a", "h1", "h2", "h3", "h4", "h5", "h6", "summary", "code", "pre")

    def run(self, root: Element) -> None:
        if root.tag not in self.LEFT_ALONE:
            root.text = self._with_buttons(root.text)
            for child in root:
                self.run(child)
                child.tail = self._with_buttons(child.tail)

    def _with_buttons(self, text: str | None) -> str | None:
        if text and not isinstance(text, AtomicString):
            for place in reversed(list(find_dice(text))):
                button = self.md.htmlStash.store(str(roll_button(text[place])))
                text = text[: place.start] + button + text[place.stop :]
        return text
