"""The interviewer's side of any stage: their words, and what they answer at any time."""

from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import NamedTuple

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line, Stage
from wordladder_tui.practice.mock.agenda import agenda
from wordladder_tui.practice.mock.record import CLARIFY, Record, Speaker, Turn
from wordladder_tui.practice.mock.requests import (
    Request,
    definition_asked,
    questions_in,
    requests_in,
)
from wordladder_tui.practice.questions import Topic, topics_in
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Arguments

MOST_TURNS = 200
"""In one stage. The oldest go first, but the opening stays."""


class Utterance(NamedTuple):
    text: str
    requests: list[Request]
    answered: bool
    """Whether some of it was a request that has had its answer, and so may be all of it."""


class Interviewer:
    """One for each kind of stage. All that it knows is in the record, so it can be made anew."""

    def __init__(self, record: Record, stage: str, problem: Problem, script: dict[str, Stage]):
        self.record, self.problem, self.script = record, problem, script
        self.stage_id, self.stage = stage, record.stages[stage]
        self._reply: list[Phrase] = []

    # What the mock calls

    def open(self) -> None:
        self.ask(agenda()[self.stage_id].fill(**self.problem.facts))

    def hear(self, text: str) -> None:
        self.write_down(text)
        requests = requests_in(text)
        if Request.REPEAT in requests:
            self.remark("again")
            self.ask_again()
            return
        self._reply += self._answers(text, requests)
        self.react(Utterance(text, requests, answered=bool(self._reply)))
        self.finish_turn()

    def skip(self) -> None:
        """The learner answered aloud, and typed nothing."""

    def react(self, said: Utterance) -> None:
        raise NotImplementedError

    def lines(self) -> list[Line]:
        """Those to tick afterwards."""
        names = (self.stage_id, *agenda()[self.stage_id].also)
        return [line for name in names if name in self.script for line in self.script[name].lines]

    # Speaking. Remarks gather into one turn, which a question ends.

    def words(self, kind: str, **facts: object) -> Phrase:
        """The next of the ways to say it."""
        ways, used = phrases()[kind], self.record.phrases_used
        used[kind] = used.get(kind, 0) + 1
        way = ways[(self.record.seed + used[kind]) % len(ways)]
        return way.fill(**self.problem.facts | facts)

    @property
    def is_speaking(self) -> bool:
        return bool(self._reply)

    def write_down(self, said: str) -> None:
        self._add(Turn(Speaker.LEARNER, Phrase.same(said)))

    def remark(self, kind: str, **facts: object) -> None:
        self.state(self.words(kind, **facts))

    def state(self, phrase: Phrase) -> None:
        self._reply.append(phrase)

    def ask(self, question: Phrase, shows: Arguments | None = None) -> None:
        self.stage.question = Turn(Speaker.INTERVIEWER, question, shows)
        self.state(question)
        self.finish_turn(shows)

    def ask_again(self) -> None:
        if question := self.stage.question:
            self.ask(question.text, question.shows)

    def close(self, kind: str) -> None:
        self.stage.closed, self.stage.pending = True, None
        self.ask(self.words(kind))
        self.note(say("interview.press_to_go_on"))

    def note(self, phrase: Phrase) -> None:
        self.finish_turn()
        self._add(Turn(Speaker.APP, phrase))

    def finish_turn(self, shows: Arguments | None = None) -> None:
        if self._reply:
            self._add(Turn(Speaker.INTERVIEWER, Phrase.joined(self._reply), shows))
            self._reply = []

    # Questions about the problem

    def answer_topics(self, text: str) -> list[Topic]:
        topics = topics_in(text, self.problem, self.script[CLARIFY].lines)
        self._reply += dict.fromkeys(topic.reply for topic in topics)
        lines = (topic.line.id for topic in topics if topic.line)
        self.record.asked = list(dict.fromkeys([*self.record.asked, *lines]))
        return topics

    def answer_questions_in(self, text: str) -> bool:
        """Outside the stage for them, only what is put as a question is taken for one."""
        return bool(self.answer_topics(" ".join(questions_in(text))))

    def _answers(self, text: str, requests: list[Request]) -> Iterator[Phrase]:
        if definition := definition_asked(text, self.problem):
            yield definition
        if Request.SMALL_TALK in requests:
            yield self.words("small_talk")
        if Request.MOMENT in requests:
            yield self.words("take_your_time")
        if Request.TIME_LEFT in requests:
            left = ceil(self.record.minutes - self.record.seconds / 60)
            yield self.words("time_left" if left > 0 else "time_up", minutes=left)
        if Request.RUN_CODE in requests:
            held_back = self.record.is_real and not self.record.said_done
            yield self.words("run_when_done" if held_back else "run_any_time")

    def _add(self, turn: Turn) -> None:
        self.stage.turns.append(turn)
        del self.stage.turns[1 : 1 - MOST_TURNS]


@cache
def phrases() -> dict[str, list[Phrase]]:
    return content.load_table("interviewer/phrases.toml", list[Phrase])
