"""What happened in a mock. It holds its own totals, so that new content never rewrites it."""

import re
from datetime import UTC, datetime
from enum import StrEnum
from itertools import dropwhile, takewhile
from typing import Literal

from msgspec import Struct

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.lesson.script import RESTATE
from wordladder_tui.practice.fluency import Fluency
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.problems.puzzle import Answer, Arguments

Heading = Literal["communication", "problem_solving", "coding", "testing"]
REWORK = "rework"


class MockMode(StrEnum):
    COACHED = "coached"
    REAL = "real"


class Speaker(StrEnum):
    INTERVIEWER = "interviewer"
    LEARNER = "learner"
    APP = "app"
    """Says which key to press, so that the interviewer never has to."""


class Turn(Struct, omit_defaults=True):
    speaker: Speaker
    text: Phrase
    shows: Arguments | None = None
    """An input that is handed over with these words."""
    translated: bool = False
    """Whether the learner asked for its Chinese, in a real mock."""
    shown: bool = False
    """Whether they asked for its text, where it was only spoken."""
    number: int = 0
    """Its place in the whole conversation, which may return to a stage."""
    is_aside: bool = False
    """Such as a word on the time, which is not what "say that again" means."""
    was_heard: bool = False
    """Whether the words are the recognizer's, whose slips may not be the learner's."""


class Doubt(Struct):
    """A heard answer that would be challenged, until the learner says whether they said it."""

    said: str
    words: str
    """Those that the challenge rests on."""
    claims: list[str]
    """Those that a yes would own."""


class SentencePair(Struct, omit_defaults=True):
    said: str
    better: str
    is_model: bool = False
    """Whether `better` is only the model line, for an answer that could not be checked."""
    is_fluent: bool = False
    """Whether it is the coach's wording of the same thing."""


class CodeLine(Struct):
    number: int
    text: str


class StageRecord(Struct, omit_defaults=True):
    heading: Heading
    budget: float
    seconds: float = 0
    turns: list[Turn] = []
    question: Turn | None = None
    """The last one asked, to say again on request."""
    pending: str | None = None
    """The line or wrong claim that it was about, until that is settled."""
    tries: dict[str, int] = {}
    """How often each line or wrong claim has been asked about."""
    recognised: dict[str, str] = {}
    """Each line that the app heard, with the learner's words for it."""
    claims: dict[str, str] = {}
    """Each wrong claim, likewise."""
    objections: dict[str, tuple[Phrase, Phrase]] = {}
    """For each claim that the coach found: its question and its correction."""
    settled: list[str] = []
    helped: list[str] = []
    corrected: list[str] = []
    """The claims that the learner took back."""
    unchecked: list[str] = []
    """The lines that were answered in words which the app could not judge."""
    closed: bool = False
    """Whether the interviewer has nothing more to ask."""
    ticks: dict[str, bool] = {}
    """The lines that the learner checked off, in a mock that was stored with checklists."""
    stronger: list[SentencePair] = []

    @property
    def was_opened(self) -> bool:
        return any(turn.speaker is Speaker.INTERVIEWER for turn in self.turns)

    @property
    def was_answered(self) -> bool:
        return bool(self.longest_answer)

    @property
    def longest_answer(self) -> str:
        answers = (turn.text.en for turn in self.turns if turn.speaker is Speaker.LEARNER)
        return max(answers, key=len, default="")

    @property
    def overrun(self) -> float:
        return self.seconds - self.budget


class Result(Struct):
    """What the learner's code did with one input."""

    passed: bool
    text: str
    told: Answer = None
    stopped: Verdict | None = None
    breaks_limits: bool = False


class EdgeCase(Struct):
    line: str | None
    """None for the learner's own test, and for an input that their code fails."""
    arguments: Arguments
    answer: Answer
    result: Result | None = None
    right: bool | None = None
    """Whether the learner foresaw the result or, with none, the answer. None if unknown."""
    guess: Answer = None
    is_known: bool = True
    """False where no solver or example gives `answer`."""
    was_asked_again: bool = False
    is_over: bool = False

    @property
    def is_open(self) -> bool:
        return self.right is None and not self.is_over


class Rework(Struct):
    """A change to accepted code, for a learner with time to spare."""

    id: str
    judged_as: str
    verdicts: list[Verdict] = []


class Record(Struct):
    problem: str
    code_language: str
    minutes: int
    seed: int
    began: float
    stages: dict[str, StageRecord]
    """In the order in which they are sat."""
    stage: str | None
    """None once the mock is over."""
    dry_run: Arguments
    levels: int
    """How many the dry run has to predict."""
    edge_cases: list[EdgeCase]
    mode: MockMode = MockMode.COACHED
    id: int = 0
    revision: int = 0
    """Rises with each thing that the learner does, so that a stale copy of the app can tell."""
    is_surprise: bool = False
    """Whether the problem's title is still held back."""
    has_facts: bool = True
    """Whether what is said about the method can be checked."""
    coach_decided: bool = False
    """Whether any credit or challenge is the coach's."""
    unanswered: list[str] = []
    """What the learner has sent, until the interviewer has replied to it."""
    told: dict[str, str] = {}
    """Each point that was made, in whichever stage, with the words for it."""
    partly: dict[str, str] = {}
    implied: list[str] = []
    methods: list[str] = []
    """Those of the plan that the learner gave."""
    code_method: str | None = None
    code_lines: dict[str, CodeLine] = {}
    first_question: str = ""
    tests_proposed: str = ""
    whole_run: EdgeCase | None = None
    """The dry run's input, once its result has been asked for."""
    back_from: str | None = None
    """The stage to return to, while the learner fixes their code."""
    asked: list[str] = []
    """The clarifying questions: each is a line's id, or else a topic's."""
    phrases_used: dict[str, int] = {}
    minutes_announced: list[int] = []
    said_done: bool = False
    verdicts: list[Verdict] = []
    runs: int = 0
    examined: bool = False
    """Whether the interviewer has run the code as it now stands."""
    final_verdict: Verdict | None = None
    traces: list[EdgeCase] = []
    """The failing inputs that were handed over."""
    rework: Rework | None = None
    hint_state: HintState = HintState()
    searches_watched: int = 0
    mistakes_named: list[str] = []
    translations: int = 0
    texts_shown: int | None = None
    """None unless a text was ever held back."""
    pace: Fluency | None = None
    doubt: Doubt | None = None
    longest_silence: float | None = None
    """While coding, with the microphone open."""
    stuck: int = 0
    levels_right: list[bool | None] = []
    """None for a step whose answer was not typed, or not understood."""
    due: list[str] | None = None
    """The cards that it makes due."""

    def add_to_pace(self, more: Fluency) -> None:
        self.pace = (self.pace or Fluency()) + more

    @property
    def predictions(self) -> list[EdgeCase]:
        """The inputs whose result the learner was asked for."""
        return [*self.traces, *self.edge_cases, *filter(None, [self.whole_run])]

    @property
    def name(self) -> str:
        """For its files. Unlike the id, it is never used again."""
        return f"{datetime.fromtimestamp(self.began, UTC):%Y%m%d-%H%M%S}-{self.seed}"

    @property
    def draft_name(self) -> str:
        return f"interview-{self.name}"

    @property
    def rework_draft_name(self) -> str:
        return f"{self.draft_name}-rework"

    @property
    def seconds(self) -> float:
        return sum(stage.seconds for stage in self.stages.values())

    @property
    def hints(self) -> int:
        """All help: hints shown, searches watched, mistakes named and points given away."""
        return self.hint_state.used + self.searches_watched + len(self.mistakes_named) + self.helps

    @property
    def helps(self) -> int:
        return sum(len(stage.helped) for stage in self.stages.values())

    @property
    def names(self) -> frozenset[str]:
        """The words of the inputs that have been shown."""
        shown = str([[*turn.shows.values()] for turn in self.turns if turn.shows])
        return frozenset(re.findall("[a-z]{2,}", shown))

    @property
    def is_real(self) -> bool:
        return self.mode is MockMode.REAL

    @property
    def turns(self) -> list[Turn]:
        """The whole conversation, in order."""
        turns = (turn for stage in self.stages.values() for turn in stage.turns)
        return sorted(turns, key=lambda turn: turn.number)

    @property
    def last_words(self) -> list[Turn]:
        """The interviewer's last run of turns."""
        spoken = [turn for turn in reversed(self.turns) if turn.speaker is not Speaker.APP]
        since_last = dropwhile(lambda turn: turn.speaker is Speaker.LEARNER, spoken)
        return [*takewhile(lambda turn: turn.speaker is Speaker.INTERVIEWER, since_last)][::-1]

    @property
    def handing_over(self) -> Turn | None:
        """The turn that the statement comes with."""
        return next(iter(self.stages[RESTATE].turns), None)

    @property
    def finished(self) -> bool:
        return self.stage is None

    @property
    def solved(self) -> bool:
        return any(each and each.is_solving for each in (*self.verdicts, self.final_verdict))
