"""What the interviewer makes of one answer, with no mock around it."""

from typing import NamedTuple

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.lesson.script import CLARIFY, FOLLOW_UP, Line, Stage
from wordladder_tui.listening.challenges import Challenge
from wordladder_tui.listening.rubric import Rubric
from wordladder_tui.listening.topics import Topic, topics_in
from wordladder_tui.practice.marking import checked_answer
from wordladder_tui.problems.problem import Problem


class Appraisal(NamedTuple):
    covered: list[Line]
    missed: list[Line]
    """Of the lines that matter most."""
    wrong: list[tuple[Challenge, str]]
    """Each with the learner's words for it."""
    next_question: Phrase | None
    topics: list[Topic] | None = None
    """Only in the stage for questions."""


def hear_one_answer(problem: Problem, script: dict[str, Stage], stage: str, text: str) -> Appraisal:
    if stage not in script:
        raise InputError("unknown_choice", name=stage, choices=", ".join(script))
    said = checked_answer(text)
    if stage == CLARIFY:
        topics = topics_in(said, problem, script[stage].lines)
        asked = [it.line for it in topics if it.line]
        unasked = [it for it in script[stage].lines if it.core and it not in asked]
        return Appraisal(asked, unasked, [], None, topics)
    rubric = Rubric(problem, script, stage)
    heard = rubric.listen(said)
    covered = [point for point in rubric.expectations if point.line.id in heard.covered]
    wanted = (point for point in rubric.expectations if point.probes or point.line.core)
    missed = [point for point in wanted if point not in covered]
    if stage == FOLLOW_UP:
        due = [point.deeper for point in covered] if covered else [*rubric.opening_follow_ups[:1]]
        missed = [point for point in missed if point.line.id in due]
    challenges = [
        (c, words) for name, words in heard.wrong.items() if (c := rubric.challenge(name))
    ]
    questions = [challenge.questions[0] for challenge, _ in challenges]
    questions += [p.probes[0] for p in missed if p.probes and p.line.id not in heard.implied]
    wrong = [(challenge, words) for challenge, words in challenges if challenge.correction]
    lines = [[point.line for point in points] for points in (covered, missed)]
    return Appraisal(lines[0], lines[1], wrong, next(iter(questions), None))
