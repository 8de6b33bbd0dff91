"""Naming a mistake from a solution's answers. No name is better than a wrong one."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from wordladder_content.mistakes import models
from wordladder_content.mistakes.probing import Model, SmallCase

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.core.solution import Answer
from wordladder_tui.core.solver import solve_puzzle
from wordladder_tui.judge.cases import TINY, Case, same_answer
from wordladder_tui.judge.suite import spec_of, suite_of
from wordladder_tui.lesson.listings import CodeLanguage
from wordladder_tui.lesson.problems import PROBLEM_FACTS, Problem

FEWEST_PROBES = 60
_FILE = "mistakes/mistakes.toml"


class Diagnosis(NamedTuple):
    id: str
    name: Phrase
    why: Phrase
    nudge: Phrase

    @property
    def text(self) -> Phrase:
        return Phrase.joined([self.name, self.why, self.nudge])


class _Mistake(Phrase, frozen=True):
    why: Phrase
    nudge: Phrase
    only_in: str | None = None
    only_if: str = ""
    """A pattern that the source must match, for a mistake whose answers say too little."""


class Probe(SmallCase):
    """A small case, in the form that the models of mistakes take."""

    def __init__(self, case: Case) -> None:
        puzzle, solution = case.puzzle, solve_puzzle(case.puzzle)
        self._rules, self._graph = puzzle.rules, puzzle.graph
        graph = puzzle.graph
        self.begin, self.end, self.words = puzzle.begin, puzzle.end, puzzle.words
        self.allowed, self.alphabet = graph.allowed, puzzle.rules.alphabet
        self.ladders = case.expected if isinstance(case.expected, list) else [solution.ladder]
        self.moves = None if solution.obstacle else solution.length - 1
        by_letter = cache(graph.by_letter_swap)
        self.orders = [by_letter]
        if not puzzle.rules.list_forbids:
            in_list_order = cache(lambda word: sorted(by_letter(word), key=self.words.index))
            self.orders += [in_list_order, cache(graph.by_buckets), cache(self._with_itself)]

    def candidates(self, word: str, position: int) -> list[str]:
        return self._graph.candidates(word, position)

    def _with_itself(self, word: str) -> list[str]:
        """As a loop finds them that does not skip the letter already there."""
        tried = (word[:at] + it + word[at + 1 :] for at in range(len(word)) for it in self.alphabet)
        return [near for near in dict.fromkeys(tried) if near in self.allowed]

    def answer(self, moves: int | None) -> Answer:
        if self._rules.returns != "ladders":
            return (-1 if moves is None else moves) + self._rules.first_level
        return [] if moves is None else self.ladders


def probes_of(problem: Problem) -> list[Case]:
    return [case for case in suite_of(problem) if case.work <= TINY and not case.slow]


def extra_probes_of(problem: Problem) -> list[Case]:
    puzzles = map(problem.puzzle, spec_of(problem).probes)
    return [Case(puzzle, solve_puzzle(puzzle).answer, len(puzzle.words)) for puzzle in puzzles]


def diagnosis_named(problem: Problem, mistake_id: str) -> Diagnosis:
    mistake = _mistake(mistake_id)
    parts = (part.fill(**problem.facts) for part in (mistake, mistake.why, mistake.nudge))
    return Diagnosis(mistake_id, *parts)


def diagnose(
    problem: Problem,
    language: CodeLanguage,
    source: str,
    answered: Sequence[tuple[Case, object]],
) -> Diagnosis | None:
    """The one known mistake that gives every one of these answers, if there is exactly one."""
    if len(answered) < FEWEST_PROBES or all(case.accepts(answer) for case, answer in answered):
        return None
    # The wrong answers go first, because they rule most mistakes out at once.
    ordered = sorted(answered, key=lambda pair: pair[0].accepts(pair[1]))
    probes = [(Probe(case), answer) for case, answer in ordered]
    matches = [
        name
        for name in spec_of(problem).mistakes
        if _mistake(name).only_in in (None, language.id)
        and re.search(_mistake(name).only_if, source)
        and _explains(name, probes)
    ]
    return diagnosis_named(problem, matches[0]) if len(matches) == 1 else None


def _explains(mistake_id: str, probes: Iterable[tuple[Probe, object]]) -> bool:
    model: Model = getattr(models, mistake_id)
    standing: set[int] | None = None
    for probe, answer in probes:
        agreeing = {
            way
            for way, predicted in enumerate(model(probe))
            if (predicted(answer) if callable(predicted) else same_answer(answer, predicted))
        }
        standing = agreeing if standing is None else standing & agreeing
        if not standing:
            return False
    return True


def _mistake(mistake_id: str) -> _Mistake:
    if mistake_id not in _mistakes():
        raise content.ContentError(_FILE, mistake_id, "no such mistake")
    return _mistakes()[mistake_id]


@cache
def _mistakes() -> dict[str, _Mistake]:
    return content.load_table(_FILE, _Mistake, PROBLEM_FACTS)
