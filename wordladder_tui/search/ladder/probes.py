"""A small case, in the form that the models of mistakes take."""

from functools import cache

from wordladder_content.mistakes import Probe
from wordladder_content.mistakes.ladder.probe import EveryLadderProbe, LadderProbe

from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.solver import obstacle_before_search


def probe_of(puzzle: LadderPuzzle) -> Probe:
    graph, rules = puzzle.graph, puzzle.rules

    def candidates(word: str) -> list[str]:
        return [it for at in range(len(word)) for it in graph.candidates(word, at)]

    def with_itself(word: str) -> list[str]:
        """As a loop finds them that does not skip the letter already there."""
        tried = (
            word[:at] + it + word[at + 1 :] for at in range(len(word)) for it in rules.alphabet
        )
        return [near for near in dict.fromkeys(tried) if near in graph.allowed]

    def down_first(word: str) -> list[str]:
        tried = (it for at in range(len(word)) for it in reversed(graph.candidates(word, at)))
        return [near for near in tried if near in graph.allowed]

    def in_list_order(word: str) -> list[str]:
        return sorted(graph.by_letter_swap(word), key=puzzle.words.index)

    others = [down_first] if rules.list_forbids else [in_list_order, graph.by_buckets, with_itself]
    return (EveryLadderProbe if rules.returns == "ladders" else LadderProbe)(
        puzzle.begin,
        puzzle.end,
        puzzle.words,
        graph.allowed,
        rules.alphabet,
        candidates,
        orders=[cache(it) for it in (graph.by_letter_swap, *others)],
        gives_up=bool(obstacle_before_search(graph, puzzle.begin, puzzle.end)),
        first_level=rules.first_level,
    )
