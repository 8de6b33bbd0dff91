"""What the recognizer made of some speech."""

from typing import NamedTuple

LONG_PAUSE = 3
"""In seconds."""


class Heard(NamedTuple):
    text: str
    seconds: float
    """From the first word to the last."""
    long_pauses: int = 0
    silence_before: float = 0
