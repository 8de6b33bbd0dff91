"""What can be said for sure of each part of an answer. Only a method is ever called wrong."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.meaning.check import Outcome
from wordladder_tui.meaning.gists import Speech
from wordladder_tui.meaning.mentions import Mention, hear
from wordladder_tui.meaning.methods import Naming, methods, methods_chosen, methods_named
from wordladder_tui.meaning.points import point
from wordladder_tui.meaning.vocabulary import vocabulary
from wordladder_tui.meaning.words import spoken_words
from wordladder_tui.practice.which_pattern.catalog import Part, Scenario, reasons

MOST_STRAYS_IN_A_REASON = 2
"""Nodes and edges get none, since one more word, such as "diagonal", makes another graph."""
_EXPLANATION = re.compile(r"\b(?:because|since)\b", re.I)
_STRUCTURES = ("queue", "stack", "hash set", "hash map", "recursion", "sorting")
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
    model, context = scenario.answers[part], [scenario.text.en]
    must = model.must
    if part is Part.NODES:
        context = []
    elif part is Part.EDGES:
        context += [scenario.answers[Part.NODES].en, *scenario.answers[Part.NODES].must]
    else:
        must = must or reasons().because.get(scenario.method, ())
        context += [scenario.model(Part.METHOD).en, scenario.edges.en if scenario.edges else ""]
    said, points = hear(text).mentions, [point(it) for it in must]
    if not (points and all(it.find(said) for it in points)):
        return False
    meant = [model.en, *(form.text for it in points for form in it.forms)]
    if any(_contradicts(it, _mentions(meant)) for it in said):
        return False
    strays = _strays(said, [*meant, *context, reasons().harmless[part]])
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
    namings, named = methods_named(speech.text), methods_chosen(speech.text)
    rest = [mention for mention in speech.mentions if not _is_within(mention, namings)]
    chosen, right = set(named), set(scenario.right_methods)
    if "dynamic programming" in right:
        right.add("memoization")
    if not _HEDGE.search(speech.text):
        chosen -= {used for name in named for used in methods()[name].uses}
        # "BFS with a queue" is BFS, but "BFS with a deque" may be 0-1 BFS.
        chosen -= {name for name in named[1:] if name in _STRUCTURES and "deque" not in text}
    if chosen and chosen <= right:
        is_doubted = any(mention.denied for mention in rest) or speech.find(reasons().doubts)
        return Assessment(Outcome.UNSURE if is_doubted else Outcome.RIGHT)
    # Any other word may describe a variant that works, as in "BFS that relaxes distances".
    added = {word for each in rest for word in spoken_words(speech.text[each.start : each.end])}
    is_bare = len(chosen) == 1 and added <= set(spoken_words(reasons().harmless[Part.METHOD]))
    if is_bare and (pitfall := scenario.wrong.get(min(chosen))):
        return Assessment(Outcome.WRONG, reasons().pitfalls[pitfall])
    return Assessment(Outcome.UNSURE)


def _is_within(mention: Mention, namings: Sequence[Naming]) -> bool:
    return any(mention.start < naming.end and naming.start < mention.end for naming in namings)
