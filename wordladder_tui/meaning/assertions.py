"""What an answer asserts about method and cost, held against a problem's facts."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from wordladder_tui.meaning.costs import Cost, costs_in
from wordladder_tui.meaning.facts import ROLES, SPACE, TIME, Facts, Keys, Way
from wordladder_tui.meaning.formulas import Formula, formula_of
from wordladder_tui.meaning.methods import (
    BRUTE_FORCE,
    are_akin,
    methods,
    methods_chosen,
    methods_named,
)
from wordladder_tui.meaning.questions import sentences_in, stems_of


def _any_of(words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{words})\b", re.I)


_CLAUSE_BREAK = re.compile(
    r"[,;:]|\b(?:because|since|so|but|while|then|as|where|for(?= the))\b", re.I
)
_NO_SUBJECT = re.compile(
    r"\W*(?:(?:so|and|then|it|that|this|is|s|i|think|will|would|be|takes?|just|only|also)\W+)*",
    re.I,
)
_ROLE = _any_of(
    r"(?P<space>space|memory|(?:call|recursion) stack)"
    r"|(?<!one )(?<!each )(?<!every )time|runtime"
)
_WHOLE = _any_of("total|overall|whole|altogether|complexity|solution|algorithm|version|approach")
_PART = _any_of(
    r"each|per|every|part|pass is|phase|step"
    r"|build\w*|look ?ups?|insert\w*|push\w*|pop\w*|after|check\w*"
    r"|depth|deep|output|result|not|than|from|almost|nearly|average|best case|balanced"
)
_DENIAL = re.compile(r"(?i)(?:\bnot|n't|rather than|instead of) (?:just |only )?$")
_MANY = _any_of(r"all (?:the )?\w+s|every (?:pair|substring|subarray)")
_LOOPS = _any_of("loops?")
_SUPPOSED = _any_of("if|would|without|instead|with (?:just|only)|could|might|may")
_REJECTED = _any_of(
    r"wrong|fails?|tempting|mistake|bug|trap|however|but|instead|breaks?|collid\w+|collision"
    r"|(?:not|n't|cannot) (?:\w+ )?(?:work|enough|true|correct|right|just|only|always|guarantee\w*)"
    r"|(?:doesn|don|won|isn|can)'t (?:\w+ )?(?:work|enough|true|just|only|always|guarantee\w*)"
    r"|(?:i|we) (?:do not|don't|won't|can't|cannot) use"
)
_SWEEPING = _any_of(
    r"always (?:the (?:answer|best|shortest|same|min\w*|max\w*)"
    r"|gives?|finds?|works?|be|correct|enough|valid|optimal)"
    r"|works? (?:for|on|with) any|works? even|(?:doesn't|does not|don't) matter|is enough to"
    r"|(?:for|on|with) any (?:input|shape|order|case|graph|tree|set)|(?:finds?|gives?(?: me)?) all"
    r"|(?:with no|without any) change|(?:don't|do not) need to search"
    r"|no search\w* (?:is )?need(?:ed)?|no need to (?:search|see|check)"
    r"|must be (?:the )?(?:valid|shortest|correct|optimal|answer)"
)
_NO_SORTING = _any_of(r"(?:don't|do not|no) need to sort|no sort\w* (?:is )?need(?:ed)?")


class Kind(StrEnum):
    """Of a challenge. Its id is the kind, a dot and the subject."""

    COST = "cost"
    OPERATION = "operation"
    UNSOUND = "unsound"
    FALSE = "false"
    DOUBT = "doubt"
    """Worth a question, but not known to be false."""


@dataclass
class Assertions:
    methods: list[str] = field(default_factory=list)
    """Those chosen that belong to a sound way."""
    costs: dict[str, str] = field(default_factory=dict)
    """For time and for space, the sentence that gave a cost for the whole solution."""
    right_costs: set[str] = field(default_factory=set)
    challenges: dict[str, str] = field(default_factory=dict)
    """By id, the sentence to challenge."""


def assertions_in(
    text: str, facts: Facts, ways: Sequence[Way] = (), *, role: str | None = None
) -> Assertions:
    """`ways` are those that the learner is known to follow. `role` is the cost asked for."""
    found, sound = Assertions(), facts.sound_methods
    # A question asserts nothing.
    text = " ".join(sentence for sentence in sentences_in(text) if not sentence.endswith("?"))
    own = ways
    for sentence in sentences_in(text):
        chosen = methods_chosen(sentence)
        best = facts.best_way_among(chosen)
        meant = [*found.methods, *chosen, *(best.methods[:1] if best else ())]
        found.methods = [method for method in dict.fromkeys(meant) if method in sound]
        named = _ways_named(sentence, facts, ways)
        if _is_a_comparison(sentence, named, own):
            aside = Assertions()
            _weigh_costs(aside, sentence, facts, named, role)
            found.challenges |= aside.challenges
        else:
            _weigh_costs(found, sentence, facts, named or ways, role)
        ways = [*named, *own] if named else ways
    found.challenges |= _false_claims(text, facts)
    # One sentence gets one challenge.
    firsts = {words: name for name, words in reversed(found.challenges.items())}
    found.challenges = {
        name: words for name, words in found.challenges.items() if firsts[words] == name
    }
    if not found.challenges and facts.ways:
        found.challenges |= _doubts(text, found.methods, facts.ways[0])
    return found


def _ways_named(sentence: str, facts: Facts, so_far: Sequence[Way]) -> list[Way]:
    chosen = methods_chosen(sentence)
    refused = {naming.method for naming in methods_named(sentence)} - {*chosen}
    named = [way for way in facts.ways_with(chosen) if way.methods[0] not in refused]
    if BRUTE_FORCE in chosen and BRUTE_FORCE not in methods_chosen(_LOOPS.sub("", sentence)):
        # A fast way can have nested loops too.
        named += so_far or [way for way in facts.ways[:1] if way.growth >= (2, 0)]
    return named


def _is_a_comparison(sentence: str, named: Sequence[Way], own: Sequence[Way]) -> bool:
    """Whether it is about a way that they do not follow, so that its costs are not theirs."""
    if not (named and own) or any(way in own for way in named):
        return False
    slowest = max(way.growth for way in own)
    is_slower = all(way.growth > slowest for way in named)
    return is_slower or bool(_SUPPOSED.search(sentence))


def _weigh_costs(
    found: Assertions, sentence: str, facts: Facts, ways: Sequence[Way], asked: str | None
) -> None:
    chosen = methods_chosen(sentence)
    costs = [cost for cost in costs_in(sentence) if not _DENIAL.search(sentence[: cost.start])]
    is_supposed = bool(_SUPPOSED.search(sentence))
    if len(chosen) > 1 and (is_supposed or len(costs) > 1 or _REJECTED.search(sentence)):
        ways = [way for way in facts.ways if {*way.methods} & {*chosen}]
    for cost in costs:
        start, end = _clause_around(sentence, cost)
        clause, roles = sentence[start:end], _roles_of(sentence, cost, start, end)
        is_a_reply = bool(
            asked and len(costs) == 1 and _NO_SUBJECT.fullmatch(sentence[start : cost.start])
        )
        is_whole = _is_whole(sentence, cost, start, end, bool(roles) or is_a_reply)
        if not is_whole:
            is_of_many = BRUTE_FORCE in chosen or _MANY.search(clause)
            if not (SPACE in roles or is_of_many or _REJECTED.search(clause)):
                misjudged = _operations(clause if len(costs) > 1 else sentence, cost, facts)
                found.challenges |= dict.fromkeys(misjudged, sentence)
            continue
        for role in roles or [asked or TIME]:
            known = [formula for way in ways or facts.ways for formula in way.costs(role)]
            found.costs[role] = sentence
            # With no method named, only the reference's cost is surely what they mean.
            right = [formula for way in ways or facts.ways[:1] for formula in way.costs(role)]
            if any(map(cost.formula.is_same_as, _in_its_letters(cost.formula, right) or right)):
                found.right_costs.add(role)
                found.challenges.pop(f"{Kind.COST}.{role}", None)
            elif _conflicts(cost.formula, known) and not (is_supposed and not chosen):
                # Any other cost in the sentence may be right.
                words = clause.strip(" ,;:") if len(costs) > 1 else sentence
                found.challenges[f"{Kind.COST}.{role}"] = words


def _operations(clause: str, cost: Cost, facts: Facts) -> Iterator[str]:
    """Those that it gives a cost which they do not have."""
    for name, operation in facts.operations.items():
        costs = [*map(formula_of, operation.costs)]
        if _says(clause, operation.keys, operation.unless) and _conflicts(cost.formula, costs):
            yield f"{Kind.OPERATION}.{name}"


def _in_its_letters(said: Formula, known: Sequence[Formula]) -> list[Formula]:
    """On a grid, O(m + n) is to be held against O(m·n), and is no O(V + E)."""
    return [formula for formula in known if said.sizes[1:] and formula.sizes == said.sizes]


def _conflicts(said: Formula, known: Sequence[Formula]) -> bool:
    return bool(known) and all(said.differs_from(formula) for formula in known)


def _clause_around(sentence: str, cost: Cost) -> tuple[int, int]:
    """Two costs never share one."""
    costs = costs_in(sentence)
    breaks = [
        match.start()
        for match in re.finditer(rf"{_CLAUSE_BREAK.pattern}|\b(?:and|plus|with)\b", sentence, re.I)
        if not any(each.start <= match.start() < each.end for each in costs)
        and (_CLAUSE_BREAK.match(match[0]) or costs[0].end <= match.start() < costs[-1].start)
    ]
    before = max((place for place in breaks if place < cost.start), default=0)
    return before, min((place for place in breaks if place >= cost.end), default=len(sentence))


def _roles_of(sentence: str, cost: Cost, start: int, end: int) -> list[str]:
    cues = _ROLE.finditer(sentence[start : cost.start] + " " + sentence[cost.end : end])
    named = {SPACE if cue["space"] else TIME for cue in cues}
    return [role for role in ROLES if role in named]


def _is_whole(sentence: str, cost: Cost, start: int, end: int, has_a_role: bool) -> bool:
    """Whether it is given as the cost of the solution, and not of one part."""
    clause = sentence[start : cost.start] + " " + sentence[cost.end : end]
    if not cost.formula.terms and cost.is_bare:
        return False
    if _WHOLE.search(clause) and not re.search(r"(?i)\b(?:not|than|from|output)\b", clause):
        return True
    if re.search(r"(?i)^\W*so\b.*\b(?:and takes|runs in) *$", sentence[start : cost.start]):
        return True
    if _PART.search(clause):
        return False
    opening = sentence[start : cost.start].strip(" ,")
    is_of_a_method = (
        any(
            naming.method
            not in ("sorting", "hash map", "hash set", "heap", "stack", "queue", "counting")
            for naming in methods_named(opening)
        )
        and len(opening.split()) <= 6
    )
    is_conclusion = re.fullmatch(r"(?i)so(?: it(?:'s| is))?(?: only| just| still)?", opening)
    return has_a_role or (not cost.is_bare and bool(is_of_a_method or is_conclusion))


def _false_claims(text: str, facts: Facts) -> Iterator[tuple[str, str]]:
    sentences = sentences_in(text)
    for place, sentence in enumerate(sentences):
        if _REJECTED.search(" ".join(sentences[place : place + 2])):
            continue
        for method in methods_chosen(sentence):
            # Beside a sound method it may be only a step, as a sort before two pointers is.
            is_alone = not any(way.methods[0] in methods_chosen(text) for way in facts.ways)
            if method in facts.unsound and is_alone:
                yield f"{Kind.UNSOUND}.{method}", sentence
        passage = " ".join(sentences[max(place - 1, 0) : place + 1])
        for name, claim in facts.false.items():
            if _says(passage, claim.keys, ()) and not (
                _REJECTED.search(passage) or says_any(text, claim.unless)
            ):
                yield (
                    f"{Kind.FALSE}.{name}",
                    sentence if _says(sentence, claim.keys, ()) else passage,
                )


def _doubts(text: str, sound: Sequence[str], ours: Way) -> Iterator[tuple[str, str]]:
    for sentence in sentences_in(text):
        if _REJECTED.search(sentence):
            continue
        for method in methods_chosen(sentence) if not sound else ():
            if not methods()[method].is_general and not any(are_akin(method, m) for m in sound):
                yield f"{Kind.DOUBT}.{method}", sentence
                return
        if _SWEEPING.search(sentence) or (
            "sorting" in ours.methods and _NO_SORTING.search(sentence)
        ):
            yield f"{Kind.DOUBT}.always", sentence
            return


def _says(text: str, keys: Keys, unless: Sequence[str]) -> bool:
    return all(says_any(text, names) for names in keys) and not says_any(text, unless)


def says_any(text: str, terms: Sequence[str]) -> bool:
    """Word for word, whatever the endings."""
    return any(_spaced_stems(term) in _spaced_stems(text) for term in terms)


@lru_cache(maxsize=8192)
def _spaced_stems(text: str) -> str:
    return f" {' '.join(stems_of(text))} "
