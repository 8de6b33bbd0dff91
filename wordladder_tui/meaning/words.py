"""English as the words that a listener would hear, however it was typed."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
)
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_NUMBERS = {word: n for n, word in enumerate(_UNITS.split())} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_ORDINALS = ["third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
_NUMBERS |= {word: n for n, word in enumerate(_ORDINALS, 3)}
_SCALES = {"hundred": "00", "thousand": "000"}
_SYMBOLS = {
    **dict.fromkeys(["²", "^2", "**2"], "squared"),
    **dict.fromkeys("·*×", "times"),
    **dict.fromkeys(["-", "−"], "minus"),
    **dict.fromkeys(["+", "+="], "plus"),
    **dict.fromkeys(["=", "=="], "equals"),
    **{"^": "power", "/": "over", "%": "mod", "!=": "not equals", "++": "plus 1", "a*": "a star"},
    **{"cannot": "can not", "、": ",", "。": ".", "—": ",", "\n": "."},
}
_TOKEN = re.compile(
    r"""
      \d+(?:,\d{3})*
    | (?ai:zero[ -]zero(?:[ -](?:zero|one|two|three|four|five|six|seven|eight|nine)){2}\b)  # 0019
    | (?<![\w)])A\*(?!\s?[A-Z]\b)
    | (?:[A-Z]?[a-z]+ | [A-Z]+(?![a-z])) (?:['’`][A-Za-z]+)?   # beginWord is two words
    | (?:\^|\*\*)2(?!\d) | [+=!]= | \+\+ | [²^·*×+/=%,.;:?!—、。\n]
    | (?<![\w)])[-−](?=\s?\d)
    | [^\W\dA-Za-z_²]+
    """,
    re.VERBOSE,
)
_NEGATED = re.compile(r"(ca|wo|do|does|did|is|are|was|were|ha[sd]|have|must|need|\w+ould)n'?t")
_CHINESE = re.compile(r"[\u3105-\u312f\u3400-\u9fff]")  # Zhuyin and characters
_SHORTENED = {"s": "is", "m": "am", "re": "are", "ll": "will", "ve": "have", "d": "would"}


class Word(NamedTuple):
    """In lower case, with a number in digits. A punctuation mark is a word too."""

    text: str
    start: int
    end: int


def plain(text: str) -> str:
    """Without an input method's full-width forms. Words point into this text."""
    parts = text.replace("³", "^3").replace("ᴺ", "^N").replace("ⁿ", "^n").split("²")
    return "²".join(unicodedata.normalize("NFKC", part) for part in parts)


def words_in(text: str) -> list[Word]:
    words: list[Word] = []
    previous = ""
    for match in _TOKEN.finditer(text):
        token = re.sub("[’`]", "'", match[0].lower())
        if token in _SCALES and words and words[-1].text.isdecimal():
            words[-1] = Word(words[-1].text + _SCALES[token], words[-1].start, match.end())
        elif 0 < _NUMBERS.get(token, 0) < 10 and previous in _TENS:
            total = _NUMBERS[previous] + _NUMBERS[token]
            words[-1] = Word(str(total), words[-1].start, match.end())
        else:
            words += (Word(word, *match.span()) for word in _spelled_out(token))
        previous = token
    return words


def spoken_words(text: str) -> list[str]:
    return [word.text for word in words_in(plain(text)) if word.text.isalnum()]


def is_chinese(text: str) -> bool:
    """Mostly, since an engineer's Chinese has English terms in it."""
    return len(_CHINESE.findall(text)) > len(re.findall("[A-Za-z]+", plain(text)))


def _spelled_out(token: str) -> Iterator[str]:
    if token[0].isdecimal():
        yield token.replace(",", "")
    elif len(digits := re.split("[ -]", token)) == 4:
        yield "".join(str(_NUMBERS[it]) for it in digits)
    elif negated := _NEGATED.fullmatch(token):
        yield from ({"ca": "can", "wo": "will"}.get(negated[1], negated[1]), "not")
    elif "'" in token:
        word, _, ending = token.partition("'")
        yield from (word, _SHORTENED.get(ending, ending))
    else:
        yield from _SYMBOLS.get(token, str(_NUMBERS.get(token, token))).split()
