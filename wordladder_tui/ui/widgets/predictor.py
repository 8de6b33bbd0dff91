"""Asks for the next level, and says what was wrong with the last guess."""

import re
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Input

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say, series
from wordladder_tui.base.text import printable
from wordladder_tui.core.replay import Level, Replay
from wordladder_tui.lesson.problems import problem_of
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.prediction import Prediction, check_prediction
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE, fitted, hanging, lines
from wordladder_tui.ui.voice.keys import Listens
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import LineBox

LIST_ROWS = 4


def feedback(replay: Replay, prediction: Prediction, language: Language) -> Content:
    problem = problem_of(replay.puzzle)
    if not prediction.faults:
        right = problem.say("explorer.right", level=prediction.level.number)
        return Content.styled(right.inline(language), GOOD)
    rows = []
    for fault, words in prediction.faults.items():
        reason = problem.say(f"explorer.fault_{fault}").inline(language)
        label = say("explorer.fault", reason=reason).short(language)
        named = series([printable(word, 12) for word in words]).short(language)
        rows.append(Content.assemble((label, BAD), named))
    return lines(*rows)


class Predictor(VerticalGroup, Listens):
    ends_at_a_pause = True
    _question: tuple[Replay, Level] | None = None

    @dataclass
    class Answered(Message):
        prediction: Prediction
        typed: str

    def compose(self) -> ComposeResult:
        yield Prose(self._draw_list, id="list")
        yield Prose(id="question")
        yield LineBox()

    def relabel(self) -> None:
        self.query_one(Input).placeholder = say("explorer.how_to_predict").inline(self.language)

    def _draw_list(self, language: Language, width: int) -> Content:
        if not self._question:
            return Content()
        replay = self._question[0]
        puzzle = replay.puzzle
        name, words = puzzle.rules.parameters["words"], puzzle.words
        if puzzle.rules.list_forbids and replay.visited(replay.last_tick) < len(words):
            # Dozens of dead ends fence a small search in. The few codes inside say the same.
            name = say("explorer.not_forbidden").short(language)
            words = tuple({word for side in replay.levels for it in side for word in it.words})
        label = Content.styled(f"{name}  ", MUTED)
        room = LIST_ROWS * (width - label.cell_length - len(puzzle.begin))
        listed = fitted(sorted(words[:room]), len(words), room)
        title = Content.styled(f"{puzzle.begin} → {puzzle.end}", "bold")
        if len(words) * (len(puzzle.begin) + 1) > room + 1:
            title += Content.styled("  " + say("explorer.list_cut").short(language), NOTICE)
        return lines(title, hanging(label, Content(listed), width))

    def ask(self, replay: Replay, level: Level) -> None:
        self._question = (replay, level)
        problem = problem_of(replay.puzzle)
        source = replay.levels[level.side][level.depth - 1].words
        question = problem.say("explorer.predict", level=level.number, source=series(source, 3))
        self.query_one("#list").refresh(layout=True)
        self.query_one("#question", Prose).source = question
        self.query_one(Input).clear()
        self.query_one(Input).focus()

    def note_heard(self, heard: Heard) -> None:
        box = self.query_one(Input)
        box.value = " ".join(it for it in re.findall(r"\w+", heard.text) if it != "and")
        box.action_end()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        self.stop_listening()
        if self._question:
            question, self._question = self._question, None
            self.post_message(self.Answered(check_prediction(*question, event.value), event.value))
