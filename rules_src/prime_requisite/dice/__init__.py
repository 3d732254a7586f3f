"""Dice notation: parsed to one tree, then rolled or turned into exact odds."""

from .budget import TooLargeError
from .chances import Odds
from .describing import describe, total_range
from .errors import DiceError
from .exact import odds
from .faces import Faces, RandomFaces, RealFaces, face_source, read_faces
from .parsing import parse, split
from .rolling import Die, RolledDice, RollResult, roll
from .tree import Expression

__all__ = [
    "DiceError",
    "Die",
    "Expression",
    "Faces",
    "Odds",
    "RandomFaces",
    "RealFaces",
    "RollResult",
    "RolledDice",
    "TooLargeError",
    "describe",
    "face_source",
    "odds",
    "parse",
    "read_faces",
    "roll",
    "split",
    "total_range",
]
