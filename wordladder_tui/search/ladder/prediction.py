"""The words of the next level, as a question."""

import re
import unicodedata
from collections.abc import Iterable

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say, series
from wordladder_tui.lesson.prediction import Listed
from wordladder_tui.lesson.replay import Zoom
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.search.ladder.frame import LadderFrame
from wordladder_tui.search.ladder.replay import LadderReplay, Level
from wordladder_tui.search.level_question import Fault, LevelQuestion


class WordsQuestion(LevelQuestion):
    def __init__(self, replay: LadderReplay, source: Level) -> None:
        self._replay, self._level = replay, replay.levels[source.side][source.depth + 1]
        self.puzzle, self.names = replay.puzzle, self._level.words
        self.depth, number = self._level.depth, self._level.number
        self.called = say("explorer.called", level=number)
        self.prompt = problem_of(self.puzzle).say(
            "explorer.predict", level=number, source=series(source.words, 3)
        )

    @property
    def listed(self) -> Listed:
        replay, puzzle = self._replay, self._replay.puzzle
        if puzzle.rules.list_forbids and replay.visited(replay.last_tick) < puzzle.size:
            # Dozens of dead ends fence a small search in. The few codes inside say the same.
            inside = {word for side in replay.levels for it in side for word in it.words}
            return Listed(say("explorer.not_forbidden"), tuple(inside))
        return Listed(Phrase.same(puzzle.rules.parameters["words"]), puzzle.words)

    def names_in(self, typed: str) -> Iterable[str]:
        text = self._replay.puzzle.rules.fold(unicodedata.normalize("NFKC", typed))
        return re.findall(r"[^\s,;、。.\"'\[\]]+", text)

    def fault_of(self, name: str) -> Fault:
        node, graph = self._replay.node(self._level.side, name), self._replay.puzzle.graph
        if node and node.level.depth < self.depth:
            return Fault.VISITED
        if name in graph.allowed:
            return Fault.TOO_FAR
        return Fault.FORBIDDEN if graph.forbids(name) else Fault.UNLISTED


def question_at(frame: LadderFrame) -> WordsQuestion | None:
    replay = frame.replay
    done = replay.step_at(frame.tick, Zoom.LEVEL)
    if done + 2 >= replay.steps(Zoom.LEVEL) - replay.walk:
        return None
    return WordsQuestion(replay, replay.expanded_levels[done])
