import pytest

from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.voice.pronunciation import sentences_to_say
from wordladder_tui.voice.terms import terms_of


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("Try A to Z", "Try [[ˈeɪ]] to [[zˈiː]]"),
        ("A graph is a set", "A graph is a set"),
        ("It is O(N·L²)", "It is O of N times L squared"),
        ("I dequeue, then stop", "I [[dˌiːkjˈuː,]] then stop"),
        ("Dijkstra", "[[dˈaɪkstɹə]]"),
        ("h*t", "H star T"),
        ("0202 gives -1", "zero 2 zero 2 gives minus 1"),
        ("10,000 words", "10,000 words"),
        ("I pop (0,1) and (10, 2)", "I pop row 0 column 1 and row 10 column 2"),
        ("1 → 2 → 1", "1 to 2 to 1"),
        ("a → b → a", "[[ˈeɪ]] to b to [[ˈeɪ]]"),
        ("I add a to the order, as a letter", "I add [[ˈeɪ]] to the order, as a letter"),
        ("O(m·n) or O(V + E)", "O of m times n or O of V plus E"),
        ("[[b]] 中文", "b"),
    ],
)
def test_notation_is_said_as_a_person_would(written, said):
    assert sentences_to_say(written) == [said]


@pytest.mark.parametrize(
    ("heard", "meant"),
    [
        ("I pop the cue, and use a deck.", "I pop the queue, and use a deque."),
        ("the N-word is missing", "the endWord is missing"),
        ("I use DFS, the FS, D F S", "I use DFS, the FS, DFS"),
        ("I build a try, and a men heat", "I build a trie, and a min heap"),
        ("an in order traversal is oh of M times and", "an inorder traversal is O of M times N"),
        *[
            (it, it)
            for it in (
                "give it a try",
                "a deck in the heat",
                "Jean waited",
                "in order to",
                "start with a try",
                "m times in total",
                "It is all of N items",
            )
        ],
    ],
)
def test_only_known_mishearings_are_mended(heard, meant):
    assert terms_of(load_problem("word-ladder")).mended(heard) == meant


@pytest.mark.parametrize(
    ("plain", "prompted", "is_taken"),
    [
        ("I use a minutonic step.", "I use a monotonic stack.", True),
        ("I add memorization.", "I add memoization.", True),
        ("We fight this", "We fight DFS", False),
        ("It was", "It was O of N", False),
        ("I use DFS", "I use BFS", False),
        ("I use the FS", "I use BFS", False),
        ("a piney feed", "a binary feed", False),
    ],
)
def test_a_term_counts_only_where_the_sound_supports_it(spoken, plain, prompted, is_taken):
    from wordladder_tui.voice.synthesis import phonemes

    heard = terms_of(load_problem("daily-temperatures")).supported(plain, prompted, phonemes)
    assert heard == (prompted if is_taken else plain)


def test_the_prompt_has_the_problems_own_methods_right_and_wrong():
    prompt = terms_of(load_problem("two-sum")).prompt
    assert ["hash map" in prompt, "sliding window" in prompt, "BFS" in prompt] == [
        True,
        True,
        False,
    ]
