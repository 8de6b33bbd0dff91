"""The time that each case may take."""

from collections.abc import Sequence

from wordladder_tui.judge.cache import keep, kept
from wordladder_tui.judge.runner import FLOOR_SECONDS

LEAN = 1.6


class TimeLimits:
    """Timings vary, so code that is near a limit would pass or fail by chance.

    The limits therefore lean towards the same code's last verdict. That verdict changes only if
    the time really does, as it may once a busy machine is quiet.
    """

    def __init__(self, name: str, reference: Sequence[float], slack: float) -> None:
        """`name` stands for the code, the cases and the toolchain."""
        self._name = f"in-time/{name}"
        was_in_time = kept(self._name, bool)
        lean = 1 if was_in_time is None else LEAN if was_in_time else 1 / LEAN
        self.seconds = [lean * max(it * slack, FLOOR_SECONDS) for it in reference]

    def remember(self, *, in_time: bool) -> None:
        keep(self._name, in_time)
