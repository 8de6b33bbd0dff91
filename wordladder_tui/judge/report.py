"""The outcome of judging, and the words for it."""

import json
from dataclasses import dataclass
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.system import system
from wordladder_tui.base.text import printable
from wordladder_tui.judge.cases import Case, Diagnosis, Flaw
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.problems.problem import UNKNOWN

MOST_ROWS = 4


class Trial(NamedTuple):
    """One case, and what the solution did with it."""

    case: Case
    got: object
    output: str
    stopped: Verdict | None = None
    """Why there is no answer, if there is none."""
    flaw: Flaw | None = None

    @property
    def passed(self) -> bool:
        """Or else nothing is known against it: see `is_settled`."""
        return not (self.stopped or self.flaw)

    @property
    def is_settled(self) -> bool:
        """Whether it is known to be right, or known to be wrong."""
        if self.flaw:
            return self.flaw.is_sure
        return bool(self.stopped) or self.case.expected is not UNKNOWN

    def comparison(self) -> Phrase:
        nothing = self.stopped and say("judge.no_answer", reason=say(f"judge.{self.stopped}"))
        if self.case.expected is UNKNOWN:
            return say("judge.got_alone", got=nothing or _brief(self.got))
        expected, got = _brief(self.case.expected), _brief(self.got)
        key = "expected_got_rows" if "\n" in expected + got else "expected_got"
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
    has_more_cases: bool = False

    @property
    def accepted(self) -> bool:
        return self.verdict is Verdict.ACCEPTED

    def headline(self) -> Phrase:
        parts = [say(f"judge.{self.verdict}")]
        if self.verdict is Verdict.PASSED_EXAMPLES:
            return say("judge.passes_examples" if self.total else "judge.ran", count=self.total)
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
        expected = failure and failure.case.expected
        return {
            "verdict": self.verdict,
            "case": failure and failure.case.puzzle.as_case(),
            "expected": None if expected is UNKNOWN else expected,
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
    """A long list of lists goes one to a line."""
    text = printable(json.dumps(answer, ensure_ascii=False), 150)
    if not (isinstance(answer, list) and len(text) > 50 and text.startswith("[[")):
        return text
    rows = [printable(json.dumps(row, ensure_ascii=False), 150) for row in answer[:MOST_ROWS]]
    more = [f"… +{len(answer) - MOST_ROWS:,}"] if len(answer) > MOST_ROWS else []
    return "".join(f"\n  {row}" for row in rows + more)


def _by_language(phrase: Phrase) -> dict[str, str]:
    return {"en": phrase.en, "zh-TW": phrase.zh}
