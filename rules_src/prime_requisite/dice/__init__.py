"""Dice notation: parsed to one tree, then rolled or turned into exact odds."""

from .budget import TooLargeError
from .chances import Estimate, Odds
from .describing import describe, total_range
from .errors import DiceError
from .exact import odds
from .faces import Faces, RandomFaces, RealFaces, face_source, read_faces
from .finding import find_dice
from .parsing import one_roll, parse, parse_each, split, tidy_each
from .rolling import Die, RolledDice, RollResult, replay, roll
from .slashes import as_arithmetic, separate
from .tree import Expression

__all__ = [
    "DiceError",
    "Die",
    "Estimate",
    "Expression",
    "Faces",
    "Odds",
    "RandomFaces",
    "RealFaces",
    "RollResult",
    "RolledDice",
    "TooLargeError",
    "as_arithmetic",
    "describe",
    "face_source",
    "find_dice",
    "odds",
    "one_roll",
    "parse",
    "parse_each",
    "read_faces",
    "replay",
    "roll",
    "separate",
    "split",
    "tidy_each",
    "total_range",
]
