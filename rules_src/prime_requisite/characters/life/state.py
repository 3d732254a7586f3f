"""A character at one moment: how it began, with some of its events applied."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from prime_requisite.characters.careers import folks
from prime_requisite.characters.character import Career, Character
from prime_requisite.dice import total_range
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import Score

from .hit_dice import Gain, starting_gains
from .hit_points import Share, forgotten_share, shares
from .readings import Readings
from .standing import Standing, settled

Life = Literal["alive", "coma", "dead", "beyond revival"]


@dataclass(frozen=True, kw_only=True, eq=False)
class State:
    rules: Ruleset
    began: Character
    character: Character
    """With the classes and levels of this moment."""
    standings: Mapping[str, Standing]
    new_gains: tuple[Gain, ...] = ()
    wounds: int = 0
    age: int | None
    """The age of the body."""
    magical_years: int = 0
    """How much of that age was never lived."""
    revivals: int = 0
    life: Life = "alive"
    coma_rounds: int = 0
    forms: tuple[str, ...] = ()
    """Polymorphs and petrifications not yet reversed, oldest first."""

    @cached_property
    def scores(self) -> dict[str, Score]:
        return {key: standing.current for key, standing in self.standings.items()}

    @cached_property
    def readings(self) -> Readings:
        return Readings(self.rules, self.scores, folks(self.rules, self.character).values())

    @cached_property
    def shares(self) -> list[Share]:
        """The parts of the maximum hit points. Empty for a character with no hit die."""
        rules, began = self.rules, self.began
        first = starting_gains(rules, began)
        if began.hit_points is None or (first and all(len(g.faces) == g.dice for g in first)):
            return shares(rules, self.character, first + self.new_gains, self.scores)
        return [
            forgotten_share(rules, began, began.hit_points, self.scores),
            *shares(rules, self.character, self.new_gains, self.scores),
        ]

    @cached_property
    def maximum_hit_points(self) -> int | None:
        return sum(share.points for share in self.shares) if self.shares else None

    @property
    def hit_points(self) -> int | None:
        maximum = self.maximum_hit_points
        return None if maximum is None else maximum - self.wounds

    @property
    def is_dead(self) -> bool:
        return self.life in ("dead", "beyond revival")

    @property
    def revivals_left(self) -> int | None:
        """None where the rules set no limit."""
        revival = self.rules.revival
        if self.life == "beyond revival":
            return 0
        if revival is None or revival.ability not in self.began.scores:
            return None
        return max(self.began.scores[revival.ability].whole - self.revivals, 0)

    @property
    def youngest_age(self) -> int | None:
        """Stands in for an age that the character was never given."""
        race = self.character.race
        lifespan = self.rules.races[race].lifespan if race else None
        return total_range(lifespan.start)[0] if lifespan else None


def at_start(rules: Ruleset, character: Character) -> State:
    """The same object for the same beginning, so that what follows from it is worked out once."""
    scores = tuple((key, settled(rules, key, score)) for key, score in character.scores.items())
    return _start(
        rules, character.race, character.age, scores, character.classes, character.hit_points
    )


@lru_cache(maxsize=64)
def _start(
    rules: Ruleset,
    race: str | None,
    age: int | None,
    scores: tuple[tuple[str, Score], ...],
    classes: tuple[Career, ...],
    hit_points: int | None,
) -> State:
    began = Character(
        rules=rules.id,
        race=race,
        age=age,
        scores=dict(scores),
        classes=classes,
        hit_points=hit_points,
    )
    standings = {key: Standing(score, score) for key, score in scores}
    return State(rules=rules, began=began, character=began, standings=standings, age=age)
