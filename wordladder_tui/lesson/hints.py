"""A problem's hints."""

from functools import cache
from itertools import islice

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say, series
from wordladder_tui.core.layers import as_layers
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.solver import Strategy, level_sets_of
from wordladder_tui.lesson.listings import CodeLanguage, Listing, reference, starter
from wordladder_tui.lesson.problems import PROBLEM_FACTS, Problem, problem_of

LAYERS_GIVEN = 3


class Hint(Phrase, frozen=True):
    title: Phrase
    outline: tuple[Phrase, ...] = ()
    solution: bool = False

    @property
    def has_code(self) -> bool:
        return self.solution or bool(self.outline)

    def text(self, puzzle: Puzzle) -> Phrase:
        layers = _first_layers(puzzle) if "{layers}" in self.en else None
        facts = problem_of(puzzle).facts
        return self.fill(**facts, begin=puzzle.begin, end=puzzle.end, layers=layers)

    def code(self, problem: Problem, written_in: CodeLanguage, language: Language) -> Listing:
        if self.solution:
            return reference(problem, written_in)
        steps = [version for step in self.outline for version in step.versions(language)]
        return starter(problem, written_in, steps)


@cache
def hints_of(problem: Problem) -> tuple[Hint, ...]:
    facts = PROBLEM_FACTS | {"begin", "end", "layers"}
    return tuple(content.load_table(f"problems/{problem.id}/hints.toml", Hint, facts).values())


def _first_layers(puzzle: Puzzle) -> Phrase:
    layers = islice(as_layers(level_sets_of(puzzle, Strategy.SUBSTITUTION)), LAYERS_GIVEN)
    lines = []
    for level, layer in enumerate(layers, puzzle.rules.first_level):
        words = series(list(layer.parents)) if layer.parents else say("search.nothing")
        lines.append(say("search.layer_holds", level=level, words=words))
        if layer.meeting:
            break
    return Phrase.joined(lines, "\n", "\n")
