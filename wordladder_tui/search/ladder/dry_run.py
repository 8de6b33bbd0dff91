"""A whole search as a candidate traces it aloud, one line for each level."""

from collections.abc import Iterator, Mapping, Sequence

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import MOST_NAMED, say, series
from wordladder_tui.lesson.replay import Sentence
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.search.ladder.facts import facts_of
from wordladder_tui.search.ladder.narration import conclusion
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.solution import Solution

# A longer dry run keeps its opening and its close, and sums up the middle.
OPENING_LEVELS, CLOSING_LEVELS = 7, 2
STEPS_BACK = 4

# How many words one line can name and still be said in a breath.
MOST_LISTED, MOST_IN_A_LEVEL, MOST_ON_PATHS = 10, 6, 16


def dry_run(puzzle: LadderPuzzle, solution: Solution) -> Iterator[Sentence]:
    problem = problem_of(puzzle)
    facts = facts_of(puzzle, solution)
    yield Sentence("input", _input(puzzle), 0)
    yield from _levels(puzzle, solution)
    if solution.length == 1:
        result = problem.say("trace.already_there", **facts)
    elif solution.length and puzzle.rules.returns == "ladders":
        yield Sentence("stop", problem.say("search.begin_walk", **facts))
        yield from _walk_back(puzzle, solution)
        result = problem.say("search.end_walk", **facts)
    else:
        result = conclusion(puzzle, solution)
    yield Sentence("result", result)


def _input(puzzle: LadderPuzzle) -> Phrase:
    problem = problem_of(puzzle)
    if words := list(dict.fromkeys(puzzle.words)):
        listed = problem.say("trace.listed", words=series(words, MOST_LISTED))
    else:
        listed = problem.say("trace.none_listed")
    return Phrase.joined([say("trace.opening", begin=puzzle.begin, end=puzzle.end), listed])


def _levels(puzzle: LadderPuzzle, solution: Solution) -> Iterator[Sentence]:
    first = puzzle.rules.first_level
    middle = range(OPENING_LEVELS, len(solution.layers) - CLOSING_LEVELS)
    for depth in range(len(solution.layers)):
        if depth == 0:
            text = say("search.seed", begin=puzzle.begin, level=first)
        elif depth not in middle or len(middle) == 1:
            text = _level(puzzle, solution, depth)
        elif depth == middle[-1]:
            text = say("trace.same_again", first=middle[0] + first, last=depth + first)
        else:
            continue
        yield Sentence(f"level-{depth}", text, depth)


def _level(puzzle: LadderPuzzle, solution: Solution, depth: int) -> Phrase:
    """What left the queue, what it holds now, and what was kept out of it."""
    problem, layer = problem_of(puzzle), solution.layers[depth]
    popped, queued = list(solution.layers[depth - 1].parents), list(layer.parents)
    level = depth + puzzle.rules.first_level
    if len(popped) == 1 or (len(popped) == 2 and len(popped + queued) <= MOST_IN_A_LEVEL):
        pop = say("trace.pop", words=series(popped))
    else:
        pop = say("trace.pop_level")
    if not queued:
        queue = problem.say("trace.empty_queue")
    elif len(queued) <= MOST_NAMED:
        queue = say("trace.queue", words=series(queued), level=level)
    else:
        word = (layer.meeting or queued)[0]
        queue = problem.say("trace.long_queue", count=len(queued), word=word, level=level)
    return Phrase.joined(filter(None, [pop, queue, _skipped(puzzle, solution, depth)]))


def _skipped(puzzle: LadderPuzzle, solution: Solution, depth: int) -> Phrase | None:
    """A line has room for one reason, and a dead end is the rarer one."""
    graph, popped = puzzle.graph, solution.layers[depth - 1].parents

    def tried() -> Iterator[str]:
        for word in popped:
            for position in range(len(word)):
                yield from graph.candidates(word, position)

    # A visited neighbor is in the popped level or the one before, which makes the clearer example.
    visited = (
        word
        for layer in solution.layers[max(depth - 2, 0) : depth]
        for word in tried()
        if word in layer.parents and word in graph.allowed
    )
    dead_ends = filter(graph.forbids, tried() if puzzle.rules.list_forbids else ())
    for words, one, several in [
        (dead_ends, "trace.dead_end", "trace.several_dead_ends"),
        (visited, "trace.visited", "trace.several_visited"),
    ]:
        if example := next(words, None):
            key = several if any(word != example for word in words) else one
            return problem_of(puzzle).say(key, word=example)
    return None


def _walk_back(puzzle: LadderPuzzle, solution: Solution) -> Iterator[Sentence]:
    words = [puzzle.end]
    for step, layer in enumerate(reversed(solution.layers[1:]), 1):
        if step > STEPS_BACK:
            yield Sentence(f"back-{step}", say("trace.keep_walking", begin=puzzle.begin))
            break
        parents = {word: layer.parents[word] for word in words}
        yield Sentence(f"back-{step}", _parents(parents))
        words = _all_of(parents)
    if solution.length <= MOST_ON_PATHS:
        yield Sentence("paths", _paths(solution))


def _parents(parents: Mapping[str, Sequence[str]]) -> Phrase:
    """Two words with different parents get a sentence each. More are named together."""
    together = _all_of(parents)
    if len(parents) == 2 and len(together) > 1:
        return Phrase.joined(_parents({word: own}) for word, own in parents.items())
    key = "trace.parent" if len(together) == 1 else "trace.parents"
    return say(key, words=series(list(parents)), parents=series(together))


def _all_of(parents: Mapping[str, Sequence[str]]) -> list[str]:
    return list(dict.fromkeys(parent for own in parents.values() for parent in own))


def _paths(solution: Solution) -> Phrase:
    if solution.count == 1:
        keys = ["trace.only_path"]
    elif solution.count == 2 and 2 * solution.length <= MOST_ON_PATHS:
        keys = ["trace.one_path", "trace.other_path"]
    else:
        keys = ["trace.one_path"]
    return Phrase.joined(
        say(key, words=Phrase(", ".join(path), "、".join(path)))
        for key, path in zip(keys, solution.ladders(), strict=False)
    )
