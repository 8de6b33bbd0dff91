"""What a line means, as content gives it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.meaning.costs import costs_in
from wordladder_tui.meaning.vocabulary import vocabulary
from wordladder_tui.meaning.words import Word, plain, words_in

Stems = tuple[str, ...]


class Claim(Struct, frozen=True):
    wordings: tuple[str, ...]
    """Whole sentences that say it. The first is the model."""
    must: tuple[str, ...] = ()
    """Points that any other wording has to make. With none, it must have all of a wording's."""
    wrong: tuple[tuple[str, str], ...] = ()
    """Known confusions: a point that is a mistake, and the right words for its place."""
    keys: tuple[str, ...] = ()
    """In place of points: its key terms. Then it may lack one concept that is none of these."""
    terms: Mapping[str, Sequence[str]] = {}
    """The problem's terms, each with other ways to say it."""

    def in_our_terms(self, text: str) -> str:
        """With the model's terms in place of their other names."""
        text = _in_our_notation(plain(text), plain(self.wordings[0]))
        model, said = _read(self.wordings[0]), _read(text)
        names = [
            (stems, term)
            for term, others in self.terms.items()
            if model.places_of(_read(term).stems)
            for stems in (_read(other).stems for other in (term, *others))
            # A name that the model has too is a different thing there.
            if stems == _read(term).stems or not model.places_of(stems)
        ]
        lacking = {
            term: len(model.places_of(_read(term).stems)) - len(said.places_of(_read(term).stems))
            for _, term in names
        }
        taken: dict[int, tuple[int, str]] = {}
        for stems, term in sorted(names, key=lambda name: -len(name[0])):
            for place in said.places_of(stems):
                places = range(place, place + len(stems))
                is_ours = stems == _read(term).stems
                # With the term said as often as the model has it, this must be another thing.
                if taken.keys().isdisjoint(places) and (is_ours or lacking[term] > 0):
                    lacking[term] -= not is_ours
                    taken |= dict.fromkeys(places, (0, ""))
                    taken[place] = (0, "") if is_ours else (said.words[places[-1]].end, term)
        for place, (end, term) in sorted(taken.items(), reverse=True):
            text = text[: said.words[place].start] + term + text[end:] if term else text
        return text


def _in_our_notation(text: str, model: str) -> str:
    for cost in reversed(costs_in(text)):
        same = (ours for ours in costs_in(model) if ours.formula.terms == cost.formula.terms)
        if cost.formula.terms and not cost.is_bare and (ours := next(same, None)):
            text = text[: cost.start] + model[ours.start : ours.end] + text[cost.end :]
    return text


class _Stemmed(NamedTuple):
    words: list[Word]
    stems: Stems

    def places_of(self, run: Stems) -> list[int]:
        starts = range(len(self.stems) if run else 0)
        return [start for start in starts if self.stems[start : start + len(run)] == run]


@lru_cache(maxsize=4096)
def _read(text: str) -> _Stemmed:
    words = [word for word in words_in(text) if word.text not in vocabulary().silent]
    return _Stemmed(words, tuple(vocabulary().stems(words)))
