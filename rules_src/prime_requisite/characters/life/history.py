"""Playing a ledger over a beginning. It always plays to the end, and says what did not fit."""

from dataclasses import dataclass
from functools import lru_cache

from prime_requisite.characters.character import Character, Event
from prime_requisite.errors import RulesError
from prime_requisite.rules.ruleset import Ruleset

from .advancing import with_fitting_dice
from .events import after
from .sense import why_senseless
from .state import State, at_start


@dataclass(frozen=True, eq=False)
class Step:
    before: State
    event: Event
    applied: Event | None
    """As much of the event as counts. None if it was passed over."""
    after: State
    problem: str = ""


@dataclass(frozen=True)
class History:
    start: State
    steps: list[Step]

    @property
    def now(self) -> State:
        return self.steps[-1].after if self.steps else self.start


def history(rules: Ruleset, character: Character) -> History:
    played = History(at_start(rules, character), [])
    for event in character.events:
        played.steps.append(step(played.now, event))
    return played


@lru_cache(maxsize=4096)  # A change at the table replays only what is new.
def step(state: State, event: Event) -> Step:
    """A senseless event still counts: the table played on with the numbers that it gave."""
    try:
        applied, misfit = with_fitting_dice(state, event)
        then = after(state, applied)
    except RulesError as error:
        return Step(state, event, None, state, f"Passed over. {error}")
    reason = why_senseless(state, applied)
    problems = [reason and f"{reason} It stands as it was recorded.", misfit]
    return Step(state, event, applied, then, " ".join(filter(None, problems)))
