"""A problem's statement, limits and examples."""

from functools import cache

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.random_puzzles import Difficulty, random_puzzle
from wordladder_tui.core.rules import RULES, Rules
from wordladder_tui.core.solution import Solution


class Limits(Struct, frozen=True, forbid_unknown_fields=True):
    min_length: int
    max_length: int
    min_words: int
    max_words: int


class Vocabulary(Struct, frozen=True, forbid_unknown_fields=True):
    """What this problem calls things, for the sentences that all problems share."""

    item: Phrase
    items: Phrase
    symbol: Phrase
    move: Phrase
    path: Phrase
    paths: Phrase
    list: Phrase
    counting: Phrase


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    begin: str
    end: str
    words: tuple[str, ...]


PROBLEM_FACTS = frozenset({"function", *Limits.__struct_fields__, *Vocabulary.__struct_fields__})
PUZZLE_FACTS = PROBLEM_FACTS | {"begin", "end", "answer", "level", "count"}


class Problem(Struct, frozen=True, forbid_unknown_fields=True):
    order: int
    title: Phrase
    difficulty: Phrase
    function: str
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
    def rules(self) -> Rules:
        return RULES[self.id]

    @property
    def facts(self) -> dict[str, object]:
        words = structs.asdict(self.vocabulary)
        return {"function": self.function, **structs.asdict(self.limits), **words}

    @property
    def puzzles(self) -> list[Puzzle]:
        return [self.puzzle(example) for example in self.examples]

    def puzzle(self, example: Example) -> Puzzle:
        return Puzzle.checked(self.rules, example.begin, example.end, example.words)

    def random_puzzle(self, difficulty: Difficulty, seed: int) -> Puzzle:
        return random_puzzle(
            self.rules, content.dictionary(), difficulty, seed, self.limits.max_words
        )

    def say(self, key: str, /, **facts: object) -> Phrase:
        return say(key, **self.facts | facts)

    def facts_of(self, puzzle: Puzzle, solution: Solution) -> dict[str, object]:
        answer: object
        if self.rules.returns != "ladders":
            answer = solution.answer
        elif solution.count:
            answer = self.say("search.ladders", count=solution.count)
        else:
            answer = say("search.no_ladders")
        level = solution.length - 1 + self.rules.first_level
        ends = {"begin": puzzle.begin, "end": puzzle.end}
        return self.facts | ends | {"answer": answer, "level": level, "count": solution.count}


@cache
def load_problem(problem_id: str) -> Problem:
    problem = content.load(f"problems/{problem_id}/problem.toml", Problem, PROBLEM_FACTS)
    return structs.replace(problem, id=problem_id)


def all_problems() -> list[Problem]:
    return sorted(map(load_problem, RULES), key=lambda problem: problem.order)


def problem_of(puzzle: Puzzle) -> Problem:
    return load_problem(puzzle.rules.id)
