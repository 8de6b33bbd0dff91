"""Line breaks inside Chinese text.

Rich, and so Textual, breaks lines only at spaces and has no public hook for anything else. Its
private pattern for "one word" is replaced here, and nowhere else.
"""

import re

import rich._wrap

_HAN = "\u3400-\u9fff\uf900-\ufaff"
_OPENING = "（「『《〈【"
_CLOSING = "，。、；：！？）」』》〉】…"
_OTHER = rf"[^\s{_HAN}{_OPENING}{_CLOSING}]"
_WORD = re.compile(rf"\s*[{_OPENING}]*(?:{_OTHER}+|\S)[{_CLOSING}]*\s*")


def break_lines_inside_chinese() -> None:
    rich._wrap.re_word = _WORD
