"""Dice notation to a tree.

sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed}
signed  = {"+" | "-"} (number | dice | "(" sum ")")
dice    = [number] "d" (number | "%") {modifier}
"""

import re

from prime_requisite.errors import RulesError, quoted

from .bounds import bounds
from .errors import DiceError
from .limits import MAX_DICE, MAX_LENGTH, MAX_NESTING, MAX_SIDES
from .modifiers import read_modifiers
from .tokens import END, Tokens
from .tree import Dice, Expression, Node, Operation

PERCENTILE_SIDES = 100


def parse(expression: str | Expression) -> Expression:
    """Read dice notation. Whatever could never be rolled, such as `1d6/0`, is refused here."""
    if isinstance(expression, Expression):
        return expression
    if len(expression) > MAX_LENGTH:
        raise RulesError(
            f"The expression has {len(expression):,} characters. The limit is {MAX_LENGTH}."
        )
    if not expression.strip():
        raise RulesError("There are no dice to roll. Give some, such as 3d6 or 1d20+2.")
    parsed = _Parser(expression).expression()
    if isinstance(parsed.tree, Operation):
        bounds(parsed)
    return parsed


def split(text: str) -> list[str]:
    """Several expressions that were typed with commas, semicolons or "vs" between them."""
    parts = re.split(r";|,(?![0-9]{3}\b)|\bvs\b\.?", text, flags=re.IGNORECASE)
    return [part.strip() for part in parts if part.strip()] or [""]


class _Parser:
    def __init__(self, typed: str) -> None:
        self.tokens = Tokens(typed)
        self.groups: list[Dice] = []
        self.between: list[str] = []
        self.after_last_group = 0
        self.dice_left = MAX_DICE
        self.depth = 0

    def expression(self) -> Expression:
        tokens = self.tokens
        tree = self.sum()
        if tokens.next != END:
            raise self.unexpected()
        self.between.append(tokens.text(self.after_last_group, tokens.index))
        return Expression(tree, tokens.typed, tuple(self.groups), tuple(self.between))

    def sum(self) -> Node:
        node = self.product()
        while self.tokens.next in ("+", "-"):
            at = self.tokens.index
            node = Operation(self.tokens.take(), node, self.product(), at)
        return node

    def product(self) -> Node:
        node = self.signed()
        while self.tokens.next in ("*", "/"):
            at = self.tokens.index
            node = Operation(self.tokens.take(), node, self.signed(), at)
        return node

    def signed(self) -> Node:
        negative = False
        while self.tokens.next in ("+", "-"):
            negative ^= self.tokens.take() == "-"
        if negative:
            at = self.tokens.index
            return Operation("-", 0, self.operand(), at)
        return self.operand()

    def operand(self) -> Node:
        tokens = self.tokens
        start = tokens.index
        if tokens.next == "(":
            return self.bracketed()
        if tokens.next == "d":
            return self.dice(1, start)
        number = tokens.take_number("a number or dice, such as 2 or 1d6")
        return self.dice(number, start) if tokens.next == "d" else number

    def bracketed(self) -> Node:
        self.depth += 1
        if self.depth > MAX_NESTING:
            raise self.tokens.error(f"Brackets may be nested at most {MAX_NESTING} deep.")
        self.tokens.take()
        node = self.sum()
        if self.tokens.next != ")":
            raise self.unexpected()
        self.tokens.take()
        self.depth -= 1
        return node

    def dice(self, count: int, start: int) -> Dice:
        tokens = self.tokens
        self.dice_left -= count
        if count == 0:
            raise tokens.error("Roll at least one die.", start, "1")
        if self.dice_left < 0:
            raise tokens.error(f"That is too many dice. The limit is {MAX_DICE:,}.", start)
        tokens.take()
        dice = Dice(count, self.sides())
        read_modifiers(tokens, dice)
        dice.notation = tokens.text(start, tokens.index)
        self.groups.append(dice)
        self.between.append(tokens.text(self.after_last_group, start))
        self.after_last_group = tokens.index
        return dice

    def sides(self) -> int:
        tokens = self.tokens
        at = tokens.index
        if tokens.next == "%":
            tokens.take()
            return PERCENTILE_SIDES
        if tokens.next == "00":
            raise tokens.error("Percentile dice are written d% or d100.", at, "%")
        sides = tokens.take_number("the number of sides, as in d6 or d%")
        if not 1 <= sides <= MAX_SIDES:
            raise tokens.error(f"A die has from 1 to {MAX_SIDES:,} sides.", at)
        return sides

    def unexpected(self) -> DiceError:
        """The error for a token that cannot follow a finished operand."""
        tokens = self.tokens
        token = tokens.next
        if token == END:
            return tokens.error("A bracket is not closed.", None, ")" * self.depth)
        if token == ")":
            return tokens.error("This bracket was never opened.", None, "")
        if token == "(" or tokens.at_number:
            return tokens.error("A sign is missing here.", None, f"+{token}", f"*{token}")
        if token in (".", ","):
            return tokens.error(
                "Use whole numbers, and one expression at a time. To halve, use /2."
            )
        rest = tokens.typed[tokens.position(tokens.index) :]
        return tokens.error(
            f"{quoted(rest)} does not belong here. Use + - * / between terms, "
            "and kh, kl, dh, dl, ro, rr, min, max or ! straight after dice."
        )
