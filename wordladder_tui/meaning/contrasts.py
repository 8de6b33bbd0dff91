"""Two ways to say the reverse of a line in the line's own concepts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordladder_tui.meaning.mentions import Mention, Parsed
from wordladder_tui.meaning.vocabulary import vocabulary

_THAN = "than"
_IN = "in"
"""Too common to tell by: "if it is not in the set, I put it in"."""


class Comparison(NamedTuple):
    """As in "N is larger than L"."""

    left: Mention
    quality: Mention
    right: Mention

    def reverses(self, other: "Comparison") -> bool:
        swapped = self.left.means(other.right) and self.right.means(other.left)
        return swapped and self.quality.means(other.quality) and not self.left.means(self.right)


def comparisons(heard: Parsed) -> Iterator[Comparison]:
    for than in heard.mentions[2:-1]:
        if _THAN in than.senses and than.negation is None:
            left, quality, _, right = heard.mentions[than.place - 2 : than.place + 2]
            if left.clause == right.clause:
                yield Comparison(left, quality, right)


def lost_negations(said: Parsed, accepted: Sequence[Parsed]) -> Iterator[Mention]:
    """What an accepted text denies, where it is affirmed more often than any of them does.

    It takes counting, since "the same weight, so unweighted" both affirms and denies a concept.
    """
    for denied in (it for text in accepted for it in _first_denied(text)):
        if _IN in denied.senses or not vocabulary().knows(denied.senses):
            continue
        affirmed = _affirmed(denied, said)
        if len(affirmed) > max(len(_affirmed(denied, text)) for text in accepted):
            yield from affirmed


def _first_denied(heard: Parsed) -> list[Mention]:
    """The concept that each "not" is about. Those after it may only be near."""
    return list({it.negation: it for it in reversed(heard.mentions) if it.denied}.values())


def _affirmed(concept: Mention, heard: Parsed) -> list[Mention]:
    """Not after a denial in its clause, as "reach" is in "no way to reach it"."""
    return [
        it
        for it in heard.mentions
        if it.means(concept)
        and not any(
            near.denied and near.clause == it.clause for near in heard.mentions[: it.place + 1]
        )
    ]
