"""Answers worked out with no queue and no layers, and with none of the product's code."""

from functools import cache
from math import inf


def one_apart(a, b):
    return sum(x != y for x, y in zip(a, b, strict=True)) == 1


def distances(begin, words, adjacent=one_apart):
    """Bellman-Ford over every pair."""
    nodes = {begin, *words}
    edges = [(a, b) for a in nodes for b in nodes if adjacent(a, b)]
    distance = dict.fromkeys(nodes, inf) | {begin: 0}
    for _ in nodes:
        for a, b in edges:
            distance[b] = min(distance[b], distance[a] + 1)
    return distance


def shortest_ladders(begin, end, words, adjacent=one_apart):
    if end not in words:
        return []
    distance = distances(begin, words, adjacent)

    @cache
    def ladders_to(word):
        if word == begin:
            return [[begin]]
        before = [w for w in distance if distance[w] == distance[word] - 1 and adjacent(w, word)]
        return [[*ladder, word] for w in before for ladder in ladders_to(w)]

    return [] if distance[end] == inf else sorted(ladders_to(end))
