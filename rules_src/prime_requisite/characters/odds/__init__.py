"""Exact odds of the generation methods."""

from .generator import NoOddsError
from .qualifying import character_odds, class_odds, minimum_odds, race_odds, read_minimums
from .summary import MethodOdds, Rank, figures, has_odds, method_odds, rank

__all__ = [
    "MethodOdds",
    "NoOddsError",
    "Rank",
    "character_odds",
    "class_odds",
    "figures",
    "has_odds",
    "method_odds",
    "minimum_odds",
    "race_odds",
    "rank",
    "read_minimums",
]
