"""A problem's statement, signature, limits and examples."""

from functools import cache
from importlib import import_module
from typing import Any, Literal

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.families.family import Family
from wordladder_tui.families.puzzle import Difficulty, Puzzle

FIRST_PROBLEM = "word-ladder"

ValueType = Literal[
    "int",
    "string",
    "int[]",
    "string[]",
    "int[][]",
    "char[][]",
    "List<string>",
    "List<List<string>>",
]
Example = dict[str, Any]


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    min_length: int = 0
    max_length: int = 0
    min_words: int = 0
    max_words: int = 0
    max_side: int = 0
    max_nodes: int = 0


class Vocabulary(Struct, frozen=True, forbid_unknown_fields=True):
    """What this problem calls things, for the sentences that problems share."""

    item: Phrase
    items: Phrase
    symbol: Phrase | None = None
    move: Phrase | None = None
    path: Phrase | None = None
    paths: Phrase | None = None
    list: Phrase | None = None
    counting: Phrase | None = None


PROBLEM_FACTS = frozenset({"function", *Limits.__struct_fields__, *Vocabulary.__struct_fields__})
PUZZLE_FACTS = PROBLEM_FACTS | {"begin", "end", "answer", "level", "count"}


class Problem(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """There is one of each, so it is compared by identity."""

    kind: str
    order: int
    worth: int
    """When time is short, the plan drops the problems with the least."""
    title: Phrase
    difficulty: Phrase
    adds: Phrase
    """The one idea that is new, for the plan."""
    function: str
    parameters: dict[str, ValueType]
    returns: ValueType
    minutes: int
    limits: Limits
    vocabulary: Vocabulary
    statement: tuple[Phrase, ...]
    constraints: tuple[Phrase, ...]
    examples: tuple[Example, ...]
    showcase: tuple[str, str] | None = None
    """Two ends between which, over the dictionary, a search from both clearly wins."""
    id: str = ""

    @property
    def family(self) -> Family[Any, Any]:
        return _family(self)

    @property
    def facts(self) -> dict[str, object]:
        words = {name: it for name, it in structs.asdict(self.vocabulary).items() if it}
        return {"function": self.function, **structs.asdict(self.limits), **words}

    @property
    def puzzles(self) -> list[Puzzle]:
        return [self.puzzle(example) for example in self.examples]

    def puzzle(self, example: Example) -> Puzzle:
        try:
            puzzle: Puzzle = self.family.from_example(example)
        except KeyError as missing:
            raise InputError("case_lacks", name=missing) from None
        return puzzle

    def random_puzzle(self, difficulty: Difficulty, seed: int) -> Puzzle:
        puzzle: Puzzle = self.family.random_puzzle(difficulty, seed)
        return puzzle

    def say(self, key: str, /, **facts: object) -> Phrase:
        return say(key, **self.facts | facts)


@cache
def problem_ids() -> tuple[str, ...]:
    return tuple(content.names_in("problems"))


@cache
def load_problem(problem_id: str) -> Problem:
    problem = content.load(f"problems/{problem_id}/problem.toml", Problem, PROBLEM_FACTS)
    return structs.replace(problem, id=problem_id)


def all_problems() -> list[Problem]:
    return sorted(map(load_problem, problem_ids()), key=lambda problem: problem.order)


def problem_of(puzzle: Puzzle) -> Problem:
    return load_problem(puzzle.problem_id)


def family_of(puzzle: Puzzle) -> Family[Any, Any]:
    return problem_of(puzzle).family


@cache
def _family(problem: Problem) -> Family[Any, Any]:
    family: Family[Any, Any] = import_module(f"{__package__}.{problem.kind}.family").FAMILY(problem)
    return family
