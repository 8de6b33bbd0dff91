"""The stage in which the learner asks, and the interviewer answers."""

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line
from wordladder_tui.mock.discussion import Discussion
from wordladder_tui.mock.interviewer import Utterance
from wordladder_tui.mock.requests import Request, is_a_refusal, questions_in

WORTH_ASKING = 2


class Clarifying(Discussion):
    def open(self) -> None:
        self.ask(self.words("any_more_questions") if self.record.asked else self.opening)

    def react(self, said: Utterance) -> None:
        heard, is_a_question = said.heard, bool(questions_in(said.text))
        has_a_plan = heard.assertions.methods or heard.ahead or heard.partly
        if self.stage.pending or (heard.wrong and not is_a_question):
            super().react(said)
            return
        is_asking = not said.answered and (is_a_question or not has_a_plan)
        topics = self.answer_topics(said.text) if is_asking else []
        for topic in topics:
            if topic.line:
                self.stage.recognised.setdefault(topic.line.id, said.text)
        if Request.DONE in said.requests or (is_a_refusal(said.text) and not topics):
            self.close(None if topics else "okay")
        elif topics or said.answered:
            return
        elif has_a_plan and not is_a_question:
            self.close()
        elif Request.CHECK_IN in said.requests or said.gives_up:
            self.remark("go_ahead_and_ask")
        else:
            self._admit_not_knowing(is_a_question)

    def skip(self) -> None:
        self.close("okay")

    def conclude(self, *, cut_short: bool) -> None:
        """After a claim was challenged, the questions are over."""
        self.close()

    def missed(self) -> list[Line]:
        lacking = max(WORTH_ASKING - len(self.record.asked), 0)
        lines = self.script[self.stage_id].lines
        return [line for line in lines if line.id not in self.record.asked][:lacking]

    def _admit_not_knowing(self, is_a_question: bool) -> None:
        self.remark("question_not_known" if is_a_question else "any_more_questions")
        cues = [line.cue for line in self.script[self.stage_id].lines if line.cue]
        if is_a_question and not self.record.is_real and len(cues) > 1:
            self.note(say("interview.topics", topics=Phrase.joined(cues, "; ", "、")))
