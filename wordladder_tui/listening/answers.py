"""What a function returns, as it is told aloud. A problem may have its answers counted."""

import json

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.text import printable
from wordladder_tui.meaning.values import value_said
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Answer


def as_told(problem: Problem, answer: Answer) -> Answer:
    return len(answer) if problem.file.told_as_count and isinstance(answer, list) else answer


def in_words(problem: Problem, told: Answer) -> Phrase:
    if problem.file.told_as_count and type(told) is int:
        return problem.say("search.ladders" if told else "search.no_ladders", count=told)
    return Phrase.same(printable(json.dumps(told, ensure_ascii=False), 80))


def guesses_in(problem: Problem, text: str, like: Answer, given: str = "") -> list[Answer]:
    """One, or none if no answer can be made out."""
    guesses = value_said(text, like, given)
    is_none = guesses == [None] or text.strip() == "[]"
    return [0] if problem.file.told_as_count and is_none else guesses
