"""What every benchmark shares: measuring in turns, and a row of the table."""

from dataclasses import dataclass
from statistics import median
from time import perf_counter


@dataclass(frozen=True)
class Row:
    what: str
    against: str
    target: str
    measured: str
    met: bool


def interleave(*timers, rounds=5):
    """Each timer's median. They take turns, so that a busy moment slows them all alike."""
    samples = [[timer() for timer in timers] for _ in range(rounds)]
    return [median(seconds) for seconds in zip(*samples, strict=True)]


def timed(function, before=None, clock=perf_counter):
    """A timer that gives the seconds one call takes. `before` is where to clear caches."""

    def timer():
        if before:
            before()
        start = clock()
        function()
        return clock() - start

    return timer
