"""A ladder's solution, as `solve` prints it."""

import json
from collections.abc import Iterator

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say, series
from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.facts import facts_of
from wordladder_tui.search.ladder.narration import conclusion
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.solution import Solution

LAYER_WIDTH = 60
_BLANK = Phrase.same("")


def as_text(puzzle: LadderPuzzle, solution: Solution, every: bool) -> Iterator[Phrase]:
    facts = facts_of(puzzle, solution)
    if solution.obstacle:
        yield from (say("cli.no_ladder", **facts), conclusion(puzzle, solution))
    elif every:
        yield from (Phrase.same(" → ".join(ladder)) for ladder in solution.ladders())
        return
    else:
        yield say("cli.summary", **facts, length=solution.length, moves=solution.length - 1)
        yield Phrase.same("\n  " + " → ".join(solution.ladder))
    yield from _layers(puzzle, solution)


def as_json(puzzle: LadderPuzzle, solution: Solution, every: bool) -> Iterator[str]:
    yield '{"answer": '
    yield from _ladders(solution) if puzzle.rules.returns == "ladders" else [str(solution.answer)]
    rest = {"path": solution.ladder, "path_count": solution.count, "reason": solution.obstacle}
    yield ", " + json.dumps(rest)[1:-1]
    if every:
        yield ', "paths": '
        yield from _ladders(solution)
    yield "}\n"


def _ladders(solution: Solution) -> Iterator[str]:
    yield "["
    for index, ladder in enumerate(solution.ladders()):
        yield (",\n" if index else "") + json.dumps(ladder)
    yield "]"


def _layers(puzzle: LadderPuzzle, solution: Solution) -> Iterator[Phrase]:
    shown = max(LAYER_WIDTH // (len(puzzle.begin) + 1), 1)
    roots = {layer.side: (puzzle.begin, puzzle.end)[layer.side] for layer in solution.layers}
    for side, root in roots.items():
        yield from (_BLANK, say("cli.layers_from", root=root))
        layers = [list(layer.parents) for layer in solution.layers if layer.side is side]
        for level, words in enumerate(filter(None, layers), puzzle.rules.first_level):
            more = f" … +{len(words) - shown:,}" if len(words) > shown else ""
            yield Phrase.same(f"{level:4}  {' '.join(words[:shown])}{more}")
    if Side.END in roots and not solution.obstacle:
        yield from (_BLANK, say("cli.meet", meeting=series(solution.layers[-1].meeting)))
