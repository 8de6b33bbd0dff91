"""Mistakes on the problems that want an order."""

from typing import Any

from wordladder_content.mistakes.order import clues, sorting
from wordladder_content.mistakes.order.probe import CourseProbe, OrderProbe, WordProbe

MODULES = (clues, sorting)


def probe_of(case: dict[str, Any]) -> OrderProbe:
    if "words" in case:
        return WordProbe(tuple(dict.fromkeys("".join(case["words"]))), words=tuple(case["words"]))
    edges = tuple((first, then) for then, first in case["prerequisites"])
    return CourseProbe(tuple(range(case["numCourses"])), edges=edges)
