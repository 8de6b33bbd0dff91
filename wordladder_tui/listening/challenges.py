"""How the interviewer pushes back on a claim that the problem's facts do not bear out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.meaning.assertions import Kind
from wordladder_tui.meaning.facts import TIME, Facts, Way
from wordladder_tui.meaning.methods import methods


class Challenge(NamedTuple):
    id: str
    questions: tuple[Phrase, ...]
    """The smaller one last."""
    correction: Phrase | None
    """None where the claim is only doubted, and so is not held against the learner."""


def challenge_from_facts(name: str, facts: Facts, ways: Sequence[Way]) -> Challenge | None:
    """None for one that the content no longer has."""
    kind, _, subject = name.partition(".")
    listed = facts.unsound if kind == Kind.UNSOUND else facts.false if kind == Kind.FALSE else {}
    if known := listed.get(subject):
        return Challenge(name, (known.challenge,), known.correction)
    if kind == Kind.OPERATION and (operation := facts.operations.get(subject)):
        words = {"operation": operation.name, "cost": _written(operation.costs[0])}
        question = say("interview.ask_operation", **words)
        return Challenge(name, (question,), say("interview.operation_costs", **words))
    if kind == Kind.COST and facts.ways:
        way = (ways or facts.ways)[0]
        cost = _written((way.time if subject == TIME else way.space)[0])
        truth = say(f"interview.{subject}_is", method=methods()[way.methods[0]].title, cost=cost)
        return Challenge(name, (say(f"interview.ask_{subject}_again"),), truth)
    if kind == Kind.DOUBT:
        title = methods()[subject].title if subject in methods() else None
        question = say("interview.doubt_method", method=title) if title else say("interview.doubt")
        return Challenge(name, (question,), None)
    return None


def _written(formula: str) -> str:
    sized = re.sub(r"\b[a-z]\b", lambda letter: letter[0].upper(), formula)
    return f"O({sized.replace(' * ', '·').replace('^2', '²')})"
