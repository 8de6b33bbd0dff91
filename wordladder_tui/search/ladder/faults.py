"""What is wrong with an answer that is a list of ladders."""

from itertools import pairwise
from typing import Any

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.search.ladder.puzzle import LadderPuzzle


def ladder_fault(puzzle: LadderPuzzle, expected: list[list[str]], got: Any) -> Phrase | None:
    wanted = dict.fromkeys(map(tuple, expected))
    given = set()
    for ladder in (tuple(map(str, ladder)) for ladder in got):
        if ladder in given:
            return say("judge.ladder_repeated", ladder=_shown(ladder))
        if ladder not in wanted:
            return _why_not(ladder, puzzle)
        given.add(ladder)
    missing = next((ladder for ladder in wanted if ladder not in given), None)
    return say("judge.ladder_missing", ladder=_shown(missing)) if missing else None


def _why_not(ladder: tuple[str, ...], puzzle: LadderPuzzle) -> Phrase:
    shown = _shown(ladder)
    if ladder[:1] + ladder[-1:] != (puzzle.begin, puzzle.end):
        return say("judge.ladder_ends", ladder=shown, begin=puzzle.begin, end=puzzle.end)
    for word, onward in pairwise(ladder):
        if onward not in puzzle.graph.by_letter_swap(word):
            return say("judge.ladder_step", ladder=shown, step=_shown((word, onward)))
    return say("judge.ladder_too_long", ladder=shown)


def _shown(ladder: tuple[str, ...]) -> str:
    return printable(" → ".join(ladder) or "[]")
