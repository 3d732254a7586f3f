"""An expression as a row of tokens, whatever its letter case, spacing and symbols."""

import re
from collections.abc import Iterable, Sequence
from string import ascii_lowercase, ascii_uppercase

from .errors import DiceError
from .limits import MAX_TOTAL

END = ""

# One character for one, so that a token's position holds in what was typed.
_PLAIN = str.maketrans(ascii_uppercase + "×·÷−–—‐‑‒", ascii_lowercase + "**/------")
_TOKEN = re.compile(r"[0-9]+(?:,[0-9]{3}\b)*|min|max|to|[kd]\s*[hl]|r\s*[or]|[<>]\s*=|\S")
_UNTIDY = re.compile(r"[\s,x≤≥]")
_SYNONYMS = {"x": "*", "≤": "<=", "≥": ">="}


def is_number(token: str) -> bool:
    return "0" <= token[:1] <= "9"


def joined(tokens: Iterable[str]) -> str:
    """Tokens that may be at fault, as text in which two numbers do not run into one."""
    return re.sub(r"(?<![0-9]) | (?![0-9])", "", " ".join(filter(None, tokens)))


def opens_dice(tokens: Sequence[str], at: int) -> bool:
    """Whether dice such as 2d6 or d% start at this token."""
    at += is_number(tokens[at])
    return tokens[at] == "d" and (is_number(tokens[at + 1]) or tokens[at + 1] == "%")


class Tokens:
    """A cursor over the tokens. `next` is the one not yet taken, or `END`."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._plain = typed.translate(_PLAIN)
        self.texts: list[str] = _TOKEN.findall(self._plain)
        if _UNTIDY.search(self._plain):
            tidied = ("".join(text.split()) for text in self.texts)
            self.texts = [_SYNONYMS.get(text, text.replace(",", "") or text) for text in tidied]
        self.texts.append(END)
        self.index = 0
        self.next = self.texts[0]

    @property
    def at_number(self) -> bool:
        return is_number(self.next)

    def take(self) -> str:
        taken = self.next
        self.index += 1
        self.next = self.texts[self.index]
        return taken

    def skip_to(self, index: int) -> None:
        self.index, self.next = index, self.texts[index]

    def take_number(self, wanted: str = "a number") -> int:
        if not is_number(self.next):
            raise self.error(f"Expected {wanted}.")
        if (number := int(self.next)) > MAX_TOTAL:
            raise self.error(f"That number is past the limit of {MAX_TOTAL:,}.")
        self.take()
        return number

    def text(self, start: int, stop: int) -> str:
        return "".join(self.texts[start:stop])

    def position(self, at: int) -> int:
        """Where a token starts in what was typed. Only a fault needs to know."""
        starts = [match.start() for match in _TOKEN.finditer(self._plain)]
        return [*starts, len(self.typed)][at]

    def error(
        self, problem: str, at: int | None = None, *replacements: str, width: int = 1
    ) -> DiceError:
        """An error at a token (the next by default), with what might replace `width` tokens."""
        at = self.index if at is None else at
        before, after = self.texts[:at], self.texts[at + width :]
        fixes = (joined([*before, replacement, *after]) for replacement in replacements)
        return DiceError(problem, self.typed, self.position(at), fixes)
