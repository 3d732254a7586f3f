"""Adding an event at the table: what can happen next, and the dice that it calls for."""

from dataclasses import dataclass, replace

from prime_requisite.dice import Faces, RealFaces
from prime_requisite.rules.display import capitalized
from prime_requisite.rules.model import Unit

from .character import EVENT_FIELDS, Event
from .life.advancing import advancing_classes, why_closed
from .life.events import after, ordeal_of
from .life.hit_dice import roll_gain
from .life.state import State
from .rolling import Verdict, roll_against
from .sheet.load import load_unit

Names = dict[str, str]


@dataclass(frozen=True)
class Options:
    """What a player can choose from now."""

    events: dict[str, list[str]]
    """The kinds that can happen, each with its keys."""
    classes: Names
    """Those that can gain a level, any new ones last."""
    labels: list[str]
    attacks: Names
    unarmored_class: int | None
    load_unit: Unit | None
    choices: dict[str, tuple[str, Names]]
    """For each modifier table that the player picks from, its heading and its rows."""


def with_rolls(state: State, event: Event, source: Faces) -> tuple[Event, Verdict | None]:
    """The event with every die rolled that it needs and lacks, and its outcome recorded."""
    if event.kind == "level":
        advanced = after(state, event)
        for gain in advanced.new_gains[len(state.new_gains) :]:
            faces = roll_gain(state.rules, advanced.character, state.scores, gain, source)
            event = replace(event, class_id=gain.class_id, hit_dice=faces)
    ordeal = ordeal_of(state, event)
    if ordeal is None or ordeal.chance is None or event.survived is not None:
        return event, None
    verdict = roll_against(
        ordeal.roll, ordeal.chance, RealFaces([event.roll]) if event.roll else source
    )
    return replace(event, roll=verdict.roll.total, survived=verdict.at_or_under), verdict


def options(state: State) -> Options:
    rules, combat = state.rules, state.rules.combat
    advancing = advancing_classes(state)
    classes = advancing + [key for key in rules.classes if not why_closed(state, key)]
    passing = (event for standing in state.standings.values() for event in standing.passing)
    labels = list(dict.fromkeys(event.label for event in passing))
    possible = {
        "level": bool(classes),
        "end": bool(labels),
        "revert": bool(state.forms),
        "wait": state.life == "coma",
        "death": not state.is_dead,
    }
    return Options(
        events={
            kind: [*needed, *optional]
            for kind, (needed, optional) in EVENT_FIELDS.items()
            if possible.get(kind, True)
        },
        classes={
            key: rules.classes[key].name + ("" if key in advancing else " (new class)")
            for key in classes
        },
        labels=labels,
        attacks={key: attack.name for key, attack in combat.attacks.items()} if combat else {},
        unarmored_class=combat.unarmored_class if combat else None,
        load_unit=load_unit(rules),
        choices={
            key: (table.heading, {row: capitalized(row) for row in table.rows})
            for key, table in rules.modifier_tables.items()
            if table.by == "choice"
        },
    )
