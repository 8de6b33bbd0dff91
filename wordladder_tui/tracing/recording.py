"""From a traced program's output to its steps."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from wordladder_tui.base.files import MEGABYTE
from wordladder_tui.base.text import as_text
from wordladder_tui.tracing.values import Linked, decoded

MOST_STEPS, MOST_BYTES = 20_000, 4 * MEGABYTE
_CASE_MARK, _STEP_MARK = "\x1e", "\x1f"
_ROW = re.compile(r"(\d{1,9})\t(\d{1,9})\t?([^\r\n]*)\r?\n")

Variables = dict[str, Any]


@dataclass(eq=False)
class Call:
    """One call of one of the solution's functions."""

    caller: "Call | None" = None


class Step(NamedTuple):
    line: int
    depth: int
    """Of calls, from 1."""
    variables: Variables
    """Once the line has run. A value that has not changed is the same object."""
    printed: str
    call: Call
    nodes: Mapping[int, Linked]


class Recording:
    def __init__(self, most_steps: int = MOST_STEPS) -> None:
        self._most_steps = most_steps
        self._data = bytearray()
        self._count = 0

    @property
    def is_full(self) -> bool:
        return self._count >= self._most_steps or len(self._data) >= MOST_BYTES

    def add(self, data: bytes) -> bool:
        """False once there is no room for more."""
        if not self.is_full:
            self._data += data
            self._count += data.count(b"\x1f") - data.count(b"\x1f0\t")
        return not self.is_full

    def steps(self) -> list[Step]:
        """A probe comes before its line, so what the line did is read from the next probe."""
        probes = self.probes()
        return [
            probe._replace(variables=probe.variables | after.variables, nodes=after.nodes)
            if after and after.call is probe.call
            else probe
            for probe, after in zip_longest(probes, probes[1:])
        ]

    def probes(self) -> list[Step]:
        """Each with the values that it reported."""
        latest: Variables = {}
        nodes: Mapping[int, Linked] = {}
        probes, calls = list[Step](), [Call()]
        for part in self._data.decode(errors="replace").split(_STEP_MARK):
            row = _ROW.match(part)
            printed = part[row.end() :] if row else part
            if row and row[1] == "0":
                calls = calls[: max(int(row[2]), 1)]
                calls.append(Call(calls[-1] if calls[1:] else None))
            elif row and len(probes) < self._most_steps:
                fields = [field.partition("=") for field in row[3].split("\t") if field]
                changed = {name: decoded(text) for name, _, text in fields if text}
                latest |= changed
                nodes = _updated(nodes, changed)
                variables = {name: latest.get(name) for name, _, _ in fields if name[0] != "@"}
                depth, text = int(row[2]), printed and as_text(printed)
                call = calls[min(depth, len(calls) - 1)]
                probes.append(Step(int(row[1]), depth, variables, text, call, nodes))
            # What ran while the file loaded is not the call.
            if _CASE_MARK in printed:
                probes.clear()
        return probes


def _updated(nodes: Mapping[int, Linked], changed: Variables) -> Mapping[int, Linked]:
    """The same object, if no node has changed. A deleted node has no entry."""
    entries = {int(name[1:]): entry for name, entry in changed.items() if re.match(r"@\d+$", name)}
    if not entries:
        return nodes
    kept = {number: node for number, node in nodes.items() if entries.get(number, node)}
    return kept | {n: Linked(str(new[0]), new[1:]) for n, new in entries.items() if new}
