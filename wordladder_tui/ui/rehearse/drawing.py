"""The front and the back of a card."""

from fsrs import Rating
from textual.content import Content

from wordladder_tui.base.phrase import Language, Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.practice.exercises.exercise import Exercise, Row
from wordladder_tui.ui.text import (
    HEADING,
    MUTED,
    NOTICE,
    TRANSLATION,
    clickable,
    hanging,
    heading,
    lines,
    paragraphs,
    stacked,
)
from wordladder_tui.ui.widgets.marking_view import LOOKS, draw_marking, labelled

_STYLES = {"plain": "", "strong": "bold", "quiet": MUTED, "chinese": f"bold {TRANSLATION}"}


def draw_front(exercise: Exercise, left: Phrase | None, language: Language, width: int) -> Content:
    count = " · " + left.short(language) if left else ""
    return paragraphs(
        heading(exercise.title, language.single if width < 90 else language)
        + Content.styled(count, MUTED),
        _draw_rows(exercise.front(), language, width),
        None if exercise.revealed else stacked(exercise.how, language, MUTED),
    )


def draw_back(exercise: Exercise, language: Language, width: int, *, tight: bool) -> Content:
    if not exercise.revealed:
        return Content()
    marking = exercise.marking and draw_marking(exercise.marking, language, width, tight=tight)
    ask = stacked(say("voice.did_you_say_it"), language, NOTICE) if exercise.unconfirmed else None
    return paragraphs(lines(marking, ask), _draw_rows(exercise.back(), language, width))


def draw_ratings(exercise: Exercise, chosen: Rating, language: Language) -> Content:
    if not exercise.revealed:
        return Content()
    if not exercise.card:
        return heading(say("retell.next_round"), language)
    choices = []
    for rating in Rating:
        name = say(f"rehearse.{rating.name.lower()}").inline(language)
        text = Content.assemble((f"{rating:d} ", HEADING), name)
        text = ("▶ " + text).stylize("reverse") if rating == chosen else "  " + text
        choices.append(clickable(text, rating=rating.value))
    ask = None if exercise.suggested_rating else heading(say("rehearse.rate"), language, MUTED)
    return lines(ask, Content("  ").join(choices))


def _draw_rows(rows: list[Row], language: Language, width: int) -> Content:
    def draw(row: Row) -> Content:
        sign, style = LOOKS[row.tone] if isinstance(row.tone, Outcome) else ("·", MUTED)
        body = stacked(row.text, language.for_speech, _STYLES.get(row.tone, ""))
        if row.label:
            return labelled(row.label, body, language, width, style)
        is_a_point = row.tone not in _STYLES
        return hanging(Content.styled(f"{sign} ", style), body, width) if is_a_point else body

    return lines(*map(draw, rows))
