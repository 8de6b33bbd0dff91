"""Models of known mistakes.

A probe is a small case together with a right way to solve it. A mistake takes a probe, and yields
one with a part replaced for each common way of making the mistake, always in the same order. Two
mistakes at once are one applied to the other. A solution is given a name only if it agrees with
one of those ways on every probe.
"""

from collections.abc import Callable, Iterator
from typing import Any, Protocol

BOTH = (False, True)


class Probe(Protocol):
    def fits(self, answer: object) -> bool: ...


Mistake = Callable[[Any], Iterator[Probe]]
