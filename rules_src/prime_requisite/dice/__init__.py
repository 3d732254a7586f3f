"""Dice notation: parsed to one tree, then rolled or turned into exact odds."""

from .describing import describe, total_range
from .errors import DiceError
from .faces import Faces, RandomFaces, RealFaces, face_source, read_faces
from .parsing import parse
from .rolling import Die, RolledDice, RollResult, roll
from .tree import Expression

__all__ = [
    "DiceError",
    "Die",
    "Expression",
    "Faces",
    "RandomFaces",
    "RealFaces",
    "RollResult",
    "RolledDice",
    "describe",
    "face_source",
    "parse",
    "read_faces",
    "roll",
    "total_range",
]
