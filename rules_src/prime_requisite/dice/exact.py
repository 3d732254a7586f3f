"""From a tree to its exact odds."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from math import inf

from prime_requisite.errors import RulesError

from .bounds import Bounds, corners
from .budget import Budget, check_size
from .chances import Odds
from .keeping import kept_sum
from .limits import RARE
from .parsing import parse
from .tree import Dice, Expression, Node, Operation
from .weights import Weights, combine, repeated


def odds(expression: str | Expression) -> Odds:
    """The exact chance of every total of dice such as `4d6dl1`."""
    parsed = parse(expression)
    found = _of_node(parsed.tree, parsed.typed, Budget())
    if found.beyond:
        found.deeper = partial(_deeper, parsed, found.beyond)
    return found


def _deeper(parsed: Expression, beyond: Bounds | None) -> Iterator[Odds]:
    """Twice the explosions each time, until that is too much work or tells nothing new."""
    budget, depth, earlier = Budget(), 1, None
    with suppress(RulesError):
        while beyond != earlier:
            depth *= 2
            found = _of_node(parsed.tree, parsed.typed, budget, depth)
            earlier, beyond = beyond, found.beyond
            yield found


def _of_node(node: Node, typed: str, budget: Budget, depth: int = 1) -> Odds:
    """`depth` multiplies the explosions that are followed."""
    if isinstance(node, int):
        return Odds({node: 1}, 1)
    if isinstance(node, Dice):
        return _of_dice(node, budget, depth)
    left = _of_node(node.left, typed, budget, depth)
    right = _of_node(node.right, typed, budget, depth)
    if node.symbol == "/" and (0 in right.weights or right.beyond == (0, 0)):
        raise node.error("Some rolls divide by zero, so there are no odds.", typed)
    weights = combine(node.symbol, left.weights, right.weights, budget)
    found = Odds(weights, left.denominator * right.denominator)
    if left.beyond or right.beyond:
        found.cut_offs = {**left.cut_offs, **right.cut_offs}
        found.endless_mean = _endless_mean(node, left, right)
        found.beyond = _beyond(node, left, right)
    return found


def _beyond(operation: Operation, left: Odds, right: Odds) -> Bounds:
    """A roll is left over if either side is, whatever the other side shows."""
    sides = ((left.beyond, right.reach), (left.reach, right.beyond))
    totals = [total for a, b in sides if a and b for total in corners(operation, a, b)]
    return min(totals), max(totals)


def _endless_mean(operation: Operation, left: Odds, right: Odds) -> Fraction | None:
    """Means of independent rolls add and multiply, but do not survive rounding down."""
    if any(side.cut_offs and side.endless_mean is None for side in (left, right)):
        return None
    a, b = left.mean, right.mean
    return {"+": a + b, "-": a - b, "*": a * b}.get(operation.symbol)


def _of_dice(dice: Dice, budget: Budget, depth: int) -> Odds:
    budget.spend(dice.sides)
    die = _one_throw(dice)
    if dice.explodes and dice.sides in die.weights:
        die = _exploded(die, dice, budget, depth)
    clamped = dice.minimum is not None or dice.maximum is not None
    weights = _clamped(die.weights, dice) if clamped else die.weights
    dropping = dice.kept < dice.count
    if dropping:
        weights = kept_sum(weights, dice.count, dice.drop_lowest, dice.drop_highest, budget)
    elif dice.count > 1:
        weights = repeated(weights, dice.count, budget)
    found = Odds(weights, die.denominator**dice.count)
    if die.beyond:
        found.cut_offs = die.cut_offs
        found.endless_mean = None if clamped or dropping else die.mean * dice.count
        # The die that was cut off is the highest, so it counts unless the highest are dropped.
        cut = 0 if dice.drop_highest else dice.clamp(int(die.beyond[0])) - dice.clamp(die.lowest)
        found.beyond = (
            found.lowest + cut,
            inf if dice.maximum is None else dice.kept * dice.maximum,
        )
    return found


def _one_throw(dice: Dice) -> Odds:
    faces = dice.standing_faces
    if dice.rerolls_repeat or not dice.rerolls:
        return Odds(dict.fromkeys(faces, 1), len(faces))
    second_time = len(dice.rerolls)
    weights = {face: second_time + (0 if face in dice.rerolls else dice.sides) for face in faces}
    return Odds(weights, dice.sides**2)


def _exploded(throw: Odds, dice: Dice, budget: Budget, depth: int) -> Odds:
    """One die, followed until more explosions are rare, or would pass its maximum anyway."""
    top, whole = throw.weights[dice.sides], throw.denominator
    throws = 1
    while dice.count * RARE * top**throws >= whole**throws:
        throws += 1
    throws *= depth
    check_size(0, throws * (whole - 1).bit_length())
    budget.spend(throws * dice.sides)
    weights = {
        explosions * dice.sides + face: top**explosions * ways * whole ** (throws - 1 - explosions)
        for explosions in range(throws)
        for face, ways in throw.weights.items()
        if face != dice.sides
    }
    if dice.maximum is not None and dice.maximum <= throws * dice.sides:
        return Odds(weights | {throws * dice.sides: top**throws}, whole**throws)
    mean = throw.mean * Fraction(whole, whole - top)
    beyond = (throws * dice.sides + throw.lowest, inf)
    return Odds(weights, whole**throws, {dice.notation: throws - 1}, mean, beyond)


def _clamped(die: Weights, dice: Dice) -> Weights:
    weights: Weights = defaultdict(int)
    for value, ways in die.items():
        weights[dice.clamp(value)] += ways
    return dict(weights)
