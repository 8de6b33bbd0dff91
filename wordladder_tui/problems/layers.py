"""Content that a problem inherits: each file lies over the one before it.

A table with `en` replaces the table of that name whole. Any other is laid over it key by key,
where a text that starts with `|` adds to the inherited one. In any table, `only` and `leave_out`
choose among the inherited entries, and an entry's `after` or `before` moves it.
"""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.problems.problem import Problem

Table = dict[str, Any]
_ONLY, _LEAVE_OUT, _LIKE = "only", "leave_out", "like"
_MOVES = ("after", "before")


def inherited(
    problem: Problem,
    name: str,
    facts: Collection[str] | None = None,
    prepare: Callable[[Path, Table], object] = lambda *_: None,
) -> Table:
    """The file of this name, from the kind's down to the problem's own.

    `facts` are placeholders beyond the problem's, and None allows any.
    `prepare` may check and change each layer.
    """
    folders = [content.ROOT / "kinds" / kind for kind in _kinds(problem)]
    own = problem.folder / name
    layers = {file: content.parse(file) for file in (f / name for f in folders) if file.is_file()}
    if own.is_file():
        written = content.parse(own, None if facts is None else {*problem.facts, *facts})
        if like := written.pop(_LIKE, None):
            file = content.ROOT / "problems" / str(like) / name
            layers[file] = content.parse(file)
        layers[own] = written
    merged: Table = {}
    for file, layer in layers.items():
        prepare(file, layer)
        merged = _laid_over(merged, layer, file, "")
    return merged


def _kinds(problem: Problem) -> tuple[str, ...]:
    return ("any", "search", problem.file.kind) if problem.file.kind else ("any",)


def _laid_over(base: Table, own: Table, file: Path, key: str) -> Table:
    own = dict(own)
    kept, dropped = own.pop(_ONLY, [*base]), own.pop(_LEAVE_OUT, [])
    for choice, listed in ((_ONLY, kept), (_LEAVE_OUT, dropped)):
        if unknown := set(content.convert(file, key + choice, listed, list[str])) - base.keys():
            raise ContentError(file, key + choice, f"{min(unknown)!r} is not inherited")
    merged = {}
    for name in _order([name for name in kept if name not in dropped], own, file, key):
        below, above = base.get(name), own.get(name, base.get(name))
        if name in own and isinstance(above, dict):
            start = below if name in kept and isinstance(below, dict) and "en" not in above else {}
            entry = {part: value for part, value in above.items() if part not in _MOVES}
            above = _laid_over(start, entry, file, f"{key}{name}.")
        elif name in own and isinstance(above, str) and above.lstrip().startswith("|"):
            above = f"{below or ''}{above}"
        merged[name] = above
    return merged


def _order(kept: Iterable[str], own: Table, file: Path, key: str) -> list[str]:
    """A new entry follows the one above it in its file. The file's first goes last."""
    names, previous = list(kept), None
    for name, entry in own.items():
        moves = entry if isinstance(entry, dict) else {}
        if neighbour := moves.get("after") or moves.get("before"):
            names = [other for other in names if other != name]
            if neighbour not in names:
                reason = f"{neighbour!r} is neither inherited nor written above"
                raise ContentError(file, key + name, reason)
            names.insert(names.index(neighbour) + ("after" in moves), name)
        elif name not in names:
            names.insert(names.index(previous) + 1 if previous else len(names), name)
        previous = name
    return names
