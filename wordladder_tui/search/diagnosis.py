"""Naming a mistake from a solution's answers. No name is better than a wrong one."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations
from types import ModuleType
from typing import Any

from wordladder_content.mistakes import Mistake, Probe

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.cases import Case, Diagnosis, MistakeText
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.layers import inherited
from wordladder_tui.problems.problem import Problem
from wordladder_tui.search.suite import spec_of

FEWEST_PROBES, FEWEST_ANSWERS_FOR_TWO = 60, 4
_FILE = "mistakes.toml"


class _MistakeEntry(MistakeText, frozen=True):
    only_in: tuple[str, ...] = ()
    only_if: str = ""
    """A pattern that the source must match, for a mistake whose answers say too little."""
    loose: bool = False
    """Whether its model allows many answers, and so gives way to one that is exact."""
    evident: bool = False
    """Whether that pattern is proof enough, so that there is no model."""


class KnownMistakes:
    def __init__(self, problem: Problem, modules: Sequence[ModuleType]) -> None:
        self._problem, self._modules = problem, modules

    def named(self, *ids: str) -> Diagnosis:
        texts = [self._entry(name).told(**self._problem.facts) for name in ids]
        if len(ids) > 1:
            texts.insert(0, say("judge.two_mistakes"))
        return Diagnosis("+".join(ids), Phrase.joined(texts, "\n", "\n"))

    def model(self, name: str) -> Mistake:
        model: Mistake = next(
            vars(module)[name] for module in self._modules if name in vars(module)
        )
        return model

    def find(
        self,
        language: CodeLanguage,
        source: str,
        answered: Sequence[tuple[Case, object, bool]],
        probe_of: Callable[[Any], Probe],
    ) -> Diagnosis | None:
        """The mistake, or else the two, that give all these answers, if nothing else does.

        Each answer comes with whether it is right.
        """
        possible = self._possible(language, source)
        evident = next((self.named(n) for n in possible if self._entry(n).evident), None)
        models = {name: self.model(name) for name in possible if not self._entry(name).evident}
        if len(answered) < FEWEST_PROBES or all(is_right for *_, is_right in answered):
            return evident
        # The wrong answers go first, because they rule most mistakes out at once.
        ordered = sorted(answered, key=lambda each: (each[2], each[0].work))
        probes = [(probe_of(case.puzzle), answer) for case, answer, _ in ordered]
        # Code that hardly ever finds a path fits too many pairs to mean anything.
        is_telling = len({repr(answer) for _, answer in probes}) >= FEWEST_ANSWERS_FOR_TWO
        for count in (1, 2) if is_telling else (1,):
            matches = [
                names
                for names in combinations(models, count)
                if _explains([models[name] for name in names], probes)
            ]
            exact = [names for names in matches if not any(self._entry(n).loose for n in names)]
            if len(exact or matches) == 1:
                return self.named(*(exact or matches)[0])
            if evident or matches:
                break
        return evident

    def _possible(self, language: CodeLanguage, source: str) -> list[str]:
        code = language.without_comments(source)
        return [
            name
            for name in spec_of(self._problem).mistakes
            if language.id in (self._entry(name).only_in or [language.id])
            and re.search(self._entry(name).only_if, code)
        ]

    def _entry(self, name: str) -> _MistakeEntry:
        if name not in (known := _entries(self._problem)):
            raise content.ContentError(f"kinds/search/{_FILE}", name, "no such mistake")
        return known[name]


def _explains(mistakes: Sequence[Mistake], probes: Iterable[tuple[Probe, object]]) -> bool:
    standing: set[int] | None = None
    for probe, answer in probes:
        ways = [probe]
        for mistake in mistakes:
            ways = [changed for way in ways for changed in mistake(way)]
        standing = {at for at in standing or range(len(ways)) if ways[at].fits(answer)}
        if not standing:
            return False
    return True


@cache
def _entries(problem: Problem) -> dict[str, _MistakeEntry]:
    file = f"kinds/{problem.file.kind}/{_FILE}"
    return content.convert(file, "", inherited(problem, _FILE), dict[str, _MistakeEntry])
