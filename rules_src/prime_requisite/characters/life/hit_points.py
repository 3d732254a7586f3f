"""Hit points, die by die, at the scores of one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from prime_requisite.characters.careers import class_ids, is_multi_class
from prime_requisite.characters.character import Character
from prime_requisite.rules.model import HitPoints
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import Score

from .hit_dice import Gain, die_readings, is_maximum


@dataclass(frozen=True)
class Share:
    """What one die, one level without a die, or a forgotten past adds to the maximum."""

    gains: tuple[Gain, ...]
    faces: tuple[int, ...]
    """As they count: averages for those not known, and low ones raised."""
    base: int
    """Before the adjustment."""
    adjustment: int
    points: int
    divisor: int = 1
    is_recorded_total: bool = False


def shares(
    rules: Ruleset, character: Character, gains: Sequence[Gain], scores: Mapping[str, Score]
) -> list[Share]:
    return _Counter(rules, character, scores).shares(gains)


def with_recorded_total(
    rules: Ruleset, began: Character, gains: tuple[Gain, ...], total: int, by_die: list[Share]
) -> list[Share]:
    """The total in place of the starting dice, moved by the change in every die's adjustment.

    The later dice were counted after those, so they keep any fraction that was carried.
    """
    then = shares(rules, began, gains, began.scores)
    now, later = by_die[: len(then)], by_die[len(then) :]
    change = sum(share.adjustment for share in now) - sum(share.adjustment for share in then)
    each_die = rules.hit_points and rules.hit_points.minimum_per_die
    points = max(total + change, min(total, each_die * len(now))) if each_die else total + change
    return [Share(gains, (), total, change, points, is_recorded_total=True), *later]


class _Counter:
    def __init__(self, rules: Ruleset, character: Character, scores: Mapping[str, Score]) -> None:
        self.rules, self.rule = rules, rules.hit_points or HitPoints()
        self.divisor = len(character.classes) if is_multi_class(rules, character) else 1
        self.adjustment: dict[str, int] = {}
        self.lowest_face: dict[str, int] = {}
        self.unshared = 0
        for class_id in class_ids(character):
            readings = die_readings(rules, character, scores, class_id)
            self.adjustment[class_id] = readings.number_in_role("hit_points")
            self.lowest_face[class_id] = readings.number_in_role("hit_die_minimum")

    def shares(self, gains: Sequence[Gain]) -> list[Share]:
        averaged = self.divisor > 1 and self.rule.multi_class == "share the adjustment"
        together = tuple(gain for gain in gains if gain.level == 1 and averaged)
        found = [self.first_level(together)] if together else []
        for gain in gains:
            if gain not in together:
                found += self.dice(gain) if gain.dice else [self.fixed(gain)]
        return found

    def first_level(self, gains: tuple[Gain, ...]) -> Share:
        """A multi-class character averages the first dice, and adds the adjustment whole."""
        faces = tuple(face for gain in gains for face in self.faces(gain))
        adjustment = self.adjustment[gains[0].class_id] * len(faces) // self.divisor
        return self.share(gains, faces, sum(faces), adjustment)

    def dice(self, gain: Gain) -> list[Share]:
        return [
            self.share((gain,), (face,), face, self.part_of_adjustment(gain, face))
            for face in self.faces(gain)
        ]

    def fixed(self, gain: Gain) -> Share:
        points = self.rules.classes[gain.class_id].hit_points_after or 0
        goes_on = self.rule.adjusts == "every level"
        adjustment = self.part_of_adjustment(gain, points) if goes_on else 0
        return self.share((gain,), (), points, adjustment)

    def part_of_adjustment(self, gain: Gain, rolled: int) -> int:
        """What it adds to a roll that is divided among the classes."""
        adjustment = self.adjustment[gain.class_id]
        if self.rule.multi_class == "divide the sum":
            return (rolled + adjustment) // self.divisor - self.divided(rolled)
        part, self.unshared = divmod(self.unshared + adjustment, self.divisor)
        return part

    def divided(self, rolled: int) -> int:
        return max(rolled // self.divisor, min(rolled, 1))

    def faces(self, gain: Gain) -> list[int]:
        if is_maximum(self.rules, gain):
            return [gain.sides] * gain.dice
        lowest = self.lowest_face[gain.class_id] if gain.lowest_face is None else gain.lowest_face
        known = gain.faces + (gain.average,) * (gain.dice - len(gain.faces))
        return [max(face, min(lowest, gain.sides)) for face in known]

    def share(
        self, gains: tuple[Gain, ...], faces: tuple[int, ...], rolled: int, adjustment: int
    ) -> Share:
        base, least = self.divided(rolled), self.rule.minimum_per_die
        points = base + adjustment
        if least and (base or adjustment):
            points = max(points, least)
        return Share(gains, faces, base, adjustment, points, self.divisor)
