"""What a line means, as content gives it."""

from typing import NamedTuple


class Claim(NamedTuple):
    wordings: tuple[str, ...]
    """Whole sentences that say it. The first is the model."""
    must: tuple[str, ...] = ()
    """Points that any other wording has to make. With none, it must have all of a wording's."""
    wrong: tuple[tuple[str, str], ...] = ()
    """Known confusions: a point that is a mistake, and the right words for its place."""
