"""Progress as a picture. A part is left out until there is something to draw."""

from collections.abc import Iterator, Sequence
from math import ceil

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.patterns import patterns
from wordladder_tui.mock.scores import BEST, mean_of, scores_of
from wordladder_tui.practice.day import Day
from wordladder_tui.practice.fluency import Fluency, day_by_day
from wordladder_tui.practice.slips import Trend
from wordladder_tui.store.mocks import Mocks
from wordladder_tui.store.speech import SpeechStore
from wordladder_tui.ui.state import SharedState
from wordladder_tui.ui.text import GOOD, MUTED, cell, heading, lines, paragraphs
from wordladder_tui.ui.widgets.prose import Drawing

MOST_PLOTTED, MOST_KINDS, LABEL_WIDTH = 14, 3, 20
_BARS = "·▁▂▃▄▅▆▇"


def progress_drawing(app: SharedState, day: Day) -> Drawing:
    solved = day.patterns_solved
    means = (mean_of(scores_of(it)) for it in Mocks(app.database, app.clock).finished(MOST_PLOTTED))
    scores, trends = [*filter(None, means)], app.slips.history().trends()
    speech = day_by_day(SpeechStore(app.database, app.clock).history())

    def draw(language: Language, width: int) -> Content:
        is_roomy = app.screen_stack[0].has_class("-wide")
        figures = [*_speech(speech, language)]
        if scores:
            figures.insert(
                0, _plot(say("day.mock_scores"), scores, f"{{:.1f}}/{BEST}", language, BEST)
            )
        slips = lines(
            heading(say("slips.title"), language), draw_trends(trends[:MOST_KINDS], language)
        )
        parts = (_patterns(solved, language, is_roomy), lines(*figures), slips if trends else None)
        return paragraphs(*parts) if is_roomy else lines(*filter(None, parts))

    return draw


def draw_trends(trends: Sequence[Trend], language: Language) -> Content:
    def row(trend: Trend) -> Content:
        style = GOOD if trend.direction == "rarer" else MUTED
        verdict = Content.styled(trend.verdict.short(language), style)
        return _row(trend.title, _bars(trend.rates), verdict, language)

    return lines(*map(row, trends))


def _patterns(solved: set[str], language: Language, is_roomy: bool) -> Content | None:
    if not solved:
        return None
    boxes = Content.assemble(
        ("■" * len(solved), GOOD), ("□" * (len(patterns()) - len(solved)), MUTED)
    )
    names = (
        Content.styled(f"  ■ {lesson.title.inline(language)}", GOOD)
        if name in solved
        else Content.styled(f"  □ {lesson.title.inline(language)}", MUTED)
        for name, lesson in patterns().items()
    )
    count = Content(f"{len(solved)}/{len(patterns())}")
    return lines(_row(say("day.patterns"), boxes, count, language), *(names if is_roomy else ()))


def _speech(days: Sequence[Fluency], language: Language) -> Iterator[Content]:
    for name, form in {
        "words_a_minute": "{}",
        "pauses_a_minute": "{:.1f}",
        "silent_share": "{:.0%}",
    }.items():
        values = [value for day in days if (value := getattr(day, name)) is not None]
        if any(values):
            yield _plot(say(f"voice.{name}"), values, form, language)


def _plot(
    label: Phrase, values: Sequence[float], form: str, language: Language, top: float = 0
) -> Content:
    """With the first and the latest value."""
    ends = " → ".join(map(form.format, [values[0], values[-1]][: len(values)]))
    return _row(label, _bars(values, top), Content(ends), language)


def _bars(values: Sequence[float], top: float = 0) -> Content:
    shown = values[-MOST_PLOTTED:]
    heights = (ceil(value / (top or max(shown) or 1) * (len(_BARS) - 1)) for value in shown)
    return Content.styled("".join(_BARS[height] for height in heights), "$text-primary")


def _row(label: Phrase, plot: Content, value: Content, language: Language) -> Content:
    return cell(label.short(language), LABEL_WIDTH) + cell(plot, MOST_PLOTTED + 1) + value
