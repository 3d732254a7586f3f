"""Refusing odds that are too large, before the work is done."""

from prime_requisite.errors import RulesError

from .limits import MAX_DIGITS, MAX_OUTCOMES, MAX_STEPS

_MAX_BITS = MAX_DIGITS * 10 // 3


class TooLargeError(RulesError):
    def __init__(self, cause: str) -> None:
        super().__init__(f"Too large for exact odds: {cause}. Try fewer dice, or fewer sides.")


class Budget:
    """Counts steps rather than seconds, so that every machine refuses the same queries."""

    def __init__(self) -> None:
        self._left: float = MAX_STEPS

    def spend(self, steps: float) -> None:
        if steps > self._left:
            raise TooLargeError("the sums would take too long")
        self._left -= steps


def check_size(outcomes: int, bits: int) -> None:
    """Refuse a result with too many totals, or with weights of too many bits."""
    if outcomes > MAX_OUTCOMES:
        raise TooLargeError(f"there are more than {MAX_OUTCOMES:,} totals")
    if bits > _MAX_BITS:
        raise TooLargeError(f"the fractions would have more than {MAX_DIGITS:,} digits")
