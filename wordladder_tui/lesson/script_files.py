"""A problem's script as it is written: the shared lines, its kind's, and its own."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple, cast

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.content import ContentError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.families.problems import PUZZLE_FACTS, Example, Problem, Vocabulary
from wordladder_tui.lesson.listings import Containers

_SHARED = "script/shared.toml"
_LEAVE_OUT, _ONLY = "leave_out", "only"
_FACTS = PUZZLE_FACTS | set(Containers.__struct_fields__)
_WORDING = {*Vocabulary.__struct_fields__, *Containers.__struct_fields__}
"""Placeholders that change only what a thing is called, so that the line is still one card."""


class Entry(Struct, frozen=True, forbid_unknown_fields=True):
    """A [stage.line] table, with its placeholders not yet filled."""

    id: str | None = None
    after: str | None = None
    before: str | None = None
    core: bool | None = None
    en: str | None = None
    zh: str | None = None
    say: str | None = None
    must: tuple[str, ...] | None = None
    also: tuple[str, ...] | None = None
    wrong: dict[str, str] | None = None
    cue: Phrase | None = None
    reply: Phrase | None = None
    code: tuple[str, ...] | None = None
    case: Example | None = None

    def __post_init__(self) -> None:
        if bool(self.en) != bool(self.zh):
            raise ValueError(f"Object missing required field `{'zh' if self.en else 'en'}`")
        if self.after and self.before:
            raise ValueError("give `after` or `before`, not both")

    def changed_by(self, other: "Entry") -> "Entry":
        given = {name: value for name, value in structs.asdict(other).items() if value is not None}
        return structs.replace(self, **given)


class WrittenLine(NamedTuple):
    id: str
    entry: Entry
    file: str
    table: str
    """With `file`, where to look when the line is at fault."""


class _StageTables(NamedTuple):
    """What one file says about one stage."""

    file: str
    stage: str
    entries: dict[str, Entry]
    left_out: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None

    def line(self, name: str, entry: Entry, usual_id: str) -> WrittenLine:
        if not entry.en:
            raise self.error(name, "no text, and no shared line to take it from")
        return WrittenLine(entry.id or usual_id, entry, self.file, f"{self.stage}.{name}")

    def error(self, name: str, reason: str) -> ContentError:
        return ContentError(self.file, f"{self.stage}.{name}", reason)


def written_lines(problem: Problem, stages: tuple[str, ...]) -> dict[str, list[WrittenLine]]:
    """Each stage's lines, in order."""
    shared = _shared_tables(stages)
    kind = _tables_in(f"kinds/{problem.kind}/script.toml", stages)
    own = _tables_in(f"problems/{problem.id}/script.toml", stages)
    script: dict[str, list[WrittenLine]] = {stage: [] for stage in stages}
    taken = set()
    for stage in stages:
        lines = _merged({}, shared[stage], "")
        lines = _merged(lines, _checked(kind[stage]), f"{problem.kind}/")
        for line in _merged(lines, own[stage], f"{problem.id}/").values():
            line_id = line.id.replace("{problem}", problem.id)
            if line_id in taken:
                raise ContentError(line.file, line.table, f"another line has the id {line_id!r}")
            taken.add(line_id)
            script[stage].append(line._replace(id=line_id))
    return script


def _merged(
    inherited: dict[str, WrittenLine], own: _StageTables, prefix: str
) -> dict[str, WrittenLine]:
    lines = {}
    for name in _order(inherited, own):
        entry, line = own.entries.get(name), inherited.get(name)
        if line and entry is None:
            lines[name] = line
        elif line and entry and not entry.en:
            lines[name] = own.line(name, line.entry.changed_by(entry), line.id)
        else:
            lines[name] = own.line(name, own.entries[name], f"{prefix}{own.stage}.{name}")
    return lines


def _order(inherited: Collection[str], own: _StageTables) -> list[str]:
    for key, listed in ((_LEAVE_OUT, own.left_out), (_ONLY, own.only or ())):
        if unknown := set(listed).difference(inherited):
            raise own.error(key, f"{min(unknown)!r} is not in {_SHARED} or the kind's script")
    names = [it for it in (inherited if own.only is None else own.only) if it not in own.left_out]
    previous = None
    for name, entry in own.entries.items():
        if neighbour := entry.after or entry.before:
            names = [other for other in names if other != name]
            if neighbour not in names:
                raise own.error(name, f"{neighbour!r} is neither inherited nor written above")
            place = names.index(neighbour)
            names.insert(place + 1 if entry.after else place, name)
        elif name not in names:
            names.insert(names.index(previous) + 1 if previous else len(names), name)
        previous = name
    return names


@cache
def _shared_tables(stages: tuple[str, ...]) -> dict[str, _StageTables]:
    by_stage = _tables_in(_SHARED, stages)
    for tables in by_stage.values():
        if tables.left_out:
            raise tables.error(_LEAVE_OUT, "only a problem can leave a line out")
        for name, entry in tables.entries.items():
            if entry.after or entry.before:
                raise tables.error(name, "shared lines come in the order of the file")
        _checked(tables)
    return by_stage


def _checked(tables: _StageTables) -> _StageTables:
    """Lines that problems share are one card, so they must say the same in each."""
    for name, entry in tables.entries.items():
        facts = set(re.findall(r"{(\w+)", f"{entry.en} {entry.zh}")) - _WORDING
        if facts and "{problem}" not in (entry.id or ""):
            card_each = f'id = "{{problem}}/{tables.stage}.{name}"'
            raise tables.error(name, f"{{{min(facts)}}} differs by problem: add {card_each}")
    return tables


def _tables_in(file: str, stages: tuple[str, ...]) -> dict[str, _StageTables]:
    kind = cast(type[Entry | tuple[str, ...]], Entry | tuple[str, ...])
    groups = content.load_groups(file, kind, _FACTS)
    if unknown := groups.keys() - set(stages):
        raise ContentError(file, min(unknown), "no such stage")
    by_stage = {}
    for stage in stages:
        tables = _StageTables(file, stage, {})
        for name, value in groups.get(stage, {}).items():
            if isinstance(value, Entry) and name not in (_LEAVE_OUT, _ONLY):
                tables.entries[name] = value
            elif isinstance(value, tuple) and name == _LEAVE_OUT:
                tables = tables._replace(left_out=value)
            elif isinstance(value, tuple) and name == _ONLY:
                tables = tables._replace(only=value)
            else:
                raise tables.error(name, f"expected a line's table, or a `{_LEAVE_OUT}` list")
        by_stage[stage] = tables
    return by_stage
