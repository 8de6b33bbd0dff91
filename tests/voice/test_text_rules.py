import pytest
from wordladder_tui.voice.mishearings import mended

from wordladder_tui.voice.pronunciation import sentences_to_say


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
        ("I pop the cue, a deck.", "I pop the queue, a deque."),
        ("the N-word is missing", "the end word is missing"),
        ("I use DFS, the FS, D F S", "I use DFS, the FS, DFS"),
        ("a rescued decker", "a rescued decker"),
    ],
)
def test_only_known_mishearings_are_mended(heard, meant):
    assert mended(heard) == meant
