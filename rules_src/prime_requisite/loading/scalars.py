"""Keys and single values, read as the model's type hints say."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar, get_args, get_origin

from prime_requisite.errors import RulesError, quoted, unknown
from prime_requisite.rules.hints import unwrap
from prime_requisite.rules.names import fold
from prime_requisite.rules.scores import SCORE_LIMIT

from .nodes import Node
from .values import read_dice, read_number, read_switch

LARGEST_COUNT = 1000
"""For numbers of dice, sides, levels and the like."""

_Choice = TypeVar("_Choice")


def field_name(key: str, node: Node, names: list[str]) -> str:
    """The field that a key means, in any letter case."""
    try:
        return choose("key", key, names)
    except RulesError as error:
        if ":" in key:
            raise RulesError(f"{quoted(key)} needs a space after its colon.") from error
        if node.value is None and " " in key:
            raise RulesError(
                f"{error} Inside braces, put quotes round text with a comma."
            ) from error
        raise


def choose(noun: str, text: str, choices: Iterable[_Choice]) -> _Choice:
    wanted = fold(text).replace("aging", "ageing").replace("armour", "armor")
    for choice in choices:
        if fold(str(choice)) == wanted:
            return choice
    raise unknown(noun, text, map(str, choices))


def read_number_or_word(hints: tuple[Any, ...], text: str) -> Any:
    """A number, or one of the words that may stand for one."""
    words = [word for hint in hints if get_origin(hint) is Literal for word in get_args(hint)]
    if any(map(str.isalpha, text)):
        return choose("word", text, words)
    return read_scalar(*unwrap(hints[0]), text)


def read_scalar(hint: Any, marks: tuple[Any, ...], text: str) -> Any:
    if get_origin(hint) is Literal:
        return choose("value", text, get_args(hint))
    if hint is bool:
        return read_switch(text)
    if hint is str:
        return read_dice(text) if "dice" in marks else text.strip()
    number = read_number(text)
    if "positive" in marks and not 1 <= number <= LARGEST_COUNT:
        raise RulesError(f"Expected a number from 1 to {LARGEST_COUNT:,}, not {number}.")
    if "score" in marks and abs(number) > SCORE_LIMIT:
        raise RulesError(f"{number} is past the limit: scores lie within ±{SCORE_LIMIT}.")
    return number
