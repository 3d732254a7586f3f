"""Hit points, die by die, at the scores of one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from prime_requisite.characters.careers import folks, is_multi_class
from prime_requisite.characters.character import Character
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import Score

from .hit_dice import Gain, is_maximum, starting_gains
from .readings import Readings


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


def forgotten_share(
    rules: Ruleset, began: Character, total: int, scores: Mapping[str, Score]
) -> Share:
    """A recorded total, moved by the change in every die's adjustment."""
    gains = starting_gains(rules, began)
    then, now = (shares(rules, began, gains, each) for each in (began.scores, scores))
    change = sum(share.adjustment for share in now) - sum(share.adjustment for share in then)
    each_die = rules.hit_points and rules.hit_points.minimum_per_die
    points = max(total + change, min(total, each_die * len(now))) if each_die else total + change
    return Share(gains, (), total, change, points, is_recorded_total=True)


class _Counter:
    def __init__(self, rules: Ruleset, character: Character, scores: Mapping[str, Score]) -> None:
        self.rules = rules
        self.divisor = len(character.classes) if is_multi_class(rules, character) else 1
        self.adjustment: dict[str, int] = {}
        self.lowest_face: dict[str, int] = {}
        for class_id, folk in folks(rules, character).items():
            readings = Readings(rules, scores, [folk])
            self.adjustment[class_id] = readings.number_in_role("hit_points")
            self.lowest_face[class_id] = readings.number_in_role("hit_die_minimum")

    def shares(self, gains: Sequence[Gain]) -> list[Share]:
        together = tuple(gain for gain in gains if gain.level == 1 and self.divisor > 1)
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
        adjustment = self.adjustment[gain.class_id] // self.divisor
        return [self.share((gain,), (face,), face, adjustment) for face in self.faces(gain)]

    def fixed(self, gain: Gain) -> Share:
        goes_on = self.rules.hit_points and self.rules.hit_points.adjusts == "every level"
        adjustment = self.adjustment[gain.class_id] // self.divisor if goes_on else 0
        points = self.rules.classes[gain.class_id].hit_points_after or 0
        return self.share((gain,), (), points, adjustment)

    def faces(self, gain: Gain) -> list[int]:
        if is_maximum(self.rules, gain):
            return [gain.sides] * gain.dice
        average = gain.sides // 2 + 1
        lowest = min(self.lowest_face[gain.class_id], gain.sides)
        known = gain.faces + (average,) * (gain.dice - len(gain.faces))
        return [max(face, lowest) for face in known]

    def share(
        self, gains: tuple[Gain, ...], faces: tuple[int, ...], rolled: int, adjustment: int
    ) -> Share:
        base = max(rolled // self.divisor, min(rolled, 1))
        points = base + adjustment
        least = self.rules.hit_points and self.rules.hit_points.minimum_per_die
        if least and (base or adjustment):
            points = max(points, least)
        return Share(gains, faces, base, adjustment, points, self.divisor)
