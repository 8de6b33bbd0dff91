"""The learner's introduction, project story and questions. Every word of them is their own."""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct, structs

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.lesson.script import Stage, Wording
from wordladder_tui.lesson.wordings import own_line, tidy
from wordladder_tui.meaning.words import is_chinese

ABOUT = "about"
WORDS_A_SECOND = 2


class AboutPrompt(Phrase, frozen=True):
    """Its text is the question that draws one sentence out."""

    outline: str
    """A sentence with slots, to start from."""
    id: str = ""


class AboutPart(Struct, frozen=True, forbid_unknown_fields=True):
    title: Phrase
    seconds: int
    prompts: dict[str, AboutPrompt]

    def seconds_to_say(self, wordings: Sequence[Wording]) -> int:
        ids = {prompt.id for prompt in self.prompts.values()}
        return sum(len(own.text.split()) for own in wordings if own.line in ids) // WORDS_A_SECOND


@cache
def about_parts() -> list[AboutPart]:
    def with_ids(name: str, part: AboutPart) -> AboutPart:
        prompts = part.prompts.items()
        named = {key: structs.replace(p, id=f"{ABOUT}.{name}-{key}") for key, p in prompts}
        return structs.replace(part, prompts=named)

    return [
        with_ids(*entry) for entry in content.load_table("script/about.toml", AboutPart).items()
    ]


def answer_to(prompt: AboutPrompt, typed: str) -> Wording:
    """Raises InputError."""
    text = tidy(typed, "wording_empty")
    if is_chinese(text):
        raise InputError("answer_in_chinese")
    if slot := next(
        (slot for slot in re.findall(r"\[[^]]*]", prompt.outline) if slot in text), None
    ):
        raise InputError("slot_unfilled", slot=slot)
    return Wording("", prompt.id, text, prompt.zh, added_to=ABOUT)


def about_stage(wordings: Sequence[Wording]) -> Stage:
    """With a line for each prompt that has been answered."""
    own = {wording.line: wording for wording in wordings if wording.added_to == ABOUT}
    ids = (prompt.id for part in about_parts() for prompt in part.prompts.values())
    lines = tuple(own_line(own[line]) for line in ids if line in own) if own else ()
    return Stage(ABOUT, say("about.title"), say("about.advice"), 0, lines)
