"""The interviewer while the learner writes: mostly quiet."""

import re
from collections.abc import Iterator

from wordladder_tui.base.strings import say
from wordladder_tui.judge.report import Report
from wordladder_tui.lesson.script import CLARIFY, Line
from wordladder_tui.listening.rubric import Expectation
from wordladder_tui.listening.topics import topics_in
from wordladder_tui.mock.agenda import rework_tasks
from wordladder_tui.mock.discussion import Discussion
from wordladder_tui.mock.interviewer import Interviewer, Utterance
from wordladder_tui.mock.requests import Request, definition_asked, open_questions_in, requests_in
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.listings import declared_as

_TO_A_PERSON = re.compile(r"\b(?:you|(?:can|may|could) (?:i|we))\b", re.I)


class Coding(Discussion):
    def open(self) -> None:
        self.ask(self.words("code_without_running") if self.record.is_real else self.opening)

    def missing(self) -> Iterator[Expectation]:
        """Nobody is quizzed while they type."""
        return iter(())

    def acknowledge(self, said: Utterance) -> None:
        if Request.DONE in said.requests:
            self.hear_done()
        elif Request.HINT in said.requests and self.give_hint():
            return
        elif said.gives_up:
            self.remark("offer_hint")
            self.note(say("interview.press_for_hint"))
        elif Request.CHECK_IN in said.requests:
            self.remark("tests_will_tell")
        elif not open_questions_in(said.text, self.problem):
            self.remark("keep_going")

    def skip(self) -> None:
        """There was no question."""

    def conclude(self, *, cut_short: bool) -> None:
        """The learner ends this stage, or code that passes does."""

    def missed(self) -> list[Line]:
        lines = (point.line for point in self.rubric.expectations if point.line.core)
        return [] if self.stage.was_answered else [*lines][:1]

    def hear_done(self) -> None:
        has_run = self.record.said_done or self.record.runs
        self.record.said_done = True
        self.ask(self.words("submit_it_now" if has_run else "run_it_now"))


class Reworking(Interviewer):
    def open(self) -> None:
        assert self.record.rework
        task, problem = rework_tasks()[self.record.rework.id], self.record.rework.judged_as
        wanted = declared_as(
            load_problem(problem).inputs.signature, code_language(self.record.code_language)
        )
        self.ask(task.fill(signature=wanted))
        if task.note:
            self.note(task.note)

    def react(self, said: Utterance) -> None:
        if not said.answered:
            self.remark("run_it_now" if Request.DONE in said.requests else "keep_going")

    def skip(self) -> None:
        """There was no question."""


def note_report(
    interviewer: Interviewer, report: Report, *, submitted: bool, unchanged: bool
) -> None:
    """`unchanged` is whether it is still the code that was accepted before any rework."""
    record = interviewer.record
    if report.diagnosis and not record.is_real:
        record.mistakes_named = list(dict.fromkeys([*record.mistakes_named, report.diagnosis.id]))
    if not submitted:
        record.runs += 1
    elif not (record.rework and isinstance(interviewer, Reworking)):
        record.verdicts.append(report.verdict)
        if report.accepted:
            interviewer.close()
    elif unchanged:
        interviewer.ask(interviewer.words("same_code"))
    else:
        record.rework.verdicts.append(report.verdict)
        if report.accepted:
            interviewer.close("rework_passes")


def is_put_to_the_interviewer(said: str, interviewer: Interviewer) -> bool:
    """As opposed to thinking aloud, in which a question needs no answer."""
    problem, questions = interviewer.problem, " ".join(open_questions_in(said, interviewer.problem))
    return bool(
        {*requests_in(said)} - {Request.MOMENT, Request.SMALL_TALK}
        or definition_asked(said, problem)
        or topics_in(questions, problem, interviewer.script[CLARIFY].lines)
        or _TO_A_PERSON.search(questions)
    )
