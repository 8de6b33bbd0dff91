"""What the recognizer made of one turn of speech."""

from typing import NamedTuple

LONG_PAUSE = 3
"""In seconds."""


class Heard(NamedTuple):
    text: str
    """Empty where the microphone was open and nothing was said."""
    seconds: float
    """From the first word to the last."""
    pauses_after: tuple[str, ...] = ()
    """For each long pause, the words that led up to it."""
    silence_before: float = 0
    listened: float = 0
    """How long the microphone was open for it, silence included."""
    delay: float = 0
    """The seconds that recognition took once the turn was over."""
