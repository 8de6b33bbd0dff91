"""Two ends and a list."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.text import fitted
from wordladder_tui.problems.puzzle import Arguments, Puzzle
from wordladder_tui.search.ladder.graph import WordGraph
from wordladder_tui.search.ladder.rules import Rules


@dataclass(frozen=True)
class LadderPuzzle(Puzzle):
    rules: Rules
    begin: str
    end: str
    words: tuple[str, ...]

    @classmethod
    def checked(cls, rules: Rules, begin: str, end: str, words: Iterable[str]) -> "LadderPuzzle":
        """A puzzle from typed ends. Words of another length can never be reached, and go."""
        begin, end = checked_ends(rules, begin, end)
        return cls(rules, begin, end, tuple(word for word in words if len(word) == len(begin)))

    @classmethod
    def from_case(cls, rules: Rules, case: Arguments) -> "LadderPuzzle":
        """The inverse of `as_case`."""
        values = {role: case[name] for role, name in rules.parameters.items()}
        begin = values.get("begin", rules.fixed_begin)
        return cls(rules, str(begin), str(values["end"]), tuple(values["words"]))

    @property
    def problem_id(self) -> str:
        return self.rules.id

    @property
    def title(self) -> str:
        return f"{self.begin} → {self.end}"

    @property
    def size(self) -> int:
        return len(self.words)

    @property
    def ends(self) -> dict[str, str]:
        return {"begin": self.begin, "end": self.end}

    def one_line(self, room: int) -> str:
        return f"{self.title}  [{fitted(self.words, self.size, room - len(self.title) - 4)}]"

    @cached_property
    def graph(self) -> WordGraph:
        return WordGraph(self.rules, self.words)

    def as_case(self) -> Arguments:
        values: Arguments = {"begin": self.begin, "end": self.end, "words": list(self.words)}
        return {name: values[role] for role, name in self.rules.parameters.items()}


def checked_ends(rules: Rules, begin: str, end: str) -> tuple[str, str]:
    begin, end = rules.word(begin), rules.word(end)
    if len(begin) != len(end):
        raise InputError("lengths_differ", begin=begin, end=end)
    if rules.fixed_begin not in (None, begin):
        raise InputError("fixed_begin", begin=rules.fixed_begin)
    return begin, end
