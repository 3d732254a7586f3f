"""Where rulesets differ: any two side by side, or one effect across many."""

from .across import Across, across, effects_on_offer
from .results import MARKS, ColumnEntry, Comparison, Entry, Line, Pair, Section, shown_lines
from .sections import compare

__all__ = [
    "MARKS",
    "Across",
    "ColumnEntry",
    "Comparison",
    "Entry",
    "Line",
    "Pair",
    "Section",
    "across",
    "compare",
    "effects_on_offer",
    "shown_lines",
]
