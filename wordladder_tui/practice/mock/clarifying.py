"""The stage in which the learner asks, and the interviewer answers."""

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.mock.interviewer import Interviewer, Utterance
from wordladder_tui.practice.mock.requests import Request


class Clarifying(Interviewer):
    def react(self, said: Utterance) -> None:
        topics = [] if said.answered else self.answer_topics(said.text)
        for topic in topics:
            if topic.line:
                self.stage.recognised.setdefault(topic.line.id, said.text)
        if Request.DONE in said.requests:
            self.close("move_on")
        elif Request.CHECK_IN in said.requests and not topics:
            self.remark("go_ahead_and_ask")
        elif not (topics or said.answered):
            self.remark("question_not_understood")
            if not self.record.is_real:
                cues = Phrase.joined((it.cue for it in self.lines() if it.cue), "; ", "、")
                self.note(say("interview.topics", topics=cues))
