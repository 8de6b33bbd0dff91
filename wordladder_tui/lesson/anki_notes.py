"""The script as Anki notes, such that one problem's export never changes another's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from html import escape
from typing import NamedTuple

from wordladder_tui.lesson.script import CORE_MARK, Line, Stage, written_stages
from wordladder_tui.problems.catalogue import all_problems
from wordladder_tui.problems.languages import code_languages
from wordladder_tui.problems.problem import Problem

DECK = "wordladder-tui"
_ANKI_MARKUP = re.compile(r"\[(?=sound:|anki:|latex]|\$|\[type:)", re.IGNORECASE)


class Note(NamedTuple):
    id: str
    front: str
    back: str
    tags: tuple[str, ...]
    aloud: str


def notes_of(problem: Problem, stages: Sequence[Stage]) -> list[Note]:
    return [_note(problem, stage, line) for stage in stages for line in stage.lines]


def _note(problem: Problem, stage: Stage, line: Line) -> Note:
    sharers = [it.id for it in _ours() if line.id in _as_in_the_first_problem(it)]
    if problem.id in sharers:
        note_id, problems = line.id, sharers
    elif line.id.startswith(f"{problem.id}/"):
        note_id, problems = line.id, [problem.id]
    else:
        note_id, problems = f"{line.id}@{problem.id}", [problem.id]
    heading = f"[{stage.title.zh}] {CORE_MARK}" if line.core else f"[{stage.title.zh}]"
    marks = {"core": line.core, "not-drilled": not stage.drilled}
    return Note(
        note_id,
        front=_html([heading, line.cue.zh if line.cue else None, line.text.zh]),
        back=_html([line.text.en, line.say]),
        tags=(
            *("-".join(name.split()) for name in problems),
            stage.id,
            *(tag for tag, applies in marks.items() if applies),
        ),
        aloud=line.aloud,
    )


@cache
def _ours() -> list[Problem]:
    return [problem for problem in all_problems() if not problem.is_own]


@cache
def _as_in_the_first_problem(problem: Problem) -> frozenset[str]:
    """The lines that share its notes. Problems are added after it, so no note changes hands."""
    first = _ours()[0]
    if problem.id == first.id:
        return frozenset(line.id for line in _written(first))
    return frozenset(it[0] for it in _shareable(problem) & _shareable(first))


def _shareable(problem: Problem) -> set[tuple[str, *tuple[object, ...]]]:
    # Where a line names things, the learner words it for each problem apart.
    lines = (it for it in _written(problem) if not it.names_things)
    return {(it.id, it.stage, it.cue, it.text, it.say, it.core) for it in lines}


def _written(problem: Problem) -> Iterator[Line]:
    """Ids must not depend on the learner's wordings or programming language."""
    for stage in written_stages(problem, code_languages()[0]).values():
        yield from stage.lines


def _html(rows: Iterable[str | None]) -> str:
    return "<br>".join(_ANKI_MARKUP.sub("&#91;", escape(it, quote=False)) for it in rows if it)
