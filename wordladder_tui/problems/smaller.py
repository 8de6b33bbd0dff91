"""Ways to make an input smaller."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeVar

from wordladder_tui.problems.puzzle import Arguments
from wordladder_tui.problems.signature import Signature
from wordladder_tui.problems.types import depth_of, item_type

T = TypeVar("T")
MOST_ITEMS_CHANGED = 40


def halvings(number: int) -> Iterator[int]:
    while (number := number // 2) > 0:
        yield number


def without_runs(items: tuple[T, ...]) -> Iterator[tuple[T, ...]]:
    """The items with a run left out, from all of them down to one."""
    for run in halvings(2 * len(items)):
        for start in range(0, len(items), run):
            yield items[:start] + items[start + run :]


def smaller_cases(signature: Signature, case: Arguments) -> Iterator[list[Any]]:
    """The arguments, simplified in one way at a time, the boldest first. Some may be invalid."""
    values = list(case.values())
    if signature.methods:
        first, *calls = zip(*values, strict=True)
        shorter = ([first, *fewer] for fewer in without_runs(tuple(calls)))
        yield from ([*map(list, zip(*kept, strict=True))] for kept in shorter)
        yield [values[0], _ranked(values[1])]
        for given in _smaller(list(first[1]), "int[]"):
            yield [values[0], [given, *values[1][1:]]]
        return
    kinds = list(signature.parameters.values())
    lengths = [
        len(value) if depth_of(kind) or kind == "string" else 0
        for value, kind in zip(values, kinds, strict=True)
    ]
    if (longest := max(lengths, default=0)) and lengths.count(longest) > 1:
        # Lists that run side by side must lose the same places.
        for places in without_runs(tuple(range(longest))):
            yield [
                _rebuilt(value, [value[at] for at in places]) if length == longest else value
                for value, length in zip(values, lengths, strict=True)
            ]
    yield _ranked(values)
    for place, kind in enumerate(kinds):
        for value in _smaller(values[place], kind):
            yield [*values[:place], value, *values[place + 1 :]]


def _smaller(value: Any, kind: str) -> Iterator[Any]:
    if kind == "TreeNode":
        yield from _smaller_trees(value)
    elif isinstance(value, list | str) and kind != "char":
        yield from (_rebuilt(value, fewer) for fewer in without_runs(tuple(value)))
        if depth_of(kind) == 2 and value and len({*map(len, value)}) == 1:
            for places in without_runs(tuple(range(len(value[0])))):
                yield [[row[at] for at in places] for row in value]
        for place, item in enumerate(value[:MOST_ITEMS_CHANGED] if isinstance(value, list) else ()):
            for simpler in _smaller(item, item_type(kind) or "int"):
                yield [*value[:place], simpler, *value[place + 1 :]]
    elif type(value) in (int, float) and value:
        sign = 1 if value > 0 else -1
        yield from dict.fromkeys([0, 1, int(value / 2), int(value) - sign])


def _rebuilt(like: Any, items: Iterable[Any]) -> Any:
    return "".join(items) if isinstance(like, str) else list(items)


def _ranked(values: list[Any]) -> list[Any]:
    """With each whole number replaced by its rank, which keeps every comparison."""

    def numbers(value: Any) -> Iterator[int]:
        if type(value) is int:
            yield value
        for item in value if isinstance(value, list) else ():
            yield from numbers(item)

    ranks = {number: rank for rank, number in enumerate(sorted({*numbers(values)}), 1)}

    def ranked(value: Any) -> Any:
        if isinstance(value, list):
            return [*map(ranked, value)]
        return ranks[value] if type(value) is int else value

    return [*map(ranked, values)]


def _smaller_trees(values: list[Any]) -> Iterator[list[Any]]:
    """A subtree alone, the top levels alone, or the tree without one subtree."""
    nodes = [place for place, value in enumerate(values) if value is not None]
    children = {place: (2 * rank + 1, 2 * rank + 2) for rank, place in enumerate(nodes)}

    def level_order(root: int, dropped: int = -1) -> list[Any]:
        order = [root]
        for place in order:
            order += children[place] if place in children and place != dropped else ()
        return [values[at] if at in children and at != dropped else None for at in order]

    for share in halvings(len(nodes)):
        yield from (level_order(nodes[-share]), values[: nodes[-share]])
    for place in nodes[1:MOST_ITEMS_CHANGED]:
        yield from (level_order(place), level_order(0, dropped=place))
    for place in nodes[:MOST_ITEMS_CHANGED]:
        for simpler in _smaller(values[place], "int"):
            yield [*values[:place], simpler, *values[place + 1 :]]
