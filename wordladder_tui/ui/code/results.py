"""A report, as the learner reads it."""

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.judge.output import ends_of
from wordladder_tui.judge.report import Report, Trial
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.ui.text import BAD, GOOD, MUTED, NOTICE, hanging, heading, lines, stacked

MOST_OUTPUT_LINES = 200


def draw_report(report: Report, language: Language, width: int) -> Content:
    style = GOOD if report.verdict.is_solving else NOTICE if report.verdict.is_pass else BAD
    headline = report.headline()
    fits = Content(headline.inline(language, "   ")).cell_length <= width
    parts = [Content.styled(headline.inline(language, "   " if fits else "\n"), style)]
    if report.failure and not report.trials:
        label = heading(report.input_label(), language, MUTED)
        parts += [label, _trial(report.failure, language, width, is_drawn=True)]
    if report.note:
        parts.append(stacked(report.note, language))
    if report.diagnosis:
        parts.append(stacked(report.diagnosis.text, language))
    for trial in report.trials:
        parts += [_trial(trial, language, width), *_output(trial.output, width)]
    if report.trials and report.accepted:
        parts.append(heading(say("code.now_submit"), language, MUTED))
    if report.trials and report.verdict is Verdict.WRONG_ANSWER:
        advice = "code.submit_to_explain" if report.has_more_cases else "code.step_to_explain"
        parts.append(heading(say(advice), language, MUTED))
    if not report.trials:
        parts += _output(report.output, width)
    return lines(*parts)


def _trial(trial: Trial, language: Language, width: int, *, is_drawn: bool = False) -> Content:
    mark = Content.styled("✓ ", GOOD) if trial.passed else Content.styled("✗ ", BAD)
    mark = mark if trial.is_settled else Content.styled("? ", NOTICE)
    outcome = Content.styled(trial.comparison().short(language), "" if trial.passed else "bold")
    puzzle = trial.case.puzzle
    sketch = lines(*map(Content, puzzle.sketch())) if is_drawn else None
    return hanging(
        mark, lines(Content(puzzle.one_line(2 * width) + "  ") + outcome, sketch or None), width
    )


def _output(text: str, width: int) -> list[Content]:
    if not text.strip():
        return []
    rows = ends_of(text, MOST_OUTPUT_LINES)
    edge = Content.styled("  │ ", MUTED)
    return [
        edge + part for row in rows for part in Content(row).fold(max(width - 4, 2)) or [Content()]
    ]
