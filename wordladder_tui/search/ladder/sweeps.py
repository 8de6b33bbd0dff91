"""Small inputs in their thousands, for the mistakes that nobody has thought of."""

from collections.abc import Iterator, Sequence
from itertools import combinations, product

from wordladder_tui.search.ladder import shapes
from wordladder_tui.search.ladder.graph import differences
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.shapes import Sketch
from wordladder_tui.search.ladder.solver import solve_puzzle

Puzzles = Iterator[LadderPuzzle]


def every_list(sketch: Sketch, size: int) -> Puzzles:
    """Every list, with every end, in a space of this many words: 8 is a cube, and 9 is 3 by 3."""
    begin, *others = _space(sketch, *((3, 2) if size == 8 else (2, 3)))
    sketch.begin = begin
    # Ends at the same distance are the same puzzle, turned round.
    for end in {len(differences(begin, it)): it for it in others}.values():
        for count in range(1, len(others) + 1):
            yield from (sketch.puzzle(end, it) for it in combinations(others, count))


def ring(sketch: Sketch, size: int) -> Puzzles:
    """Ways round of unlike lengths, from each word to those that are farther than they look.

    A search that is led by an estimate takes the long way on some of them.
    """
    random = sketch.random
    space = _space(sketch, random.randint(3, min(sketch.length, 5)), random.randint(3, 4))
    while not (words := _closed_walk(sketch, space, size)):
        pass
    for begin, end in product(words, repeat=2):
        sketch.begin = begin
        puzzle = sketch.puzzle(end, words)
        if solve_puzzle(puzzle).length - 1 > len(differences(begin, end)):
            yield puzzle


def every_way_out(sketch: Sketch, _: int) -> Puzzles:
    """For a list that forbids: a near end, with each set of the start's neighbours barred."""
    rules, begin = sketch.rules, sketch.begin
    exits = LadderPuzzle(rules, begin, begin, ()).graph.by_letter_swap(begin)
    for count in range(1, len(exits) + 1):
        for barred in combinations(exits, count):
            while (end := sketch.moved(sketch.moved(begin))) == begin:
                pass
            yield LadderPuzzle(rules, begin, end, barred)


def every_turn(sketch: Sketch, _: int) -> Puzzles:
    """For a list that forbids: each letter at each position, with its neighbours barred in turn."""
    rules, begin = sketch.rules, sketch.begin
    for at, letter in product(range(sketch.length), rules.alphabet[1:]):
        for other in rules.moves[letter]:
            end, barred = (begin[:at] + it + begin[at + 1 :] for it in (letter, other))
            yield LadderPuzzle(rules, begin, end, (barred,))


def _space(sketch: Sketch, positions: int, letters: int) -> list[str]:
    """All the words that differ from the begin at a few positions, by a few letters."""
    varied = sketch.random.sample(range(sketch.length), positions)
    alphabet = sketch.random.sample(sketch.rules.alphabet, letters)
    choices = (alphabet if at in varied else it for at, it in enumerate(sketch.begin))
    return [*map("".join, product(*choices))]


def _closed_walk(sketch: Sketch, space: Sequence[str], size: int) -> list[str] | None:
    """One that seldom touches itself. None if it does not close."""
    random = sketch.random
    words = [random.choice(space)]
    letters = [sorted({*it}) for it in zip(*space, strict=True)]
    for _ in range(20 * size):
        at = random.randrange(sketch.length)
        word = words[-1][:at] + random.choice(letters[at]) + words[-1][at + 1 :]
        if word not in words:
            touched = [it for it in words[:-1] if len(differences(it, word)) == 1]
            if len(words) >= size - 2 and words[0] in touched:
                return [*words, word]
            if len(words) == size - 1:
                return None
            if not touched or random.random() < 0.1:
                words.append(word)
    return None


SHAPES = shapes.SHAPES | {it.__name__: it for it in (every_list, ring, every_way_out, every_turn)}
