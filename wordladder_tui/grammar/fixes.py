"""Writing a slip's fix: the learner's own words, moved or in another form, and a few added."""

import re
from collections.abc import Sequence

from wordladder_tui.grammar.lexicon import NOUN, VERB, inflected, plural
from wordladder_tui.grammar.tokens import Token

_TAKES_AN = re.compile(r"(?!uni|us[eu]|one|eu)[aeiou]|hour|honest|[AEFHILMNORSX](?![a-z])|8")
_BE = {"FOR_I": ("am", "was"), "FOR_MANY": ("are", "were"), "FOR_ONE": ("is", "was")}


def fixed(terms: Sequence[str], slots: Sequence[Sequence[Token]], text: str) -> str:
    """`text` is what the slots were found in."""
    quoted = [token for slot in slots for token in slot]
    words = [word for term in terms if (word := _written(term, slots, quoted, text))]
    first = quoted[0]
    if is_opening := first.text.istitle() and not first.has("PROPER", "NAME", "i"):
        words = [
            first.word + it[len(first.text) :] if it.startswith(first.text) else it for it in words
        ]
    for at, word in enumerate(words):
        if word == "A":
            words[at] = "an" if takes_an(words[at + 1]) else "a"
    better = re.sub(r" (?=[,'’])", "", " ".join(words))
    is_first = not text[: first.start].strip() and first.text[0].isupper()
    return better[0].upper() + better[1:] if is_opening or is_first else better


def takes_an(word: str) -> bool:
    return bool(_TAKES_AN.match(word))


def _written(
    term: str, slots: Sequence[Sequence[Token]], quoted: Sequence[Token], text: str
) -> str:
    source, _, form = term.partition(":")
    if not source.isdigit():
        return _verb(source, form, quoted) if form else source
    if not (slot := slots[int(source) - 1]):
        return ""
    if not form:
        return text[slot[0].start : slot[-1].end]
    token = slot[0]
    if form in ("PLURAL", "SINGULAR"):
        noun = token.entry.lemmas.get(NOUN, token.word.removesuffix("s"))
        return plural(noun) if form == "PLURAL" else noun
    if form.startswith("LIKE_"):
        (form,) = slots[int(form[-1]) - 1][0].entry.forms
    word = re.sub("n't$", "", token.word)
    verb = token.tag.lower() if token.tag in ("BE", "DO", "HAVE") else token.entry.lemmas[VERB]
    return _verb(verb, form, [token]) + token.word[len(word) :]


def _verb(verb: str, form: str, clause: Sequence[Token]) -> str:
    """NOW and PAST agree with the subject, and SAME also keeps the tense that the words have."""
    number = next((it for token in clause for it in _BE if token.has(it)), "FOR_ONE")
    if form == "SAME":
        is_past = any(it.has("WAS") or (it.has("PAST") and not it.has("BASE")) for it in clause)
        form = "PAST" if is_past else "NOW"
    if verb == "be" and form in ("NOW", "PAST"):
        return _BE[number][form == "PAST"]
    return inflected(verb, ("S" if number == "FOR_ONE" else "BASE") if form == "NOW" else form)
