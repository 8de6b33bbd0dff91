"""From a traced program's output to its steps."""

import re
from itertools import zip_longest
from typing import Any, NamedTuple

from wordladder_tui.base.files import MEGABYTE
from wordladder_tui.base.text import as_text
from wordladder_tui.tracing.values import decoded

MOST_STEPS, MOST_BYTES = 20_000, 4 * MEGABYTE
_CASE_MARK, _STEP_MARK = "\x1e", "\x1f"
_ROW = re.compile(r"(\d{1,9})\t(\d{1,9})\t?([^\r\n]*)\r?\n")

Variables = dict[str, Any]


class Step(NamedTuple):
    line: int
    depth: int
    """Of calls, from 1."""
    variables: Variables
    """Once the line has run. A value that has not changed is the same object."""
    printed: str


class Recording:
    def __init__(self) -> None:
        self._data = bytearray()
        self._count = 0

    @property
    def is_full(self) -> bool:
        return self._count >= MOST_STEPS or len(self._data) >= MOST_BYTES

    def add(self, data: bytes) -> bool:
        """False once there is no room for more."""
        if not self.is_full:
            self._data += data
            self._count += data.count(ord(_STEP_MARK))
        return not self.is_full

    def steps(self) -> list[Step]:
        """A probe comes before its line, so what the line did is read from the next probe."""
        probes = self._probes()
        return [
            probe._replace(variables=probe.variables | after.variables)
            if after and after.depth == probe.depth
            else probe
            for probe, after in zip_longest(probes, probes[1:])
        ]

    def _probes(self) -> list[Step]:
        latest: Variables = {}
        probes: list[Step] = []
        text = self._data.decode(errors="replace")
        for part in text.split(_STEP_MARK)[: MOST_STEPS + 1]:
            printed = part
            if row := _ROW.match(part):
                names = row[3].split("\t") if row[3] else []
                for place, field in enumerate(names):
                    if "=" in field:
                        names[place], _, value = field.partition("=")
                        latest[names[place]] = decoded(value)
                variables = {name: latest.get(name) for name in names}
                printed = part[row.end() :]
                probes.append(
                    Step(int(row[1]), int(row[2]), variables, printed and as_text(printed))
                )
            # What ran while the file loaded is not the call.
            if _CASE_MARK in printed:
                probes.clear()
        return probes
