"""The one language in which content says what to listen for. docs/content.md teaches it.

    BEGIN + in/inside .. list + without END | first word

It is parsed here. A search is among a text's words, or among its concepts.
"""

import re
from functools import cache
from typing import NamedTuple

GAP = ".."
LONGEST_REPEAT = 16
"""Bounds the work at each word, which keeps a long text linear."""
ONCE, OPTIONAL, REPEATED = range(1, 2), range(1, -1, -1), range(LONGEST_REPEAT, -1, -1)
_ABSENT = "without "


class Slot(NamedTuple):
    """One place in a run."""

    choices: tuple[str, ...]
    is_inverted: bool = False
    """Whether it takes anything but its choices."""
    may_be_denied: bool = False
    repeats: range = ONCE


Run = tuple[Slot, ...]
Chain = tuple[Run, ...]
"""Runs in order, with a gap between each two."""


class Form(NamedTuple):
    """One way to say it."""

    needed: tuple[Chain, ...]
    absent: tuple[Chain, ...]

    @property
    def choices(self) -> list[str]:
        runs = (run for chain in (*self.needed, *self.absent) for run in chain)
        return [choice for run in runs for slot in run for choice in slot.choices]


@cache
def forms_in(written: str) -> tuple[Form, ...]:
    return tuple(_form(text) for text in re.split(r"[|\n]", written) if text.strip())


def run_in(written: str) -> Run:
    return tuple(map(_slot, written.split()))


def is_term(choice: str) -> bool:
    """Whether it names a group that is defined elsewhere."""
    return choice.isupper() and len(choice) > 1


def _form(written: str) -> Form:
    parts = [part.strip() for part in written.split(" + ")]
    return Form(
        tuple(_chain(part) for part in parts if not part.startswith(_ABSENT)),
        tuple(_chain(part.removeprefix(_ABSENT)) for part in parts if part.startswith(_ABSENT)),
    )


def _chain(written: str) -> Chain:
    return tuple(map(run_in, written.split(GAP)))


def _slot(written: str) -> Slot:
    repeats = ONCE
    if written[0] + written[-1] == "()":
        written, repeats = written[1:-1], OPTIONAL
    elif len(written) > 2 and written.endswith("*"):
        written, repeats = written[:-1], REPEATED
    return Slot(
        tuple(written.lstrip("!~").split("/")), written[0] == "!", written[0] == "~", repeats
    )
