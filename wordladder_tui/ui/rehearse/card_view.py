"""One card: its cue, the learner's try, the answer and the rating."""

from dataclasses import dataclass
from enum import StrEnum

from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import Input

from wordladder_tui.base.phrase import Language
from wordladder_tui.base.strings import say
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.lesson.script import Line, dry_run_lines
from wordladder_tui.practice.deck import Card
from wordladder_tui.practice.recall import Comparison, compare_gaps, compare_with_line, gaps_in
from wordladder_tui.ui.keys import key
from wordladder_tui.ui.problem.statement import arguments
from wordladder_tui.ui.state import Localized
from wordladder_tui.ui.text import (
    BAD,
    GOOD,
    HEADING,
    MUTED,
    NOTICE,
    TRANSLATION,
    clickable,
    heading,
    lines,
    paragraphs,
    stacked,
)
from wordladder_tui.ui.widgets.prose import Prose
from wordladder_tui.ui.widgets.text_boxes import LineBox

RATINGS = {1: "again", 2: "hard", 3: "good", 4: "easy"}


class Drill(StrEnum):
    SAY = "say"
    TYPE = "type"
    GAP = "gap"


@dataclass(frozen=True)
class Question:
    card: Card
    drill: Drill
    new_left: int
    due_left: int
    puzzle: Puzzle | None = None
    """For a dry run, which is always said aloud."""

    @property
    def typed_line(self) -> Line | None:
        return self.card.line if self.drill is not Drill.SAY else None


class CardView(VerticalScroll, Localized):
    BINDINGS = [
        key("space", "reveal", "reveal"),
        key("enter", "accept", "accept"),
        *(key(str(n), f"rate({n})", f"rate_{name}", show=False) for n, name in RATINGS.items()),
    ]

    question: var[Question | None] = var(None, init=False, always_update=True)
    revealed = var(False, init=False, bindings=True)
    _comparison: Comparison | None = None

    @dataclass
    class Rated(Message):
        card: Card
        rating: int

    def compose(self) -> ComposeResult:
        yield Prose(self._draw_front, id="front")
        yield LineBox()
        yield Prose(self._draw_back, id="back")

    def watch_question(self) -> None:
        self._comparison = None
        self.set_reactive(CardView.revealed, False)
        self.query_one(LineBox).clear()
        self.watch_revealed()

    def watch_revealed(self) -> None:
        self.query_one(LineBox).display = self._awaits_typing
        for part in self.query(Prose):
            part.refresh(layout=True)
        self.take_focus()
        self.refresh_bindings()
        self.call_after_refresh(
            self.scroll_end if self.revealed else self.scroll_home, animate=False
        )

    def take_focus(self) -> None:
        # At once, so that a quick next key does not go to the box that has just closed.
        self.screen.set_focus(self.query_one(LineBox) if self._awaits_typing else self)

    @property
    def _awaits_typing(self) -> bool:
        return bool(self.question and self.question.typed_line and not self.revealed)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {
            "reveal": bool(self.question) and not self.revealed and not self._awaits_typing,
            "accept": self.revealed and self._comparison is not None,
            "rate": self.revealed,
        }
        return applies.get(action, True)

    def action_reveal(self) -> None:
        self.revealed = True

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if self.question and (line := self.question.typed_line):
            compare = compare_gaps if self.question.drill is Drill.GAP else compare_with_line
            self._comparison = compare(line, event.value)
            self.revealed = True

    def action_accept(self) -> None:
        if self._comparison:
            self.action_rate(self._comparison.suggested_rating)

    def action_rate(self, rating: int) -> None:
        if self.question and self.revealed:
            self.set_reactive(CardView.revealed, False)
            self.post_message(self.Rated(self.question.card, rating))

    def on_click(self, event: events.Click) -> None:
        if rating := event.style.meta.get("rating"):
            self.action_rate(rating)
        elif self.check_action("reveal", ()):
            self.action_reveal()

    def _draw_front(self, language: Language, width: int) -> Content:
        if not self.question:
            return Content()
        question, card = self.question, self.question.card
        left = say(
            "rehearse.left",
            problem=card.problem.title,
            new=question.new_left,
            due=question.due_left,
        )
        title = heading(card.stage.title, language) + Content.styled(
            " · " + left.short(language), MUTED
        )
        task = "dry_run"
        if card.line:
            task = question.drill
            cue = lines(
                Content.styled(card.line.cue.zh, NOTICE) if card.line.cue else None,
                Content.styled(card.line.text.zh, f"bold {TRANSLATION}"),
                Content("\n" + gaps_in(card.line).text) if task is Drill.GAP else None,
            )
        else:
            cue = arguments(question.puzzle, width) if question.puzzle else Content()
        how = None if self.revealed else stacked(say(f"rehearse.how_{task}"), language, MUTED)
        return paragraphs(title, cue, how)

    def _draw_back(self, language: Language, width: int) -> Content:
        if not (self.question and self.revealed):
            return Content()
        line, puzzle = self.question.card.line, self.question.puzzle
        answer = [line] if line else dry_run_lines(puzzle) if puzzle else []
        english = lines(*(Content.styled(it.text.en, "bold") for it in answer))
        if line and line.say:
            english = lines(
                english, heading(say("script.say", words=line.say), Language.ENGLISH, MUTED)
            )
        return paragraphs(english, self._draw_difference(language), self._draw_ratings(language))

    def _draw_difference(self, language: Language) -> Content | None:
        if not (comparison := self._comparison):
            return None
        looks = {"same": ("{}", ""), "missing": ("[+{}]", GOOD), "extra": ("[-{}]", BAD)}
        words = (
            Content.styled(looks[kind][0].format(it), looks[kind][1])
            for it, kind in comparison.pieces
        )
        verdict = say("rehearse.exact" if comparison.likeness == 1 else "rehearse.marks")
        terms = None
        if comparison.wrong_terms:
            named = ", ".join(comparison.wrong_terms[:8])
            terms = heading(say("rehearse.wrong_terms"), language, BAD) + f" {named}"
        return lines(Content(" ").join(words), heading(verdict, language, MUTED), terms)

    def _draw_ratings(self, language: Language) -> Content:
        suggested = self._comparison.suggested_rating if self._comparison else None
        choices = []
        for rating, name in RATINGS.items():
            text = Content.assemble(
                (f"{rating} ", HEADING), say(f"rehearse.{name}").inline(language)
            )
            text = ("▶ " + text).stylize("reverse") if rating == suggested else text
            choices.append(clickable(text, rating=rating))
        return Content("   ").join(choices)
