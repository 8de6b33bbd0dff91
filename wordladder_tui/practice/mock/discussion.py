"""Stages in which the learner explains, and the interviewer probes and pushes back."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line
from wordladder_tui.practice.mock.agenda import LONG, agenda
from wordladder_tui.practice.mock.interviewer import Interviewer, Utterance
from wordladder_tui.practice.mock.listening import Listening
from wordladder_tui.practice.mock.requests import Request
from wordladder_tui.practice.mock.rubric import Expectation, Rubric, opening_follow_ups

TRIES = 2
GRACE_SECONDS = 90
"""How far past a stage's time the interviewer still asks for more."""


class Discussion(Interviewer):
    @cached_property
    def rubric(self) -> Rubric:
        return Rubric(self.problem, self.script, self.stage_id)

    def react(self, said: Utterance) -> None:
        before = len(self.stage.recognised), len(self.stage.claims)
        heard = self.listen(said.text)
        has_news = before != (len(self.stage.recognised), len(self.stage.claims))
        if not (has_news or heard.retracted or self.stage.pending in heard.covered):
            if Request.SMALL_TALK in said.requests:
                self.ask_again()
            if said.answered or (not said.requests and self.answer_questions_in(said.text)):
                return
        if self.stage.pending:
            self._weigh_answer(self.stage.pending, said, heard, has_news)
        elif not self._open_claim():
            self.acknowledge(said, heard)
        self.go_on()

    def listen(self, text: str) -> Listening:
        heard, claims = self.listen_for_points(text), self.stage.claims
        claims |= {claim: it for claim, it in heard.wrong.items() if claim not in claims}
        return heard

    def listen_for_points(self, text: str) -> Listening:
        stage = self.stage
        heard = self.rubric.listen(text, stage.pending)
        # Saying back what the interviewer gave away is not the learner's own point.
        own = {line: it for line, it in heard.covered.items() if line not in stage.helped}
        stage.recognised = own | stage.recognised
        stage.settled += [it for it in heard.implied if it not in stage.settled]
        return heard

    def acknowledge(self, said: Utterance, heard: Listening) -> None:
        missing = next(self.missing(), None)
        if Request.HINT in said.requests and missing:
            self._help_with(missing.line.id)
        elif Request.CHECK_IN in said.requests:
            if missing:
                wanted = (it.line.id for it in self.rubric.expectations if it.probes)
                has_begun = heard.implied or any(it in self.stage.recognised for it in wanted)
                self.remark("not_yet" if has_begun else "nothing_to_go_on")
        elif heard.covered or heard.implied:
            self.remark("okay")
        elif Request.DONT_KNOW in said.requests:
            self.remark("no_problem")
        elif not said.requests:
            self.remark("tell_me_more" if heard.on_topic else "not_understood")

    def go_on(self) -> None:
        """One question: about a wrong claim if there is one, or else about what is missing."""
        missing = next(self.missing(), None)
        if claim := self._open_claim():
            self.ask(self.rubric.misconceptions[claim].challenges[self._try(claim)])
        elif missing and (self.stage.pending or self.stage.overrun < GRACE_SECONDS):
            probes = missing.probes
            self.ask(probes[min(self._try(missing.line.id), len(probes) - 1)])
        else:
            self.conclude(cut_short=missing is not None)

    def missing(self) -> Iterator[Expectation]:
        """The most important first, after the one that is being asked about."""
        done = {*self.stage.recognised, *self.stage.settled}
        wanted = (it for it in self.rubric.expectations if it.probes and it.line.id not in done)
        return iter(sorted(wanted, key=lambda it: it.line.id != self.stage.pending))

    def conclude(self, *, cut_short: bool) -> None:
        earned = not (cut_short or self.stage.helped) and bool(self.stage.recognised)
        kind = agenda()[self.stage_id].agreement if earned else "move_on"
        if not self.stage.closed:
            self.close("short_of_time" if cut_short else kind)
        elif not self.is_speaking:
            self.remark(kind)

    def _weigh_answer(self, asked: str, said: Utterance, heard: Listening, has_news: bool) -> None:
        stage = self.stage
        if heard.retracted or asked in heard.covered:
            stage.settled.append(asked)
            stage.pending = None
            if not self._open_claim():
                self.remark("right")
        elif Request.HINT in said.requests or stage.tries[asked] >= TRIES:
            self._help_with(asked)
        elif Request.DONT_KNOW in said.requests:
            self.remark("no_problem")
        elif asked in heard.wrong or not heard.wrong:
            understood = has_news or heard.covered or heard.wrong
            self.remark(
                "try_again" if understood else "not_sure" if heard.on_topic else "not_understood"
            )

    def _help_with(self, subject: str) -> None:
        if claim := self.rubric.misconceptions.get(subject):
            self.remark("correcting")
            self.state(claim.correction)
        else:
            self.remark("helping")
            self.state(next(it.help for it in self.rubric.expectations if it.line.id == subject))
        self.stage.helped.append(subject)
        self.stage.settled.append(subject)
        self.stage.pending = None

    def _open_claim(self) -> str | None:
        unsettled = (it for it in self.stage.claims if it not in self.stage.settled)
        return next((it for it in unsettled if it in self.rubric.misconceptions), None)

    def _try(self, subject: str) -> int:
        """Which of its questions to ask."""
        self.stage.pending = subject
        self.stage.tries[subject] = self.stage.tries.get(subject, 0) + 1
        return min(self.stage.tries[subject], TRIES) - 1


class FollowUps(Discussion):
    """The interviewer leads, and goes a level deeper after a good answer."""

    def open(self) -> None:
        self.state(agenda()[self.stage_id].fill())
        self.go_on()
        self.note(say("interview.enter_to_skip"))

    def skip(self) -> None:
        if self.stage.pending:
            self.stage.settled.append(self.stage.pending)
            self.stage.pending = None
            self.go_on()

    def lines(self) -> list[Line]:
        return [line for line in super().lines() if line.id in self.stage.tries]

    def missing(self) -> Iterator[Expectation]:
        stage, by_id = self.stage, {it.line.id: it for it in self.rubric.expectations}
        asked = [line for line in stage.tries if line in by_id]
        if asked and asked[-1] not in (*stage.settled, *stage.recognised):
            yield by_id[asked[-1]]
            return
        answered_well = asked and asked[-1] in stage.recognised and stage.tries[asked[-1]] == 1
        deeper = by_id[asked[-1]].deeper if answered_well else None
        # What they have already said, on the way, need not be asked.
        while deeper in stage.recognised and deeper:
            deeper = by_id[deeper].deeper
        if deeper in by_id and deeper and deeper not in asked:
            yield by_id[deeper]
        if stage.overrun < 0 or not asked:
            done = {*asked, *stage.recognised}
            yield from (by_id[it] for it in self._openings() if it not in done)

    def conclude(self, *, cut_short: bool) -> None:
        if not self.stage.closed:
            self.close("no_more_follow_ups")

    def _openings(self) -> list[str]:
        usual, *others = opening_follow_ups(self.problem)
        count = 3 if self.record.minutes == LONG else 1
        return [usual, *Random(self.record.seed).sample(others, min(count, len(others)))]
