"""Asking for one value of the next step."""

from collections.abc import Mapping
from typing import Any

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.filming import said
from wordladder_tui.lesson.prediction import Prediction, StepQuestion
from wordladder_tui.meaning.values import Choice, choice_in, value_said
from wordladder_tui.problems.puzzle import Puzzle
from wordladder_tui.tracing.values import NodeRef, as_json


class ValueQuestion(StepQuestion):
    def __init__(
        self, puzzle: Puzzle, depth: int, prompt: Phrase, value: Any, choices: Mapping[str, Choice]
    ) -> None:
        """With `choices`, the value is the name of one of them."""
        self.puzzle, self.depth, self.prompt, self._choices = puzzle, depth, prompt, choices
        is_node = isinstance(value, NodeRef) and value.label.lstrip("-").isdecimal()
        self._value = int(value.label) if is_node else value

    @property
    def _right(self) -> Phrase:
        if isinstance(self._value, bool):
            return say("explorer.yes" if self._value else "explorer.no")
        return self._choices.get(str(self._value)) or Phrase.same(said(self._value))

    @property
    def answer(self) -> Phrase:
        return say("explorer.value_is", value=self._right)

    @property
    def praise(self) -> Phrase:
        return say("explorer.value_right", value=self._right)

    def check(self, typed: str) -> Prediction | None:
        right = as_json(self._value)
        if self._choices:
            guesses = choice_in(typed, self._choices)
        else:
            guesses = value_said(typed, like=right, given=self.prompt.en)
        if typed.strip() and not guesses:
            return None
        faults = [] if guesses == [right] else [(say("explorer.the_answer"), self._right)]
        return Prediction(self, faults)
