"""Ladders, as the rest of the app meets them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import islice
from typing import Any

from wordladder_tui.base import content
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say, series
from wordladder_tui.base.watcher import Watcher
from wordladder_tui.lesson.replay import Sentence
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.listings import Listing, reference
from wordladder_tui.problems.puzzle import Arguments, Difficulty, ReadCase
from wordladder_tui.search.family import LEVELS_IN_A_HINT, Family, Solved
from wordladder_tui.search.ladder import narration, printing
from wordladder_tui.search.ladder.cases import parse_case
from wordladder_tui.search.ladder.dry_run import dry_run
from wordladder_tui.search.ladder.facts import facts_of
from wordladder_tui.search.ladder.frame import LadderFrame
from wordladder_tui.search.ladder.layers import as_layers
from wordladder_tui.search.ladder.prediction import question_at
from wordladder_tui.search.ladder.puzzle import LadderPuzzle, checked_ends
from wordladder_tui.search.ladder.random_puzzles import random_puzzle
from wordladder_tui.search.ladder.replay import LadderReplay
from wordladder_tui.search.ladder.rules import RULES, Rules
from wordladder_tui.search.ladder.solver import level_sets_of, solve_puzzle
from wordladder_tui.search.ladder.word_lists import parse_words
from wordladder_tui.search.level_question import LevelQuestion
from wordladder_tui.search.strategy import PLAIN_STRATEGY, Strategy


class LadderFamily(Family[LadderPuzzle, LadderFrame]):
    @cached_property
    def rules(self) -> Rules:
        """Under this problem's id, which a copy of the folder changes."""
        rules = self.rules_among(RULES)
        return rules if rules.id == self.problem.id else replace(rules, id=self.problem.id)

    @cached_property
    def strategies(self) -> list[Strategy]:
        """Those that it has code for."""
        others = [name for name in Strategy if self.problem.has(f"solutions/{name}.py")]
        return [PLAIN_STRATEGY, *others]

    def listing(self, frame: LadderFrame, language: CodeLanguage) -> Listing | None:
        is_plain = frame.replay.strategy is PLAIN_STRATEGY
        return reference(self.problem, language, "solution" if is_plain else frame.replay.strategy)

    def from_case(self, case: Arguments) -> LadderPuzzle:
        return LadderPuzzle.from_case(self.rules, case)

    def from_table(self, example: dict[str, Any]) -> LadderPuzzle:
        return LadderPuzzle.checked(self.rules, example["begin"], example["end"], example["words"])

    def read_case(self, text: str) -> ReadCase:
        return parse_case(text, self.rules)

    def read_ends(self, ends: tuple[str, ...], words: str | None) -> ReadCase:
        rules = self.rules
        if rules.fixed_begin and len(ends) == 1:
            ends = (rules.fixed_begin, *ends)
        if len(ends) != 2:
            raise InputError("ends_missing")
        begin, end = checked_ends(rules, *ends)
        if words is None:
            built_in = () if rules.word_length else content.dictionary()
            return ReadCase(LadderPuzzle.checked(rules, begin, end, built_in))
        listed, unusable = parse_words(words, rules)
        puzzle = LadderPuzzle.checked(rules, begin, end, listed)
        return ReadCase(puzzle, unusable, len(listed) - puzzle.size)

    def random_puzzle(self, difficulty: Difficulty, seed: int) -> LadderPuzzle:
        most_words = self.limits.max_words
        return random_puzzle(self.rules, content.dictionary(), difficulty, seed, most_words)

    def showcase(self) -> tuple[Phrase, LadderPuzzle] | None:
        if not (ends := self.problem.file.showcase):
            return None
        return say("explorer.showcase"), LadderPuzzle.checked(
            self.rules, *ends, content.dictionary()
        )

    def stored(self, puzzle: LadderPuzzle) -> Any:
        """Own cases are found by this text, so it must never change."""
        return puzzle.begin, puzzle.end, puzzle.words

    def restored(self, value: Any) -> LadderPuzzle:
        begin, end, words = value
        return LadderPuzzle(self.rules, begin, end, tuple(words))

    def solve(self, puzzle: LadderPuzzle) -> Solved:
        strategy = Strategy.SUBSTITUTION if self.rules.word_length else Strategy.BUCKETS
        solution = solve_puzzle(puzzle, strategy)
        reached = sum(len(layer.parents) for layer in solution.layers)
        return Solved(solution.answer, max(reached, 0 if self.rules.list_forbids else puzzle.size))

    def facts(self, puzzle: LadderPuzzle) -> dict[str, object]:
        return facts_of(puzzle, solve_puzzle(puzzle))

    def why(self, puzzle: LadderPuzzle) -> Phrase:
        solution = solve_puzzle(puzzle, PLAIN_STRATEGY)
        if solution.obstacle:
            return self.problem.say(f"app.why_{solution.obstacle}", end=puzzle.end)
        ladders = solution.ladders() if self.rules.returns == "ladders" else [solution.ladder]
        return Phrase.same("\n".join(" → ".join(ladder) for ladder in ladders))

    def first_steps(self, puzzle: LadderPuzzle) -> Phrase:
        layers = islice(as_layers(level_sets_of(puzzle, PLAIN_STRATEGY)), LEVELS_IN_A_HINT)
        lines = []
        for level, layer in enumerate(layers, self.rules.first_level):
            words = series(list(layer.parents)) if layer.parents else say("search.nothing")
            lines.append(say("search.layer_holds", level=level, words=words))
            if layer.meeting:
                break
        return Phrase.joined(lines, "\n", "\n")

    def dry_run(self, puzzle: LadderPuzzle, watcher: Watcher | None = None) -> Iterator[Sentence]:
        return dry_run(puzzle, solve_puzzle(puzzle, PLAIN_STRATEGY, watcher))

    def as_text(self, puzzle: LadderPuzzle, strategy: Strategy, every: bool) -> Iterator[Phrase]:
        return printing.as_text(puzzle, solve_puzzle(puzzle, strategy), every)

    def as_json(self, puzzle: LadderPuzzle, strategy: Strategy, every: bool) -> Iterator[str]:
        return printing.as_json(puzzle, solve_puzzle(puzzle, strategy), every)

    def first_frame(
        self,
        puzzle: LadderPuzzle,
        strategy: str = "",
        watcher: Watcher | None = None,
    ) -> LadderFrame:
        return LadderFrame(LadderReplay(puzzle, Strategy(strategy or PLAIN_STRATEGY), watcher))

    def sentence(self, frame: LadderFrame) -> Phrase:
        return narration.sentence_for(frame)

    def marks(self, frame: LadderFrame) -> tuple[str, ...]:
        return narration.code_marks(frame)

    def question(self, frame: LadderFrame) -> LevelQuestion | None:
        return question_at(frame)


FAMILY = LadderFamily
