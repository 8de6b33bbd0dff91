"""What the interviewer makes of one answer, with no mock around it."""

from typing import NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.script import Line, Stage
from wordladder_tui.practice.marking import checked_answer
from wordladder_tui.practice.mock.record import CLARIFY, FOLLOW_UP
from wordladder_tui.practice.mock.rubric import Misconception, Rubric, opening_follow_ups
from wordladder_tui.practice.questions import Topic, topics_in
from wordladder_tui.problems.problem import Problem


class Hearing(NamedTuple):
    covered: list[Line]
    missed: list[Line]
    """Of the lines that matter most."""
    wrong: list[tuple[Misconception, str]]
    """Each with the learner's words for it."""
    next_question: Phrase | None
    topics: list[Topic] | None = None
    """Only in the stage for questions."""


def hear_one_answer(problem: Problem, script: dict[str, Stage], stage: str, text: str) -> Hearing:
    if stage not in script:
        raise InputError("unknown_choice", name=stage, choices=", ".join(script))
    said = checked_answer(text)
    if stage == CLARIFY:
        topics = topics_in(said, problem, script[stage].lines)
        asked = [it.line for it in topics if it.line]
        unasked = [it for it in script[stage].lines if it.core and it not in asked]
        return Hearing(asked, unasked, [], None, topics)
    rubric = Rubric(problem, script, stage)
    heard = rubric.listen(said)
    covered = [it for it in rubric.expectations if it.line.id in heard.covered]
    missed = [it for it in rubric.expectations if it not in covered and (it.probes or it.line.core)]
    if stage == FOLLOW_UP:
        due = [it.deeper for it in covered] if covered else opening_follow_ups(problem)[:1]
        missed = [it for it in missed if it.line.id in due]
    wrong = [(rubric.misconceptions[name], words) for name, words in heard.wrong.items()]
    questions = [it.challenges[0] for it, _ in wrong]
    questions += [it.probes[0] for it in missed if it.probes and it.line.id not in heard.implied]
    next_question = next(iter(questions), None)
    return Hearing([it.line for it in covered], [it.line for it in missed], wrong, next_question)
