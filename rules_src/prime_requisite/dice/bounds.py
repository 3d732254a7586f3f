"""The lowest and highest total of an expression."""

from math import copysign, inf, isinf

from .limits import MAX_TOTAL
from .tree import Dice, Expression, Node, Operation

Bounds = tuple[float, float]
"""Whole numbers, but for the infinity that exploding dice reach."""


def bounds(expression: Expression) -> Bounds:
    """Refuses an expression that always divides by zero, or whose total could be too large."""
    return _of_node(expression.tree, expression.typed)


def _of_node(node: Node, typed: str) -> Bounds:
    if isinstance(node, int):
        return node, node
    if isinstance(node, Dice):
        return _of_dice(node)
    found = corners(node, _of_node(node.left, typed), _of_node(node.right, typed))
    if not found:
        raise node.error("That divides by zero.", typed)
    if any(MAX_TOTAL < abs(corner) < inf for corner in found):
        raise node.error(f"The total could pass the limit of {MAX_TOTAL:,}.", typed)
    return min(found), max(found)


def _of_dice(dice: Dice) -> Bounds:
    faces = dice.standing_faces
    highest: float = dice.clamp(faces[-1])
    if dice.explodes and faces[-1] == dice.sides:
        highest = inf if dice.maximum is None else dice.maximum
    return dice.kept * dice.clamp(faces[0]), dice.kept * highest


def corners(operation: Operation, left: Bounds, right: Bounds) -> list[float]:
    """The results among which the lowest and the highest are found."""
    if operation.symbol == "+":
        return [left[0] + right[0], left[1] + right[1]]
    if operation.symbol == "-":
        return [left[0] - right[1], left[1] - right[0]]
    if operation.symbol == "*":
        return [a * b if a and b else 0 for a in left for b in right]
    divisors = [b for b in (*right, -1, 1) if b and right[0] <= b <= right[1]]
    return [a * copysign(1, b) if isinf(a) else a // b for a in left for b in divisors]
