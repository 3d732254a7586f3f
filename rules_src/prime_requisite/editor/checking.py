"""What the editor shows beside the work: the findings, and the pages as they would be."""

from contextlib import suppress
from dataclasses import dataclass

from prime_requisite.errors import RulesError
from prime_requisite.views.addresses import address
from prime_requisite.views.pages import Selection, write_page

from .draft import Draft, HostSite, read_draft
from .forms import form_at_line
from .rewriting import without_comments

MOST_SHOWN = 50


@dataclass(frozen=True)
class PlacedFinding:
    line: int
    message: str
    is_fault: bool
    at: str | None
    """The form that it is about, if there is one to be had."""


@dataclass(frozen=True)
class Checked:
    id: str
    """As the file has it. This and the title are empty while it is no ruleset at all."""
    title: str
    extends: str
    findings: list[PlacedFinding]
    """Faults first."""
    faults: int


@dataclass(frozen=True)
class DraftPage:
    address: str
    html: str


def check(site: HostSite, text: str) -> Checked:
    draft = read_draft(site, text)
    shown = sorted(draft.findings, key=lambda each: not each.is_fault)[:MOST_SHOWN]
    findings = [
        PlacedFinding(it.place.line, it.message, it.is_fault, _form_of(draft, it.place.line))
        for it in shown
    ]
    faults = sum(each.is_fault for each in draft.findings)
    if draft.layer is None:
        return Checked("", "", "", findings, faults)
    return Checked(draft.id, draft.own.heading.title, draft.own.heading.extends, findings, faults)


def _form_of(draft: Draft, line: int) -> str | None:
    with suppress(RulesError):
        draft.raise_unless_editable()
        return ".".join(form_at_line(draft, line))
    return None


def for_players(site: HostSite, text: str) -> str:
    """What a link carries. Comments are the referee's own."""
    draft = read_draft(site, text)
    draft.raise_faults()
    return without_comments(draft.text)


def preview(site: HostSite, text: str, at: str | None) -> DraftPage:
    """The page that shows the rule at a dotted path. With none, the page of what differs."""
    draft = read_draft(site, text)
    rules, library = draft.sound_rules(), draft.library
    below = {layer.id: library.resolve(layer.id) for layer in rules.chosen[:-1]}
    selection = Selection(library, {**below, draft.own.id: rules}, rules.id)
    plans = {plan.address: plan for plans in selection.plans.values() for plan in plans}
    places, keys = [f"{draft.own.id}/{'differences/' if at is None else ''}"], (at or "").split(".")
    for end in range(1, len(keys) + 1):
        with suppress(RulesError):  # Not everything has a place on a page.
            places.append(address(rules, ".".join(keys[:end])))
    places += (plan.address for plan in selection.plans[draft.own.id] if at and plan.rule == at)
    place = next(each for each in reversed(places) if each.partition("#")[0] in plans)
    return DraftPage(place, write_page(selection, plans[place.partition("#")[0]]).html)
