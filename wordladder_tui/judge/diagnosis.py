"""Naming a mistake from a solution's answers. No name is better than a wrong one."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from wordladder_content.mistakes import Mistake, Probe

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.families.problems import PROBLEM_FACTS, Problem
from wordladder_tui.judge.cases import TINY, Case, unlimited_case
from wordladder_tui.judge.source import without_comments
from wordladder_tui.judge.suite import spec_of, suite_of
from wordladder_tui.lesson.listings import CodeLanguage

FEWEST_PROBES, FEWEST_ANSWERS_FOR_TWO = 60, 4
_FILE = "mistakes/mistakes.toml"


class Diagnosis(NamedTuple):
    id: str
    """Of two at once, both, with a plus between."""
    text: Phrase


class _Mistake(Phrase, frozen=True):
    why: Phrase
    nudge: Phrase
    only_in: tuple[str, ...] = ()
    only_if: str = ""
    """A pattern that the source must match, for a mistake whose answers say too little."""
    loose: bool = False
    """Whether its model allows many answers, and so gives way to one that is exact."""
    evident: bool = False
    """Whether that pattern is proof enough, so that there is no model."""


def probes_of(problem: Problem) -> list[Case]:
    return [it for it in suite_of(problem) if it.work <= TINY and not (it.slow or it.is_swept)]


def extra_probes_of(problem: Problem) -> list[Case]:
    return [unlimited_case(problem.puzzle(it)) for it in spec_of(problem).probes]


def diagnosis_named(problem: Problem, *ids: str) -> Diagnosis:
    texts = [
        Phrase.joined(part.fill(**problem.facts) for part in (it, it.why, it.nudge))
        for it in (_mistake(problem, name) for name in ids)
    ]
    if len(ids) > 1:
        texts.insert(0, say("judge.two_mistakes"))
    return Diagnosis("+".join(ids), Phrase.joined(texts, "\n", "\n"))


def diagnose(
    problem: Problem,
    language: CodeLanguage,
    source: str,
    answered: Sequence[tuple[Case, object]],
) -> Diagnosis | None:
    """The known mistake, or else the two, that give all these answers, if nothing else does."""
    if len(answered) < FEWEST_PROBES or all(case.accepts(answer) for case, answer in answered):
        return evident_mistake(problem, language, source)
    judging = problem.family.judging
    models = {
        name: judging.model(name)
        for name in _possible(problem, language, source)
        if not _mistake(problem, name).evident
    }
    if not models:
        return evident_mistake(problem, language, source)
    # The wrong answers go first, because they rule most mistakes out at once.
    ordered = sorted(answered, key=lambda it: (it[0].accepts(it[1]), it[0].work))
    probes = [(judging.probe(case.puzzle), answer) for case, answer in ordered]
    # Code that hardly ever finds a path fits too many pairs to mean anything.
    is_telling = len({repr(answer) for _, answer in answered}) >= FEWEST_ANSWERS_FOR_TWO
    for count in (1, 2) if is_telling else (1,):
        matches = [
            names
            for names in combinations(models, count)
            if _explains([models[it] for it in names], probes)
        ]
        matches = [
            it for it in matches if not any(_mistake(problem, n).loose for n in it)
        ] or matches
        if len(matches) == 1:
            return diagnosis_named(problem, *matches[0])
        if (evident := evident_mistake(problem, language, source)) or matches:
            return evident
    return None


def evident_mistake(problem: Problem, language: CodeLanguage, source: str) -> Diagnosis | None:
    """For failing code: one that its text shows, whatever its answers."""
    names = [it for it in _possible(problem, language, source) if _mistake(problem, it).evident]
    return diagnosis_named(problem, names[0]) if names else None


def _possible(problem: Problem, language: CodeLanguage, source: str) -> list[str]:
    code = without_comments(source, language)
    return [
        name
        for name in spec_of(problem).mistakes
        if language.id in (_mistake(problem, name).only_in or [language.id])
        and re.search(_mistake(problem, name).only_if, code)
    ]


def _explains(mistakes: Sequence[Mistake], probes: Iterable[tuple[Probe, object]]) -> bool:
    standing: set[int] | None = None
    for probe, answer in probes:
        ways = [probe]
        for mistake in mistakes:
            ways = [way for it in ways for way in mistake(it)]
        standing = {it for it in standing or range(len(ways)) if ways[it].fits(answer)}
        if not standing:
            return False
    return True


def _mistake(problem: Problem, mistake_id: str) -> _Mistake:
    if mistake_id not in (known := _mistakes(problem.kind)):
        raise content.ContentError(_FILE, mistake_id, "no such mistake")
    return known[mistake_id]


@cache
def _mistakes(kind: str) -> dict[str, _Mistake]:
    shared = content.load_table(_FILE, _Mistake, PROBLEM_FACTS)
    return shared | content.load_table(f"kinds/{kind}/mistakes.toml", _Mistake, PROBLEM_FACTS)
