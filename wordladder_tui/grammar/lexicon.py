"""What a word can be, and its other forms: a general dictionary, with an interview's habits."""

from functools import cache, lru_cache
from typing import NamedTuple

from wordladder_tui.base import content

FILE = "grammar/words.toml"
NOUN, VERB, ADJECTIVE, ADVERB = "NOUN", "VERB", "ADJ", "ADV"
VERB_FORMS = {"BASE": "VB", "S": "VBZ", "PAST": "VBD", "DONE": "VBN", "ING": "VBG"}


class Entry(NamedTuple):
    lemmas: dict[str, str]
    """By each part of speech that the word can be."""
    forms: frozenset[str]
    """Those of VERB_FORMS that it is, as a verb."""
    classes: frozenset[str]
    """Those that list this very word."""


@cache
def classes() -> dict[str, frozenset[str]]:
    """In the file's order."""
    return {name: frozenset(it.split()) for name, it in content.load_table(FILE, str).items()}


@lru_cache(maxsize=8192)
def classes_of(word: str) -> frozenset[str]:
    return frozenset(name for name, words in classes().items() if word in words)


@lru_cache(maxsize=8192)
def look_up(word: str) -> Entry:
    # It loads numpy, which nothing needs until a sentence is checked.
    from lemminflect import getAllLemmas

    lemmas = {part: found[0] for part, found in getAllLemmas(word).items() if part != "AUX"}
    for stem in (word, word[:-1], word[:-2], word[:-3], word[:-3] + "e"):
        if {"THING", "MASS"} & classes_of(stem) and word in (stem, plural(stem)):
            lemmas[NOUN] = stem
        if "ACTION" in classes_of(stem) and word in (inflected(stem, it) for it in VERB_FORMS):
            lemmas[VERB] = stem
    if "QUALITY" in classes_of(word):
        lemmas[ADJECTIVE] = word
    forms = (it for it in VERB_FORMS if VERB in lemmas and inflected(lemmas[VERB], it) == word)
    return Entry(lemmas, frozenset(forms), classes_of(word))


@lru_cache(maxsize=8192)
def inflected(verb: str, form: str) -> str:
    from lemminflect import getInflection

    # An irregular verb may list a rare participle first, as "proven" or "gotten".
    return str(next(iter(getInflection(verb, VERB_FORMS[form])), verb))


def plural(noun: str) -> str:
    from lemminflect import getInflection

    return {"index": "indices", "person": "people"}.get(noun) or getInflection(noun, "NNS")[0]
