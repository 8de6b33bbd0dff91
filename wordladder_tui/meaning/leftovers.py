"""What is left unexplained when a sentence is laid beside a wording of its line."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from wordladder_tui.meaning.mentions import Mention, Parsed
from wordladder_tui.meaning.vocabulary import vocabulary

LONG_WORDING = 5
"""In concepts."""


def unsaid(wording: Parsed, said: Parsed) -> list[Mention]:
    """A slight word counts where it is denied, as "in" does in "missing"."""
    telling = _telling(wording)
    return [m for m in wording.mentions if (m in telling or m.denied) and not said.has(m)]


def unexplained(wording: Parsed, said: Parsed, foreign: Sequence[Mention]) -> list[Mention]:
    """Of the concepts that the line lacks. One plain word may stand for the wording's "it"."""
    added = [mention for mention in _telling(said) if mention in foreign]
    # One noun makes another question of "How large can the array be?"
    is_short_question = wording.text.endswith("?") and len(_telling(wording)) < LONG_WORDING
    has_room = not (is_short_question or unsaid(wording, said))
    is_plain = len(added) == 1 and vocabulary().is_plain(added[0].senses)
    return [] if has_room and is_plain else added


def reordered(wording: Parsed, said: Parsed) -> list[Mention]:
    """Two concepts that have changed places around a third. A moved clause does not do that."""
    pairs = [*_said_once(wording, said)]
    for first, middle, last in combinations((theirs for _, theirs in pairs), 3):
        if first.place > middle.place > last.place and first.sentence == last.sentence:
            return [last, first]
    ours, theirs = ([m for m in text.mentions if m.is_a_number] for text in (wording, said))
    is_a_list = len(ours) == len(theirs) > 2
    return theirs if is_a_list and not all(map(Mention.means, ours, theirs)) else []


def traded(wording: Parsed, said: Parsed) -> list[Mention]:
    """A concept that is said once more, where another is said once less."""

    def surplus(mention: Mention) -> int:
        return sum(map(mention.means, said.mentions)) - sum(map(mention.means, wording.mentions))

    shared = [mention for mention in _telling(said) if wording.has(mention)]
    has_lost_one = any(surplus(mention) < 0 for mention in shared)
    return [mention for mention in shared if surplus(mention) > 0][-1:] if has_lost_one else []


def _said_once(wording: Parsed, said: Parsed) -> Iterator[tuple[Mention, Mention]]:
    for meant in _telling(wording):
        theirs = [mention for mention in said.mentions if mention.means(meant)]
        if len(theirs) == 1 == sum(map(theirs[0].means, wording.mentions)):
            yield meant, theirs[0]


def _telling(text: Parsed) -> list[Mention]:
    return [mention for mention in text.mentions if not vocabulary().is_slight(mention.senses)]
