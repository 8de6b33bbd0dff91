"""How the judge reports what it is doing."""

from collections.abc import Callable

from wordladder_tui.base.phrase import Phrase

Progress = Callable[[Phrase], None]
"""Called many times a second with the current step. It may raise to cancel the run."""


def quietly(_: Phrase) -> None:
    pass
