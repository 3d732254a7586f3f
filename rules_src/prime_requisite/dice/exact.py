"""From a tree to its exact odds."""

from collections import defaultdict
from fractions import Fraction

from .budget import Budget
from .chances import Odds
from .keeping import kept_sum
from .limits import RARE
from .parsing import parse
from .tree import Dice, Expression, Node, Operation
from .weights import Weights, combine, repeated


def odds(expression: str | Expression) -> Odds:
    """The exact chance of every total of dice such as `4d6dl1`."""
    parsed = parse(expression)
    return _of_node(parsed.tree, parsed.typed, Budget())


def _of_node(node: Node, typed: str, budget: Budget) -> Odds:
    if isinstance(node, int):
        return Odds({node: 1}, 1)
    if isinstance(node, Dice):
        return _of_dice(node, budget)
    left, right = _of_node(node.left, typed, budget), _of_node(node.right, typed, budget)
    if node.symbol == "/" and 0 in right.weights:
        raise node.error("Some rolls divide by zero, so there are no odds.", typed)
    cut_offs = {**left.cut_offs, **right.cut_offs}
    return Odds(
        combine(node.symbol, left.weights, right.weights, budget),
        left.denominator * right.denominator,
        cut_offs,
        _endless_mean(node, left, right) if cut_offs else None,
    )


def _endless_mean(operation: Operation, left: Odds, right: Odds) -> Fraction | None:
    """Means of independent rolls add and multiply, but do not survive rounding down."""
    if any(side.cut_offs and side.endless_mean is None for side in (left, right)):
        return None
    a, b = left.mean, right.mean
    return {"+": a + b, "-": a - b, "*": a * b}.get(operation.symbol)


def _of_dice(dice: Dice, budget: Budget) -> Odds:
    budget.spend(dice.sides)
    throw = _one_throw(dice)
    die = _exploded(throw, dice, budget) if dice.explodes and dice.sides in throw.weights else throw
    clamped = dice.minimum is not None or dice.maximum is not None
    weights = _clamped(die.weights, dice) if clamped else die.weights
    dropping = dice.kept < dice.count
    if dropping:
        weights = kept_sum(weights, dice.count, dice.drop_lowest, dice.drop_highest, budget)
    elif dice.count > 1:
        weights = repeated(weights, dice.count, budget)
    mean = (
        None if die.endless_mean is None or clamped or dropping else die.endless_mean * dice.count
    )
    return Odds(weights, die.denominator**dice.count, die.cut_offs, mean)


def _one_throw(dice: Dice) -> Odds:
    faces = dice.standing_faces
    if dice.rerolls_repeat or not dice.rerolls:
        return Odds(dict.fromkeys(faces, 1), len(faces))
    second_time = len(dice.rerolls)
    weights = {face: second_time + (0 if face in dice.rerolls else dice.sides) for face in faces}
    return Odds(weights, dice.sides**2)


def _exploded(throw: Odds, dice: Dice, budget: Budget) -> Odds:
    """One die, followed until more explosions are rare, or would pass its maximum anyway."""
    top, whole = throw.weights[dice.sides], throw.denominator
    throws = 1
    while dice.count * RARE * top**throws >= whole**throws:
        throws += 1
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
    return Odds(weights, whole**throws, {dice.notation: throws - 1}, mean)


def _clamped(die: Weights, dice: Dice) -> Weights:
    weights: Weights = defaultdict(int)
    for value, ways in die.items():
        weights[dice.clamp(value)] += ways
    return dict(weights)
