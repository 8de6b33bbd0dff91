"""The learner's own words: for a line of the script, or as a line of their own."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from msgspec import structs

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.text import as_text
from wordladder_tui.lesson.script import DRY_RUN, Line, Stage, Wording
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.problems.problem import Problem

LONGEST_WORDING = 400
MOST_EARLIER = 10


def can_reword(line: Line) -> bool:
    """A dry run's sentences change with its puzzle."""
    return line.stage != DRY_RUN


def edited(problem: Problem, line: Line, text: str, cue: str) -> Wording:
    own = line.own or Wording(problem.id, line.id, "")
    cue = tidy(cue, "cue_empty") if own.added_to or cue.strip() else ""
    # An untouched cue goes on following the script.
    cue = own.cue if cue == line.text.zh else cue
    return structs.replace(own, text=tidy(text, "wording_empty"), cue=cue)


def kept(problem: Problem, line: Line, text: str) -> Wording:
    earlier = (*line.own.earlier, line.own.text)[-MOST_EARLIER:] if line.own else ()
    return structs.replace(edited(problem, line, text, line.text.zh), earlier=earlier)


def added(problem: Problem, stage: Stage, text: str, cue: str) -> Wording:
    # Never used twice, since ratings outlive a deleted line.
    line = f"{problem.id}/{stage.id}.own-{uuid4().hex[:8]}"
    text, cue = tidy(text, "wording_empty"), tidy(cue, "cue_empty")
    return Wording(problem.id, line, text, cue, added_to=stage.id)


def in_own_words(
    script: dict[str, Stage], problem: Problem, wordings: Sequence[Wording]
) -> dict[str, Stage]:
    here = {it.line: it for it in wordings if it.problem == problem.id}
    anywhere = {it.line: it for it in wordings}

    def personal(line: Line) -> Line:
        own = here.get(line.id) or (None if line.names_things else anywhere.get(line.id))
        return reworded(line, own) if own else line

    def lines(stage: Stage) -> tuple[Line, ...]:
        own = (own_line(it) for it in here.values() if it.added_to == stage.id)
        return (*map(personal, stage.lines), *own)

    return (
        {name: replace(it, lines=lines(it)) for name, it in script.items()} if wordings else script
    )


def reworded(line: Line, own: Wording) -> Line:
    claim = structs.replace(line.claim, wordings=(*line.claim.wordings, own.text, *own.earlier))
    text = Phrase(own.text, own.cue or line.text.zh)
    return replace(line, text=text, say=None, claim=claim, own=own)


def own_line(own: Wording) -> Line:
    claim, text = Claim((own.text, *own.earlier)), Phrase(own.text, own.cue)
    return Line(own.line, own.added_to or "", text, claim=claim, core=True, own=own)


def tidy(text: str, if_empty: str) -> str:
    text = " ".join(as_text(text).split())
    if not text:
        raise InputError(if_empty)
    if len(text) > LONGEST_WORDING:
        raise InputError("wording_too_long", limit=LONGEST_WORDING)
    return text
