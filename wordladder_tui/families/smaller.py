"""Ways to make an input smaller."""

from collections.abc import Iterator
from typing import TypeVar

T = TypeVar("T")


def halvings(number: int) -> Iterator[int]:
    while (number := number // 2) > 0:
        yield number


def without_runs(items: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    """The items with a run left out, from all of them down to one."""
    for run in halvings(2 * len(items)):
        for start in range(0, len(items), run):
            yield items[:start] + items[start + run :]
