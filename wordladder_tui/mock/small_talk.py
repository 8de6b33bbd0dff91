"""How a full interview begins and ends. Nothing that is said here can be wrong."""

from wordladder_tui.lesson.script import Line
from wordladder_tui.listening.points import Listening, Situation
from wordladder_tui.meaning.words import spoken_words
from wordladder_tui.mock.interviewer import Interviewer, Utterance
from wordladder_tui.mock.record import Speaker
from wordladder_tui.mock.requests import Request, is_a_refusal, is_an_agreement, questions_in

FEWEST_IN_AN_INTRODUCTION, MOST_QUESTIONS = 12, 3
_PROJECT = "project"


class _Chat(Interviewer):
    def answer_questions(self, text: str, heard: Listening) -> None:
        """They are not about the problem."""

    def situation(self, text: str) -> Situation:
        """What they say of themselves stays on this machine."""
        return Situation(is_open=False)


class Introductions(_Chat):
    def react(self, said: Utterance) -> None:
        stage = self.stage
        theirs = " ".join(turn.text.en for turn in stage.turns if turn.speaker is Speaker.LEARNER)
        if said.answered:
            return
        if stage.pending or said.gives_up:
            self.close("thanks_for_telling")
        elif len(spoken_words(theirs)) < FEWEST_IN_AN_INTRODUCTION and len(stage.turns) <= 2:
            self.ask(self.words("tell_me_about_work"))
        elif _PROJECT in theirs.lower() or stage.overrun > 0:
            self.close("thanks_for_telling")
        else:
            stage.pending = _PROJECT
            self.ask(self.words("tell_me_a_project"))


class Farewells(_Chat):
    def react(self, said: Utterance) -> None:
        stage = self.stage
        asks = bool(questions_in(said.text)) or (
            said.is_an_answer and "thank" not in said.text.lower()
        )
        if Request.DONE in said.requests or is_a_refusal(said.text):
            self.close("goodbye")
        elif asks:
            stage.recognised[f"question-{len(stage.recognised)}"] = said.text
            self.remark("no_team" if len(stage.recognised) == 1 else "good_question")
            if len(stage.recognised) < MOST_QUESTIONS:
                self.ask(self.words("anything_else"))
            else:
                self.close("goodbye")
        elif is_an_agreement(said.text):
            self.ask(self.words("go_ahead"))
        else:
            self.close("goodbye")

    def missed(self) -> list[Line]:
        lines = self.script[self.stage_id].lines
        return [] if self.stage.recognised else [line for line in lines if line.cue]
