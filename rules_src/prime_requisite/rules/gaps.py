"""Why a table has no row for a score. This is data, so that Look up's index can carry it."""

from collections.abc import Iterator
from dataclasses import dataclass

from .model import Table
from .ruleset import Ruleset
from .scores import TOP_PERCENTILE, Score

_ANY_PERCENTILE = (1, TOP_PERCENTILE)


@dataclass(frozen=True)
class Gap:
    cause: str
    band: tuple[int, int] | None = None
    """The percentiles that it is about. With none, it is about whole scores."""
    whole: int | None = None
    """The one score whose percentiles it is about, if only one."""
    makes: int | None = None
    """The score that such a percentile roll gives instead."""
    belongs_to: int | None = None
    """The score that could have had the percentile."""

    def holds(self, score: Score) -> bool:
        low, high = self.band or (0, 0)
        return self.whole in (None, score.whole) and low <= score.percentile <= high


def gaps(rules: Ruleset, ability_id: str, table: Table) -> Iterator[Gap]:
    """For any score without a row, the first of these that holds it is the cause."""
    spans = [row.span for row in table.ordered_rows]
    banded = [span.low.whole for span in spans if span.is_band]
    if (rule := rules.exceptional) and rule.ability == ability_id:
        for result in rule.results:
            cause = f"that percentile roll makes it {result.score}"
            yield Gap(cause, (result.low, result.high), rule.score, makes=result.score)
            banded.append(rule.score)
    for whole in dict.fromkeys(banded):
        yield Gap("its table has no such band", _ANY_PERCENTILE, whole)
    if banded:
        yield Gap(f"only {banded[0]} takes a percentile", _ANY_PERCENTILE, belongs_to=banded[0])
    else:
        yield Gap(f"{rules.abilities[ability_id].name} takes no percentile", _ANY_PERCENTILE)
    yield Gap(
        f"its table runs from {spans[0].low} to {spans[-1].high}" if spans else "it has no table"
    )
