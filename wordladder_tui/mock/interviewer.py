"""The interviewer's side of any stage: their words, their memory, and what they always answer."""

from collections.abc import Iterator
from functools import cache
from math import ceil
from typing import NamedTuple

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.hints import hints_of
from wordladder_tui.lesson.patterns import patterns
from wordladder_tui.lesson.script import CLARIFY, RESTATE, Line, Stage
from wordladder_tui.listening.points import Listening, Situation
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.listening.topics import Topic, passage_about, topics_in
from wordladder_tui.meaning.facts import Way
from wordladder_tui.meaning.words import is_chinese, spoken_words
from wordladder_tui.mock.agenda import agenda
from wordladder_tui.mock.record import Record, SentencePair, Speaker, Turn
from wordladder_tui.mock.requests import (
    Request,
    definition_asked,
    open_questions_in,
    opens_a_question,
    requests_in,
    statements_in,
)
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Arguments

MOST_TURNS = 200
"""In one stage. The oldest go first, but the opening stays."""
FEWEST_WORDS = 4
"""For an answer that is more than a noise."""


class Utterance(NamedTuple):
    text: str
    heard: Listening
    requests: list[Request]
    answered: bool
    """Whether it was a question or a request that has had its answer, and little else."""

    @property
    def is_an_answer(self) -> bool:
        """Whether it tries to say something, understood or not."""
        is_long = len(spoken_words(self.text)) >= FEWEST_WORDS and not self.gives_up
        return is_long or bool(self.heard.assertions.costs or self.heard.assertions.methods)

    @property
    def gives_up(self) -> bool:
        return Request.DONT_KNOW in self.requests or Request.HINT in self.requests


class Interviewer:
    """One for each kind of stage. All that it knows is in the record, so it can be made anew."""

    wants_the_code_fixed = False
    is_for_explaining = False

    def __init__(self, record: Record, stage: str, problem: Problem, script: dict[str, Stage]):
        self.record, self.problem, self.script = record, problem, script
        self.stage_id, self.stage = stage, record.stages[stage]
        self._reply: list[Phrase] = []
        self._nod: Phrase | None = None
        self.rubric = self._new_rubric()

    @property
    def ways(self) -> list[Way]:
        """That of the code where it can be told, or else those that the learner has named."""
        facts, record = facts_of(self.problem), self.record
        coded = [way for way in facts.ways if way.methods[0] == record.code_method]
        return coded or facts.ways_with(record.methods)

    def _new_rubric(self) -> Rubric:
        return Rubric(self.problem, self.script, self.stage_id, self.ways, self.record.partly)

    # What the mock calls

    @property
    def opening(self) -> Phrase:
        return agenda()[self.stage_id].fill(**self.problem.facts)

    def open(self) -> None:
        self.ask(self.opening)

    def situation(self, text: str) -> Situation:
        record, asked = self.record, self.stage.question
        theirs = (turn.text.en for turn in record.turns if turn.speaker is Speaker.LEARNER)
        requests = requests_in(text)
        has_a_question = bool(open_questions_in(text, self.problem))
        return Situation(
            self.stage.pending,
            asked.text.en if asked else "",
            record.final_verdict or next(reversed(record.verdicts), None),
            " ; ".join(theirs),
            Request.HINT in requests,
            is_open=has_a_question or (self.is_for_explaining and bool(statements_in(text))),
        )

    def hear(self, text: str, heard: Listening) -> None:
        requests = requests_in(text)
        if Request.REPEAT in requests:
            self._repeat()
            self._reply += filter(None, [definition_asked(text, self.problem)])
        elif is_chinese(text):
            self.remark("in_english_please")
        else:
            self._remember(heard)
            if heard.advice and heard.advice.fluent:
                self.stage.stronger.append(SentencePair(text, heard.advice.fluent, is_fluent=True))
            self._reply += self._answers(text, requests)
            self.answer_questions(text, heard)
            says_more = len(spoken_words(statements_in(text))) >= 2 * FEWEST_WORDS
            self.react(Utterance(text, heard, requests, bool(self._reply) and not says_more))
        self.finish_turn()

    def skip(self) -> None:
        """The learner answered aloud, and typed nothing."""
        self.close("okay")

    def react(self, said: Utterance) -> None:
        raise NotImplementedError

    def missed(self) -> list[Line]:
        """The lines to practise, once the stage is over."""
        return []

    def _remember(self, heard: Listening) -> None:
        record = self.record
        record.told = heard.covered | heard.ahead | record.told
        record.partly |= heard.partly
        record.implied += [line for line in heard.implied if line not in record.implied]
        # A faster plan takes the place of the brute force that led up to it.
        named = heard.assertions.methods
        if best := facts_of(self.problem).best_way_among(named):
            record.methods = [method for method in named if method in best.methods]
        else:
            record.methods = record.methods or named
        self.rubric = self._new_rubric()

    # Speaking. Remarks gather into one turn, which a question ends.

    def words(self, kind: str, **facts: object) -> Phrase:
        """The next of the ways to say it."""
        ways, used = phrases()[kind], self.record.phrases_used
        used[kind] = used.get(kind, 0) + 1
        way = ways[(self.record.seed + used[kind]) % len(ways)]
        return way.fill(**self.problem.facts | facts)

    def write_down(self, said: str, *, was_heard: bool = False) -> None:
        self._add(Turn(Speaker.LEARNER, Phrase.same(said), was_heard=was_heard))

    def remark_aside(self, kind: str, **facts: object) -> None:
        self._add(Turn(Speaker.INTERVIEWER, self.words(kind, **facts), is_aside=True))

    def remark(self, kind: str, **facts: object) -> None:
        self.state(self.words(kind, **facts))

    def nod(self, kind: str) -> None:
        """A word of agreement, which is left out if the stage ends with one."""
        self._nod = self.words(kind)
        self.state(self._nod)

    def state(self, phrase: Phrase) -> None:
        self._reply.append(phrase)

    def ask(self, question: Phrase, shows: Arguments | None = None) -> None:
        self.stage.question = Turn(Speaker.INTERVIEWER, question, shows)
        self.state(question)
        self.finish_turn(shows)

    def ask_again(self) -> None:
        if question := self.stage.question:
            self.ask(question.text, question.shows)

    def close(self, kind: str | None = None) -> None:
        """The mock then moves on."""
        self.stage.closed, self.stage.pending = True, None
        if kind:
            self._reply = [words for words in self._reply if words is not self._nod]
            self.remark(kind)
        self.finish_turn()

    def note(self, phrase: Phrase) -> None:
        self.finish_turn()
        self._add(Turn(Speaker.APP, phrase))

    def finish_turn(self, shows: Arguments | None = None) -> None:
        if self._reply:
            self._add(Turn(Speaker.INTERVIEWER, Phrase.joined(self._reply), shows))
            self._reply = []

    def _repeat(self) -> None:
        last = self.record.last_words
        last = [turn for turn in last if not turn.is_aside] or last
        self.remark_aside("again")
        for turn in last:
            self._add(Turn(turn.speaker, _without_a_nod(turn.text), turn.shows))

    # Questions about the problem

    def answer_topics(self, text: str) -> list[Topic]:
        topics = topics_in(text, self.problem, self.script[CLARIFY].lines)
        self._reply += dict.fromkeys(topic.reply for topic in topics)
        asked = (topic.line.id if topic.line else topic.id for topic in topics)
        self.record.asked = list(dict.fromkeys([*self.record.asked, *asked]))
        self.record.first_question = self.record.first_question or (text if topics else "")
        return topics

    def answer_questions(self, text: str, heard: Listening) -> None:
        """Unless the question is itself the answer, as in "Should I use a heap?"."""
        asked = " ".join(open_questions_in(text, self.problem))
        is_the_answer = (
            (heard.covered or heard.wrong) and not statements_in(text) and self.stage_id != RESTATE
        )
        if asked and not (is_the_answer or self.answer_topics(asked)) and opens_a_question(asked):
            self.admit_not_knowing(asked, heard)

    def admit_not_knowing(self, question: str, heard: Listening) -> None:
        if heard.advice and heard.advice.answer:
            self.state(heard.advice.answer)
        elif passage := passage_about(question, self.problem):
            self.remark("statement_says", passage=passage)
        else:
            self.remark("question_not_known")

    def give_hint(self) -> bool:
        """The next one, if it can be said aloud."""
        record = self.record
        hint = next(iter(hints_of(self.problem)[record.hint_state.used :]), None)
        if not hint or hint.has_code:
            return False
        self.remark("here_is_a_hint")
        self.state(hint.text(self.problem, next(iter(self.problem.puzzles), None)))
        record.hint_state = record.hint_state.one_more_told()
        return True

    def _answers(self, text: str, requests: list[Request]) -> Iterator[Phrase]:
        record = self.record
        if definition := definition_asked(text, self.problem):
            yield definition
        if Request.SMALL_TALK in requests and agenda()[self.stage_id].is_technical:
            yield self.words("small_talk")
        if Request.MOMENT in requests:
            yield self.words("take_your_time")
        if Request.TITLE in requests:
            record.is_surprise = False
            yield self.words("title_is", title=self.problem.title)
        if Request.TIME_LEFT in requests:
            left = ceil(record.minutes - record.seconds / 60)
            yield self.words("time_left" if left > 0 else "time_up", minutes=left)
        if Request.RUN_CODE in requests:
            held_back = record.is_real and not record.said_done
            yield self.words("run_when_done" if held_back else "run_any_time")
        if Request.WHY_IT_FAILS in requests and record.runs + len(record.verdicts):
            yield self.words("see_the_result")
        if Request.PATTERN in requests and (lesson := patterns().get(self.problem.file.pattern)):
            self.stage.helped.append(Request.PATTERN.value)
            yield self.words("pattern_is", pattern=lesson.title)

    def _add(self, turn: Turn) -> None:
        turn.number = self.record.turns[-1].number + 1 if self.record.turns else 1
        self.stage.turns.append(turn)
        del self.stage.turns[1 : 1 - MOST_TURNS]


def _without_a_nod(said: Phrase) -> Phrase:
    for nod in (*phrases()["okay"], *phrases()["right"]):
        if said.en.startswith(f"{nod.en} "):
            return Phrase(said.en.removeprefix(f"{nod.en} "), said.zh.removeprefix(nod.zh))
    return said


@cache
def phrases() -> dict[str, list[Phrase]]:
    return content.load_table("interviewer/phrases.toml", list[Phrase])
