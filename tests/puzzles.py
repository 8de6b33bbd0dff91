"""Puzzles that several test modules use."""

from hypothesis import strategies as st

from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.rules import WORD_LADDER

WORDS = ["hot", "dot", "dog", "lot", "log", "cog"]


def puzzle(begin, end, words):
    words = words.split() if isinstance(words, str) else words
    return LadderPuzzle(WORD_LADDER, begin, end, tuple(words))


HIT_COG = puzzle("hit", "cog", WORDS)


@st.composite
def small_puzzles(draw):
    length = draw(st.integers(1, 4))
    word = st.text("abz", min_size=length, max_size=length)
    words = draw(st.lists(word, min_size=draw(st.sampled_from([0, 8, 16])), max_size=30))
    end = draw(st.sampled_from([*words, draw(word)]))
    return puzzle(draw(word), end, words)


def diamonds(count):
    """A row of diamonds, which has 2**count shortest ladders."""
    word, words = "a" * 2 * count, []
    for at in range(0, 2 * count, 2):
        words += [word[:at] + pair + word[at + 2 :] for pair in ("ab", "ba", "bb")]
        word = words[-1]
    return puzzle("a" * 2 * count, word, words)
