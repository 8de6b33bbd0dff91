"""Searching for a slip: a pattern's run over labelled words, with a part to quote."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordladder_tui.grammar.tokens import Token
from wordladder_tui.meaning.pattern import run_in


class Slot(NamedTuple):
    choices: tuple[tuple[frozenset[str], frozenset[str]], ...]
    """For each, the labels that a word must have, and those that it must not."""
    is_inverted: bool
    repeats: range

    def takes(self, token: Token) -> bool:
        labels = token.labels
        fits = any(
            wanted <= labels and barred.isdisjoint(labels) for wanted, barred in self.choices
        )
        return fits != self.is_inverted


class SlipPattern(NamedTuple):
    before: tuple[Slot, ...]
    """Nearest first."""
    quoted: tuple[Slot, ...]
    after: tuple[Slot, ...]

    @staticmethod
    def parse(text: str) -> "SlipPattern":
        before, quoted, after = (
            tuple(
                Slot(tuple(map(_choice, it.choices)), it.is_inverted, it.repeats)
                for it in run_in(part)
            )
            for part in re.split(r"[\[\]]", text)
        )
        return SlipPattern(before[::-1], quoted, after)

    def first_labels(self) -> set[str]:
        """One of which the quoted part's first word must have. An empty one fits any word."""
        labels: set[str] = set()
        for slot in self.quoted:
            labels |= {""} if slot.is_inverted else {min(it, default="") for it, _ in slot.choices}
            if 0 not in slot.repeats:
                break
        return labels

    def match(self, tokens: Sequence[Token], start: int) -> list[int] | None:
        """How many words each quoted slot takes, if the quoted part fits at `start`."""
        counts = _fit(self.quoted + self.after, tokens, start, 1)
        is_placed = counts is not None and _fit(self.before, tokens, start - 1, -1) is not None
        return counts[: len(self.quoted)] if counts and is_placed else None


def _choice(written: str) -> tuple[frozenset[str], frozenset[str]]:
    wanted, *barred = written.split("^")
    return frozenset(filter(None, wanted.split("&"))), frozenset(barred)


def _fit(slots: Sequence[Slot], tokens: Sequence[Token], at: int, step: int) -> list[int] | None:
    if not slots:
        return []
    slot, run = slots[0], 0
    while (
        run < slot.repeats[0]
        and 0 <= at + run * step < len(tokens)
        and slot.takes(tokens[at + run * step])
    ):
        run += 1
    for count in range(run, slot.repeats[-1] - 1, -1):
        if (rest := _fit(slots[1:], tokens, at + count * step, step)) is not None:
            return [count, *rest]
    return None
