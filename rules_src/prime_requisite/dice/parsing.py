"""Dice notation to a tree.

sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed}
signed  = {"+" | "-"} (number | range | dice | "(" sum ")")
range   = number ("-" | "--" | "to") number
dice    = [number] "d" (number | "%") {modifier}
"""

import re

from prime_requisite.errors import RulesError, quoted

from .bounds import bounds
from .errors import DiceError
from .limits import MAX_DICE, MAX_LENGTH, MAX_NESTING, MAX_SIDES
from .modifiers import read_modifiers
from .ranges import Range, range_at, sign_before
from .slashes import as_arithmetic, separate
from .tokens import END, Tokens, joined, opens_dice
from .tree import Dice, Expression, Node, Operation

PERCENTILE_SIDES = 100

_SPELT_OUT = re.compile(r"drop|keep|reroll|lowest|highest|best", re.IGNORECASE)
_SHORT_FORMS = (
    "Write this in short: dl1 drops the lowest die, kh3 keeps the highest three, "
    "and ro1 rerolls a 1."
)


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
    try:
        return Parser(expression).expression()
    except DiceError as error:
        if word := _SPELT_OUT.search(expression):  # Its letters would pass for modifiers.
            raise DiceError(_SHORT_FORMS, expression, word.start()) from None
        fixes = filter(parses, dict.fromkeys(error.fixes))
        raise DiceError(error.problem, expression, error.position, fixes) from None


def parse_each(text: str) -> list[Expression]:
    """The rolls in a weapon's damage or a table's cell, where `1d6/1d8` is two."""
    rolls = separate(text) if len(text) <= MAX_LENGTH else []
    return list(map(parse, rolls if len(rolls) > 1 else [text]))


def tidy_each(text: str) -> str:
    """Such rolls in lower case and without spaces, with any ranges left as they were printed."""
    parse_each(text)
    return joined(Tokens(text).texts)


def one_roll(text: str) -> str:
    """Dice for a rule that takes one roll, where a slash can only divide. Ranges become dice."""
    several = len(text) <= MAX_LENGTH and len(separate(text)) > 1
    parsed = parse(as_arithmetic(text) if several else text)
    return str(parsed) if parsed.note else parsed.typed.strip()


def parses(text: str) -> bool:
    try:
        return len(text) <= MAX_LENGTH and bool(Parser(text).expression())
    except DiceError:
        return False


def split(text: str) -> list[str]:
    """Several expressions that were typed with commas, semicolons or "vs" between them."""
    parts = re.split(r";|,(?![0-9]{3}\b)|\bvs\b\.?", text, flags=re.IGNORECASE)
    return [part.strip() for part in parts if part.strip()] or [""]


class Parser:
    """Its errors offer fixes that have not been tried. `parse` keeps those that work."""

    def __init__(self, typed: str) -> None:
        self.tokens = Tokens(typed)
        self.groups: list[Dice] = []
        self.between: list[str] = []
        self.after_last_group = 0
        self.closing = ""
        """What the last group brings after it, if it stands for a range."""
        self.notes: dict[str, None] = {}
        self.dice_left = MAX_DICE
        self.depth = 0

    def expression(self) -> Expression:
        tokens = self.tokens
        tree = self.sum()
        if tokens.next != END:
            raise self.unexpected()
        between = (*self.between, self.closing + tokens.text(self.after_last_group, tokens.index))
        parsed = Expression(tree, tokens.typed, tuple(self.groups), between, " ".join(self.notes))
        if isinstance(tree, Operation):
            bounds(parsed)
        return parsed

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
            if self.tokens.next == "/":
                self.query_slash(at)
            node = Operation(self.tokens.take(), node, self.signed(), at)
        return node

    def query_slash(self, at: int) -> None:
        texts, typed = self.tokens.texts, self.tokens.typed
        ranged = range_at(texts, at + 1)
        if ranged or opens_dice(texts, at + 1):
            problem = (
                "A slash before dice sets two rolls apart. Take one at a time, "
                "or put brackets round dice to divide by them."
            )
            division = [] if self.notes or ranged else [as_arithmetic(typed)]
            raise DiceError(problem, typed, self.tokens.position(at), separate(typed) + division)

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
        if tokens.next == "d":
            return self.dice(number, start)
        found = range_at(tokens.texts, start)
        return self.range(found, start) if found else number

    def range(self, found: Range, start: int) -> Node:
        tokens = self.tokens
        tokens.skip_to(found.stop - 1)
        tokens.take_number()
        if not (spreads := found.spreads()):
            raise tokens.error(
                f"No dice have that range: a die has {MAX_SIDES:,} sides at most.", start
            )
        spread = spreads[0]
        self.count_dice(spread.number, start)
        self.notes[found.note()] = None
        node: Node
        node = dice = Dice(spread.number, spread.sides, notation=spread.dice)
        in_product = not {"*", "/"}.isdisjoint([sign_before(tokens.texts, start), tokens.next])
        self.add_group(dice, start, *spread.around(in_product))
        if spread.added:
            node = Operation("+", node, spread.added, start)
        return Operation("*", node, spread.times, start) if spread.times > 1 else node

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
        self.count_dice(count, start)
        tokens.take()
        dice = Dice(count, self.sides())
        read_modifiers(tokens, dice)
        dice.notation = tokens.text(start, tokens.index)
        self.add_group(dice, start)
        return dice

    def count_dice(self, count: int, start: int) -> None:
        self.dice_left -= count
        if count == 0:
            raise self.tokens.error("Roll at least one die.", start, "1")
        if self.dice_left < 0:
            raise self.tokens.error(f"That is too many dice. The limit is {MAX_DICE:,}.", start)

    def add_group(self, dice: Dice, start: int, opening: str = "", closing: str = "") -> None:
        self.groups.append(dice)
        self.between.append(self.closing + self.tokens.text(self.after_last_group, start) + opening)
        self.after_last_group, self.closing = self.tokens.index, closing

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
