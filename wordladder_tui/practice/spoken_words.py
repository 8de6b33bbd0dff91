"""English as the words that a listener would hear, however it was typed."""

import re
import unicodedata

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(_UNITS.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_SCALES = {"hundred": 100, "thousand": 1000}
_SPOKEN_FORMS = [
    (r"[’`]", "'"),
    (r"\b(begin|start|end|word|dead)_?(word|gene|list|ends?)\b", r"\1 \2"),
    (r"\^2", " squared "),
    (r"\bl\s*[·*×]\s*l\b", "l squared "),
    (r"\bo\s*\(", " o of "),
    (r"\bnl\b", "n * l"),
    (r"[·*×]", " times "),
    (r"(?<=\d),(?=\d{3})", ""),
    (r"(?<!\w)[-−](?=\d)|\bnegative\b", " minus "),
    (r"\bcan'?t\b|\bcannot\b", "can not"),
    (r"\bwon'?t\b", "will not"),
    (r"\b(do|does|did|is|are|was|were|has|have|could|would|should|need)n'?t\b", r"\1 not"),
    (r"\b(it|that|there|what|here)'?s\b", r"\1 is"),
    (r"\blet's\b", "let us"),
    (r"\bi'?m\b", "i am"),
    (r"'re\b", " are"),
    (r"'ll\b", " will"),
    (r"'ve\b", " have"),
    (r"'d\b", " would"),
    (r"'", ""),
    (r"neighbour", "neighbor"),
    (r"\bok\b", "okay"),
    (r"\btowards\b", "toward"),
]


def spoken_words(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text.replace("²", "^2")).casefold()
    for pattern, replacement in _SPOKEN_FORMS:
        text = re.sub(pattern, replacement, text)
    words: list[str] = []
    previous = ""
    for word in re.findall(r"[^\W_]+", text):
        if word in _SCALES and words and words[-1].isdecimal():
            words[-1] += str(_SCALES[word])[1:]
        elif 0 < _NUMBERS.get(word, 0) < 10 and previous in _TENS.split():
            words[-1] = str(_NUMBERS[previous] + _NUMBERS[word])
        else:
            words.append(str(_NUMBERS.get(word, word)))
        previous = word
    return words
