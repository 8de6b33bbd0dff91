"""Clauses, their subjects and their noun phrases, as labels on the words."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from wordladder_tui.grammar.lexicon import ADJECTIVE, ADVERB, NOUN, VERB
from wordladder_tui.grammar.tagging import Place
from wordladder_tui.grammar.times import label_times
from wordladder_tui.grammar.tokens import HELPERS, NAME, STOP, Token, tokens_in

LOOKAHEAD = 12
_LETTERS = {"DET": "d", "NUMBER": "q", ADJECTIVE: "j", NOUN: "n", NAME: "x", ADVERB: "r"}
_LETTERS |= {"PREP": "p", "PRONOUN": "i", "NOT": "r", "LINK": "r", "THERE": "t", "OBJECT": "o"}
_NOUN_PHRASE = re.compile(r"(?P<counted>[dq]*)(?:r?j|x(?=j)|(?<=j)q)*[nx]+")
_SUBJECT = re.compile(
    r"r*(?P<whole>(?P<first>[ito]|[dq]*[jnxq]*[nx]|[dq](?=p|r*$))(?:p[dq]*[jnx]*[nxo])*)"
)


@dataclass
class _Clause:
    opener: Token
    tokens: list[Token] = field(default_factory=list)
    helper: Token | None = None
    """The verb that comes before the subject, in a question."""
    verb: Token | None = None

    @property
    def is_empty(self) -> bool:
        return all(token.tag == ADVERB for token in self.tokens)


def parsed(text: str) -> list[Token]:
    """With a stop at each end. grammar/slips.toml lists the labels."""
    tokens = tokens_in(text)
    sentences = [*_sentences(tokens)]
    for *sentence, stop in sentences:
        _label(sentence, "ASKED" if stop.word == "?" else "TOLD")
    clauses = _clauses(tokens)
    _label_noun_phrases(tokens)
    for clause in clauses:
        _label_clause(clause)
    for sentence in sentences:
        label_times(sentence[:-1])
    return tokens


def _sentences(tokens: list[Token]) -> Iterator[list[Token]]:
    ends = [at for at, token in enumerate(tokens) if token.word in ".?!;"]
    return (tokens[start + 1 : end + 1] for start, end in pairwise(ends))


def _clauses(tokens: list[Token]) -> list[_Clause]:
    clauses, before = [_Clause(tokens[0])], tokens[0]
    for at, token in enumerate(tokens[1:-1], 1):
        clause, after = clauses[-1], tokens[at + 1 : at + LOOKAHEAD]
        awaits_verb = bool(clause.helper and clause.helper.tag != "BE" and not clause.verb)
        place = Place(token, before, after, bool(clause.verb), clause.is_empty, awaits_verb)
        place.settle()
        if token.tag in (STOP, "LINK", "WH") or (token.tag == "AND" and before.word == ","):
            clauses.append(_Clause(token))
        elif _is_asked_about(token, tokens[at - 1]):
            token.labels.add("WHICH")
        else:
            if _opens_a_clause(place, clause):
                clauses.append(clause := _Clause(before))
            _add(place, clause)
        before = before if token.tag in (ADVERB, "NOT") else token
    return clauses


def _is_asked_about(token: Token, previous: Token) -> bool:
    """As "many nodes" is in "how many nodes"."""
    if previous.has("how"):
        return token.has("many", "much", ADJECTIVE, ADVERB, "long")
    is_in_of = (
        previous.has("WHICH") and previous.has("of", "DET") and not previous.has("many", "much")
    )
    is_a_part = token.has(NOUN, ADJECTIVE, "of", "one") or (is_in_of and token.has("DET", "NUMBER"))
    return previous.has("what", "which", "whose", "WHICH") and is_a_part


def _opens_a_clause(place: Place, clause: _Clause) -> bool:
    if place.token.tag in ("PRONOUN", "THERE"):
        return not (clause.is_empty or place.before is clause.helper)
    return place.token.tag == "DET" and place.before.has("think+", "guess+", "sure")


def _add(place: Place, clause: _Clause) -> None:
    token = place.token
    is_infinitive = place.before.tag in ("TO", "PREP") or token.has("be", "been", "being", "ING")
    if token.tag in (VERB, *HELPERS) and not (clause.verb or is_infinitive):
        if clause.is_empty and not clause.helper and _is_inverted(place, clause):
            clause.helper, clause.tokens = token, []
            return
        clause.verb = token
    clause.tokens.append(token)


def _is_inverted(place: Place, clause: _Clause) -> bool:
    token, following = place.token, place.after[0]
    is_a_question = token.has("ASKED") or clause.opener.tag == "WH"
    if token.tag not in HELPERS or clause.opener.word == "that" or not is_a_question:
        return False
    is_a_noun = following.has("DET", NAME) or following.usually(NOUN, "THING")
    return following.has("PRONOUN", "THERE") or (is_a_noun and token.tag != "HAVE")


def _letters(tokens: list[Token]) -> str:
    return "".join(_LETTERS.get(token.tag, "-") for token in tokens)


def _label_noun_phrases(tokens: list[Token]) -> None:
    for found in _NOUN_PHRASE.finditer(_letters(tokens)):
        *modifiers, head = tokens[found.end("counted") : found.end()]
        head.labels.add("HEAD")
        for modifier in modifiers:
            modifier.labels.add("MOD")
        if not found["counted"]:
            _label([*modifiers, head], "BARE")


def _label_clause(clause: _Clause) -> None:
    tokens, verb = clause.tokens, clause.verb
    ahead = tokens[: tokens.index(verb)] if verb else tokens
    if clause.opener.tag in ("WH", NOUN, NAME, "DET"):
        _label(tokens, "RELATIVE")
    if not (verb or clause.helper):
        _label(tokens, "VERBLESS")
    if not (found := _SUBJECT.match(_letters(ahead))):
        return
    if verb and _letters(ahead[found.end() :]).strip("r"):
        return
    subject = ahead[slice(*found.span("whole"))]
    _label(subject, "SUBJ")
    subject[0].labels.add("OPENS")
    number = _number(ahead[slice(*found.span("first"))])
    if subject[0].tag == "THERE":
        number = _number_there(tokens)
    _label([*tokens, *filter(None, [clause.helper])], number)
    # With a second verb that could agree, the first may be a noun that was misread.
    rivals = (b for a, b in pairwise(tokens[len(ahead) :]) if a.tag in (NOUN, NAME, VERB))
    is_misread = any(it.has("S", "is", "are", "MODAL") for it in rivals)
    finite = clause.helper or verb
    if finite and (verb or finite.tag == "BE") and not is_misread:
        finite.labels.add("FINITE")
    if clause.helper and verb:
        verb.labels.add(f"AFTER_{clause.helper.tag}")
    elif verb and verb.has("ACTION"):
        _label_second_verb(verb, [it for it in tokens[len(ahead) + 1 :] if it.tag != ADVERB])


def _label_second_verb(first: Token, rest: list[Token]) -> None:
    """As in "it takes a node and returns its height"."""
    at = next((at for at, token in enumerate(rest) if token.tag in (VERB, "TO", *HELPERS)), 0)
    forms = first.entry.forms - {"DONE"}
    if at and rest[at - 1].word == "and" and rest[at].tag == VERB and len(forms) == 1:
        rest[at].labels.add(f"SECOND_{min(forms)}")


def _number(phrase: list[Token]) -> str:
    head = phrase[-1]
    if head.text == "I":
        return "FOR_I"
    is_an_item = head.text[1:].endswith("]") or _words(phrase) == "the number"
    if is_an_item or head.has("one", "everyone", "nobody", "everything"):
        return "FOR_ONE"
    # A lone plural may be the name of a variable, and "ten minutes" is one stretch of time.
    is_lone = len(phrase) == 1 and head.has("PLURAL") and head.text.islower()
    if is_lone or head.has("EITHER", "i", "NUMBER", "OBJECT") or {"UNIT", "PLURAL"} <= head.labels:
        return "FOR_ANY"
    if head.has("PLURAL") and phrase[0].has("ONE"):
        return "FOR_ANY"
    if head.has("PLURAL") and not head.has("SURE"):
        return "FOR_ANY"
    if head.has("PLURAL", "we", "you", "they", "these", "those"):
        return "FOR_MANY"
    is_one = head.has("SINGULAR", "ACRONYM", "it", "he", "she", "this", "that", "each")
    return (
        "FOR_ONE"
        if is_one and not any(it.has("MANY", "all", "some") for it in phrase)
        else "FOR_ANY"
    )


def _number_there(tokens: list[Token]) -> str:
    """That of what "there is" brings in."""
    counted = next((token for token in tokens if token.has("HEAD", "MANY")), tokens[0])
    if counted.has("PLURAL", "MANY"):
        return "FOR_MANY"
    is_a_list = any(token.has("AND") for token in tokens)
    return (
        "FOR_ONE"
        if counted.has("SINGULAR") and not (counted.has("EITHER") or is_a_list)
        else "FOR_ANY"
    )


def _words(tokens: list[Token]) -> str:
    return " ".join(token.word for token in tokens)


def _label(tokens: list[Token], label: str) -> None:
    for token in tokens:
        token.labels.add(label)
