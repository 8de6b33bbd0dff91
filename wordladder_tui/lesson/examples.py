"""A problem's examples, as its statement shows them."""

from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.text import as_text
from wordladder_tui.lesson.walkthrough import walkthrough_of
from wordladder_tui.problems.problem import Problem


class WorkedExample(NamedTuple):
    arguments: dict[str, str]
    answer: Phrase | None
    why: Phrase | None


def worked_example(problem: Problem, index: int) -> WorkedExample:
    """Its answer is the solver's, where there is one. Raises what the solver does."""
    example, walkthrough = problem.file.examples[index], walkthrough_of(problem)
    why = problem.phrase(example.why) if example.why else None
    answer = None if example.output is None else Phrase.same(as_text(example.output))
    if not problem.signature:
        return WorkedExample({"": as_text(str(example.input))}, answer, why)
    puzzle = problem.puzzles[index]
    if walkthrough:
        answer, reason = walkthrough.example(puzzle)
        why = why or reason
    shown = {name: problem.inputs.written(value) for name, value in puzzle.as_case().items()}
    return WorkedExample(shown, answer, why)
