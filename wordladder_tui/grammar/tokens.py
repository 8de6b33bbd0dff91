"""A text as words, each with the labels that a pattern can ask of it."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from wordladder_tui.grammar.lexicon import NOUN, VERB, Entry, look_up

# Quoted text, and notation such as words[i] or O(n log n), is one name.
_TOKEN = re.compile(
    r"""`[^`]{,80}`|["“][^"“”]{,80}["”]|\w+[(\[][^()\[\]]{,40}[)\]](?:\[\w+])?|\w+n['’]t\b"""
    r"|(?<=\w)['’](?:s|m|re|ve|ll|d)\b|\w+(?:[-./]\w+|,\d{3})*|\S"
)
_SEVERAL = re.compile(r"[2-9]|[1-9][\d,]*\d")
_YEAR = re.compile(r"(19|20)\d\d")
NAME, STOP = "NAME", "STOP"
_CLOSED = "STOP PRONOUN OBJECT MODAL BE DO HAVE NOT THERE TO WH LINK AND DET NUMBER PREP ADV"
HELPERS = ("MODAL", "BE", "DO", "HAVE")


@dataclass(eq=False)
class Token:
    text: str
    start: int
    end: int
    tag: str = ""
    labels: set[str] = field(default_factory=set)
    """All that a pattern can ask of it: its word, tag, classes, form and place in the clause."""

    @cached_property
    def word(self) -> str:
        return self.text.lower().replace("’", "'")

    @cached_property
    def entry(self) -> Entry:
        return look_up(self.word)

    def has(self, *labels: str) -> bool:
        return not self.labels.isdisjoint(labels)

    def can_be(self, part: str) -> bool:
        return not self.tag and part in self.entry.lemmas

    def usually(self, part: str, listed: str) -> bool:
        """Whether it is that and nothing else, or is listed as mostly that."""
        lemma = self.entry.lemmas.get(part, "")
        is_listed = listed in look_up(lemma).classes
        return self.can_be(part) and (is_listed or len(self.entry.lemmas) == 1)

    def settle(self, tag: str) -> None:
        self.tag, lemma = tag, self.entry.lemmas.get(VERB if tag in HELPERS else tag)
        self.labels |= {tag, *([f"{lemma}+", *look_up(lemma).classes] if lemma else [])}
        if tag == NOUN:
            self.labels.add("PLURAL" if lemma != self.word or self.has("PLURAL") else "SINGULAR")
            self.labels |= {"SURE"} if self.has("THING") or VERB not in self.entry.lemmas else set()
        elif tag == VERB and len(self.entry.lemmas) == 1:
            self.labels |= {"ACTION", *self.entry.forms}
        elif tag in (VERB, "HAVE", "DO"):
            self.labels |= self.entry.forms


def tokens_in(text: str) -> list[Token]:
    """Between two stops. Words of a closed class and names are settled, and the rest are open."""
    found = (Token(it[0], *it.span()) for it in _TOKEN.finditer(text))
    tokens = [Token(".", 0, 0), *found, Token(".", len(text), len(text))]
    for before, token in zip([tokens[0], *tokens], tokens, strict=False):
        token.labels = {token.word, *token.entry.classes}
        if tag := _closed_tag(token, before):
            token.settle(tag)
    return tokens


def _closed_tag(token: Token, before: Token) -> str | None:
    text = token.text
    if text[0].isdigit():
        is_year = _YEAR.fullmatch(text)
        token.labels.add("YEAR" if is_year else "MANY" if _SEVERAL.fullmatch(text) else "NUMBER")
        return "NUMBER"
    if text[1:] != text[1:].lower() or (text == "i" and before.has("DET", "PREP")):
        token.labels = {"ACRONYM"} if text.isalpha() and text.isupper() else {token.word}
        return NAME
    if closed := next((tag for tag in _CLOSED.split() if tag in token.labels), None):
        return closed
    if text[0].isupper() and before.word not in ".?!:":
        token.labels.add("PROPER")
    return NAME if token.has("PROPER") or not token.entry.lemmas or len(text) == 1 else None
