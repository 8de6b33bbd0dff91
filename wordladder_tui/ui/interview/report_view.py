"""The report on a mock. Its first screen holds all that matters most."""

from collections.abc import Iterator

from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.mock.report import MockReport, OwnSentence
from wordladder_tui.mock.scores import BEST, Score
from wordladder_tui.ui.interview.transcript import draw_turn
from wordladder_tui.ui.text import GOOD, MUTED, cell, hanging, heading, lines, paragraphs, stacked
from wordladder_tui.ui.widgets.marking_view import changes

LABEL_WIDTH, SAID_WIDTH, VALUE_WIDTH, WIDEST = 16, 11, 14, 120
SENTENCES_FIRST = 2


def draw_mock_report(report: MockReport, language: Language, width: int) -> Content:
    width = min(width, WIDEST)
    return paragraphs(_first_screen(report, language, width), *_details(report, language, width))


def _first_screen(report: MockReport, language: Language, width: int) -> Content:
    """Each row is cut to one line where the screen is narrow. The details have them whole."""
    is_roomy = width > 100

    def fitted(label: Content, text: Content) -> Content:
        return hanging(label, text, width) if is_roomy else cell(label + text, width).rstrip()

    def told(phrase: Phrase) -> Content:
        return stacked(phrase, language) if is_roomy else Content(phrase.short(language))

    verdict, reason = report.estimate
    scores = (fitted(_gauge(score, language), told(score.evidence[0])) for score in report.scores)
    advice = (fitted(Content(f"{n}. "), told(thing)) for n, thing in enumerate(report.advice, 1))
    sentences = [
        fitted(*row) for own in report.sentences[:SENTENCES_FIRST] for row in _rows(own, language)
    ]
    return paragraphs(
        lines(heading(verdict, language, "bold reverse"), told(reason).stylize(MUTED), *scores),
        lines(heading(say("report.next"), language), *advice),
        lines(heading(say("report.your_english"), language), *sentences) if sentences else None,
        heading(say("report.more_below"), language if is_roomy else language.single, MUTED),
    )


def _details(report: MockReport, language: Language, width: int) -> Iterator[Content]:
    yield stacked(report.title, language, "bold")
    for score in report.scores:
        evidence = (hanging("· ", stacked(each, language), width) for each in score.evidence)
        yield lines(heading(score.title, language), *evidence)
    advice = (
        hanging(f"{n}. ", stacked(each, language), width) for n, each in enumerate(report.advice, 1)
    )
    yield lines(heading(say("report.next"), language), *advice)
    if report.sound:
        figures = (stacked(figure, language) for figure in report.sound)
        yield lines(heading(say("voice.how_it_sounded"), language), *figures)
    for own in report.sentences:
        why = (
            hanging(" " * SAID_WIDTH, stacked(own.why, language, MUTED), width) if own.why else None
        )
        yield lines(*(hanging(label, text, width) for label, text in _rows(own, language)), why)
    for title, turns in report.transcript():
        drawn = (
            draw_turn(report.problem, turn, language, language.for_speech, width) for turn in turns
        )
        yield lines(heading(say("report.said_in", stage=title), language), *drawn)
    head = (say(f"report.{name}") for name in ("counts", "this_time", "last_time"))
    counts = (_count(language, *count) for count in report.counts())
    yield lines(_count(language, *head).stylize(MUTED), *counts)


def _label(
    phrase: Phrase, language: Language, style: str = MUTED, width: int = LABEL_WIDTH
) -> Content:
    return cell(Content.styled(phrase.short(language), style), width)


def _gauge(score: Score, language: Language) -> Content:
    level = score.level or 0
    boxes = Content.assemble(("■" * level, GOOD), ("□" * (BEST - level), MUTED))
    gauge = boxes + f" {level}" if level else Content("  -")
    return _label(score.title, language, "bold") + cell(gauge, BEST + 4)


def _rows(own: OwnSentence, language: Language) -> list[tuple[Content, Content]]:
    return [
        (_label(own.whose, language, width=SAID_WIDTH), Content(own.said)),
        (
            _label(own.label, language, GOOD, SAID_WIDTH),
            changes(own.said, own.other) if own.why else Content(own.other),
        ),
    ]


def _count(language: Language, what: Phrase, *values: Phrase | None) -> Content:
    cells = (cell(value.short(language) if value else "-", VALUE_WIDTH) for value in values)
    return Content.assemble(cell(what.short(language), 3 * VALUE_WIDTH), *cells).rstrip()
