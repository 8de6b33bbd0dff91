"""Mistakes on grids."""

from typing import Any

from wordladder_content.mistakes import Probe

MODULES = ()


def probe_of(problem: str, grid: list[list[int]]) -> Probe:
    raise NotImplementedError
