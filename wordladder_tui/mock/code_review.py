"""The stage in which the interviewer asks about the code that was written."""

import re
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.text import printable
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.listening.points import Situation
from wordladder_tui.meaning.facts import Facts
from wordladder_tui.meaning.methods import LOOP, are_akin, methods, methods_in_code
from wordladder_tui.mock.discussion import Discussion
from wordladder_tui.mock.interviewer import Utterance
from wordladder_tui.mock.record import CodeLine
from wordladder_tui.problems.languages import CodeLanguage

LONGEST_QUOTE = 60
_LOOP = "loop"
_QUOTED_CODE = re.compile("`.*`")


class CodeReading(NamedTuple):
    method: str | None
    """The first of a sound way's methods. None where that cannot be told."""
    lines: dict[str, CodeLine]
    """Where each method shows, and the first loop."""


def read_code(source: str, language: CodeLanguage, facts: Facts) -> CodeReading:
    code = language.without_comments(source)
    rows, shown = code.splitlines(), methods_in_code(code + "\n")
    known_by = [way.methods[0] for way in facts.ways]
    recursive = (way.methods[0] for way in facts.ways if {"recursion"} & {*way.methods} & {*shown})
    method = next((name for name in known_by if name in shown), None)
    loops = (number for number, row in enumerate(rows, 1) if LOOP.match(row))
    places = {name: at for name, at in shown.items() if name != "one pass"} | {
        _LOOP: next(loops, 0)
    }
    lines = {
        name: CodeLine(number, printable(rows[number - 1].strip(), LONGEST_QUOTE))
        for name, number in places.items()
        if 0 < number <= len(rows) and rows[number - 1].strip()
    }
    return CodeReading(
        method or next((m for m in recursive if m in ("dfs", "backtracking")), None), lines
    )


class CodeReview(Discussion):
    def open(self) -> None:
        if question := self._question():
            self.state(self.opening)
            self.ask(question)
        else:
            self.close()

    def situation(self, text: str) -> Situation:
        """Without the line that the question quotes, since their code never goes to a coach."""
        situation = super().situation(text)
        return situation._replace(question=_QUOTED_CODE.sub("not shown", situation.question))

    def acknowledge(self, said: Utterance) -> None:
        self.nod("okay" if said.is_an_answer else "leave_it")

    def _question(self) -> Phrase | None:
        record, facts = self.record, facts_of(self.problem)
        lines = record.code_lines
        if not (lines or record.solved):
            return None
        planned = facts.best_way_among(record.methods)
        if planned and not (
            record.code_method and are_akin(record.code_method, planned.methods[0])
        ):
            kind = "changed_plan" if record.code_method else "where_is_the_method"
            return self.words(kind, method=methods()[planned.methods[0]].title)
        if record.solved and facts.ways and not record.code_method:
            return self.words("how_much_work")
        sound = facts.sound_methods or methods().keys()
        structures = (name for name in lines if name in sound and not methods()[name].is_general)
        # They have already given their reasons for what they planned.
        unexplained = (m for m in (record.code_method, *structures) if m not in record.methods)
        if name := next((name for name in unexplained if name in lines), None):
            line = lines[name]
            return self.words(
                "why_this", number=line.number, code=line.text, method=methods()[name].title
            )
        if loop := lines.get(_LOOP):
            return self.words("about_this_loop", number=loop.number, code=loop.text)
        return self.words("hardest_line")
