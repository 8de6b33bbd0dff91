"""Pictures for code that nobody has described, picked from its values."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from wordladder_tui.tracing.insight import histories_of
from wordladder_tui.tracing.pictures import Drawer, Film, Picture
from wordladder_tui.tracing.recording import Step
from wordladder_tui.tracing.values import Entries, Fields, Heap, Members, NodeRef, Opaque

MOST_PICTURES = 4
_WINDOWS = [
    ("left", "right"),
    ("l", "r"),
    ("lo", "hi"),
    ("low", "high"),
    ("start", "end"),
    ("start", "i"),
    ("left", "i"),
]
_USUAL_POINTERS = {"i", "j", "mid", "slow", "fast", *(name for pair in _WINDOWS for name in pair)}


def film_of(
    steps: Sequence[Step], code: str, first_drawer: Drawer | None = None, *, is_class: bool = False
) -> Film:
    """`first_drawer` is how the problem's own walkthrough draws its first parameter."""
    if is_class:
        steps = [step._replace(variables=dict(_with_fields(step))) for step in steps]
    guesser = _Guesser(steps, code, first_drawer)
    return Film(steps, [*guesser.pictures()][:MOST_PICTURES], {})


def _with_fields(step: Step) -> Iterator[tuple[str, Any]]:
    """The object's fields, in place of `self` or `this`."""
    for name, value in step.variables.items():
        is_object = isinstance(value, Fields) and all(key.isidentifier() for key, _ in value)
        yield from value if is_object and value else [(name, value)]


class _Guesser:
    def __init__(self, steps: Sequence[Step], code: str, first_drawer: Drawer | None) -> None:
        self._steps, self._code, self._first_drawer = steps, code, first_drawer
        self._values = {
            name: [value for _, value in history if not isinstance(value, Opaque | None)]
            for name, history in histories_of(steps).items()
        }
        self._given = [name for name in steps[0].variables if self._values[name]]

    def pictures(self) -> Iterator[Picture]:
        nodes = self._holding(NodeRef)
        links = {len(node.links) for node in self._steps[-1].nodes.values()}
        is_tree = 2 in links
        if nodes:
            yield Picture("tree" if is_tree else "list", nodes[0], None, {n: n for n in nodes})
        drawn = [*filter(None, map(self._picture, self._holding(tuple, str)))]
        # The input comes first, and then what changes most.
        drawn.sort(key=lambda p: (p.of not in self._given[:1], -len(self._values[p.of])))
        yield from drawn[: MOST_PICTURES - 1]
        lines = {(step.line, step.depth) for step in self._steps}
        if not is_tree and len(lines) > len({line for line, _ in lines}) and self._recurses():
            yield Picture("calls", "")

    def _recurses(self) -> bool:
        """Rather than calling one helper from two depths."""
        return len({step.depth for step in self._steps}) > 2

    def _holding(self, *kinds: type) -> list[str]:
        return [
            name
            for name, values in self._values.items()
            if values and all(isinstance(value, kinds) for value in values)
        ]

    def _picture(self, name: str) -> Picture | None:
        values = self._values[name]
        largest = max(values, key=len)
        if isinstance(largest, Entries | Members):
            return Picture("map", name)
        if not largest or self._is_an_item(name):
            return None
        if isinstance(largest, Heap) or re.search(rf"heap\w*[(.].*\b{name}\b", self._code):
            return Picture("heap", name)
        if all(isinstance(row, tuple) for row in largest) and (drawn := self._rows(name, largest)):
            return drawn
        if _is_a_stack(values):
            return Picture("stack", name)
        pointers = self._pointers(name, len(largest))
        if isinstance(largest, str) and not (pointers or name in self._given):
            return None
        window = next((pair for pair in _WINDOWS if {*pair} <= {*pointers}), None)
        is_bars = self._first_drawer == "bars" and name in self._given[:1]
        return Picture("bars" if is_bars else "array", name, None, pointers, window)

    def _is_an_item(self, name: str) -> bool:
        """Of the input, as a loop's variable is."""
        inputs = (self._values[given][0] for given in self._given if given != name)
        return any(isinstance(whole, tuple) and self._values[name][0] in whole for whole in inputs)

    def _rows(self, name: str, rows: Any) -> Picture | None:
        are_spans = all(len(row) == 2 and {*map(type, row)} == {int} for row in rows)
        is_named_so = self._first_drawer == "intervals" or "interval" in self._code.lower()
        if are_spans and is_named_so and all(start <= end for start, end in rows):
            return Picture("intervals", name, None, self._pointers(name, len(rows)))
        cells = re.findall(rf"\b{name}\[([A-Za-z_]\w*)\]\[([A-Za-z_]\w*)\]", self._code)
        if len({*map(len, rows)}) > 1 or not (cells or name in self._given):
            return None
        return Picture("table", name, None, {index: index for index in next(iter(cells), ())})

    def _pointers(self, name: str, length: int) -> dict[str, str]:
        """The whole numbers that index it in the code, or that are named as pointers are."""
        indexing = re.findall(
            rf"\b{name}(?:\[|\.(?:charAt|charCodeAt|get|at)\()(\w+)[])+-]"
            rf"|(\w+), \w+ (?:in enumerate\(|:= range ){name}\b",
            self._code,
        )
        names = {index for found in indexing for index in found}
        # Where other arrays are indexed, a usual name may belong to one of those.
        names |= _USUAL_POINTERS - {"i", "j"} if name in self._given[:1] else set()
        return {
            index: index
            for index in self._holding(int)
            if index in names and all(-1 <= value <= length for value in self._values[index])
        }


def _is_a_stack(values: list[Any]) -> bool:
    changes = [(old, new) for old, new in pairwise(values) if old != new]
    at_the_end = all(old == new[:-1] or new == old[:-1] for old, new in changes)
    return at_the_end and any(len(new) < len(old) for old, new in changes)
