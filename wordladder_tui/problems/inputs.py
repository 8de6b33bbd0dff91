"""How a problem's inputs are read, written and stored."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.text import printable
from wordladder_tui.problems.arguments import value_in, values_in
from wordladder_tui.problems.puzzle import Arguments, Puzzle, ReadCase, compact_json
from wordladder_tui.problems.signature import Signature

WrittenInput = str | dict[str, Any]
"""As a content file gives it: text as on a problem's page, or a table."""


@dataclass(frozen=True)
class PlainPuzzle(Puzzle):
    """It stays JSON until it is looked at, which most of a suite's cases never are."""

    owner: str
    names: tuple[str, ...]
    json: str

    @property
    def problem_id(self) -> str:
        return self.owner

    @property
    def title(self) -> str:
        return self.one_line(44) if len(self.json) < 1000 else printable(self.json[1:], 28)

    @property
    def size(self) -> int:
        return len(self.json) // 4

    @cached_property
    def _values(self) -> list[Any]:
        return msgspec.json.decode(self.json, type=list)

    def as_case(self) -> Arguments:
        return dict(zip(self.names, self._values, strict=True))

    def as_json(self) -> str:
        return self.json

    def one_line(self, room: int) -> str:
        texts = {name: compact_json(value) for name, value in self.as_case().items()}
        is_cut = sum(len(name) + len(text) + 5 for name, text in texts.items()) > room
        each = max((room - sum(len(name) + 6 for name in texts)) // max(len(texts), 1), 8)
        return ", ".join(
            f"{name} = {printable(text, each if is_cut else room)}" for name, text in texts.items()
        )


class Inputs:
    """By the signature's types. Each method that makes a puzzle raises InputError."""

    def __init__(self, problem_id: str, signature: Signature) -> None:
        self._problem_id, self.signature = problem_id, signature
        self._names = tuple(signature.parameters)

    def from_case(self, case: Arguments) -> Puzzle:
        """The inverse of `as_case`."""
        if missing := [name for name in self._names if name not in case]:
            raise InputError("case_lacks", name=missing[0])
        return self.from_values([case[name] for name in self._names])

    def from_values(self, values: Sequence[Any]) -> Puzzle:
        return self.from_json(compact_json([*self.signature.checked(values).values()]))

    def from_json(self, text: str) -> Puzzle:
        """The inverse of `as_json`, for text that is known to fit."""
        return PlainPuzzle(self._problem_id, self._names, text)

    def from_table(self, table: dict[str, Any]) -> Puzzle:
        """As a content file writes it."""
        return self.from_case(table)

    def read_case(self, text: str) -> ReadCase:
        """As people write it."""
        kinds = self.signature.parameters
        texts = zip(kinds, values_in(text, self._names), strict=True)
        return ReadCase(self.from_case({n: value_in(text, n, kinds[n]) for n, text in texts}))

    def read_ends(self, ends: tuple[str, ...], words: str | None) -> ReadCase:
        """From a command's arguments, and the text of a word list."""
        raise InputError("needs_case", names=", ".join(self._names))

    def written(self, value: Any) -> str:
        """An argument as the app shows it, which `read_case` reads back."""
        return compact_json(value)

    def stored(self, puzzle: Any) -> Any:
        """As JSON, for the database. Own cases are found by it, so it must never change."""
        return puzzle.as_case()

    def restored(self, value: Any) -> Puzzle:
        return self.from_case(value)
