"""The sort is right, and the graph that was read from the words is not."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_lowercase
from typing import cast

from wordladder_content.mistakes.order.probe import Edge, Pair, WordProbe, differences
from wordladder_content.mistakes.order.sorting import drops_unmentioned

Probes = Iterator[WordProbe]


def misses_prefix(probe: WordProbe) -> Probes:
    yield replace(probe, rejects=lambda a, b: False)


def rejects_equal_words(probe: WordProbe) -> Probes:
    yield replace(probe, rejects=lambda a, b: a == b or probe.rejects(a, b))


def rejects_longer_first(probe: WordProbe) -> Probes:
    yield replace(probe, rejects=lambda a, b: len(a) > len(b))


def rejects_prefix_first(probe: WordProbe) -> Probes:
    yield replace(probe, rejects=lambda a, b: a != b and b.startswith(a))
    yield replace(probe, rejects=lambda a, b: a != b and not differences(a, b))
    yield replace(probe, rejects=lambda a, b: b.startswith(a))
    yield replace(probe, rejects=lambda a, b: not differences(a, b))


def counts_repeated_edge(probe: WordProbe) -> Probes:
    yield replace(probe, counts_repeats=True)


def every_difference(probe: WordProbe) -> Probes:
    yield replace(probe, learns=lambda pair, _: differences(*pair))


def stops_only_if_new(probe: WordProbe) -> Probes:
    def first_new(pair: Pair, known: Sequence[Edge]) -> list[Edge]:
        return [it for it in differences(*pair) if it not in known][:1]

    yield replace(probe, learns=first_new)


def first_letters_only(probe: WordProbe) -> Probes:
    first_only = replace(probe, learns=lambda pair, _: differences(pair[0][0], pair[1][0]))
    yield first_only
    # The same misplaced break skips a test that comes after the loop.
    yield from misses_prefix(first_only)


def letters_within_a_word(probe: WordProbe) -> Probes:
    edges = tuple((a, b) for word in probe.words for a, b in pairwise(word) if a != b)
    yield replace(probe, other_edges=edges)
    yield replace(probe, other_edges=edges, pairs=slice(0))


def skips_a_pair(probe: WordProbe) -> Probes:
    for pairs in (slice(1, None), slice(-1), slice(None, None, 2)):
        yield replace(probe, pairs=pairs)


def drops_lone_letters(probe: WordProbe) -> Probes:
    def keeping(letters: Iterable[str]) -> WordProbe:
        seen = {*letters}
        return replace(probe, kept=lambda graph: graph.among(graph.linked() | seen))

    yield from cast("Probes", drops_unmentioned(probe))
    # Letters that are collected while the pairs are compared.
    pairs = [*pairwise(probe.words)]
    yield keeping(c for a, b in pairs for at, c in enumerate(a) if b.startswith(a[: at + 1]))
    yield keeping("".join(a[: len(b)] + b[: len(a)] for a, b in pairs))
    yield keeping("".join(a + b for a, b in pairs))
    yield keeping("".join(a for a, _ in pairs))
    yield keeping("".join(b for _, b in pairs))


def whole_alphabet(probe: WordProbe) -> Probes:
    yield replace(probe, nodes=tuple(ascii_lowercase))
