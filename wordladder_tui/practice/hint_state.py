"""How many hints are showing, and how many the learner has seen."""

from typing import NamedTuple


class HintState(NamedTuple):
    shown: int = 0
    used: int = 0
    """Hiding a hint does not make it unseen."""

    def one_more(self) -> "HintState":
        return HintState(self.shown + 1, max(self.used, self.shown + 1))

    def hidden(self) -> "HintState":
        return HintState(0, self.used)
