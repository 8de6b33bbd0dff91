"""The error whose reason is already in words."""

from wordladder_tui.base.phrase import Phrase


class RefusalError(Exception):
    """Something cannot go on. It is no fault of the learner's code."""

    def __init__(self, reason: Phrase) -> None:
        super().__init__(reason.en)
        self.reason = reason
