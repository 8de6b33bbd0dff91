"""The script for paper, a phone or Anki."""

import csv
import io
import re
from collections.abc import Iterator, Sequence

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.anki_notes import DECK, notes_of
from wordladder_tui.lesson.script import CORE_MARK, Line, Stage
from wordladder_tui.problems.problem import Problem

# No note type, because Anki names its own in the collection's language. No column of tags,
# because it would replace the learner's; those in the header are added to theirs.
_ANKI_HEADER = """\
#separator:tab
#html:true
#deck:{deck}
#guid column:1
#tags:{tag}
"""


def markdown_text(text: str) -> str:
    """Text that Markdown will show as it is."""
    text = re.sub(r"([\\`*_\[\]<>|#&~$])", r"\\\1", text)
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


def text_export(problem: Problem, stages: Sequence[Stage], language: Language) -> str:
    parts = [problem.title.inline(language), *_legend(stages, language)]
    for stage in stages:
        parts.append(f"== {stage.title.inline(language)} ==")
        for number, line in enumerate(stage.lines, 1):
            rows = [f"{_star(line)}[{line.name}]", *_rows(line, language)]
            parts.append(f"{number:2}. " + "\n    ".join(rows))
    return "\n\n".join(parts) + "\n"


def markdown_export(problem: Problem, stages: Sequence[Stage], language: Language) -> str:
    parts = [f"# {markdown_text(problem.title.inline(language))}", *_legend(stages, language)]
    for stage in stages:
        parts.append(f"## {markdown_text(stage.title.inline(language))}")
        items = (
            _star(it) + "  \n   ".join(map(markdown_text, _rows(it, language)))
            for it in stage.lines
        )
        parts.append("\n".join(f"{number}. {item}" for number, item in enumerate(items, 1)))
    return "\n\n".join(parts) + "\n"


def anki_export(problem: Problem, stages: Sequence[Stage], _: Language) -> str:
    """Chinese on the front, English on the back. The first column lets Anki update a note."""
    file = io.StringIO()
    rows = ([f"{DECK}/{it.id}", it.front, it.back] for it in notes_of(problem, stages))
    csv.writer(file, delimiter="\t", lineterminator="\n").writerows(rows)
    return _ANKI_HEADER.format(deck=DECK, tag=problem.id) + file.getvalue()


FORMATS = {"text": text_export, "markdown": markdown_export, "anki": anki_export}


def _star(line: Line) -> str:
    return f"{CORE_MARK} " if line.core else ""


def _legend(stages: Sequence[Stage], language: Language) -> Iterator[str]:
    if any(line.core for stage in stages for line in stage.lines):
        yield f"{CORE_MARK} {say('script.core').inline(language)}"


def _rows(line: Line, language: Language) -> Iterator[str]:
    if line.cue:
        yield f"({line.cue.inline(language)})"
    yield from line.text.versions(language)
    if line.say and language is not Language.CHINESE:
        yield say("script.say", words=line.say).short(language)
    if line.reply:
        yield from Phrase.joined([say("script.interviewer"), line.reply], "").versions(language)
