"""The search is right, and what is returned is not."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise, product

from wordladder_content.mistakes import BOTH
from wordladder_content.mistakes.ladder.probe import EveryLadderProbe, LadderProbe, Ladders, Probes

EveryProbes = Iterator[EveryLadderProbe]


def counts_steps(probe: LadderProbe) -> Probes:
    yield replace(probe, counts=lambda moves: max(moves - 1, -probe.first_level))


one_too_few = counts_steps


def counts_nodes(probe: LadderProbe) -> Probes:
    yield replace(probe, counts=lambda moves: moves + 1)
    yield replace(probe, counts=lambda moves: moves and moves + 1)


one_too_many = counts_nodes


def _for_no_path(probe: LadderProbe, early: bool, late: bool, *values: object) -> LadderProbe:
    """`early` is the return of the check before the search, and `late` the one after it."""
    applies = early if probe.gives_up else late
    return replace(probe, no_path=lambda answer: answer in values) if applies else probe


def minus_one(probe: LadderProbe) -> Probes:
    return (_for_no_path(probe, *it, -1) for it in product(BOTH, BOTH) if any(it))


def zero_for_impossible(probe: LadderProbe) -> Probes:
    return (_for_no_path(probe, *it, 0) for it in product(BOTH, BOTH) if any(it))


def no_return(probe: LadderProbe) -> Probes:
    return (_for_no_path(probe, early, True, None, "undefined") for early in BOTH)


def _after_the_search(probe: LadderProbe, no_path: Callable[[object], bool]) -> Probes:
    """A check before the search, if there is one, still returns the right thing."""
    for checks_first in BOTH:
        yield probe if probe.gives_up and checks_first else replace(probe, no_path=no_path)


def infinity_for_impossible(probe: LadderProbe) -> Probes:
    def is_endless(answer: object) -> bool:
        return answer in ("Infinity", "inf") or (isinstance(answer, int | float) and answer > 9999)

    return _after_the_search(probe, is_endless)


def returns_the_counter(probe: LadderProbe) -> Probes:
    def is_a_count(answer: object) -> bool:
        return isinstance(answer, int) and probe.first_level <= answer <= len(probe.allowed) + 2

    return _after_the_search(probe, is_a_count)


def misses_solved(probe: LadderProbe) -> Probes:
    is_solved = probe.begin == probe.end
    yield replace(probe, gives_up=True) if is_solved else probe
    yield replace(probe, search=lambda _: 2) if is_solved else probe


def one_empty_ladder(probe: EveryLadderProbe) -> EveryProbes:
    def nested(got: Ladders, right: Ladders) -> bool:
        return probe.agree(got, right) if right else got == [[]]

    for early, late in filter(any, product(BOTH, BOTH)):
        yield replace(probe, agree=nested) if (early if probe.gives_up else late) else probe


def reversed_ladders(probe: EveryLadderProbe) -> EveryProbes:
    yield replace(probe, undo=lambda got: probe.undo([it[::-1] for it in got]))


def omits_begin(probe: EveryLadderProbe) -> EveryProbes:
    yield replace(probe, undo=lambda got: [[probe.begin, *it] for it in probe.undo(got)])


def omits_end(probe: EveryLadderProbe) -> EveryProbes:
    yield replace(probe, undo=lambda got: [[*it, probe.end] for it in probe.undo(got)])


def _agreeing(probe: EveryLadderProbe, agree: Callable[[Ladders, Ladders], bool]) -> EveryProbes:
    yield replace(probe, agree=lambda got, right: bool(got) == bool(right) and agree(got, right))


def erases_mid_layer(probe: EveryLadderProbe) -> EveryProbes:
    def keeps_one_way_into_each_word(got: Ladders, right: Ladders) -> bool:
        ways_in = {tuple(ladder[:stop]) for ladder in got for stop in range(1, len(ladder))}
        distinct = len(set(map(tuple, got))) == len(got)
        one_each = len({way[-1] for way in ways_in}) == len(ways_in)
        return distinct and one_each and all(it in right for it in got)

    return _agreeing(probe, keeps_one_way_into_each_word)


def stops_mid_layer(probe: EveryLadderProbe) -> EveryProbes:
    def through_one_last_word(got: Ladders, right: Ladders) -> bool:
        return sorted(got) == sorted(it for it in right if it[-2:] == got[0][-2:])

    return _agreeing(probe, through_one_last_word)


def path_not_popped(probe: EveryLadderProbe) -> EveryProbes:
    def has_leftovers(got: Ladders, right: Ladders) -> bool:
        later_are_longer = all(len(it) > len(got[0]) for it in got[1:])
        return len(got) == len(right) and (not got or got[0] in right) and later_are_longer

    return _agreeing(probe, has_leftovers)


def repeated_ladders(probe: EveryLadderProbe) -> EveryProbes:
    return _agreeing(probe, lambda got, right: {*map(tuple, got)} == {*map(tuple, right)})


def longer_ladders(probe: EveryLadderProbe) -> EveryProbes:
    def is_a_longer_way(ladder: list[str], shortest: int) -> bool:
        steps = all(b in probe.orders[0](a) for a, b in pairwise(ladder))
        return len(ladder) > shortest and steps and ladder[-1] == probe.end

    def has_more(got: Ladders, right: Ladders) -> bool:
        others = (it for it in got if it not in right)
        has_all = all(got.count(it) == 1 for it in right)
        return has_all and all(is_a_longer_way(it, len(right[0])) for it in others)

    return _agreeing(probe, has_more)


def shared_path(probe: EveryLadderProbe) -> EveryProbes:
    def all_one_list(got: Ladders, right: Ladders) -> bool:
        return len(got) == len(right) and all(it == got[0] and len(it) <= 1 for it in got)

    return _agreeing(probe, all_one_list)


def slice_aliasing(probe: EveryLadderProbe) -> EveryProbes:
    def overwritten(got: Ladders, right: Ladders) -> bool:
        # Go's slices first have room to spare at three items, so shorter ladders are safe.
        if not right or len(right[0]) < 4:
            return sorted(got) == sorted(right)
        return all(len(it) >= len(right[0]) for it in got)

    yield replace(probe, agree=overwritten)
