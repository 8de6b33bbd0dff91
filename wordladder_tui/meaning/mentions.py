"""A text as the concepts that it mentions: in which clause, and whether denied."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordladder_tui.meaning.notation import notation_at
from wordladder_tui.meaning.vocabulary import BREAK, FILLER, NOT, SUBJECT, Entry, Senses, vocabulary
from wordladder_tui.meaning.words import Word, plain, words_in

NEGATION_REACH = 3
"""How many concepts a "not" surely covers. It may cover the rest of its clause too."""
_FULL_STOP = "(full stop)"
_PUNCTUATION = dict.fromkeys(".?!", _FULL_STOP) | dict.fromkeys(",;:", BREAK)


class Mention(NamedTuple):
    senses: Senses
    place: int
    clause: int
    sentence: int
    start: int
    end: int
    negation: int | None
    """Where in the text the negation that covers it starts."""
    denied: bool
    """False too for a concept that is so far from its negation that it could be either."""

    @property
    def is_a_number(self) -> bool:
        return all(sense.lstrip("-").isdecimal() for sense in self.senses)

    def means(self, other: "Mention") -> bool:
        return not self.senses.isdisjoint(other.senses)


class Parsed(NamedTuple):
    text: str
    mentions: tuple[Mention, ...]

    def quote(self, mentions: Sequence[Mention]) -> str:
        """The words as they were written, from the first of these to the last."""
        start = min(min(it.start, it.negation or 0) if it.denied else it.start for it in mentions)
        end = max(it.end for it in mentions)
        # O( and ) are no concepts, but a cost would look torn without them.
        start -= 2 if self.text[:start].endswith(("O(", "o(")) else 0
        words = self.text[start:end]
        return words + ")" * (words.count("(") - words.count(")"))

    def has(self, mention: Mention) -> bool:
        return any(it.means(mention) for it in self.mentions)

    def is_same_as(self, other: "Parsed") -> bool:
        """Concept for concept."""
        return len(self.mentions) == len(other.mentions) > 0 and all(
            a.means(b) and a.denied == b.denied
            for a, b in zip(self.mentions, other.mentions, strict=True)
        )


@lru_cache(maxsize=4096)
def hear(text: str, *, exact: bool = False) -> Parsed:
    """Content is read as `exact`: a learner's "set" may be a side of the search, but not ours."""
    text = plain(text)
    listener = _Listener()
    for parts, start, end in _phrases(text, exact):
        listener.take(parts, start, end)
    listener.end_clause()
    return Parsed(text, tuple(listener.mentions))


def _phrases(text: str, exact: bool) -> Iterator[tuple[tuple[Senses, ...], int, int]]:
    known = vocabulary()
    words = [word for word in words_in(text) if word.text not in known.silent]
    spoken, stems = [word.text for word in words], known.stems(words)
    place = 0
    while place < len(words):
        entries = filter(
            None, [known.look_up(stems, place, exact=exact), notation_at(spoken, place)]
        )
        other = frozenset([_PUNCTUATION.get(spoken[place], stems[place])])
        length, parts = max(entries, key=lambda it: it.length, default=Entry(1, (other,)))
        if length > 1 or not _is_pronoun(text, words, place):
            yield parts, words[place].start, words[place + length - 1].end
        place += length


def _is_pronoun(text: str, words: Sequence[Word], place: int) -> bool:
    """The "one" of "the shortest one"."""
    if place == 0 or text[words[place - 1].end : words[place].end].lower() != " one":
        return False
    return words[place - 1].text in vocabulary().before_pronoun_one


class _Listener:
    """Follows clauses and negation from left to right."""

    def __init__(self) -> None:
        self.mentions: list[Mention] = []
        self._clause = self._sentence = self._covered = 0
        self._negation: tuple[int, int] | None = None

    def take(self, parts: Sequence[Senses], start: int, end: int) -> None:
        first = parts[0]
        if BREAK in first or _FULL_STOP in first:
            self.end_clause()
            if _FULL_STOP in first:
                self._sentence += 1
        elif SUBJECT in first:
            if self._covered or not self._negation:
                self.end_clause()
        elif parts == (frozenset([NOT]),):
            self._negation, self._covered = (start, end), 0
        elif FILLER not in first:
            if first <= vocabulary().new_clause and self._covered:
                self._negation = None
            self._mention(parts, start, end)

    def end_clause(self) -> None:
        if self._negation and not self._covered:
            self._mention([vocabulary().left_unsaid], *self._negation)
        self._negation = None
        if self.mentions and self.mentions[-1].clause == self._clause:
            self._clause += 1

    def _mention(self, parts: Sequence[Senses], start: int, end: int) -> None:
        negation = self._negation[0] if self._negation else None
        denied = negation is not None and self._covered < NEGATION_REACH
        for senses in parts:
            if NOT in senses:
                # A word such as "unreachable" denies itself, and two negations cancel.
                negation, denied = (None, False) if denied else (start, True)
                self._negation = None
            else:
                where = (len(self.mentions), self._clause, self._sentence)
                self.mentions.append(Mention(senses, *where, start, end, negation, denied))
        self._covered += 1
