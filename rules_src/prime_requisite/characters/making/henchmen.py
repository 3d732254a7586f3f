"""Characters made with no player to choose: sets are rolled until one suits the plan."""

from prime_requisite.characters.character import Character
from prime_requisite.characters.eligibility import obstacles, rolled_bounds
from prime_requisite.characters.odds import character_odds
from prime_requisite.dice import Faces, TooLargeError
from prime_requisite.dice.wording import one_in
from prime_requisite.errors import RulesError
from prime_requisite.rules.display import number
from prime_requisite.rules.model import PointsMethod
from prime_requisite.rules.ruleset import Ruleset

from .arranging import arrange
from .creation import (
    Plan,
    arrange_for,
    check_plan,
    create,
    levels_out_of_reach,
    rolled_scores,
    wanted,
)
from .generation import Throw, throw
from .placing import Placing

MOST_CHARACTERS = 100_000
MOST_LIKELY_FAILURES = 100_000
"""A batch that is likely to throw out more sets than this is refused before it starts."""
MOST_FAILURES = 5 * MOST_LIKELY_FAILURES


def generate(
    rules: Ruleset, method_id: str, plan: Plan, count: int, source: Faces
) -> list[Character]:
    """Characters that qualify for the plan's race and classes, each arranged to suit them."""
    if not 1 <= count <= MOST_CHARACTERS:
        raise RulesError(f"Ask for 1 to {number(MOST_CHARACTERS)} characters, not {number(count)}.")
    check_plan(rules, plan)
    _check_chance(rules, method_id, plan, count)
    characters: list[Character] = []
    for _ in range(count + MOST_FAILURES):
        thrown = throw(rules, method_id, source)
        if placing := _suiting(rules, plan, thrown):
            characters.append(create(rules, plan, thrown, placing, source))
            if len(characters) == count:
                return characters
    raise RulesError(
        f"{number(MOST_FAILURES)} sets by {rules.methods[method_id].name} failed to make "
        f"{wanted(rules, plan.race, plan.classes)}. Try another method."
    )


def from_throw(rules: Ruleset, plan: Plan, thrown: Throw, source: Faces) -> Character:
    """The character that one set of dice makes, or an error that says what it lacks."""
    check_plan(rules, plan)
    if placing := _suiting(rules, plan, thrown):
        return create(rules, plan, thrown, placing, source)
    method, anyone = rules.methods[thrown.method_id], rolled_bounds(rules, None)
    nearest = arrange(rules, method, thrown.totals, anyone, plan.classes)
    scores = rolled_scores(rules, thrown, nearest) if nearest else {}
    missing = obstacles(rules, scores, plan.race, plan.classes)
    missing += levels_out_of_reach(rules, plan, scores)
    who = wanted(rules, plan.race, plan.classes)
    raise RulesError(f"These dice cannot make {who}: {'; '.join(missing)}.")


def _suiting(rules: Ruleset, plan: Plan, thrown: Throw) -> Placing | None:
    placing = arrange_for(rules, thrown, plan.race, plan.classes)
    if placing and levels_out_of_reach(rules, plan, rolled_scores(rules, thrown, placing)):
        return None
    return placing


def _check_chance(rules: Ruleset, method_id: str, plan: Plan, count: int) -> None:
    method, who = rules.methods[method_id], wanted(rules, plan.race, plan.classes)
    never = RulesError(f"{method.name} can never make {who}. Try another method, race or class.")
    if isinstance(method, PointsMethod):
        if not arrange(rules, method, (), rolled_bounds(rules, plan.race, plan.classes)):
            raise never
        return
    try:
        chance = character_odds(rules, method_id, plan.race, plan.classes)
    except TooLargeError:
        return  # The limit on failures still ends a hopeless batch.
    if not chance:
        raise never
    if count / chance - count > MOST_LIKELY_FAILURES:
        most = int(MOST_LIKELY_FAILURES * chance / (1 - chance))
        fewer = f"Ask for {number(most)} at most, or try" if most else "Try"
        raise RulesError(
            f"The chance of {who} by {method.name} is {one_in(chance)}, so that would take "
            f"too many rolls. {fewer} another method."
        )
