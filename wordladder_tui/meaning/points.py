"""A point: a few concepts that have to be said together, such as "end word not in set"."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from wordladder_tui.meaning.mentions import Mention, Parsed, hear
from wordladder_tui.meaning.pattern import forms_in
from wordladder_tui.meaning.vocabulary import vocabulary

WIDEST_SPREAD = 2
"""How many clauses apart a point's concepts may be."""

Reading = tuple[Mention, ...]
"""The mentions of a text that stand for a point's concepts, in the point's order."""


class Rival(NamedTuple):
    """A reading that says something else in a point's place."""

    reading: Reading
    culprit: Mention | None
    """What stands in for `wanted`. None if the concepts are right, but a "not" differs."""
    wanted: Mention
    form: Parsed


class Point(NamedTuple):
    forms: tuple[Parsed, ...]
    """Any one of them will do. The first is the one to show."""

    @property
    def text(self) -> str:
        return self.forms[0].text

    def find(self, said: Sequence[Mention]) -> Reading | None:
        """Its tightest reading, unless a tighter one says otherwise."""
        found = []
        for form in self.forms:
            best = _best_reading(form.mentions, said)
            if not best or not _agrees(best, form.mentions):
                continue
            if not any(_beats(it, best) for it in _substitutions(form, said, vocabulary().alike)):
                found.append(best)
        return min(found, key=spread, default=None)

    def find_unbroken(self, said: Sequence[Mention]) -> Reading | None:
        """In the order written and with nothing between, which leaves no other way to read it."""
        for form in self.forms:
            wanted = form.mentions
            for start in range(len(said) - len(wanted) + 1):
                run = tuple(said[start : start + len(wanted)])
                if (
                    all(map(Mention.means, run, wanted))
                    and not spread(run)
                    and _agrees(run, wanted)
                ):
                    return run
        return None

    def rivals(self, said: Sequence[Mention]) -> Iterator[Rival]:
        """For a point that was not found."""
        for form in self.forms:
            best = _best_reading(form.mentions, said)
            # A lone concept after a "not" may be denied, or may only be near one.
            is_telling = len(form.mentions) > 1 or _denied(form.mentions)
            if best and is_telling and not spread(best) and not _agrees(best, form.mentions):
                yield Rival(best, None, form.mentions[0], form)
        for form in self.forms:
            related = vocabulary().alike if len(form.mentions) > 1 else vocabulary().opposed
            yield from _substitutions(form, said, related)


@cache
def point(written: str) -> Point:
    """From a pattern whose forms are plain runs."""
    runs = (form.needed[0][0] for form in forms_in(written))
    phrases = (words for run in runs for words in product(*(slot.choices for slot in run)))
    return Point(tuple(hear(" ".join(words), exact=True) for words in phrases))


def spread(reading: Reading) -> int:
    clauses = [it.clause for it in reading]
    return max(clauses) - min(clauses)


def _denied(mentions: Sequence[Mention]) -> bool:
    return any(it.denied for it in mentions)


def _agrees(reading: Reading, wanted: Reading) -> bool:
    if _denied(wanted):
        return any(it.negation is not None for it in reading)
    return not _denied(reading)


def _beats(rival: Rival, reading: Reading) -> bool:
    """ "O(N) time, O(L) space" has "time" next to O(L), but closer still to O(N)."""
    if spread(reading):
        return True
    # Within a clause only a quantity sticks to its neighbour: "25 positions for that letter".
    first, *_ = rival.reading
    counted = vocabulary().is_quantity(first.senses) and rival.culprit is not first
    return counted and _looseness(rival.reading) < _looseness(reading)


def _looseness(reading: Reading) -> tuple[int, int]:
    places = [it.place for it in reading]
    return spread(reading), max(places) - min(places)


def _best_reading(wanted: Reading, said: Sequence[Mention]) -> Reading | None:
    def cost(reading: Reading) -> tuple[int, bool, int]:
        clauses, words = _looseness(reading)
        return clauses, not _agrees(reading, wanted), words

    readings = (
        _around(anchor, index, wanted, said)
        for index, concept in enumerate(wanted)
        for anchor in said
        if anchor.means(concept)
    )
    near = (it for it in readings if it and spread(it) <= WIDEST_SPREAD)
    return min(near, key=cost, default=None)


def _around(anchor: Mention, index: int, wanted: Reading, said: Sequence[Mention]) -> Reading:
    """The anchor at `index`, and the nearest mention of each other concept. Empty if one lacks."""
    chosen = {index: anchor}
    for position, concept in enumerate(wanted):
        if position == index:
            continue
        options = [it for it in said if it.means(concept) and it not in chosen.values()]
        if not options:
            return ()
        chosen[position] = min(
            options, key=lambda it: (abs(it.clause - anchor.clause), abs(it.place - anchor.place))
        )
    return tuple(chosen[position] for position in range(len(wanted)))


def _substitutions(
    form: Parsed, said: Sequence[Mention], related: Callable[..., bool]
) -> Iterator[Rival]:
    # A wrong quantity for the right thing is likelier than the right one for the wrong thing.
    by_kind = sorted(form.mentions, key=lambda it: not vocabulary().is_quantity(it.senses))
    for concept in by_kind:
        for culprit in said:
            if not related(culprit.senses, concept.senses):
                continue
            reading = _around(culprit, concept.place, form.mentions, said)
            if reading and not spread(reading) and _agrees(reading, form.mentions):
                yield Rival(reading, culprit, concept, form)
