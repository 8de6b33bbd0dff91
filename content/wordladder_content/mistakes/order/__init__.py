"""Mistakes on orders."""

from typing import Any

from wordladder_content.mistakes import Probe

MODULES = ()


def probe_of(problem: str, case: dict[str, Any]) -> Probe:
    raise NotImplementedError
