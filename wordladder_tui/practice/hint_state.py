"""How many hints are showing, and how many the learner has seen."""

from typing import NamedTuple, Protocol


class HintState(NamedTuple):
    shown: int = 0
    used: int = 0
    """Hiding a hint does not make it unseen."""

    def one_more(self) -> "HintState":
        return HintState(self.shown + 1, max(self.used, self.shown + 1))

    def one_more_told(self) -> "HintState":
        return HintState(self.shown, self.used + 1)

    def remembering(self, other: "HintState") -> "HintState":
        return HintState(self.shown, max(self.used, other.used))

    def hidden(self) -> "HintState":
        return HintState(0, self.used)


class Hinted(Protocol):
    """What counts hints: an attempt, or a mock."""

    @property
    def hints(self) -> HintState: ...

    def reveal_hint(self) -> None: ...

    def hide_hints(self) -> None: ...
