"""A line of the script, drawn the same way wherever it appears."""

from textual.content import Content

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Line
from wordladder_tui.ui.text import MUTED, TRANSLATION, lines, side_by_side

ROOM_FOR_TWO_COLUMNS = 100
COVER = Content.styled("┄┄┄┄┄┄┄┄┄┄┄┄", MUTED)


def spoken(line: Line, language: Language, width: int, covered: Language | None = None) -> Content:
    """The line with its cue, how to say it and the reply. One language may be covered."""
    english = Content(line.text.en)
    if line.say:
        how = say("script.say", words=line.say).short(language)
        english = lines(english, Content.styled(how, "italic " + MUTED))
    if line.own:
        whose = say(
            "script.script_has" if line.replaced else "script.your_line", text=line.replaced
        )
        english = lines(english, Content.styled(whose.short(language), "italic " + MUTED))
    text = english
    if covered or language.for_speech is Language.BOTH:
        english = COVER if covered is Language.ENGLISH else english
        chinese = (
            COVER if covered is Language.CHINESE else Content.styled(line.text.zh, TRANSLATION)
        )
        wide = width >= ROOM_FOR_TWO_COLUMNS
        text = side_by_side(english, chinese, width) if wide else lines(english, chinese)
    rest = {Language.ENGLISH: Language.CHINESE, Language.CHINESE: Language.ENGLISH}
    asides = rest[covered] if covered else language.for_speech
    cue = Content.styled(line.cue.inline(asides), "bold $text-warning") if line.cue else None
    reply = None
    if line.reply:
        who = say("script.interviewer").short(asides if covered else language)
        reply = Content.styled(f"└ {who}{line.reply.inline(asides)}", MUTED)
    return lines(cue, text, reply)
