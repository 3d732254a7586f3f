"""One generation method for one race, ready for questions of chance."""

from fractions import Fraction

from prime_requisite.characters.eligibility import ANY_SCORE, Bound, Scores, rolled_bounds
from prime_requisite.errors import RulesError
from prime_requisite.rules.model import Method, PlacedMethod, RolledMethod
from prime_requisite.rules.ruleset import Ruleset

from .placed import PlacedOdds
from .rolled import RolledOdds, opened, roll_odds


class NoOddsError(RulesError):
    """The method leaves nothing to chance."""


class Generator:
    def __init__(self, rules: Ruleset, method_name: str, race: str | None = None) -> None:
        self.method = rules.methods[rules.method_id(method_name)]
        self.model = _model(self.method, len(rules.generated_abilities))
        bounds = rolled_bounds(rules, race)
        self._race_bounds = {key: bound for key, bound in bounds.items() if bound != ANY_SCORE}
        self._rolled_apart = [
            (key, roll_odds(ability.roll))
            for key, ability in rules.abilities.items()
            if ability.roll
        ]
        in_order = isinstance(self.method, RolledMethod) and not self.method.arrange
        self._order = rules.generated_abilities if in_order else None
        self._known: dict[tuple[Bound, ...], Fraction] = {}

    def chance(self, minimums: Scores) -> Fraction:
        """That a new character can roll these minimums, and be within the race's limits."""
        bounds = self._race_bounds.copy()
        for key, minimum in minimums.items():
            low, high = bounds.get(key, ANY_SCORE)
            if minimum > low:
                bounds[key] = Bound(minimum, high)
        apart: Fraction | int = 1
        for key, roll in self._rolled_apart:
            apart *= roll.between(*opened(bounds.pop(key, ANY_SCORE)))
        if self._order:
            alike = tuple([bounds.get(key, ANY_SCORE) for key in self._order])
        else:  # Classes that ask the same of different abilities have the same chance.
            alike = tuple(sorted(bounds.values()))
        chance = self._known.get(alike)
        if chance is None:
            chance = self._known[alike] = self.model.chance(alike)
        return chance if apart == 1 else chance * apart


def _model(method: Method, abilities: int) -> RolledOdds | PlacedOdds:
    if isinstance(method, RolledMethod):
        return RolledOdds(method, abilities)
    if isinstance(method, PlacedMethod):
        return PlacedOdds(method, abilities)
    raise NoOddsError(f"{method.name} has no odds: points are spent, and nothing is rolled.")
