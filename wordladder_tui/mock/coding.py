"""The interviewer while the learner writes: mostly quiet."""

from collections.abc import Iterator

from wordladder_tui.base.strings import say
from wordladder_tui.judge.report import Report
from wordladder_tui.lesson.script import Line
from wordladder_tui.listening.rubric import Expectation
from wordladder_tui.mock.agenda import rework_tasks
from wordladder_tui.mock.discussion import Discussion
from wordladder_tui.mock.interviewer import Interviewer, Utterance
from wordladder_tui.mock.requests import Request, open_questions_in
from wordladder_tui.practice.heard import Heard
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.listings import declared_as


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

    def overhear(self, heard: Heard) -> None:
        """Nobody has confirmed these words, so none is held against them."""
        self.record.longest_silence = max(self.record.longest_silence or 0, heard.silence_before)
        if heard.text:
            self.write_down(heard.text, was_heard=True)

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
