"""The problems as the picker offers them: grouped, searched, and with what is solved."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wordladder_tui.base.content import ContentError
from wordladder_tui.base.pasted import plain
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.patterns import patterns
from wordladder_tui.lesson.soundness import sound
from wordladder_tui.problems.catalogue import folders, problem_in
from wordladder_tui.problems.problem import Problem


class BrokenFolder(NamedTuple):
    folder: Path
    fault: str


class Shelf:
    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.broken: list[BrokenFolder] = []
        for folder in folders():
            try:
                self.problems.append(sound(problem_in(folder)))
            except ContentError as error:
                self.broken.append(BrokenFolder(folder, str(error)))
        self.problems.sort(key=lambda problem: problem.file.order)

    def groups(self, query: str, *, hides_patterns: bool) -> Iterator[tuple[Phrase, list[Problem]]]:
        """The learner's own come first. Hidden patterns do not even show in the order."""
        groups: dict[Phrase, list[Problem]] = {say("app.own_problems"): []}
        problems = self.problems
        if hides_patterns:
            problems = sorted(problems, key=lambda problem: problem.title.en.lower())
        for problem in problems:
            lesson = None if hides_patterns else patterns().get(problem.file.pattern)
            title = lesson.title if lesson else say("app.problems")
            if _matches(query, problem.id, problem.title, lesson.title if lesson else None):
                groups.setdefault(say("app.own_problems") if problem.is_own else title, []).append(
                    problem
                )
        return ((title, found) for title, found in groups.items() if found)


def _matches(query: str, problem_id: str, *titles: Phrase | None) -> bool:
    text = " ".join([problem_id, *(f"{title.en} {title.zh}" for title in titles if title)]).lower()
    return all(word in text for word in plain(query).lower().split())
