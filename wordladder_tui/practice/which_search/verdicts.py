"""What can be said for sure of each part of an answer. Only a method is ever called wrong."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.meaning.mentions import Mention, hear
from wordladder_tui.meaning.points import point
from wordladder_tui.meaning.vocabulary import vocabulary
from wordladder_tui.meaning.words import spoken_words
from wordladder_tui.practice.mock.gists import Span, Speech
from wordladder_tui.practice.which_search.catalog import Part, Scenario, methods

MOST_STRAYS_IN_A_REASON = 2
"""Nodes and edges get none, since one more word, such as "diagonal", makes another graph."""
_EXPLANATION = re.compile(r"\b(?:because|since)\b", re.I)
_HEDGE = re.compile(r"\bor\b|/", re.I)


class Assessment(NamedTuple):
    outcome: Outcome
    why: Phrase | None = None
    """Of a wrong method."""


def verdicts_on(scenario: Scenario, answers: Mapping[Part, str]) -> dict[Part, Assessment]:
    """Of the parts that were answered."""
    method = _method(scenario, answers.get(Part.METHOD, ""))

    def verdict(part: Part, said: str) -> Assessment:
        if part is Part.METHOD:
            return method
        # A true remark is no reason for a method that may be wrong.
        applies = part is not Part.REASON or method.outcome is Outcome.RIGHT
        is_right = applies and _matches(scenario, part, said)
        return Assessment(Outcome.RIGHT if is_right else Outcome.UNSURE)

    return {part: verdict(part, said) for part, said in answers.items() if said}


def _matches(scenario: Scenario, part: Part, text: str) -> bool:
    """Whether it makes the model's points, and adds little that the problem does not say."""
    nodes, edges, reason = scenario.nodes, scenario.edges, scenario.reason
    if part is Part.NODES:
        model, must, context = nodes, nodes.must, []
    elif part is Part.EDGES:
        model, must, context = edges, edges.must, [nodes.en, *nodes.must, scenario.text.en]
    else:
        model, must = reason, reason.must or methods().methods[scenario.method].because
        context = [edges.en, scenario.text.en, scenario.model(Part.METHOD).en]
    said, points = hear(text).mentions, [point(it) for it in must]
    if not (points and all(it.find(said) for it in points)):
        return False
    meant = [model.en, *(form.text for it in points for form in it.forms)]
    if any(_contradicts(it, _mentions(meant)) for it in said):
        return False
    strays = _strays(said, [*meant, *context, methods().harmless[part]])
    allowed = MOST_STRAYS_IN_A_REASON if part is Part.REASON else 0
    return len(strays) <= allowed and not any(map(_changes_the_claim, strays))


def _mentions(texts: Sequence[str]) -> list[Mention]:
    return [it for text in texts for it in hear(text.replace("/", ", ")).mentions]


def _contradicts(said: Mention, model: Sequence[Mention]) -> bool:
    """Such as "directed" for "undirected", or "the same" for "different"."""
    if alike := [it for it in model if it.means(said)]:
        return all(it.denied != said.denied for it in alike)
    known = vocabulary()
    # "Two nodes" is no rival of "a weight of one".
    is_count = known.is_quantity(said.senses)
    return not is_count and any(known.opposed(said.senses, it.senses) for it in model)


def _strays(said: Sequence[Mention], context: Sequence[str]) -> list[Mention]:
    """What the context does not say. Denying what it affirms counts, as does the reverse."""
    known = _mentions(context)
    return [it for it in said if not any(it.means(k) and it.denied == k.denied for k in known)]


def _changes_the_claim(stray: Mention) -> bool:
    return stray.denied or vocabulary().is_loud(stray.senses)


def _method(scenario: Scenario, text: str) -> Assessment:
    # "Dijkstra, because BFS ignores weights" chooses one method.
    speech = Speech(_EXPLANATION.split(text)[0], {})
    known = methods()
    named = {name: spans for name, it in known.methods.items() if (spans := speech.find(it.names))}
    spans = [span for it in named.values() for span in it]
    rest = [it for it in speech.mentions if not _is_within(it, spans)]
    chosen = set(named)
    if not _HEDGE.search(speech.text):
        chosen -= {used for name in named for used in known.methods[name].uses}
    if chosen and chosen <= set(scenario.right_methods):
        # "Not BFS" is no doubt about Dijkstra, but "does not work" is.
        rejected = [span for it in known.methods.values() for span in _denied(speech, it.names)]
        denies = any(it.denied and not _is_within(it, rejected) for it in rest)
        return Assessment(Outcome.UNSURE if denies or speech.find(known.doubts) else Outcome.RIGHT)
    # Any other word may describe a variant that works, as in "BFS that relaxes distances".
    # Not even a synonym will do: a queue is plain BFS, but a deque may be 0-1 BFS.
    added = {word for it in rest for word in spoken_words(speech.text[it.start : it.end])}
    is_bare = len(named) == 1 and added <= set(spoken_words(known.harmless[Part.METHOD]))
    if is_bare and (pitfall := scenario.wrong.get(min(named))):
        return Assessment(Outcome.WRONG, known.pitfalls[pitfall])
    return Assessment(Outcome.UNSURE)


def _denied(speech: Speech, names: str) -> list[Span]:
    return speech.find("|".join(f"not {form}" for form in names.split("|")))


def _is_within(mention: Mention, spans: Sequence[Span]) -> bool:
    return any(mention.start < it.end and it.start < mention.end for it in spans)
