"""A problem's hints."""

from functools import cache

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.families.problems import PROBLEM_FACTS, Problem, family_of, problem_of
from wordladder_tui.families.puzzle import Puzzle
from wordladder_tui.lesson.listings import CodeLanguage, Listing, reference, starter


class Hint(Phrase, frozen=True):
    title: Phrase
    outline: tuple[Phrase, ...] = ()
    solution: bool = False

    @property
    def has_code(self) -> bool:
        return self.solution or bool(self.outline)

    def text(self, puzzle: Puzzle) -> Phrase:
        layers = family_of(puzzle).first_levels(puzzle) if "{layers}" in self.en else None
        facts = problem_of(puzzle).facts
        return self.fill(**facts, **puzzle.ends, layers=layers)

    def code(self, problem: Problem, written_in: CodeLanguage, language: Language) -> Listing:
        if self.solution:
            return reference(problem, written_in)
        steps = [version for step in self.outline for version in step.versions(language)]
        return starter(problem, written_in, steps)


@cache
def hints_of(problem: Problem) -> tuple[Hint, ...]:
    facts = PROBLEM_FACTS | {"begin", "end", "layers"}
    return tuple(content.load_table(f"problems/{problem.id}/hints.toml", Hint, facts).values())
