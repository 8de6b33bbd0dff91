"""One input of a problem."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from wordladder_tui.base.errors import InputError
from wordladder_tui.core.graph import WordGraph
from wordladder_tui.core.rules import Rules

Arguments = dict[str, str | list[str]]


@dataclass(frozen=True)
class Puzzle:
    rules: Rules
    begin: str
    end: str
    words: tuple[str, ...]

    @classmethod
    def checked(cls, rules: Rules, begin: str, end: str, words: Iterable[str]) -> "Puzzle":
        """A puzzle from typed ends. Words of another length can never be reached, and go."""
        begin, end = checked_ends(rules, begin, end)
        return cls(rules, begin, end, tuple(word for word in words if len(word) == len(begin)))

    @classmethod
    def from_case(cls, rules: Rules, case: Arguments) -> "Puzzle":
        """The inverse of `as_case`."""
        values = {role: case[name] for role, name in rules.parameters.items()}
        begin = values.get("begin", rules.fixed_begin)
        return cls(rules, str(begin), str(values["end"]), tuple(values["words"]))

    @cached_property
    def graph(self) -> WordGraph:
        return WordGraph(self.rules, self.words)

    def as_case(self) -> Arguments:
        """The function's arguments by name, in order."""
        values: Arguments = {"begin": self.begin, "end": self.end, "words": list(self.words)}
        return {name: values[role] for role, name in self.rules.parameters.items()}


def checked_ends(rules: Rules, begin: str, end: str) -> tuple[str, str]:
    begin, end = rules.word(begin), rules.word(end)
    if len(begin) != len(end):
        raise InputError("lengths_differ", begin=begin, end=end)
    if rules.fixed_begin not in (None, begin):
        raise InputError("fixed_begin", begin=rules.fixed_begin)
    return begin, end
