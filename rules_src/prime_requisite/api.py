"""JSON request to JSON answer: all that the browser's worker calls.

A request such as `{"op": "dice.roll", "expression": "3d6"}` names an operation. Its other keys are
that function's arguments, decoded by its type hints; a `Ruleset` is sent as a choice of rules.
Any that came by a link go along under `linked`, each as the JSON of its layer, by id.
The browser's types come from the same hints: after changing any, run `python3 dev.py types`.
"""

import json
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, get_args, get_origin

from prime_requisite.codec import decode, encode
from prime_requisite.errors import RulesError, unknown

if TYPE_CHECKING:
    from prime_requisite.rules.library import Library
    from prime_requisite.rules.ruleset import Ruleset

_CHOICES_REMEMBERED = 64

OPERATIONS = {
    "compare.across": "views.comparison.across.across",
    "compare.pair": "views.comparison.drawing.pair",
    "dice.check": "views.checks.check",
    "dice.roll": "views.roller.roll",
    "editor.change": "editor.changes.change",
    "editor.check": "editor.checking.check",
    "editor.download": "editor.folder.download",
    "editor.for_players": "editor.checking.for_players",
    "editor.form": "editor.forms.form",
    "editor.open": "editor.opening.open_files",
    "editor.preview": "editor.checking.preview",
    "gear.alter": "views.outfitting.alter",
    "gear.count": "views.outfitting.count",
    "gear.drop": "views.outfitting.drop",
    "gear.form": "views.outfitting.form",
    "gear.lead": "views.outfitting.lead",
    "gear.pay": "views.outfitting.pay",
    "gear.shop": "views.outfitting.shop",
    "gear.take": "views.outfitting.take",
    "linked.changes": "editor.linked.changes",
    "linked.make": "editor.linked.make",
    "linked.screen": "editor.linked.screen",
    "lookup.index": "views.lookup.index",
    "making.arrange": "views.maker.arrange",
    "making.begin": "views.maker.begin",
    "making.buy": "views.maker.buy",
    "making.henchmen": "views.maker.henchmen",
    "making.henchmen_form": "views.forms.start.henchmen_form",
    "making.methods": "views.maker.methods",
    "making.place": "views.maker.place",
    "making.show": "views.maker.show",
    "making.spread": "views.maker.spread",
    "odds.choices": "views.odds.choices",
    "odds.expressions": "views.odds.expressions",
    "odds.method": "views.odds.method",
    "odds.minimums": "views.odds.minimums",
    "odds.rank": "views.odds.rank",
    "party.member": "views.party.member",
    "party.record": "views.party.record",
    "sheet.convert": "views.workbench.convert",
    "sheet.correct": "views.workbench.correct",
    "sheet.forms": "views.workbench.forms",
    "sheet.merge": "views.merging.preview",
    "sheet.record": "views.workbench.record",
    "sheet.remove": "views.workbench.remove",
    "sheet.roll_attack": "views.sheet.attacking.roll_attack",
    "sheet.roll_damage": "views.sheet.attacking.roll_damage",
    "sheet.roll_effect": "views.sheet.rolls.roll_effect",
    "sheet.roll_foe": "views.sheet.foes.roll_foe",
    "sheet.roll_score": "views.sheet.rolls.roll_score",
    "sheet.roll_sum": "views.sheet.attacking.roll_sum",
    "sheet.roll_value": "views.sheet.rolls.roll_value",
    "sheet.show": "views.workbench.show",
    "sheet.skill_points": "views.sheet.skills.points_form",
    "sheet.start_form": "views.workbench.start_form",
    "sheet.text": "views.workbench.text",
}
"""Each one's function, which is imported by the first request for it."""


def operation(op: str) -> Any:
    if op not in OPERATIONS:
        raise unknown("request", op, OPERATIONS)
    module, _, name = OPERATIONS[op].rpartition(".")
    return getattr(import_module(f"prime_requisite.{module}"), name)


class Session:
    def __init__(self) -> None:
        self._library: dict[str, Any] = {"layers": {}}
        self._host: dict[str, Any] = {}
        self.learn("{}")

    def learn(self, library_json: str) -> None:
        """Take the site's library, a part with more of its rulesets, or the editor's `HostSite`."""
        part = json.loads(library_json)
        if "shown" in part:
            self._host = part
            return
        self._library |= part | {"layers": self._library["layers"] | part.get("layers", {})}
        self._site = cache(self._decoded_library)
        self._resolve = lru_cache(maxsize=_CHOICES_REMEMBERED)(self._resolved)

    def answer(self, request_json: str) -> str:
        """`{"result": …}`, or `{"error": {"message": …}}` for bad input."""
        given = json.loads(request_json)
        try:
            function, linked = operation(given.pop("op")), given.pop("linked", {})
            hints = function.__annotations__
            arguments = {key: self._argument(hints[key], given[key], key, linked) for key in given}
            if "site" in hints:
                arguments["site"] = self._host_site
            result = function(**arguments)
        except RulesError as error:
            return json.dumps({"error": {"message": str(error), **encode(vars(error))}})
        return json.dumps({"result": encode(result)})

    def _argument(self, hint: Any, value: Any, name: str, linked: dict[str, str]) -> Any:
        if get_origin(hint) is list and isinstance(value, list):
            return [self._argument(get_args(hint)[0], item, name, linked) for item in value]
        if not _is_ruleset(hint):
            return decode(hint, value, name)
        choice = decode(str, value, name)
        return self._resolve(choice, *(linked[key] for key in choice.split("+") if key in linked))

    def _decoded_library(self) -> "Library":
        from prime_requisite.rules.library import Library

        library: Library = decode(Library, self._library)
        return library

    def _resolved(self, choice: str, *linked: str) -> "Ruleset":
        from prime_requisite.rules.layers import Layer

        layers = {each.id: each for each in (decode(Layer, json.loads(text)) for text in linked)}
        return replace(self._site(), layers={**self._site().layers, **layers}).resolve(choice)

    @cached_property
    def _host_site(self) -> object:
        return decode(import_module("prime_requisite.editor.draft").HostSite, self._host)


def _is_ruleset(hint: Any) -> bool:
    """By name, so that rolling dice never imports the model."""
    return str(getattr(hint, "__name__", hint)) == "Ruleset"
