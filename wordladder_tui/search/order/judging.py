"""Orders, as the judge meets them."""

from collections.abc import Iterator
from random import Random
from typing import Any

from wordladder_content.mistakes import Probe, order

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.text import printable
from wordladder_tui.problems.puzzle import Answer
from wordladder_tui.search.judging import Judging
from wordladder_tui.search.order.family import OrderFamily
from wordladder_tui.search.order.puzzle import OrderPuzzle
from wordladder_tui.search.order.shapes import SHAPES
from wordladder_tui.search.order.space import OrderSpace
from wordladder_tui.search.space import Space


class OrderJudging(Judging[OrderPuzzle]):
    models = order.MODULES
    family: OrderFamily

    def check_limits(self, puzzle: Any) -> None:
        puzzle.check_limits(self.family.limits)

    def accepts(self, puzzle: OrderPuzzle, expected: Answer, got: Answer) -> bool:
        return _broken_rule(puzzle, expected, got) is None

    def fault(self, puzzle: OrderPuzzle, expected: Answer, got: Answer) -> Phrase | None:
        if not (broken := _broken_rule(puzzle, expected, got)):
            return None
        rule, *names = broken
        if rule == "order_exists_not":
            return Phrase.joined([self.problem.say(f"judge.{rule}"), self.family.why(puzzle)])
        first, then = (printable(it, 20) for it in (*names, "", "")[:2])
        return self.problem.say(f"judge.{rule}", first=first, then=then)

    def goes_in_circles(self, puzzle: OrderPuzzle) -> bool:
        return puzzle.reason == "cycle"

    def shaped(
        self, shape: str, random: Random, length: int, size: int
    ) -> Iterator[OrderPuzzle] | None:
        return SHAPES[shape](self.family.rules, random, length, size) if shape in SHAPES else None

    def simplifications(self, puzzle: OrderPuzzle) -> Iterator[OrderPuzzle]:
        return puzzle.simplifications()

    def bulk(self, puzzle: OrderPuzzle) -> int:
        return len(str(puzzle.as_case())) + puzzle.count

    def probe(self, puzzle: OrderPuzzle) -> Probe:
        return order.probe_of(puzzle.as_case())

    def space(self, puzzle: OrderPuzzle) -> Space:
        return OrderSpace(puzzle)


def _broken_rule(puzzle: OrderPuzzle, expected: Answer, got: Any) -> tuple[str, ...] | None:
    """Its name, and the nodes that it is about. Any order that breaks none is right."""
    if not (expected and got):
        return None if expected == got else ("order_exists" if expected else "order_exists_not",)
    places: dict[int, int] = {}
    for place, value in enumerate(got):
        if (node := puzzle.node_named(value)) is None:
            return "order_unknown", repr(value)
        if places.setdefault(node, place) != place:
            return "order_repeats", puzzle.name(node)
    if (missing := next((it for it in range(puzzle.count) if it not in places), None)) is not None:
        return "order_lacks", puzzle.name(missing)
    wrong_way = (it for it in puzzle.edges if places[it[0]] > places[it[1]])
    return next((("order_too_late", *map(puzzle.name, it)) for it in wrong_way), None)


JUDGING = OrderJudging
