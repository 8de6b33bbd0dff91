"""Building `Content`. Nothing here parses markup, so any text stays text."""

from itertools import zip_longest

from textual.content import Content
from textual.style import Style

from wordladder_tui.base.phrase import Language, Phrase

TRANSLATION = "$text-primary"
HEADING = "bold $text-accent"
MUTED = "$foreground 60%"
GOOD = "bold $text-success"
BAD = "bold $text-error"
NOTICE = "bold $text-warning"


def stacked(phrase: Phrase, language: Language, style: str = "") -> Content:
    """English over Chinese."""
    first, *second = phrase.versions(language)
    return lines(Content.styled(first, style), *(Content.styled(zh, TRANSLATION) for zh in second))


def heading(phrase: Phrase, language: Language, style: str = HEADING) -> Content:
    return Content.styled(phrase.inline(language), style)


def lines(*parts: Content | None) -> Content:
    return Content("\n").join(part for part in parts if part is not None)


def paragraphs(*parts: Content | None) -> Content:
    return Content("\n\n").join(part for part in parts if part)


def clickable(content: Content, **meta: object) -> Content:
    """Content whose click events carry `meta` in their style."""
    return content.stylize(Style.from_meta(meta))


def cell(content: Content | str, width: int) -> Content:
    content = Content(content) if isinstance(content, str) else content
    return content.truncate(width, ellipsis=True, pad=True)


def centred(content: Content, width: int) -> Content:
    return cell(content.pad_left(max(width - content.cell_length, 0) // 2), width)


def wrapped(content: Content, width: int) -> list[Content]:
    return [line.rstrip() for line in content.wrap(max(width, 2))]


def hanging(label: Content | str, body: Content, width: int) -> Content:
    """The body wrapped to the right of its label."""
    label = Content(label) if isinstance(label, str) else label
    indent = " " * label.cell_length
    rows = wrapped(body, width - label.cell_length)
    return lines(*(Content.assemble(indent if n else label, row) for n, row in enumerate(rows)))


def side_by_side(left: Content, right: Content, width: int) -> Content:
    half = (width - 3) // 2
    rows = zip_longest(wrapped(left, half), wrapped(right, half), fillvalue=Content())
    return lines(*(cell(a, half + 3) + b for a, b in rows))


def bar(share: float, width: int) -> str:
    """Any share above zero shows."""
    return "▆" * max(round(share * width), share > 0)
