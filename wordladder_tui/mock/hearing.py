"""How a mock takes in what is said: typed, spoken, or thought aloud while coding."""

from copy import deepcopy

from wordladder_tui.listening.listener import Listener
from wordladder_tui.listening.points import Listening
from wordladder_tui.mock.coding import Coding, is_put_to_the_interviewer
from wordladder_tui.mock.doubts import (
    agrees,
    doubt_about,
    is_a_wrong_prediction,
    meant,
    quoted,
    without_claims,
)
from wordladder_tui.mock.interviewer import Interviewer
from wordladder_tui.mock.record import Doubt, Record, Speaker
from wordladder_tui.mock.requests import Request, requests_in
from wordladder_tui.practice.fluency import Fluency
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.slips import SlipLog, proofread

LONG_SILENCE = 60
"""Seconds of coding after which the interviewer asks. Unanswered, it waits twice as long."""
_KEPT_ON_CORRECTING = (
    "revision",
    "hint_state",
    "searches_watched",
    "stuck",
    "translations",
    "texts_shown",
    "minutes_announced",
    "pace",
)


class Hearing:
    def __init__(self, record: Record, listener: Listener, slips: SlipLog) -> None:
        self._record, self._listener, self._slips = record, listener, slips
        self._silence, self._silence_allowed = 0.0, float(LONG_SILENCE)
        self._before_heard: Record | None = None
        self.last_heard: str | None = None
        """The latest answer, while it is the recognizer's and can be corrected."""

    async def answer(self, interviewer: Interviewer, said: str) -> None:
        """Nothing at all means that it was said aloud, with no microphone."""
        record, doubt = self._record, self._record.doubt
        theirs = (turn for turn in reversed(record.turns) if turn.speaker is Speaker.LEARNER)
        was_heard = next((turn.was_heard for turn in theirs if turn.text.en == said), False)
        if said and not was_heard:
            await proofread(self._slips, said, record.names)
        if doubt and {Request.REPEAT, Request.MOMENT}.intersection(requests_in(said)):
            interviewer.hear(said, Listening())
            return
        record.doubt = None
        if not (text := meant(doubt, said) if doubt else said):
            interviewer.remark("misheard") if doubt else interviewer.skip()
            interviewer.finish_turn()
            return
        heard = await self._listener.listen(interviewer.rubric, text, interviewer.situation(text))
        owned = doubt.claims if doubt and agrees(said) else []
        if was_heard and isinstance(interviewer, Coding):
            heard = without_claims(heard)
        elif was_heard or owned:
            record.doubt = doubt_about(text, heard, [*interviewer.stage.claims, *owned])
            if not (record.doubt or owned) and is_a_wrong_prediction(interviewer, text, heard):
                record.doubt = Doubt(text, quoted(text), ["prediction"])
        if record.doubt:
            interviewer.remark("did_you_say", words=record.doubt.words)
            interviewer.finish_turn()
        else:
            interviewer.hear(text, heard)

    def overhear(self, interviewer: Interviewer, heard: Heard) -> bool:
        """While they code. True if it calls for a reply, in which case it is not written down."""
        record = self._record
        record.add_to_pace(Fluency.of_coding(heard))
        self._silence += heard.silence_before
        record.longest_silence = max(record.longest_silence or 0, self._silence)
        is_current = interviewer.stage_id == record.stage
        if heard.text:
            self._silence, self._silence_allowed = 0, LONG_SILENCE
            if is_current and is_put_to_the_interviewer(heard.text, interviewer):
                return True
            self.remember(heard.text)
            interviewer.write_down(heard.text, was_heard=True)
        elif is_current and self._silence >= self._silence_allowed:
            self._silence_allowed = 3 * self._silence
            interviewer.remark("what_are_you_thinking")
            interviewer.finish_turn()
        return False

    def remember(self, heard: str | None) -> None:
        """The mock as it stands, to come back to if these words were misheard."""
        self.last_heard, self._before_heard = heard, deepcopy(self._record) if heard else None

    def take_back(self) -> None:
        """As if the last answer had not been heard. The time and the help taken still count."""
        record, before = self._record, self._before_heard
        assert before
        for name, stage in before.stages.items():
            stage.seconds = record.stages[name].seconds
        for name in {*record.__struct_fields__} - {*_KEPT_ON_CORRECTING}:
            setattr(record, name, getattr(before, name))
        self.remember(None)
