"""An expression as a row of tokens, whatever its letter case, spacing and symbols."""

import re
from string import ascii_lowercase, ascii_uppercase

from .errors import DiceError
from .limits import MAX_TOTAL

END = ""

# One character for one, so that a token's position holds in what was typed.
_PLAIN = str.maketrans(ascii_uppercase + "×·÷−–—‐‑‒", ascii_lowercase + "**/------")
_TOKEN = re.compile(r"[0-9]+(?:,[0-9]{3}\b)*|min|max|[kd]\s*[hl]|r\s*[or]|[<>]\s*=|\S")
_UNTIDY = re.compile(r"[\s,x≤≥]")
_SPELT_OUT = re.compile(r"drop|keep|reroll|lowest|highest|best")
_SHORT_FORMS = (
    "Write this in short: dl1 drops the lowest die, kh3 keeps the highest three, "
    "and ro1 rerolls a 1."
)
_SYNONYMS = {"x": "*", "≤": "<=", "≥": ">="}


class Tokens:
    """A cursor over the tokens. `next` is the one not yet taken, or `END`."""

    def __init__(self, typed: str) -> None:
        self.typed = typed
        self._plain = typed.translate(_PLAIN)
        self._texts: list[str] = _TOKEN.findall(self._plain)
        if _UNTIDY.search(self._plain):
            tidied = ("".join(text.split()) for text in self._texts)
            self._texts = [_SYNONYMS.get(text, text.replace(",", "") or text) for text in tidied]
        self._texts.append(END)
        self.index = 0
        self.next = self._texts[0]

    @property
    def at_number(self) -> bool:
        return "0" <= self.next[:1] <= "9"

    def take(self) -> str:
        taken = self.next
        self.index += 1
        self.next = self._texts[self.index]
        return taken

    def take_number(self, wanted: str = "a number") -> int:
        if not self.at_number:
            raise self.error(f"Expected {wanted}.")
        if (number := int(self.next)) > MAX_TOTAL:
            raise self.error(f"That number is past the limit of {MAX_TOTAL:,}.")
        self.take()
        return number

    def text(self, start: int, stop: int) -> str:
        return "".join(self._texts[start:stop])

    def position(self, at: int) -> int:
        """Where a token starts in what was typed. Only a fault needs to know."""
        starts = [match.start() for match in _TOKEN.finditer(self._plain)]
        return [*starts, len(self.typed)][at]

    def error(self, problem: str, at: int | None = None, *replacements: str) -> DiceError:
        """An error at a token (the next by default), with what might be written in its place."""
        if word := _SPELT_OUT.search(self._plain):  # Its letters would pass for modifiers.
            return DiceError(_SHORT_FORMS, self.typed, word.start(), ())
        at = self.index if at is None else at
        before, after = self.text(0, at), self.text(at + 1, len(self._texts))
        fixes = (before + replacement + after for replacement in replacements)
        return DiceError(problem, self.typed, self.position(at), fixes)
