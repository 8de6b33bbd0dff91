"""Parts of speech, for English with slips in it.

A trained tagger expects correct text, and would read "it use" as two nouns.
"""

from dataclasses import dataclass
from functools import cached_property

from wordladder_tui.grammar.lexicon import ADJECTIVE, ADVERB, NOUN, VERB
from wordladder_tui.grammar.tokens import HELPERS, NAME, STOP, Token


@dataclass
class Place:
    """A word, and where in its clause it stands."""

    token: Token
    before: Token
    """The last word that is no adverb."""
    after: list[Token]
    has_verb: bool
    is_first: bool
    awaits_verb: bool
    """As a question does, after "does" or "can"."""

    def settle(self) -> None:
        token = self.token
        if not token.tag:
            token.settle(self._open_tag())
        elif tag := self._second_tag():
            token.labels.discard(token.tag)
            token.settle(tag)
        if token.tag == "OBJECT" and self.before.has("let+", "make+", "help+"):
            token.labels.add("CAUSED")
        if token.tag == "DET" and token.has("this", "that") and self._stands_alone:
            token.labels.add("ALONE")

    def _second_tag(self) -> str | None:
        """Some words of the closed classes belong to two."""
        token, before, following = self.token, self.before, self.after[0]
        if token.word == "'s":
            return "DET" if before.tag in (NOUN, NAME) else "OBJECT" if before.has("let") else None
        if token.word == "that" and not (self.is_first or before.has("PREP", "AND", "TO")):
            is_object = before.tag == VERB and not before.has("REPORTS") and following.has("THING")
            return None if is_object else "WH" if before.tag in (NOUN, NAME) else "LINK"
        if token.has("OF_TIME") and following.has("PRONOUN", "THERE"):
            return None if following.has("it") and before.tag == NOUN else "LINK"
        if token.word == "since" and following.has("YEAR", "last"):
            return "PREP"
        if token.has("it", "you") and (before.has("PREP", "TO") or self._follows_a_verb):
            opens_a_clause = following.has(*HELPERS) or following.usually(VERB, "ACTION")
            return (
                None
                if before.has("think+") or (before.has("REPORTS") and opens_a_clause)
                else "OBJECT"
            )
        is_after_its_noun = token.has("both", "all") and before.has("PRONOUN", "OBJECT")
        is_last = token.has("once", "though", "then") and following.has(STOP, "PREP")
        is_next = token.has("then") and before.has("and")
        return ADVERB if is_after_its_noun or is_last or is_next else None

    @property
    def _follows_a_verb(self) -> bool:
        return self.before.tag == VERB or (self.has_verb and self.before.has("HAVE", "DO"))

    @property
    def _stands_alone(self) -> bool:
        following = self.after[0]
        is_a_noun = following.tag in (NAME, "NUMBER") or following.usually(NOUN, "THING")
        may_be_a_verb = following.usually(VERB, "ACTION") or "S" in following.entry.forms
        return not is_a_noun and (bool(following.tag) or may_be_a_verb)

    def _open_tag(self) -> str:
        token, before = self.token, self.before
        if (token.usually(ADVERB, "ADV") and not token.has("QUALITY")) or (
            token.has("first", "last") and before.tag == "PRONOUN"
        ):
            return ADVERB
        if token.can_be(VERB) and self._is_verb():
            return VERB
        if token.has("QUALITY") or (
            token.can_be(ADJECTIVE) and not self._is_thing and self._modifies
        ):
            return ADJECTIVE
        is_in_a_phrase = before.has("DET", ADJECTIVE, "NUMBER")
        if token.can_be(NOUN) and (is_in_a_phrase or self._is_thing or not token.can_be(ADJECTIVE)):
            return NOUN
        if token.can_be(ADJECTIVE) or self._is_participle:
            return ADJECTIVE
        return ADVERB if token.can_be(ADVERB) else NAME

    def _is_verb(self) -> bool:
        token, before = self.token, self.before
        is_expected = before.tag in ("PRONOUN", "MODAL") or before.has("CAUSED")
        if token.has("QUALITY"):
            return self._has_object and (is_expected or before.has("TO", "HAVE", NAME))
        if is_expected or token.word == "let":
            return True
        if before.tag in (NOUN, NAME) or before.has("ALONE", "everyone", "nobody"):
            return self._is_verb_after_noun()
        if before.tag in ("DET", "NUMBER", ADJECTIVE):
            is_predicate = before.tag == ADJECTIVE and self.has_verb
            return is_predicate and self._is_action and self._has_object and not self._is_thing
        if before.has("which", "what") and before.has("ASKED") and self._is_thing:
            return False
        if self._is_participle:
            is_before_a_noun = self._modifies and before.tag not in ("HAVE", "DO", "AND", "WH")
            return "ING" in token.entry.forms or not is_before_a_noun or before.tag == "BE"
        if self._has_object and (self._is_action or not self._is_thing or before.has("which")):
            return True
        if before.tag in ("TO", "DO") or before.has("that", "who"):
            is_a_place = self._is_thing and self.after[0].has("of")
            return (self._is_action or not self._is_thing) and not is_a_place
        if before.tag in ("BE", "HAVE", "PREP", VERB, "OBJECT"):
            is_plain = self._is_action and not (
                self._is_thing or token.has("MASS") or self._modifies
            )
            return self._is_only_a_verb or (is_plain and "BASE" in token.entry.forms)
        is_a_modifier = self.is_first and self._verb_follows
        return self._is_action and not (self._is_thing or is_a_modifier)

    def _is_verb_after_noun(self) -> bool:
        """Or else the second half of a compound, as in "the word count"."""
        token, following = self.token, self.after[0]
        is_plain = self._is_action and not self._is_thing
        is_due = self.awaits_verb and (is_plain or following.has(STOP))
        if not token.can_be(NOUN) or self._is_participle or is_due:
            return True
        if self.before.has("ALONE") and is_plain:
            return True
        if self.has_verb or self._verb_follows or following.has("of"):
            return "S" in token.entry.forms and self._has_object and is_plain
        if "S" in token.entry.forms:
            is_subject = following.usually(VERB, "ACTION") and not following.usually(NOUN, "THING")
            has_object = self._has_object or following.has("WH")
            return has_object or not (is_subject or (self._is_thing and not self._is_action))
        is_used = self._has_object and (self._is_action or not self._is_thing)
        return is_plain or is_used or self.before.has("PLURAL")

    @cached_property
    def _is_action(self) -> bool:
        return self.token.usually(VERB, "ACTION")

    @cached_property
    def _is_thing(self) -> bool:
        return self.token.usually(NOUN, "THING")

    @property
    def _is_only_a_verb(self) -> bool:
        return [*self.token.entry.lemmas] == [VERB]

    @property
    def _is_participle(self) -> bool:
        forms = self.token.entry.forms
        return bool({"DONE", "ING", "PAST"} & forms) and "BASE" not in forms

    @property
    def _has_object(self) -> bool:
        return self.after[0].has("DET", "NUMBER", "OBJECT", "it", "you", "whether")

    @property
    def _modifies(self) -> bool:
        following = self.after[0]
        return following.tag == NAME or following.can_be(NOUN) or following.can_be(ADJECTIVE)

    @property
    def _verb_follows(self) -> bool:
        """Later in this clause, so that this word need not be its verb."""
        for token in self.after:
            if token.has(STOP, "LINK", "WH", "PRONOUN", "TO", "that", "THERE"):
                return False
            is_finite = token.usually(VERB, "ACTION") and "S" in token.entry.forms
            if token.has(*HELPERS) or (is_finite and not token.usually(NOUN, "THING")):
                return True
        return False
