"""A problem's script as it is written: the lines that it inherits, and its own."""

import re
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.problems.inputs import WrittenInput
from wordladder_tui.problems.languages import Containers
from wordladder_tui.problems.layers import Table, inherited
from wordladder_tui.problems.problem import Problem

FILE = "script.toml"
PUZZLE_FACTS = frozenset({"begin", "end", "answer", "level", "count"})
"""The placeholders that a line's `case` fills."""
_SHARED_BY_ALL = ("any", "search")


class LineEntry(Struct, frozen=True, forbid_unknown_fields=True):
    """A [stage.line] table, with its placeholders not yet filled."""

    id: str = ""
    after: str = ""
    before: str = ""
    core: bool = False
    frame: str = ""
    en: str = ""
    zh: str = ""
    say: str = ""
    keys: tuple[str, ...] = ()
    must: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    wrong: dict[str, str] = {}
    cue: Phrase | None = None
    reply: Phrase | None = None
    code: tuple[str, ...] = ()
    case: WrittenInput | None = None

    def __post_init__(self) -> None:
        if bool(self.en) != bool(self.zh):
            raise ValueError(f"Object missing required field `{'zh' if self.en else 'en'}`")
        if self.after and self.before:
            raise ValueError("give `after` or `before`, not both")


class WrittenLine(NamedTuple):
    id: str
    entry: LineEntry
    file: Path
    table: str
    """With `file`, where to look when the line is at fault."""


def written_lines(problem: Problem, stages: tuple[str, ...]) -> dict[str, list[WrittenLine]]:
    """Each stage's lines, in order."""
    last_written_in: dict[str, Path] = {}

    def prepare(file: Path, layer: Table) -> None:
        for stage, tables in layer.items():
            if stage not in stages or not isinstance(tables, dict):
                raise ContentError(file, stage, "no such stage")
            for name, table in tables.items():
                if name not in ("only", "leave_out"):
                    _give_an_id(problem, file, f"{stage}.{name}", table)
                    last_written_in[f"{stage}.{name}"] = file

    merged = inherited(problem, FILE, {*PUZZLE_FACTS, *Containers.__struct_fields__}, prepare)
    script: dict[str, list[WrittenLine]] = {stage: [] for stage in stages}
    taken = set()
    for stage in stages:
        for name, table in merged.get(stage, {}).items():
            file = last_written_in[key := f"{stage}.{name}"]
            entry = content.convert(file, key, table, LineEntry)
            if not entry.en:
                raise ContentError(file, key, "no text, and no shared line to take it from")
            if (line_id := entry.id.replace("{problem}", problem.id)) in taken:
                raise ContentError(file, key, f"another line has the id {line_id!r}")
            taken.add(line_id)
            script[stage].append(WrittenLine(line_id, entry, file, key))
    return script


def _give_an_id(problem: Problem, file: Path, key: str, table: Table) -> None:
    entry, owner = content.convert(file, key, table, LineEntry), file.parent.name
    is_own = file.parent == problem.folder
    if entry.en:
        table.setdefault("id", key if owner in _SHARED_BY_ALL and not is_own else f"{owner}/{key}")
    # Lines that problems share are one card, so they may differ only in what things are called.
    differing = {*problem.file.limits, *PUZZLE_FACTS}.intersection(
        re.findall(r"{(\w+)", entry.en + entry.zh)
    )
    if differing and not is_own and "{problem}" not in entry.id:
        reason = f'{{{min(differing)}}} differs by problem: add id = "{{problem}}/{key}"'
        raise ContentError(file, key, reason)
