"""Whether accepted code's time grows with the square of its input."""

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.build import Program
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.runner import Run, run

# Four times the input is 4 times the time if linear, and 16 if quadratic. Caches blur both.
SUSPECT, SURE = 7, 10
REPEATS = 3
SHORTEST_SECONDS = 0.01


def growth_note(program: Program, accepted: Run, progress: Progress, limit: float) -> Phrase | None:
    timed = [it for it in zip(accepted.cases, accepted.seconds, strict=True) if it[0].shows_growth]
    if not timed:
        return None
    cases, (small, large) = zip(*timed, strict=True)
    if large < max(SUSPECT * small, SHORTEST_SECONDS):
        return None
    again = run(program, cases * REPEATS, progress, [limit] * 2 * REPEATS)
    # A coarse clock can read zero, which tells nothing.
    if again.stopped or not all(again.seconds):
        return None
    ratio = min(again.seconds[1::2]) / min(again.seconds[::2])
    return say("judge.quadratic", ratio=round(ratio)) if ratio >= SURE else None
