"""Timing a pair, and a row of the table."""

import timeit
from typing import NamedTuple


def time_pair(ours, theirs, rounds=9):
    """The best seconds per call of each. They take turns, so that load hits both alike."""
    timers = [
        work if isinstance(work, timeit.Timer) else timeit.Timer(work) for work in (ours, theirs)
    ]
    counts = [max(timer.autorange()[0] // 5, 1) for timer in timers]
    laps = [[t.timeit(n) / n for t, n in zip(timers, counts, strict=True)] for _ in range(rounds)]
    return [min(times) for times in zip(*laps, strict=True)]


class Row(NamedTuple):
    work: str
    beside: str
    ours: float
    theirs: float
    faster: float = 0  # the target: at least this many times as fast,
    at_most: float = 0  # or at most this many times as much
    unit: str = "s"

    @property
    def holds(self):
        return (
            self.theirs >= self.faster * self.ours
            if self.faster
            else self.ours <= self.at_most * self.theirs
        )

    def __str__(self):
        if self.faster:
            verdict = f"{self.theirs / self.ours:.1f}× as fast | ≥ {self.faster}×"
        else:
            verdict = f"{self.ours / self.theirs:.2f}× | ≤ {self.at_most}×"
        amounts = " | ".join(map(self.amount, (self.ours, self.theirs)))
        holds = "yes" if self.holds else "NO"
        return f"| {self.work} | {self.beside} | {amounts} | {verdict} | {holds} |"

    def amount(self, value):
        if self.unit != "s":
            return f"{value:.3g} {self.unit}"
        scale, unit = next(
            pair
            for pair in [(1, "s"), (1e3, "ms"), (1e6, "µs"), (1e9, "ns")]
            if value * pair[0] >= 1
        )
        return f"{value * scale:.3g} {unit}"
