"""What tells one order problem from another: where its edges come from, and how it is written."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from random import Random
from string import ascii_lowercase
from typing import Self

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.pasted import plain
from wordladder_tui.base.text import fitted, printable
from wordladder_tui.problems.arguments import (
    items_in,
    number_in,
    refuse_oversized,
    refuse_past_limit,
    rows_in,
    values_in,
)
from wordladder_tui.problems.puzzle import Arguments
from wordladder_tui.problems.smaller import halvings, without_runs
from wordladder_tui.search.limits import Limits
from wordladder_tui.search.order.puzzle import Clue, Edge, OrderPuzzle, clues_in


@dataclass(frozen=True)
class Courses(OrderPuzzle):
    id = "course-schedule-ii"
    count: int
    packed: bytes
    """Each pair in turn, as C integers: Python's own would be slow to fetch in a large graph."""

    @classmethod
    def from_case(cls, case: Arguments) -> Self:
        return cls(case["numCourses"], array("i", chain(*case["prerequisites"])).tobytes())

    @classmethod
    def from_edges(cls, count: int, edges: Sequence[Edge], random: Random) -> Self:
        return cls.of(count, edges)

    @classmethod
    def of(cls, count: int, edges: Sequence[Edge]) -> Self:
        return cls(count, array("i", chain(*map(reversed, edges))).tobytes())

    @classmethod
    def read(cls, text: str) -> Self:
        refuse_oversized(text, numbers_each=2, digits=6)
        number, listed = values_in(plain(text), ["numCourses", "prerequisites"])
        if (count := number_in(number, "numCourses")) < 1:
            raise InputError("no_courses")
        refuse_past_limit(count)
        pairs = []
        for place, row in enumerate(rows_in(listed, "prerequisites")):
            try:
                then, first = map(int, row)
            except ValueError:
                raise InputError("not_a_pair", place=place, pair=", ".join(row[:9])) from None
            for course in (then, first):
                if not 0 <= course < count:
                    raise InputError("no_such_course", place=place, course=course, last=count - 1)
            pairs.append((first, then))
            refuse_past_limit(len(pairs))
        return cls.of(count, pairs)

    def each_edge(self) -> Iterable[Edge]:
        numbers = array("i", self.packed)
        return zip(numbers[1::2], numbers[::2], strict=True)

    def name(self, node: int) -> str:
        return str(node)

    def node_named(self, value: object) -> int | None:
        return value if type(value) is int and 0 <= value < self.count else None

    def answer_from(self, order: Sequence[int]) -> list[int]:
        return list(order)

    @property
    def title(self) -> str:
        return f"n = {self.count:,}"

    @property
    def size(self) -> int:
        return self.count + len(array("i", self.packed)) // 2

    def as_case(self) -> Arguments:
        return {
            "numCourses": self.count,
            "prerequisites": [[then, first] for first, then in self.edges],
        }

    def one_line(self, room: int) -> str:
        pairs = (f"[{then},{first}]" for first, then in self.edges)
        listed = fitted(pairs, len(self.edges), room - len(self.title) - 2) if self.edges else "[]"
        return f"{self.title}  {listed}"

    def check_limits(self, limits: Limits) -> None:
        if self.count > limits.max_nodes:
            raise InputError("course_limit", most=limits.max_nodes)
        if len(set(self.edges)) < len(self.edges) or any(a == b for a, b in self.edges):
            raise InputError("pairs_limit")

    def simplifications(self) -> Iterator["Courses"]:
        for kept in filter(None, without_runs(tuple(range(self.count)))):
            numbers = {old: new for new, old in enumerate(kept)}
            pairs = [(numbers[a], numbers[b]) for a, b in self.edges if {a, b} <= numbers.keys()]
            yield self.of(len(kept), pairs)
        yield from (self.of(self.count, fewer) for fewer in without_runs(self.edges))


@dataclass(frozen=True)
class AlienWords(OrderPuzzle):
    id = "alien-dictionary"
    words: tuple[str, ...]

    @classmethod
    def from_case(cls, case: Arguments) -> Self:
        return cls(tuple(case["words"]))

    @classmethod
    def from_edges(cls, count: int, edges: Sequence[Edge], random: Random) -> Self:
        """Sorted words over this many letters. Their edges are as many, but not the same."""
        letters = random.sample(ascii_lowercase, min(count, len(ascii_lowercase)))
        spelled = (
            random.choices(range(len(letters)), k=random.randint(2, 3))
            for _ in range(len(edges) + 1)
        )
        return cls(tuple("".join(letters[it] for it in word) for word in sorted(spelled)))

    @classmethod
    def read(cls, text: str) -> Self:
        refuse_oversized(text)
        (listed,) = values_in(plain(text), ["words"])
        words = [it.lower() for it in items_in(listed, "words")]
        refuse_past_limit(sum(map(len, words)))
        for place, word in enumerate(words):
            if word.strip(ascii_lowercase):
                raise InputError("bad_word", place=place, word=word)
        if not any(words):
            raise InputError("word_missing")
        return cls(tuple(words))

    @cached_property
    def letters(self) -> str:
        return "".join(dict.fromkeys("".join(self.words)))

    @cached_property
    def count(self) -> int:  # type: ignore[override]
        return len(self.letters)

    @cached_property
    def clues(self) -> Sequence[Clue]:
        return clues_in(self.words)

    def each_edge(self) -> Iterable[Edge]:
        pairs = dict.fromkeys(it.letters for it in self.clues if it.letters)
        return [(self.letters.index(first), self.letters.index(then)) for first, then in pairs]

    def name(self, node: int) -> str:
        return self.letters[node]

    def node_named(self, value: object) -> int | None:
        return (
            self.letters.index(value)
            if isinstance(value, str) and value in [*self.letters]
            else None
        )

    def answer_from(self, order: Sequence[int]) -> str:
        return "".join(map(self.name, order))

    @property
    def title(self) -> str:
        return fitted((it[:9] for it in self.words), len(self.words), 24)

    @property
    def size(self) -> int:
        return len(self.words)

    def as_case(self) -> Arguments:
        return {"words": list(self.words)}

    def one_line(self, room: int) -> str:
        return f"[{fitted((printable(it, 12) for it in self.words), len(self.words), room - 2)}]"

    def check_limits(self, limits: Limits) -> None:
        if not 0 < len(self.words) <= limits.max_words:
            raise InputError("list_limit", least=1, most=limits.max_words)
        if not all(0 < len(it) <= limits.max_length for it in self.words):
            raise InputError("length_limit", least=1, most=limits.max_length)

    def simplifications(self) -> Iterator["AlienWords"]:
        words = self.words
        yield from map(type(self), filter(None, without_runs(words)))
        for length in halvings(max(map(len, words))):
            yield type(self)(tuple(it[:length] for it in words))
            yield type(self)(tuple(it[length:] for it in words))
        for at, word in enumerate(words):
            yield type(self)((*words[:at], word[:-1], *words[at + 1 :]))


RULES = {it.id: it for it in OrderPuzzle.__subclasses__()}
