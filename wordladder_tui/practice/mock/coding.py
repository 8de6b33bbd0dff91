"""The interviewer while the learner writes: mostly quiet."""

from collections.abc import Iterator

from wordladder_tui.base.strings import say
from wordladder_tui.judge.report import Report
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.mock.agenda import rework_tasks
from wordladder_tui.practice.mock.discussion import Discussion
from wordladder_tui.practice.mock.interviewer import Interviewer, Utterance
from wordladder_tui.practice.mock.listening import Listening
from wordladder_tui.practice.mock.requests import Request
from wordladder_tui.practice.mock.rubric import Expectation
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language
from wordladder_tui.problems.listings import declared_as


class Coding(Discussion):
    def open(self) -> None:
        if self.record.is_real:
            self.ask(self.words("code_without_running"))
        else:
            super().open()

    def missing(self) -> Iterator[Expectation]:
        """Nobody is quizzed while they type."""
        return iter(())

    def acknowledge(self, said: Utterance, heard: Listening) -> None:
        if Request.DONE in said.requests:
            self.hear_done()
        elif Request.HINT in said.requests or Request.DONT_KNOW in said.requests:
            self.remark("offer_hint")
            self.note(say("interview.press_for_hint"))
        elif Request.CHECK_IN in said.requests:
            self.remark("tests_will_tell")
        else:
            self.remark("keep_going")

    def conclude(self, *, cut_short: bool) -> None:
        """The learner ends this stage."""

    def overhear(self, heard: Heard) -> None:
        """Only points are noted: nobody has confirmed these words, so none is held against them."""
        record, stage = self.record, self.stage
        record.longest_silence = max(record.longest_silence or 0, heard.silence_before)
        if heard.text:
            self.write_down(heard.text)
            covered = self.rubric.listen(heard.text).covered
            stage.recognised = covered | stage.recognised
            stage.ticks |= {line: True for line in covered if line in stage.ticks}

    def hear_done(self) -> None:
        self.record.said_done = True
        self.ask(self.words("run_it_now"))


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
        if not (said.answered or self.answer_questions_in(said.text)):
            self.remark("run_it_now" if Request.DONE in said.requests else "keep_going")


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
    elif unchanged:
        interviewer.ask(interviewer.words("same_code"))
    else:
        record.rework.verdicts.append(report.verdict)
        if report.accepted:
            interviewer.close("rework_passes")
