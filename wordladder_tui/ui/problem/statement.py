"""A problem as the learner first reads it."""

from functools import lru_cache

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solver import Strategy, solve_puzzle
from wordladder_tui.lesson.problems import Problem
from wordladder_tui.ui.text import (
    GOOD,
    MUTED,
    cell,
    hanging,
    heading,
    lines,
    paragraphs,
    stacked,
)
from wordladder_tui.ui.widgets.prose import Prose

LABEL_WIDTH = 11


def arguments(puzzle: Puzzle, width: int) -> Content:
    """A puzzle under the names that the function gives it."""
    rows = []
    for name, value in puzzle.as_case().items():
        text = value if isinstance(value, str) else " ".join(value) or "[]"
        rows.append(labelled(name, Content(text), width))
    return lines(*rows)


def labelled(label: str, value: Content, width: int) -> Content:
    return hanging(cell(Content.styled(label, MUTED), LABEL_WIDTH), value, width)


class Statement(Prose):
    def __init__(self, problem: Problem, *, in_interview: bool = False) -> None:
        """An interviewer gives it in English, and leaves the limits to be asked for."""
        # Layout asks for the same width several times, and the statement never changes.
        super().__init__(lru_cache(maxsize=4)(self._draw))
        self._problem = problem
        self._in_interview = in_interview
        self._examples = [(it, solve_puzzle(it, Strategy.SUBSTITUTION)) for it in problem.puzzles]

    def _draw(self, language: Language, width: int) -> Content:
        problem = self._problem
        given_in = language.for_speech if self._in_interview else language
        parts = [stacked(part.fill(**problem.facts), given_in) for part in problem.statement]
        # Later examples show the edge cases that the learner is meant to ask about.
        shown = 1 if self._in_interview else len(self._examples)
        parts += [self._example(index, language, width) for index in range(shown)]
        if not self._in_interview:
            limits = (stacked(it.fill(**problem.facts), language) for it in problem.constraints)
            title = heading(say("app.limits"), language)
            parts.append(lines(title, *(hanging("· ", limit, width) for limit in limits)))
        return paragraphs(*parts)

    def _example(self, index: int, language: Language, width: int) -> Content:
        problem, (puzzle, solution) = self._problem, self._examples[index]
        if solution.obstacle:
            why = stacked(problem.say(f"app.why_{solution.obstacle}", end=puzzle.end), language)
        else:
            ladders = solution.ladders() if puzzle.rules.returns == "ladders" else [solution.ladder]
            why = Content("\n".join(" → ".join(ladder) for ladder in ladders))
        answer = say("app.value", value=problem.facts_of(puzzle, solution)["answer"])
        label = say("app.answer").short(language)
        return lines(
            heading(say("app.example", number=index + 1), language),
            arguments(puzzle, width),
            labelled(label, lines(Content.styled(answer.short(language), GOOD), why), width),
        )
