"""The only grounds for calling a sentence wrong: a fact that was parsed, and that conflicts."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordladder_tui.meaning.costs import costs_in
from wordladder_tui.meaning.mentions import Mention, Parsed
from wordladder_tui.meaning.methods import Naming, are_akin, methods, methods_named
from wordladder_tui.meaning.vocabulary import vocabulary


class Conflict(NamedTuple):
    said: str
    meant: str


def conflicts(wordings: Sequence[Parsed], said: Parsed) -> Iterator[Conflict]:
    """Each is something of the first wording's that is gone, and a rival in its place."""
    yield from _of_cost(wordings, said.text)
    yield from _of_method(wordings, said.text)
    model = wordings[0]
    for meant in (mention for mention in model.mentions if not said.has(mention)):
        for rival in said.mentions:
            is_new = not any(wording.has(rival) for wording in wordings)
            if (
                is_new
                and _are_rivals(rival, meant, said)
                and _in_one_place(rival, said, meant, model)
            ):
                yield Conflict(said.quote([rival]), model.quote([meant]))


def _of_cost(wordings: Sequence[Parsed], text: str) -> Iterator[Conflict]:
    model, theirs = wordings[0].text, costs_in(text)
    known = [cost.formula for wording in wordings for cost in costs_in(wording.text)]
    for meant in costs_in(model):
        if all(cost.formula.differs_from(meant.formula) for cost in theirs):
            for cost in theirs:
                if not cost.is_bare and all(map(cost.formula.differs_from, known)):
                    yield Conflict(text[cost.start : cost.end], model[meant.start : meant.end])


def _of_method(wordings: Sequence[Parsed], text: str) -> Iterator[Conflict]:
    def is_among(naming: Naming, others: Sequence[Naming]) -> bool:
        return any(are_akin(naming.method, other.method) for other in others)

    def is_firm(naming: Naming) -> bool:
        return not (naming.is_turned_down or methods()[naming.method].is_general)

    model, theirs = wordings[0].text, methods_named(text)
    known = [naming for wording in wordings for naming in methods_named(wording.text)]
    for meant in filter(is_firm, methods_named(model)):
        for naming in filter(is_firm, () if is_among(meant, theirs) else theirs):
            if not is_among(naming, known):
                yield Conflict(text[naming.start : naming.end], model[meant.start : meant.end])


def _are_rivals(rival: Mention, meant: Mention, said: Parsed) -> bool:
    """Two numbers, or two directions. "One" may be an article, and "minus one" a verb."""
    is_one = said.text[rival.start : rival.end].lower() == "one"
    is_one |= rival.senses == {"-1"} and meant.senses == {"1"}
    are_affirmed = rival.negation is None and meant.negation is None
    return are_affirmed and not is_one and vocabulary().conflict(rival.senses, meant.senses)


def _in_one_place(rival: Mention, said: Parsed, meant: Mention, model: Parsed) -> bool:
    """With the same on both sides or, for a number, before the same thing that it counts."""

    def fits(step: int) -> bool:
        ours = model.mentions[meant.place + step :][:1] if meant.place + step >= 0 else ()
        theirs = said.mentions[rival.place + step :][:1] if rival.place + step >= 0 else ()
        return len(ours) == len(theirs) and all(map(Mention.means, ours, theirs))

    counts_the_same = rival.is_a_number and rival.place + 1 < len(said.mentions) and fits(1)
    return counts_the_same or (fits(-1) and fits(1))
