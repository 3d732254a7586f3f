"""One generation method under one set of rules, ready for questions of chance."""

from fractions import Fraction

from prime_requisite.characters.eligibility import Bound, Bounds
from prime_requisite.dice import odds
from prime_requisite.errors import RulesError
from prime_requisite.rules.model import PlacedMethod, RolledMethod
from prime_requisite.rules.ruleset import Ruleset

from .placed import PlacedOdds
from .rolled import RolledOdds


class NoOddsError(RulesError):
    """The method leaves nothing to chance."""


class Generator:
    def __init__(self, rules: Ruleset, method_name: str) -> None:
        self.method = rules.methods[rules.method_id(method_name)]
        self._generated = rules.generated_abilities
        self.model: RolledOdds | PlacedOdds
        if isinstance(self.method, RolledMethod):
            self.model = RolledOdds(self.method, len(self._generated))
        elif isinstance(self.method, PlacedMethod):
            self.model = PlacedOdds(self.method, len(self._generated))
        else:
            raise NoOddsError(
                f"{self.method.name} has no odds: points are spent, and nothing is rolled."
            )
        self._rolled_apart = {
            key: odds(ability.roll) for key, ability in rules.abilities.items() if ability.roll
        }
        self._in_order = isinstance(self.method, RolledMethod) and not self.method.arrange
        self._known: dict[tuple[Bound, ...], Fraction] = {}

    def chance(self, bounds: Bounds) -> Fraction:
        """That a new character can be given rolled scores within these bounds."""
        asked = [bounds[key] for key in self._generated]
        # Where scores are arranged, classes that ask the same of different abilities are alike.
        alike = tuple(asked if self._in_order else sorted(asked))
        chance = self._known.get(alike)
        if chance is None:
            chance = self._known[alike] = self.model.chance(alike)
        for key, roll in self._rolled_apart.items():
            chance *= roll.between(*bounds[key])
        return chance
