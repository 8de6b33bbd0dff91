import sys
import time
import tracemalloc
from pathlib import Path
from statistics import median
from typing import NamedTuple

PROGRAM = str(Path(sys.executable).with_name("wordladder-tui"))


class Row(NamedTuple):
    name: str
    ours: float
    baseline: float
    most: float
    unit: str = "ms"

    @property
    def holds(self):
        return self.ours <= self.baseline * self.most

    def __str__(self):
        figures = f"{self.ours:9.3f} / {self.baseline:9.3f} {self.unit:4}"
        ratio = f"{self.ours / self.baseline:6.3f}x (at most {self.most:g})"
        return f"{'ok  ' if self.holds else 'MISS'} {self.name:44} {figures} = {ratio}"


def timed(function, *arguments, **options):
    """Milliseconds."""
    started = time.perf_counter()
    function(*arguments, **options)
    return (time.perf_counter() - started) * 1000


def medians(measures, rounds):
    """Taken in turn, so that a busy moment hits all alike. The first round only warms up."""
    samples = [[measure() for measure in measures] for _ in range(rounds + 1)]
    return [median(column) for column in zip(*samples[1:], strict=True)]


def peak_megabytes(function, *arguments):
    tracemalloc.start()
    function(*arguments)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20
