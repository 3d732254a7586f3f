"""Scores that all start the same, with whole dice added where the player likes."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, reduce
from itertools import combinations_with_replacement, pairwise
from math import comb
from operator import or_
from typing import Literal

from prime_requisite.dice import Odds, RollResult, odds
from prime_requisite.dice.weights import Budget, check_size
from prime_requisite.display import listed, number
from prime_requisite.errors import RulesError
from prime_requisite.rules.model.base import Positive, ScoreNumber, Sides
from prime_requisite.rules.model.levels import best_score
from prime_requisite.rules.model.methods import Aim, Controls, Method, Placing, Totals, Trait
from prime_requisite.rules.ruleset import Ruleset
from prime_requisite.rules.scores import ANY_SCORE, Bound, Bounds, Scores, fits

from . import MOST_ROLLS, highest_first, roll_odds

MOST_STEPS = 500_000
"""Of the search for where to place dice. Seven dice take a few hundred."""


class PlacedMethod(Method):
    """Every score starts the same, and whole dice are added where the player likes."""

    kind: Literal["place"] = "place"
    start: ScoreNumber
    """What every score begins at."""
    dice: Positive
    """How many dice there are to place."""
    sides: Sides
    """Of each die."""
    cap: ScoreNumber
    """No score may go over this."""

    def fault(self, rules: Ruleset) -> str | None:
        if self.dice > MOST_ROLLS:
            return f"the dice are past the limit of {MOST_ROLLS}."
        return "the cap is under the starting score. Raise it." if self.cap < self.start else None

    def reach(self, ability: str | None = None) -> Bound:
        return Bound(self.start, self.cap)

    def shortage(self, minimums: Sequence[int]) -> str | None:
        dice = sum(-((self.start - low) // self.sides) for low in minimums)
        return f"its minimums take {dice} of {self.dice} dice." if dice > self.dice else None

    def to_roll(self, rules: Ruleset) -> list[str]:
        return [f"d{self.sides}"] * self.dice

    def scores(self, rules: Ruleset, totals: Totals, placing: Placing) -> dict[str, int]:
        added = placing.sums(rules.generated_abilities, totals)
        scores = {key: self.start + points for key, points in added.items()}
        for key, score in scores.items():
            if score > self.cap:
                raise RulesError(
                    f"That would make {rules.abilities[key].name} {score}. "
                    f"No score may pass {self.cap}, and a die cannot be split."
                )
        return scores

    def left_to_do(self, scores: Scores, spare: Totals, bounds: Bounds) -> str | None:
        """A die that fits nowhere is left over."""
        rooms = [min(self.cap, bounds[key].high) - score for key, score in scores.items()]
        fitting = sum(face <= max(rooms, default=0) for face in spare)
        return f"{fitting} {'die' if fitting == 1 else 'dice'} to place" if fitting else None

    def arranged(self, rules: Ruleset, totals: Totals, aim: Aim) -> Placing | None:
        bounds = aim.bounds
        if not aim.has_class:
            even = self._spread_evenly(rules.generated_abilities, totals)
            if fits(self.scores(rules, totals, even), bounds):
                return even
        placing = self._dealt(totals, bounds, aim.order)
        for hope in self._hopes(rules, aim.primes) if placing else ():
            tighter = {key: bounds[key].within(hope.get(key, ANY_SCORE)) for key in aim.order}
            if better := self._dealt(totals, tighter, aim.order):
                placing, bounds = better, tighter
        return placing

    def _spread_evenly(self, abilities: Sequence[str], totals: Totals) -> Placing:
        scores = dict.fromkeys(abilities, self.start)
        rolls: dict[str, tuple[int, ...]] = dict.fromkeys(abilities, ())
        for roll in highest_first(totals) if abilities else ():
            lowest = min(abilities, key=scores.__getitem__)
            if scores[lowest] + totals[roll] <= self.cap:
                scores[lowest] += totals[roll]
                rolls[lowest] += (roll,)
        return Placing(rolls)

    def _hopes(self, rules: Ruleset, primes: Sequence[str]) -> Iterator[Bounds]:
        """What is worth more than one top score: none left extreme, then the experience bonus."""
        if rules.extremes and self.start < rules.extremes.under:
            yield dict.fromkeys(rules.abilities, Bound(rules.extremes.under))
        if len(primes) > 1 and rules.experience:
            yield dict.fromkeys(primes, Bound(best_score(rules.experience)))

    def _dealt(self, totals: Totals, bounds: Bounds, order: Sequence[str]) -> Placing | None:
        """Each ability in turn takes the largest sum that leaves the others a way to fit."""
        needs = [max(bounds[key].low - self.start, 0) for key in order]
        rooms = [min(bounds[key].high, self.cap) - self.start for key in order]
        if any(need > room for need, room in zip(needs, rooms, strict=True)):
            return None
        dead_ends: set[tuple[int, tuple[int, ...]]] = set()
        steps = iter(range(MOST_STEPS))

        def deal(turn: int, dice: tuple[int, ...]) -> dict[str, tuple[int, ...]] | None:
            if turn == len(order):
                return {}
            faces = tuple(totals[roll] for roll in dice)
            if (turn, faces) in dead_ends:
                return None
            most = min(rooms[turn], sum(faces) - sum(needs[turn + 1 :]))
            for wanted in range(most, needs[turn] - 1, -1):
                for hand in _ways_to_make(totals, dice, wanted, steps):
                    rest = deal(turn + 1, tuple(roll for roll in dice if roll not in hand))
                    if rest is not None:
                        return {order[turn]: hand, **rest}
            dead_ends.add((turn, faces))
            return None

        rolls = deal(0, tuple(highest_first(totals)))
        return None if rolls is None else Placing(rolls)

    def odds(self, rules: Ruleset) -> "PlacedOdds":
        return PlacedOdds(self, len(rules.generated_abilities))

    def brief(self, rules: Ruleset) -> str:
        return f"add {self.dice}d{self.sides} to scores of {self.start}"

    def traits(self, rules: Ruleset) -> Iterator[Trait]:
        dice = f"{self.dice}d{self.sides}"
        yield Trait("start", "Every score starts at", number(self.start), merit=self.start)
        yield Trait("dice", "Dice to add, each one whole", dice, is_dice=True)
        yield Trait("cap", "Highest score", number(self.cap), merit=self.cap)

    def controls(self, rules: Ruleset) -> Controls:
        hint = "Tap an ability to add the marked die. Tap a placed die to take it back."
        return Controls(("place",), hint)

    def example(self, rolls: list[RollResult], placing: Placing, results: dict[str, str]) -> str:
        faces = [number(roll.total) for roll in rolls]

        def working(key: str) -> str:
            added = [faces[roll] for roll in placing.rolls.get(key, ())]
            return f" ({' + '.join([number(self.start), *added])})" if added else ""

        scores = listed([result + working(key) for key, result in results.items()])
        return f"The dice show {listed(faces)}. One way to place them gives {scores}."


def _ways_to_make(
    totals: Totals, dice: tuple[int, ...], wanted: int, steps: Iterator[int]
) -> Iterator[tuple[int, ...]]:
    """Every way to make a sum, but for those that differ only in dice of equal faces."""
    if next(steps, None) is None:
        raise RulesError("The method has too many dice to search for an arrangement.")
    if wanted == 0:
        yield ()
    for place, roll in enumerate(dice):
        repeats = place > 0 and totals[dice[place - 1]] == totals[roll]
        if totals[roll] <= wanted and not repeats:
            for rest in _ways_to_make(totals, dice[place + 1 :], wanted - totals[roll], steps):
                yield (roll, *rest)


Hand = int
"""Dice in no order. The top digit counts them, and a digit for each face those that show it.

Adding hands joins them, and a hand of more dice is a larger number.
"""


class PlacedOdds:
    """A set meets bounds if some legal placing of its dice does."""

    in_order = False
    score = None

    def __init__(self, method: PlacedMethod, abilities: int) -> None:
        self.method, self.abilities = method, abilities
        check_size(method.dice * method.sides, method.dice + method.sides)
        self.roll = roll_odds(f"d{method.sides}")
        self._budget = Budget()
        hands = comb(method.dice + method.sides, method.sides)
        self._budget.spend(hands * method.sides * (10 + hands // 1000))
        base, sides = method.dice + 1, method.sides
        self._dice = {face: base**sides + base ** (face - 1) for face in range(1, sides + 1)}
        self._too_many = base ** (sides + 1)
        rolls = self._weigh_rolls()
        # A set of rolls is a bit mask, with a bit for each roll in this order.
        bits = {roll: 1 << place for place, roll in enumerate(rolls)}
        self._holding = self._rolls_holding(bits)
        self._rolls_by_ways: dict[int, int] = defaultdict(int)
        for roll, ways in rolls.items():
            self._rolls_by_ways[ways] |= bits[roll]

    def chance(self, bounds: Sequence[tuple[int, int]]) -> Fraction:
        return self.chance_of_any([bounds])

    def chance_of_any(self, boxes: Iterable[Sequence[tuple[int, int]]]) -> Fraction:
        rolls = reduce(or_, map(self._rolls_within, {tuple(sorted(box)) for box in boxes}), 0)
        met = sum(ways * (rolls & alike).bit_count() for ways, alike in self._rolls_by_ways.items())
        return Fraction(met, self.method.sides**self.method.dice)

    def _rolls_within(self, bounds: Sequence[tuple[int, int]]) -> int:
        """Finds every hand that just meets the bounds, then every roll that holds one."""
        start, cap = self.method.start, self.method.cap
        dice, sides = self.method.dice, self.method.sides
        enough = [0]
        for low, high in sorted(bounds, reverse=True):
            if high < start:
                return 0
            if low > start:
                hands = self._least_hands(low - start, min(high, cap) - start, dice, sides)
                self._budget.spend(len(enough) * len(hands))
                joined = set()
                for hand in hands:
                    few_enough = enough[: bisect_left(enough, self._too_many - hand)]
                    joined.update([hand + other for other in few_enough])
                enough = sorted(joined)
        return reduce(or_, [self._holding[hand] for hand in enough], 0)

    def _least_hands(self, low: int, high: int, dice: int, top: int) -> list[Hand]:
        """Each hand that adds up to `low` to `high` with no die to spare."""
        hands = []
        for face in range(1, min(top, high) + 1):
            if face >= low:
                hands.append(self._dice[face])
            elif face * dice >= low:
                rests = self._least_hands(low - face, high - face, dice - 1, face)
                hands += [self._dice[face] + rest for rest in rests]
        return hands

    def _weigh_rolls(self) -> dict[Hand, int]:
        """Each whole roll, with the number of orders in which its dice can fall."""
        *earlier_faces, last_face = self._dice.values()
        partial = [(0, self.method.dice, 1)]
        for die in earlier_faces:
            partial = [
                (hand + showing * die, left - showing, ways * comb(left, showing))
                for hand, left, ways in partial
                for showing in range(left + 1)
            ]
        return {hand + left * last_face: ways for hand, left, ways in partial}

    def _rolls_holding(self, bits: dict[Hand, int]) -> dict[Hand, int]:
        """For every hand, the rolls that it is part of: those of each hand with one more die."""
        holding, dice = dict(bits), tuple(self._dice.values())
        for size in reversed(range(self.method.dice)):
            for hand in map(sum, combinations_with_replacement(dice, size)):
                rolls = 0
                for die in dice:
                    rolls |= holding[hand + die]
                holding[hand] = rolls
        return holding

    @cached_property
    def best(self) -> Odds:
        method = self.method
        whole = method.sides**method.dice
        scores = range(method.start, method.cap + 1)
        reaching = pairwise([*(int(self.chance([Bound(score)]) * whole) for score in scores), 0])
        return Odds({n: a - b for n, (a, b) in zip(scores, reaching, strict=True) if a > b}, whole)

    @cached_property
    def totals(self) -> Odds:
        """Every die counts, even one that fits nowhere."""
        method = self.method
        return odds(f"{method.dice}d{method.sides}+{method.start * self.abilities}")
