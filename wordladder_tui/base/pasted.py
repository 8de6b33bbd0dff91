"""Text as it comes from editors, pages and chats."""

import re

_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
_PLAIN_FORMS = _FULL_WIDTH | str.maketrans("“”‘’、\u3000\xa0", "\"\"'',  ", "\ufeff")


def plain(text: str) -> str:
    """The text without the full-width forms and curly quotes that editors put in."""
    return text if text.isascii() else text.translate(_PLAIN_FORMS)


def unfenced(text: str) -> str:
    """Without the Markdown fence that a copy from a chat or a README has."""
    text = text.strip().removeprefix("\ufeff")
    if fence := re.match(r"```\w*", text):
        return text[fence.end() :].removesuffix("```").strip()
    return text
