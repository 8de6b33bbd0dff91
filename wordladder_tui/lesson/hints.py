"""A problem's hints."""

from functools import cache

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.listings import Listing, reference, starter
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle

FILE = "hints.toml"


class Hint(Phrase, frozen=True):
    title: Phrase
    outline: tuple[Phrase, ...] = ()
    solution: bool = False

    @property
    def has_code(self) -> bool:
        return self.solution or bool(self.outline)

    def text(self, problem: Problem, puzzle: Puzzle | None) -> Phrase:
        facts = dict[str, object](begin="", end="", steps="") | problem.facts
        if puzzle and "{steps}" in self.en and (walkthrough := walkthrough_of(problem)):
            facts["steps"] = walkthrough.first_steps(puzzle)
        return self.fill(**facts | (puzzle.ends if puzzle else {}))

    def code(self, problem: Problem, written_in: CodeLanguage, language: Language) -> Listing:
        steps = [version for step in self.outline for version in step.fill().versions(language)]
        solution = reference(problem, written_in) if self.solution else None
        return solution or starter(problem.signature, written_in, steps)


@cache
def hints_of(problem: Problem) -> tuple[Hint, ...]:
    """A problem with none of its own gets those that help with any, and then its solution."""
    if not problem.has(FILE):
        hints = content.load_table(f"kinds/any/{FILE}", Hint).values()
        return tuple(hint for hint in hints if problem.has_solver or not hint.solution)
    facts = {*problem.facts, "begin", "end", "steps"}
    return tuple(content.load_table(problem.folder / FILE, Hint, facts).values())
