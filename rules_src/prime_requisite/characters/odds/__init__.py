"""Exact odds of the generation methods."""

from .generator import NoOddsError
from .qualifying import character_odds, class_odds, minimum_odds, race_odds, read_minimums
from .summary import MethodOdds, Rank, every_method_odds, figures, method_odds, rank

__all__ = [
    "MethodOdds",
    "NoOddsError",
    "Rank",
    "character_odds",
    "class_odds",
    "every_method_odds",
    "figures",
    "method_odds",
    "minimum_odds",
    "race_odds",
    "rank",
    "read_minimums",
]
