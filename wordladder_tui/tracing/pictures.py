"""Which variables of a run are drawn, and how. The drawers themselves are in ui/pictures."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.tracing.insight import histories_of
from wordladder_tui.tracing.recording import Call, Step

Drawer = Literal[
    "array", "bars", "intervals", "stack", "heap", "map", "list", "tree", "table", "calls"
]


class Picture(Struct, frozen=True, forbid_unknown_fields=True):
    """Each text names a variable of the steps. docs/content.md explains the keys."""

    draw: Drawer
    of: str
    title: Phrase | None = None
    pointers: dict[str, str] = {}
    window: tuple[str, str] | None = None
    marks: str = ""
    rows: str = ""
    columns: str = ""
    label: str = ""

    @property
    def variables(self) -> list[str]:
        named = [self.marks, self.rows, self.columns, self.label, *(self.window or ())]
        return [self.of, *self.pointers.values(), *filter(None, named)]


class Film:
    """Steps, with the pictures to draw of each."""

    def __init__(
        self, steps: Sequence[Step], pictures: Sequence[Picture], values: dict[str, str]
    ) -> None:
        """`values` are written in a row under the pictures, each name with its variable."""
        self.steps, self.pictures, self.values = steps, pictures, values
        self.histories = histories_of(steps)

    @cached_property
    def first_steps(self) -> dict[Call, int]:
        """Of each call that has any, in the order in which they began."""
        first: dict[Call, int] = {}
        for index, step in enumerate(self.steps):
            first.setdefault(step.call, index)
        return first


class Moment(NamedTuple):
    film: Film
    at: int

    @property
    def step(self) -> Step:
        return self.film.steps[self.at]

    def now(self, variable: str) -> Any:
        """None where it is out of scope."""
        return self.step.variables.get(variable)

    def latest(self, variable: str, steps_back: int = 0) -> Any:
        """As it last was, since a helper does not see all of its caller's variables."""
        history = self.film.histories.get(variable, [])
        place = bisect_right(history, self.at - steps_back, key=lambda change: change[0])
        return history[place - 1][1] if place else None

    def pointers(self, picture: Picture) -> dict[str, Any]:
        """Those in scope, by the names that are shown."""
        variables = self.step.variables
        return {name: variables[of] for name, of in picture.pointers.items() if of in variables}
