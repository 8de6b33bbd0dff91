"""One input of a problem."""

import json
from abc import ABC, abstractmethod
from enum import StrEnum
from typing import Any, NamedTuple

Arguments = dict[str, Any]
"""The function's arguments by name, in order."""
Answer = Any
"""As JSON."""


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Puzzle(ABC):
    """Frozen, and equal to any other with the same arguments."""

    @property
    @abstractmethod
    def problem_id(self) -> str: ...

    @property
    @abstractmethod
    def title(self) -> str:
        """A few characters that read the same in both languages."""

    @property
    @abstractmethod
    def size(self) -> int:
        """Roughly how many values it holds."""

    @abstractmethod
    def as_case(self) -> Arguments: ...

    @abstractmethod
    def one_line(self, room: int) -> str: ...

    def as_json(self) -> str:
        """The array of its arguments, which is what a harness reads."""
        return compact_json([*self.as_case().values()])

    def sketch(self) -> list[str]:
        """Rows that draw it, where one line does not show enough."""
        return []

    @property
    def ends(self) -> dict[str, str]:
        """The placeholders {begin} and {end}, where it has them."""
        return {}


class ReadCase(NamedTuple):
    puzzle: Puzzle
    unusable: int = 0
    """Entries that were left out."""
    other_length: int = 0


compact_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
