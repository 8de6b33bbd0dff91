"""The outcome of judging, and the words for it."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.base.text import printable
from wordladder_tui.judge.cases import Case
from wordladder_tui.judge.diagnosis import Diagnosis
from wordladder_tui.judge.runner import Verdict

MOST_ROWS = 4


class Trial(NamedTuple):
    """One case, and what the solution did with it."""

    case: Case
    got: object
    output: str
    stopped: Verdict | None = None
    """Why there is no answer, if there is none."""

    @property
    def passed(self) -> bool:
        return not self.stopped and self.case.accepts(self.got)

    def comparison(self) -> Phrase:
        expected, got = _brief(self.case.expected), _brief(self.got)
        key = "expected_got_rows" if "\n" in expected + got else "expected_got"
        nothing = self.stopped and say("judge.no_answer", reason=say(f"judge.{self.stopped}"))
        return say(f"judge.{key}", expected=expected, got=nothing or got)


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    passed: int = 0
    total: int = 0
    failure: Trial | None = None
    shrunk: bool = False
    diagnosis: Diagnosis | None = None
    note: Phrase | None = None
    line: int | None = None
    output: str = ""
    time_ratio: float | None = None
    trials: tuple[Trial, ...] = ()
    """Every case that ran, when only the examples and the learner's own were asked for."""

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    def headline(self) -> Phrase:
        parts = [say(f"judge.{self.verdict}")]
        if self.accepted:
            if self.trials:
                parts = [say("judge.examples_pass")]
            parts.append(say("judge.cases", count=self.total))
        elif self.failure:
            parts.append(say("judge.case_of", number=self.passed + 1, total=self.total))
        if self.line:
            parts.append(say("judge.line", line=str(self.line)))
        if self.time_ratio:
            parts.append(say("judge.time_ratio", ratio=f"{self.time_ratio:.1f}"))
        return Phrase.joined(parts, " · ", " · ")

    def input_label(self) -> Phrase:
        return say("judge.smallest_input" if self.shrunk else "judge.input")

    def as_json(self) -> dict[str, object]:
        failure, diagnosis = self.failure, self.diagnosis
        return {
            "verdict": self.verdict,
            "case": failure and failure.case.puzzle.as_case(),
            "expected": failure and failure.case.expected,
            "got": failure and failure.got,
            "diagnosis": diagnosis and {"id": diagnosis.id, **_by_language(diagnosis.text)},
            "note": self.note and _by_language(self.note),
            "line": self.line,
            "output": self.output or None,
            "passed": self.passed,
            "total": self.total,
            "time_ratio": self.time_ratio,
        }


def early_end(exit_code: int | None) -> Phrase:
    """Words for an end that leaves no message of its own."""
    if crash := system.crash_name(exit_code or 0):
        return say("judge.signal", name=crash)
    return say("judge.exited", code=exit_code or 0)


def _brief(answer: object) -> str:
    """Ladders go one to a line."""
    if not (isinstance(answer, list) and answer and all(isinstance(it, list) for it in answer)):
        return printable(json.dumps(answer, ensure_ascii=False), 150)
    rows = [printable(" → ".join(map(str, it)) or "[]", 150) for it in answer[:MOST_ROWS]]
    more = [f"… +{len(answer) - MOST_ROWS:,}"] if len(answer) > MOST_ROWS else []
    return "".join(f"\n  {row}" for row in rows + more)


def _by_language(phrase: Phrase) -> dict[str, str]:
    return {"en": phrase.en, "zh-TW": phrase.zh}
