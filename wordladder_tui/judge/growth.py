"""How a solution's time grows, measured on cases of one shape that differ fourfold in size."""

from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.build import Program
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.runner import Run, run

# Four times the input is 4 times the time if linear, 16 if square and 64 if cube. Caches blur all.
SUSPECT, SURE = 5, 10
NAMED_FROM = {"square": SURE, "over_square": 28, "cube": 40, "worse": 128}
REPEATS = 3
SHORTEST_SECONDS = 0.01


class Growth(NamedTuple):
    ratio: float
    """Of the times, for four times the input."""

    @property
    def is_too_slow(self) -> bool:
        """The cube fails on a fast machine too."""
        return self.ratio >= NAMED_FROM["cube"]

    @property
    def note(self) -> Phrase:
        *_, name = (name for name, least in NAMED_FROM.items() if self.ratio >= least)
        return say(f"judge.growth_{name}", ratio=round(self.ratio))


def growth_of(program: Program, ran: Run, progress: Progress, limit: float) -> Growth | None:
    """From the two largest such cases that it answered. None if it is about linear, or unclear."""
    timed = [it for it in zip(ran.cases, ran.seconds, strict=False) if it[0].shows_growth][-2:]
    if len(timed) < 2:
        return None
    cases, (small, large) = zip(*timed, strict=True)
    if large < max(SUSPECT * small, SHORTEST_SECONDS):
        return None
    again = run(program, cases * REPEATS, progress, [limit] * 2 * REPEATS)
    # A coarse clock can read zero, which tells nothing.
    if again.stopped or not all(again.seconds):
        return None
    ratio = min(again.seconds[1::2]) / min(again.seconds[::2])
    return Growth(ratio) if ratio >= SURE else None
