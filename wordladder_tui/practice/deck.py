"""The lines to learn, as cards."""

from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from wordladder_tui.base.strings import say
from wordladder_tui.lesson.about import about_stage
from wordladder_tui.lesson.facts import facts_of
from wordladder_tui.lesson.frames import SpeechFrame, frames
from wordladder_tui.lesson.script import DRY_RUN, IN_FRAMES, Line, Stage, Wording, script_of
from wordladder_tui.lesson.wordings import in_own_words, reworded
from wordladder_tui.listening.rubric import RETELLING
from wordladder_tui.meaning.claim import Claim
from wordladder_tui.practice.schedule import Memory
from wordladder_tui.problems.catalogue import FIRST_PROBLEM, load_problem
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import Problem


class Card(NamedTuple):
    id: str
    problem: Problem
    stage: Stage
    line: Line | None
    """None for a retelling, and for a dry run, which has a fresh puzzle each time."""
    carries_over: bool = False
    """Whether it serves in any interview, as a frame does, or the learner added it."""

    @property
    def core(self) -> bool:
        return self.carries_over or self.line is None or self.line.core


def card_of(line: Line) -> str:
    """The id of the card that it is drilled as."""
    if line.frame:
        return frames()[line.frame].card_id
    return line.id.rpartition(".")[0] if line.stage == DRY_RUN else line.id


def deck_of(
    problems: Sequence[Problem],
    written_in: CodeLanguage,
    wordings: Sequence[Wording] = (),
    solved: Sequence[str] = (),
    memories: Mapping[str, Memory] = {},
    slips: Stage | None = None,
) -> list[Card]:
    """Own lines and slips, the frames, and then the scripts. A shared line comes once."""
    lines = [
        Card(card_of(line), problem, stage, line)
        for problem in problems
        for stage in in_own_words(script_of(problem, written_in), problem, wordings).values()
        for line in (stage.lines if stage.drilled else ())
    ]
    about, first = about_stage(wordings), load_problem(FIRST_PROBLEM)
    added = [card for card in lines if card.line and card.line.own and card.line.own.added_to]
    own = [*(Card(line.id, first, about, line) for line in about.lines), *added]
    cards = {card.id: card._replace(carries_over=True) for card in own}
    for card_id, own_slips in groupby(slips.lines if slips else (), lambda line: line.id):
        turns, memory = [*own_slips], memories.get(card_id)
        line = turns[(memory.ratings if memory else 0) % len(turns)]
        cards[card_id] = Card(card_id, first, slips or about, line, carries_over=True)
    for frame in frames().values():
        fitting = [card for card in lines if card.id == frame.card_id]
        if not frame.line:
            stage = script_of(first, written_in)[IN_FRAMES]
            example = Card(frame.card_id, first, stage, _example(frame, first, wordings))
            fills = [card._replace(stage=stage) for card in fitting if card.problem.id in solved]
            fitting = [_next_fill(fills, example, memories.get(frame.card_id))]
        cards |= {card.id: card._replace(carries_over=True) for card in fitting[:1]}
    for card in lines:
        cards.setdefault(card.id, card._replace(line=None) if card.stage.id == DRY_RUN else card)
    retellings = (retelling_card(problem) for problem in problems if problem.id in solved)
    return [*cards.values(), *retellings]


def retelling_card(problem: Problem) -> Card:
    stage = Stage(RETELLING, say("retell.name"), say("rehearse.how_retelling"), 0, ())
    return Card(f"{RETELLING}/{problem.id}", problem, stage, None)


def without_spoilers(
    deck: Sequence[Card], allowed: Collection[str], memories: Mapping[str, Memory]
) -> list[Card]:
    """A problem's own lines wait until it is `allowed`, unless the learner is drilling them."""
    rated = {card for card, memory in memories.items() if memory.was_rated}
    return [it for it in deck if it.carries_over or it.problem.id in allowed or it.id in rated]


def _next_fill(fills: Sequence[Card], example: Card, memory: Memory | None) -> Card:
    """Each review takes the next solved problem. The example makes up for having too few."""
    by_problem: dict[str, list[Card]] = {}
    for card in fills:
        by_problem.setdefault(card.problem.id, []).append(card)
    turns = [*by_problem.values(), *[[example]] * (len(by_problem) < 2)]
    rounds, turn = divmod(memory.ratings if memory else 0, len(turns))
    return turns[turn][rounds % len(turns[turn])]


def _example(frame: SpeechFrame, problem: Problem, wordings: Sequence[Wording]) -> Line:
    assert frame.example
    claim = Claim((frame.example.en,), keys=tuple(frame.fixed_parts), terms=facts_of(problem).terms)
    line = Line(frame.card_id, IN_FRAMES, frame.example, claim, frame=frame.name)
    return next((reworded(line, own) for own in wordings if own.line == line.id), line)
