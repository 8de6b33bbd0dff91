"""The slips that Chinese speakers make most, repaired only where a rule is sure."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.grammar.fixes import fixed
from wordladder_tui.grammar.parsing import parsed
from wordladder_tui.grammar.slips import SlipPattern

FILE = "grammar/slips.toml"
MOST_PASSES = 3
"""One fix can call for another: "all the word is" first becomes "all the words is"."""

Dismissed = frozenset[tuple[str, str]]
"""The notes that the learner has turned down, each as its `said` and `better`."""
Names = frozenset[str]
"""Words that are being talked about, and not used, as in "tool is the end word"."""


class GrammarNote(NamedTuple):
    kind: str
    said: str
    better: str
    why: Phrase


class Repair(NamedTuple):
    said: str
    repaired: str
    notes: tuple[GrammarNote, ...]


class _Rule(Phrase, frozen=True):
    """Its text says why."""

    kind: str
    slips: tuple[str, ...]


class _File(Struct, forbid_unknown_fields=True):
    correct: list[str]
    kinds: dict[str, Phrase]
    rules: list[_Rule]


class _Check(NamedTuple):
    rank: int
    pattern: SlipPattern
    fix: list[str]
    rule: _Rule | None
    """None for a wording that only looks like a slip."""


def kinds() -> dict[str, Phrase]:
    return _file().kinds


@lru_cache(maxsize=512)
def repair(said: str, dismissed: Dismissed = frozenset(), names: Names = frozenset()) -> Repair:
    def is_wanted(note: GrammarNote) -> bool:
        return note[1:3] not in dismissed and names.isdisjoint(note.said.lower().split())

    text, notes = said, list[GrammarNote]()
    for _ in range(MOST_PASSES):
        if not (found := [it for it in _slips(text) if is_wanted(it[0])]):
            break
        notes += (note for note, _, _ in found)
        for note, start, end in reversed(found):
            text = text[:start] + note.better + text[end:]
    return Repair(said, text, tuple(notes) if text != said else ())


def _slips(text: str) -> Iterator[tuple[GrammarNote, int, int]]:
    tokens, checks, end = parsed(text), _checks(), 0
    for start, token in enumerate(tokens[1:-1], 1):
        fitting = {it.rank: it for label in ("", *token.labels) for it in checks.get(label, ())}
        for _, pattern, fix, rule in map(fitting.__getitem__, sorted(fitting)):
            if start >= end and (counts := pattern.match(tokens, start)):
                edges = [*accumulate(counts, initial=start)]
                slots, end = [tokens[left:right] for left, right in pairwise(edges)], edges[-1]
                span = token.start, tokens[end - 1].end
                if rule and (better := fixed(fix, slots, text)) != (said := text[slice(*span)]):
                    yield GrammarNote(rule.kind, said, better, Phrase(rule.en, rule.zh)), *span
                elif rule:
                    end = start


@cache
def _file() -> _File:
    return content.load(FILE, _File)


@cache
def _checks() -> dict[str, list[_Check]]:
    """Under each label at which they can start."""
    written: list[tuple[str, _Rule | None]] = [(wording, None) for wording in _file().correct]
    written += [(slip, rule) for rule in _file().rules for slip in rule.slips]
    checks = defaultdict(list)
    for rank, (text, rule) in enumerate(written):
        source, _, fix = text.partition(" -> ")
        try:
            pattern = SlipPattern.parse(source)
        except ValueError as error:
            raise content.ContentError(FILE, text, f"cannot read the pattern: {error}") from None
        for label in pattern.first_labels():
            checks[label].append(_Check(rank, pattern, fix.split(), rule))
    return checks
