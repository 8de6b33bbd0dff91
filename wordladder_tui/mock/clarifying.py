"""The stage in which the learner asks, and the interviewer answers."""

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import RESTATE, Line
from wordladder_tui.listening.points import Listening
from wordladder_tui.meaning.methods import methods_chosen
from wordladder_tui.mock.discussion import Discussion
from wordladder_tui.mock.interviewer import Utterance
from wordladder_tui.mock.requests import Request, is_a_refusal, open_questions_in, statements_in

WORTH_ASKING = 2


class Clarifying(Discussion):
    def open(self) -> None:
        self.ask(self.words("any_more_questions") if self.record.asked else self.opening)

    def answer_questions(self, text: str, heard: Listening) -> None:
        """`react` does, since here a question need not look like one."""

    def react(self, said: Utterance) -> None:
        heard, questions = said.heard, open_questions_in(said.text, self.problem)
        is_a_question = bool(questions)
        has_a_plan = methods_chosen(statements_in(said.text)) or heard.ahead or heard.partly
        if self.stage.pending or (heard.wrong and not is_a_question):
            super().react(said)
            return
        is_all_asking = not (said.answered or has_a_plan or Request.DONE in said.requests)
        topics = self.answer_topics(said.text if is_all_asking else " ".join(questions))
        for topic in topics:
            if topic.line:
                self.stage.recognised.setdefault(topic.line.id, said.text)
        only_restates = self._only_restates(said)
        if Request.DONE in said.requests or (is_a_refusal(said.text) and not topics):
            self.close(None if topics else "okay")
        elif topics or said.answered:
            return
        elif has_a_plan and not (is_a_question or only_restates):
            self.close()
        elif Request.CHECK_IN in said.requests or said.gives_up or only_restates:
            self.remark("go_ahead_and_ask")
        else:
            self._offer_topics(" ".join(questions), heard)

    def skip(self) -> None:
        self.close("okay")

    def conclude(self, *, cut_short: bool) -> None:
        """After a claim was challenged, the questions are over."""
        self.close()

    def missed(self) -> list[Line]:
        lacking = max(WORTH_ASKING - len(self.record.asked), 0)
        lines = self.script[self.stage_id].lines
        return [line for line in lines if line.id not in self.record.asked][:lacking]

    def _only_restates(self, said: Utterance) -> bool:
        made = {*said.heard.ahead, *said.heard.partly}
        restating = {line.id for line in self.script[RESTATE].lines}
        return bool(made) and made <= restating and not methods_chosen(said.text)

    def _offer_topics(self, question: str, heard: Listening) -> None:
        if not question:
            self.remark("any_more_questions")
            return
        self.admit_not_knowing(question, heard)
        cues = [line.cue for line in self.script[self.stage_id].lines if line.cue]
        if not self.record.is_real and len(cues) > 1:
            self.note(say("interview.topics", topics=Phrase.joined(cues, "; ", "、")))
