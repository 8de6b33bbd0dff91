"""The search is right, on a graph that is not."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from wordladder_content.mistakes import BOTH
from wordladder_content.mistakes.ladder.probe import (
    LadderProbe,
    Neighbours,
    Probes,
    apart,
    changed,
    turned,
)
from wordladder_content.mistakes.ladder.searches import two_ended


def no_z(probe: LadderProbe) -> Probes:
    yield (limited := probe.only(lambda word, near: near[changed(word, near)] != "z"))
    for by_size in BOTH:
        yield replace(limited, search=partial(two_ended, by_size=by_size))


def skips_position(probe: LadderProbe) -> Probes:
    yield probe.only(lambda word, near: changed(word, near) != 0)
    yield probe.only(lambda word, near: changed(word, near) != len(word) - 1)


def end_not_checked(probe: LadderProbe) -> Probes:
    def with_end(order: Neighbours) -> Neighbours:
        return lambda word: (
            [*order(word), probe.end] if apart(word, probe.end) == 1 else order(word)
        )

    orders = [with_end(it) for it in probe.orders] if probe.gives_up else probe.orders
    yield replace(probe, orders=orders, allowed={*probe.allowed, probe.end}, gives_up=False)


def needs_begin_listed(probe: LadderProbe) -> Probes:
    yield probe if probe.begin in probe.allowed else replace(probe, gives_up=True)


def never_moves_away(probe: LadderProbe) -> Probes:
    yield probe.only(lambda word, near: apart(near, probe.end) <= apart(word, probe.end))
    yield probe.only(lambda word, near: apart(near, probe.end) < apart(word, probe.end))


def counts_differences(probe: LadderProbe) -> Probes:
    for gives_up in (False, probe.gives_up):
        yield replace(probe, search=lambda it: apart(it.begin, it.end), gives_up=gives_up)


def no_restore(probe: LadderProbe) -> Probes:
    def neighbours(word: str, skips_original: bool) -> list[str]:
        letters, found = list(word), []
        for at, original in enumerate(word):
            for letter in probe.alphabet:
                if not (skips_original and letter == original):
                    letters[at] = letter
                    found.append("".join(letters))
        return [it for it in found if it in probe.allowed]

    return (probe.moving(partial(neighbours, skips_original=it)) for it in BOTH)


def wheel_not_restored(probe: LadderProbe) -> Probes:
    def neighbours(word: str, turns: tuple[int, int]) -> list[str]:
        wheels, found = list(word), []
        for at, original in enumerate(word):
            for turn in turns:
                wheels[at] = str((int(original) + turn) % 10)
                found.append("".join(wheels))
        return [it for it in found if it in probe.allowed]

    return (probe.moving(partial(neighbours, turns=it)) for it in [(1, -1), (-1, 1)])


def replaces_by_value(probe: LadderProbe) -> Probes:
    def neighbours(word: str, count: int) -> list[str]:
        swaps = (word.replace(old, new, count) for old in word for new in probe.alphabet)
        return [it for it in dict.fromkeys(swaps) if it in probe.allowed and it != word]

    return (probe.moving(partial(neighbours, count=it)) for it in (-1, 1))


def no_wildcard(probe: LadderProbe) -> Probes:
    def keys(word: str) -> set[str]:
        return {word[:at] + word[at + 1 :] for at in range(len(word))}

    yield probe.moving(lambda word: [it for it in probe.words if keys(it) & keys(word)])


def list_allows(probe: LadderProbe) -> Probes:
    listed = probe.moving(lambda word: [it for it in probe.candidates(word) if it in probe.words])
    for gives_up in (False, probe.end not in probe.words, probe.begin in probe.words):
        yield replace(listed, gives_up=gives_up)


def start_not_checked(probe: LadderProbe) -> Probes:
    yield replace(probe, gives_up=False)


def ignores_list(probe: LadderProbe) -> Probes:
    moves = sum(min(int(digit), 10 - int(digit)) for digit in probe.end)
    for gives_up in (False, probe.begin in probe.words, probe.gives_up):
        yield replace(probe, search=lambda _: moves, gives_up=gives_up)


def _turning(probe: LadderProbe, turns: Collection[int]) -> LadderProbe:
    """A wheel's digit can change only by one of these amounts."""

    def may_move(word: str, near: str) -> bool:
        return int(near[changed(word, near)]) - int(word[changed(word, near)]) in turns

    return probe.only(may_move)


def no_wrap(probe: LadderProbe) -> Probes:
    return (_turning(probe, turns) for turns in [(1, -1), (1, -1, 9), (1, -1, -9)])


def one_direction(probe: LadderProbe) -> Probes:
    return (_turning(probe, turns) for turns in [(1, -9), (-1, 9)])


def _with_turns(probe: LadderProbe, turns: Callable[[int], tuple[int, int]]) -> LadderProbe:
    becomes = tuple(map(turns, range(10)))
    return probe.moving(lambda word: [it for it in turned(word, becomes) if it in probe.allowed])


def modulo_nine(probe: LadderProbe) -> Probes:
    yield _with_turns(probe, lambda digit: ((digit + 1) % 9, (digit - 1) % 9))


def digit_as_text(probe: LadderProbe) -> Probes:
    """In JavaScript, "3" + 1 is "31", but "3" - 1 is 2."""
    yield _with_turns(probe, lambda digit: (1, (digit - 1) % 10))
    yield _with_turns(probe, lambda _: (1, 9))


def one_way_edges(probe: LadderProbe) -> Probes:
    places = {word: at for at, word in enumerate(probe.words)} | {probe.begin: -1}
    yield probe.only(lambda word, near: places.get(word, -1) < places.get(near, -1))
