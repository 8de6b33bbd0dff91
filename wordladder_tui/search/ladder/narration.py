"""What to say about a search: how it ended, or one frame of the animation."""

from collections.abc import Sequence

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import MOST_NAMED, series
from wordladder_tui.lesson.replay import Zoom
from wordladder_tui.problems.catalogue import problem_of
from wordladder_tui.problems.problem import Problem
from wordladder_tui.search.bfs import Side
from wordladder_tui.search.ladder.facts import facts_of
from wordladder_tui.search.ladder.frame import Candidates, Fate, LadderFrame
from wordladder_tui.search.ladder.puzzle import LadderPuzzle
from wordladder_tui.search.ladder.replay import Level, Node
from wordladder_tui.search.ladder.solution import Solution
from wordladder_tui.search.strategy import Strategy


def conclusion(puzzle: LadderPuzzle, solution: Solution) -> Phrase:
    """The result, or why there is no ladder."""
    problem = problem_of(puzzle)
    facts = facts_of(puzzle, solution)
    blocked = puzzle.begin if puzzle.graph.forbids(puzzle.begin) else puzzle.end
    return problem.say(f"search.{solution.obstacle or 'found'}", **facts, blocked=blocked)


def narrate(frame: LadderFrame) -> Phrase:
    replay, puzzle = frame.replay, frame.replay.puzzle
    problem = problem_of(puzzle)
    if frame.is_finished:
        return _walk_back(problem, frame) if replay.walk else _finish(problem, frame)
    if not frame.current:
        key = "search.seed_both" if replay.two_ended else "search.seed"
        return problem.say(key, begin=puzzle.begin, end=puzzle.end, level=puzzle.rules.first_level)
    if frame.zoom is Zoom.LETTER:
        return _letter(problem, frame, frame.current)
    if frame.zoom is Zoom.LEVEL:
        return _level(problem, frame, frame.current.level)
    return _word(problem, frame, frame.current)


def why_this_side(frame: LadderFrame) -> Phrase | None:
    """In a two-ended search, the reason that the growing side was chosen."""
    if not (frame.replay.two_ended and frame.current):
        return None
    puzzle, level = frame.replay.puzzle, frame.current.level
    mine, theirs = len(level.words), len(frame.newest(level.side.other).words)
    root = puzzle.end if level.side is Side.END else puzzle.begin
    key = "search.tie" if mine == theirs else "search.smaller"
    return problem_of(puzzle).say(key, root=root, mine=mine, theirs=theirs)


def code_marks(frame: LadderFrame) -> tuple[str, ...]:
    """The marks of the lines that the listed code is running in this frame."""
    if frame.walked:
        return ("walk",)
    if frame.is_finished:
        return {None: ("found",), "unreachable": ("none",)}.get(
            frame.replay.solution.obstacle, ("early",)
        )
    if not frame.current:
        return ("seed",)
    if frame.zoom is Zoom.LEVEL:
        return ("level", "next")
    if frame.zoom is Zoom.LETTER:
        candidates = frame.tried[-1]
        if candidates.having(Fate.NEW):
            return ("check", "enqueue", "parent")
        if _gains_parent(frame, [candidates]):
            return ("check", "parent")
        return ("check",) if candidates.outcomes else ("try",)
    return ("pop", "enqueue") if frame.replay.children(frame.current) else ("pop",)


def _growth(problem: Problem, number: int, source: Sequence[str], words: Sequence[str]) -> Phrase:
    if not words:
        return problem.say("search.dry", level=number - 1)
    if len(words) > MOST_NAMED:
        return problem.say("search.many", level=number, count=len(words), words=series(words[:2]))
    if len(source) > 2:
        return problem.say("search.level_is", level=number, words=series(words))
    key = "search.one" if len(words) == 1 else "search.several"
    return problem.say(key, level=number, source=series(source), words=series(words))


def _level(problem: Problem, frame: LadderFrame, level: Level) -> Phrase:
    grown = frame.replay.levels[level.side][level.depth + 1]
    return _growth(problem, grown.number, level.words, grown.words)


def _word(problem: Problem, frame: LadderFrame, current: Node) -> Phrase:
    number = current.level.number
    found = [child.word for child in frame.replay.children(current)]
    if found:
        said = problem.say("search.take", level=number, word=current.word, words=series(found))
    else:
        said = problem.say("search.take_nothing", level=number, word=current.word)
    if shared := _gains_parent(frame, frame.tried):
        return Phrase.joined([said, problem.say("search.another_parent", words=series(shared))])
    return said


def _gains_parent(frame: LadderFrame, tried: Sequence[Candidates]) -> list[str]:
    """Words of the next level that the current word reaches too, where all ladders are wanted."""
    replay, current = frame.replay, frame.current
    if not current or replay.puzzle.rules.returns != "ladders":
        return []
    grown = replay.levels[current.level.side][current.level.depth + 1]
    return [word for it in tried for word in it.having(Fate.SEEN) if word in grown.parents]


def _walk_back(problem: Problem, frame: LadderFrame) -> Phrase:
    replay = frame.replay
    facts = facts_of(replay.puzzle, replay.solution)
    if not frame.walked:
        return problem.say("search.begin_walk", **facts)
    parent, word = replay.solution.ladder[-1 - frame.walked :][:2]
    parents = replay.solution.layers[-frame.walked].parents[word]
    key = "search.walk_one" if len(parents) == 1 else "search.walk_several"
    step = problem.say(key, word=word, parent=parent, parents=series(parents))
    return Phrase.joined([step, problem.say("search.end_walk", **facts)]) if frame.is_last else step


def _letter(problem: Problem, frame: LadderFrame, current: Node) -> Phrase:
    candidates = frame.tried[-1]
    action = problem.say(
        "search.open_bucket" if frame.replay.strategy is Strategy.BUCKETS else "search.change",
        word=current.word,
        position=candidates.position + 1,
        pattern=candidates.pattern,
    )
    if candidates.emptied:
        result = problem.say("search.bucket_emptied")
    elif new := candidates.having(Fate.NEW):
        result = problem.say("search.enqueue", words=series(new))
    elif shared := _gains_parent(frame, [candidates]):
        result = problem.say("search.another_parent", words=series(shared))
    elif seen := candidates.having(Fate.SEEN):
        result = problem.say("search.all_seen", words=series(seen))
    else:
        result = problem.say("search.all_unlisted")
    if frame.replay.puzzle.rules.wraps(current.word[candidates.position]):
        return Phrase.joined([action, problem.say("search.wraps"), result])
    return Phrase.joined([action, result])


def _finish(problem: Problem, frame: LadderFrame) -> Phrase:
    replay = frame.replay
    puzzle, solution = replay.puzzle, replay.solution
    if solution.obstacle:
        return conclusion(puzzle, solution)
    facts = facts_of(puzzle, solution)
    if not replay.two_ended:
        return problem.say("search.arrive", **facts)
    near, far = (len(side) - 1 for side in replay.levels)
    meeting = series(solution.layers[-1].meeting)
    key = "search.meet_moves" if puzzle.rules.returns == "moves" else "search.meet"
    return problem.say(key, **facts, meeting=meeting, near=near, far=far, size=solution.length)


def sentence_for(frame: LadderFrame) -> Phrase:
    return Phrase.joined(filter(None, [why_this_side(frame), narrate(frame)]))
