"""What is true of a problem's solutions, as data. The interviewer holds answers against it."""

from collections.abc import Collection

from msgspec import Struct

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.meaning.formulas import Formula, formula_of
from wordladder_tui.meaning.methods import BRUTE_FORCE, methods

Keys = tuple[tuple[str, ...], ...]
"""Key terms that must all be said, each with its other names."""

TIME, SPACE = ROLES = ("time", "space")


class Way(Struct, frozen=True, forbid_unknown_fields=True):
    """One sound way to solve it. Its first method is the one that it is known by."""

    methods: tuple[str, ...]
    time: tuple[str, ...]
    space: tuple[str, ...]

    def __post_init__(self) -> None:
        _check_methods(self.methods)
        if not (self.methods and self.time and self.space):
            raise ValueError("it needs a method, a time and a space")
        if unread := [cost for cost in (*self.time, *self.space) if not formula_of(cost).terms]:
            raise ValueError(f"cannot read the cost {unread[0]!r}")

    def costs(self, role: str) -> list[Formula]:
        return [*map(formula_of, self.time if role == TIME else self.space)]

    @property
    def growth(self) -> tuple[float, int]:
        """Of its usual time."""
        return formula_of(self.time[0]).growth


class Unsound(Struct, frozen=True, forbid_unknown_fields=True):
    """A method that people propose, and that gives wrong answers."""

    challenge: Phrase
    correction: Phrase


class FalseClaim(Unsound, frozen=True):
    keys: Keys
    unless: tuple[str, ...] = ()
    """Terms that show an answer to be about something else."""


class Operation(Struct, frozen=True, forbid_unknown_fields=True):
    """Something that a structure does, at a known cost."""

    name: Phrase
    keys: Keys
    costs: tuple[str, ...]
    unless: tuple[str, ...] = ()


class Facts(Struct, frozen=True, forbid_unknown_fields=True):
    ways: tuple[Way, ...] = ()
    """The reference's comes first."""
    unsound: dict[str, Unsound] = {}
    false: dict[str, FalseClaim] = {}
    operations: dict[str, Operation] = {}
    terms: dict[str, tuple[str, ...]] = {}
    """Each key term, with other ways to say it."""

    def __post_init__(self) -> None:
        _check_methods(self.unsound)

    @property
    def sound_methods(self) -> set[str]:
        return {method for way in self.ways for method in way.methods}

    def ways_with(self, named: Collection[str]) -> list[Way]:
        """Those that use the most of these methods."""
        shared = [len({*way.methods} & {*named}) for way in self.ways]
        return [
            way for way, count in zip(self.ways, shared, strict=True) if count == max(shared) > 0
        ]

    def best_way_among(self, named: Collection[str]) -> Way | None:
        """One that is as fast as the reference, if these methods can mean nothing slower."""
        meant = self.ways_with(named)
        known_by_it = (way for way in self.ways if way.methods[0] in named and self._is_fast(way))
        return next(known_by_it, meant[0] if meant and all(map(self._is_fast, meant)) else None)

    def _is_fast(self, way: Way) -> bool:
        slowest_of_ours = max(cost.growth for cost in self.ways[0].costs(TIME))
        return way.methods[0] != BRUTE_FORCE and way.growth <= slowest_of_ours


def _check_methods(names: Collection[str]) -> None:
    if unknown := {*names} - methods().keys():
        raise ValueError(f"no method {min(unknown)!r}")
