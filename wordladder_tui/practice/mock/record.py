"""What happened in a mock. It holds its own totals, so that new content never rewrites it."""

from datetime import UTC, datetime
from typing import Literal

from msgspec import Struct

from wordladder_tui.core.puzzle import Arguments
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.practice.hint_state import HintState

Heading = Literal["communication", "problem_solving", "coding", "testing"]
CLARIFY, CODE, FOLLOW_UP = "clarify", "code", "follow-up"


class StageRecord(Struct):
    heading: Heading
    budget: float
    seconds: float = 0
    ticks: dict[str, bool] = {}
    """For each line of the script, whether it was covered."""

    @property
    def overrun(self) -> float:
        return self.seconds - self.budget


class EdgeCase(Struct):
    line: str
    arguments: Arguments
    answer: int
    """Where the function returns a list, how long it is."""
    right: bool | None = None
    """None until it has been predicted."""
    guess: int | None = None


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
    topics: int
    """How many clarifying questions the script had."""
    edge_cases: list[EdgeCase]
    id: int = 0
    revision: int = 0
    """Rises with each thing that the learner does, so that a stale copy of the app can tell."""
    reviewing: bool = False
    asked: list[str] = []
    """The ids of the script's questions that were asked, in any words."""
    typed: list[str] = []
    verdicts: list[Verdict] = []
    runs: int = 0
    hint_state: HintState = HintState()
    searches_watched: int = 0
    stuck: int = 0
    levels_right: list[bool] = []

    @property
    def name(self) -> str:
        """For its files. Unlike the id, it is never used again."""
        return f"{datetime.fromtimestamp(self.began, UTC):%Y%m%d-%H%M%S}-{self.seed}"

    @property
    def draft_name(self) -> str:
        return f"interview-{self.name}"

    @property
    def seconds(self) -> float:
        return sum(stage.seconds for stage in self.stages.values())

    @property
    def hints(self) -> int:
        """Watching the right search on a failing input is help too."""
        return self.hint_state.used + self.searches_watched

    @property
    def finished(self) -> bool:
        return self.stage is None

    @property
    def solved(self) -> bool:
        return Verdict.ACCEPTED in self.verdicts

    @property
    def missed(self) -> list[str]:
        ticks = (tick for stage in self.stages.values() for tick in stage.ticks.items())
        return [line for line, covered in ticks if not covered]
