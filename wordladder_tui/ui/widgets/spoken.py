"""A line of the script, drawn the same way wherever it appears."""

from textual.content import Content

from wordladder_tui.lesson.phrase import Language
from wordladder_tui.lesson.script import Line
from wordladder_tui.lesson.strings import say
from wordladder_tui.ui.text import MUTED, TRANSLATION, lines, side_by_side

ROOM_FOR_TWO_COLUMNS = 100
COVER = Content.styled("┄┄┄┄┄┄┄┄┄┄┄┄", MUTED)


def spoken(line: Line, language: Language, width: int, covered: Language | None = None) -> Content:
    """The line with its cue, how to say it and the reply. One language may be covered."""
    if covered:
        language = Language.BOTH
    english, chinese = Content(line.text.en), Content(line.text.zh)
    if line.say:
        how = say("script.say", words=line.say).short(language)
        english = lines(english, Content.styled(how, "italic " + MUTED))
    if language is not Language.BOTH:
        text = english if language is Language.ENGLISH else chinese
    else:
        english = COVER if covered is Language.ENGLISH else english
        chinese = COVER if covered is Language.CHINESE else chinese.stylize(TRANSLATION)
        wide = width >= ROOM_FOR_TWO_COLUMNS
        text = side_by_side(english, chinese, width) if wide else lines(english, chinese)
    rest = {Language.ENGLISH: Language.CHINESE, Language.CHINESE: Language.ENGLISH}
    asides = rest[covered] if covered else language
    cue = Content.styled(line.cue.inline(asides), "bold $text-warning") if line.cue else None
    reply = None
    if line.reply:
        who = say("script.interviewer").short(asides)
        reply = Content.styled(f"└ {who}{line.reply.inline(asides)}", MUTED)
    return lines(cue, text, reply)
