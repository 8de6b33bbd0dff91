"""What tells one problem from another: its letters, its moves and what it returns."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from string import ascii_lowercase
from typing import Literal

from wordladder_tui.base.errors import InputError

LONGEST_WORD = 100

Role = Literal["begin", "end", "words"]


@dataclass(frozen=True, eq=False)
class Rules:
    id: str
    parameters: Mapping[Role, str]
    """The function's parameters, in order."""
    moves: Mapping[str, str]
    """Each letter, with the letters that one move can turn it into."""
    returns: Literal["words", "moves", "ladders"]
    word_length: int | None = None
    fixed_begin: str | None = None
    list_forbids: bool = False

    @cached_property
    def alphabet(self) -> str:
        return "".join(self.moves)

    @cached_property
    def every_word(self) -> tuple[str, ...]:
        """All states of a problem whose words have a fixed length."""
        return tuple(map("".join, product(self.alphabet, repeat=self.word_length or 0)))

    def wraps(self, letter: str) -> bool:
        """Whether a move takes this letter round from one end of a wheel to the other."""
        ends = self.alphabet[0] + self.alphabet[-1]
        return letter in ends and len(self.moves[letter]) < len(self.alphabet) - 1

    @property
    def first_level(self) -> int:
        return 0 if self.returns == "moves" else 1

    def fold(self, text: str) -> str:
        """The text in this problem's letter case."""
        return text.upper() if self.alphabet.isupper() else text.lower()

    def spells(self, text: str) -> bool:
        return bool(text) and not text.strip(self.alphabet)

    def word(self, typed: str) -> str:
        """A typed word in its plain form, or an error that says what is wrong with it."""
        if len(typed) > LONGEST_WORD:
            raise InputError("word_too_long", limit=LONGEST_WORD)
        if self.spells(typed):
            word = typed
        else:
            word = self.fold(unicodedata.normalize("NFKC", typed).strip().strip("\"'"))
        if not word:
            raise InputError("word_missing")
        if not self.spells(word):
            raise InputError("bad_letters", word=typed, letters=self.letters_in_short)
        if self.word_length not in (None, len(word)):
            raise InputError("wrong_length", word=word, length=self.word_length)
        return word

    @property
    def letters_in_short(self) -> str:
        letters = self.alphabet
        return f"{letters[0]}-{letters[-1]}" if len(letters) > 5 else letters


def any_other(alphabet: str) -> dict[str, str]:
    return {letter: alphabet.replace(letter, "") for letter in alphabet}


WORD_LADDER = Rules(
    "word-ladder",
    {"begin": "beginWord", "end": "endWord", "words": "wordList"},
    any_other(ascii_lowercase),
    returns="words",
)

WORD_LADDER_II = replace(WORD_LADDER, id="word-ladder-ii", returns="ladders")

GENE_MUTATION = Rules(
    "gene-mutation",
    {"begin": "startGene", "end": "endGene", "words": "bank"},
    any_other("ACGT"),
    returns="moves",
    word_length=8,
)

OPEN_THE_LOCK = Rules(
    "open-the-lock",
    {"words": "deadends", "end": "target"},
    {str(digit): f"{(digit + 1) % 10}{(digit - 1) % 10}" for digit in range(10)},
    returns="moves",
    word_length=4,
    fixed_begin="0000",
    list_forbids=True,
)

RULES = {rules.id: rules for rules in [WORD_LADDER, WORD_LADDER_II, GENE_MUTATION, OPEN_THE_LOCK]}
