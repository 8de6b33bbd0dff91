"""Notes on the slips that Chinese speakers make most, given only where a rule is sure."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, islice, pairwise
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.meaning.slips import Lexicon, SlipPattern

FILE = "meaning/grammar.toml"
MOST_NOTES = 3
# Quoted text, and notation such as words[i] or queue.pop, are one token that no rule knows.
_TOKEN = re.compile(r"""`[^`]{,80}`|["“][^"“”]{,80}["”]|\w+(?:[-'’.,/(\[]\w+)*|\S""")
_SEVERAL = re.compile(r"[2-9]|[1-9][\d,]*\d")


class GrammarNote(NamedTuple):
    kind: str
    said: str
    better: str
    why: Phrase


class _Rule(Struct, forbid_unknown_fields=True):
    kind: str
    why: Phrase
    slips: list[str]


class _File(Lexicon):
    correct: list[str]
    rules: list[_Rule]


class _Check(NamedTuple):
    pattern: SlipPattern
    fix: list[str]
    rule: _Rule | None  # None for a wording that only looks like a slip.


def grammar_notes(text: str) -> list[GrammarNote]:
    """The first few slips, in the order of the text."""
    return [note for note, _ in islice(_notes(text), MOST_NOTES)]


def corrected(text: str) -> str:
    """With every slip that a rule finds put right, where it stands."""
    # One fix can call for another: "all the word is" first becomes "all the words is".
    for _ in range(2):
        for note, (start, end) in reversed(list(_notes(text))):
            text = text[:start] + note.better + text[end:]
    return text


def _notes(text: str) -> Iterator[tuple[GrammarNote, tuple[int, int]]]:
    lexicon, checks = _grammar()
    found = list(_TOKEN.finditer(text))
    tokens = [".", *(it[0] for it in found), "."]
    words = ["2" if _SEVERAL.fullmatch(it) else it.lower().replace("’", "'") for it in tokens]
    end = 0
    for start, word in enumerate(words):
        for pattern, fix, rule in checks.get(word, ()):
            if start >= end and (counts := pattern.match(words, start)):
                edges = list(accumulate(counts, initial=start))
                end = edges[-1]
                if rule:
                    slots = [" ".join(tokens[left:right]) for left, right in pairwise(edges)]
                    said = " ".join(tokens[start:end])
                    opens_sentence = words[start - 1] in ".?!" and said[0].isupper()
                    better = (_fixed_opening if opens_sentence else _fixed)(fix, slots, lexicon)
                    span = found[start - 1].start(), found[end - 2].end()
                    yield GrammarNote(rule.kind, said, better, rule.why), span


def _fixed_opening(fix: list[str], slots: list[str], lexicon: Lexicon) -> str:
    """The capital stays at the front when the first word moves. "I" and "BFS" keep their own."""
    plain = [it.lower() if it.istitle() and len(it) > 1 else it for it in slots]
    better = _fixed(fix, plain, lexicon)
    return better[0].upper() + better[1:]


def _fixed(fix: list[str], slots: list[str], lexicon: Lexicon) -> str:
    parts = []
    for term in fix:
        if not term[0].isdigit():
            parts.append(term)
            continue
        said, change = slots[int(term[0]) - 1], term[1:]
        word = said.lower().replace("’", "'")
        if change == "-s":
            known = lexicon.words(["NOUN", "VERB"])
            said = next(base for base in known if lexicon.inflected(base, "s") == word)
        elif change:
            said = lexicon.inflected(word, change.removeprefix("+"))
        parts.append(said)
    return " ".join(filter(None, parts))


@cache
def _grammar() -> tuple[Lexicon, dict[str, list[_Check]]]:
    """The checks in the file's order, under each word at which they can start."""
    file = content.load(FILE, _File)
    written: list[tuple[str, _Rule | None]] = [(wording, None) for wording in file.correct]
    written += [(slip, rule) for rule in file.rules for slip in rule.slips]
    checks = defaultdict(list)
    for text, rule in written:
        source, _, fix = text.partition(" -> ")
        try:
            pattern = SlipPattern.parse(source, file)
        except (KeyError, ValueError) as error:
            raise content.ContentError(FILE, text, f"cannot read the pattern: {error}") from None
        for word in pattern.first_words():
            checks[word].append(_Check(pattern, fix.split(), rule))
    return file, checks
