"""Where faces come from: the system's randomness, a seed, or real dice typed in."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random, SystemRandom
from typing import Protocol

from prime_requisite.errors import RulesError, quoted

from .limits import MAX_SIDES, MAX_THROWS

# A dash is a minus sign only where it opens a word, so 4-2-2-6 is four faces.
_WORD = re.compile(r"(?:(?<!\S)[-−–])?[^\W_]+")
_TOP_FACE_PRINTED_AS_ZERO = (10, 100)


class Faces(Protocol):
    def throw(self, sides: int) -> int:
        """The face that one die shows."""


class RandomFaces:
    """Faces from a seed, or from the system's randomness if there is none."""

    def __init__(self, seed: int | None = None) -> None:
        # Of all the generator's methods, only this one gives the same in every Python version.
        self._random = (SystemRandom() if seed is None else Random(seed)).random

    def throw(self, sides: int) -> int:
        return int(self._random() * sides) + 1


class RealFaces:
    """Dice that were thrown on the table, in the order rolled."""

    def __init__(self, faces: str | Iterable[int]) -> None:
        self._faces = read_faces(faces) if isinstance(faces, str) else list(faces)
        self._used = 0

    def throw(self, sides: int) -> int:
        given = len(self._faces)
        if self._used == given:
            raise RulesError(f"Too few faces: you gave {given}, and the next die is a d{sides}.")
        face = self._faces[self._used]
        self._used += 1
        if face == 0 and sides in _TOP_FACE_PRINTED_AS_ZERO:
            return sides
        if not 1 <= face <= sides:
            advice = " Put a space between faces." if len(str(face)) > len(str(sides)) else ""
            raise RulesError(
                f"Face number {self._used} is {face}, but a d{sides} shows 1 to {sides}."
                f"{advice if face > 0 else ''}"
            )
        return face

    def finish(self) -> None:
        """Refuse any faces that no die took."""
        if spare := self._faces[self._used :]:
            raise RulesError(
                f"Too many faces: you gave {len(self._faces)} and the dice took {self._used}, "
                f"which leaves {quoted(' '.join(map(str, spare)))}."
            )


def read_faces(text: str) -> list[int]:
    """The numbers in `text`, with any spaces or punctuation between them."""
    words = _WORD.findall(text)
    if len(words) > MAX_THROWS:
        raise RulesError(f"That is too many faces. The limit is {MAX_THROWS:,}.")
    for word in words:
        if not word.isdecimal() or len(word) > len(str(MAX_SIDES)):
            raise RulesError(f"{quoted(word)} is not a face of a die. Give numbers, as in 4 2 2 6.")
    return [int(word) for word in words]


@contextmanager
def face_source(
    seed: int | None = None, faces: str | Iterable[int] | None = None
) -> Iterator[Faces]:
    """The source that someone asked for. Real dice must all be used by the end of the block."""
    if faces is None:
        yield RandomFaces(seed)
        return
    if seed is not None:
        raise RulesError("Give a seed or real dice, not both.")
    real = RealFaces(faces)
    yield real
    real.finish()
