"""A mock in progress. Each verb is something that the learner does, and is saved at once."""

import re
import unicodedata
from collections.abc import Callable
from functools import cached_property
from random import Random
from typing import Protocol

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.core.frame import Frame
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.replay import Level, Replay, Zoom
from wordladder_tui.core.solver import Strategy
from wordladder_tui.judge.report import Report
from wordladder_tui.lesson.listings import CodeLanguage, code_language
from wordladder_tui.lesson.problems import load_problem
from wordladder_tui.lesson.script import DRY_RUN, EDGE_CASES, Line, Stage, dry_run_lines, script_of
from wordladder_tui.meaning.words import spoken_words
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.mock.agenda import LONG, agenda
from wordladder_tui.practice.mock.record import CLARIFY, CODE, FOLLOW_UP, EdgeCase, Record
from wordladder_tui.practice.prediction import Prediction, level_to_predict
from wordladder_tui.practice.questions import Topic, topics_in
from wordladder_tui.practice.timer import Clock, Countdown

MOST_QUESTIONS_KEPT = 40


class MockStore(Protocol):
    def save(self, record: Record, revision: int) -> bool:
        """False, with nothing saved, if another copy of the app has gone past `revision`."""

    def discard(self, record: Record) -> None: ...


class Mock:
    def __init__(self, record: Record, store: MockStore, clock: Clock) -> None:
        self.record, self._store = record, store
        self.problem = load_problem(record.problem)
        self.countdown = Countdown(record.minutes * 60, clock, record.seconds)
        self.on_overtaken: Callable[[], object] = lambda: None
        """Called when it turns out that another copy of the app has gone on with this mock."""
        self._away = False
        self._hold_clock()

    # Where it stands

    @property
    def script(self) -> dict[str, Stage]:
        return script_of(self.problem, code_language(self.record.code_language))

    @property
    def stage(self) -> Stage:
        assert self.record.stage, "the mock is over"
        return self.script[self.record.stage]

    @property
    def stage_number(self) -> int:
        return list(self.record.stages).index(self.stage.id) + 1

    @property
    def ticks(self) -> dict[str, bool]:
        return self.record.stages[self.stage.id].ticks

    @property
    def hints(self) -> HintState:
        return self.record.hint_state

    @property
    def shows_own_code(self) -> bool:
        return agenda()[self.stage.id].with_code and not self.record.reviewing

    @property
    def leaves_code_unsolved(self) -> bool:
        """Whether going on would close the editor with no accepted submission."""
        return self.stage.id == CODE and not (self.record.reviewing or self.record.solved)

    def prompt(self) -> Phrase:
        said = agenda()[self.stage.id].fill(**self.problem.facts)
        if self.stage.id != FOLLOW_UP:
            return said
        first, *others = (line.cue for line in self.model_lines() if line.cue)
        later = (say("interview.second_question", question=it) for it in others)
        return Phrase.joined([said, first, *later])

    def model_lines(self) -> list[Line]:
        stage = self.stage
        if stage.id == DRY_RUN:
            return list(dry_run_lines(self.puzzle))
        if stage.id == FOLLOW_UP:
            count = 2 if self.record.minutes == LONG else 1
            return Random(self.record.seed).sample(stage.lines, count)
        also = (self.script[it] for it in agenda()[stage.id].also if it in self.script)
        return [line for part in (stage, *also) for line in part.lines]

    # Moving through it

    def go_on(self, written_in: CodeLanguage) -> None:
        """From speaking to ticking its lines, and from there to the next stage."""
        self._charge_time()
        record, stages = self.record, list(self.record.stages)
        later = stages[self.stage_number :]
        if record.reviewing:
            record.stage = next((it for it in later if it in agenda()), None)
        else:
            # After the coding stage it names the draft that was written.
            if CODE in (self.stage.id, *later):
                record.code_language = written_in.id
            self.ticks.update({it.id: it.id in record.asked for it in self.model_lines()})
        record.reviewing = not record.reviewing
        self._hold_clock()
        self._save()

    def toggle_tick(self, line: Line) -> None:
        self.ticks[line.id] = not self.ticks.get(line.id)
        self._save()

    def tick_all(self) -> None:
        self.ticks.update(dict.fromkeys(self.ticks, True))
        self._save()

    def step_away(self, away: bool) -> None:
        self._away = away
        self._hold_clock()
        self.save_time()

    def save_time(self) -> None:
        if not self.record.finished:
            self._save(progress=False)

    def abandon(self) -> None:
        self._store.discard(self.record)

    # Help

    def reveal_hint(self) -> None:
        self.record.hint_state = self.hints.one_more()
        self._save()

    def hide_hints(self) -> None:
        self.record.hint_state = self.hints.hidden()
        self._save()

    def watch_search(self) -> None:
        self.record.searches_watched += 1
        self._save()

    def get_stuck(self) -> Stage:
        """The lines to say when stuck."""
        self.record.stuck += 1
        self._save()
        return self.script["stuck"]

    # Clarifying

    def answers(self, question: str) -> list[Topic]:
        return topics_in(question, self.problem, self.script[CLARIFY].lines)

    @property
    def questions(self) -> list[str]:
        """As typed. A record that has only their ids gives the script's words."""
        wording = {line.id: line.text.en for line in self.script[CLARIFY].lines}
        return self.record.typed or [wording[it] for it in self.record.asked if it in wording]

    def ask(self, question: str) -> None:
        record = self.record
        record.typed = [*self.questions, question][-MOST_QUESTIONS_KEPT:]
        lines = [answer.line.id for answer in self.answers(question) if answer.line]
        record.asked = list(dict.fromkeys([*record.asked, *lines]))
        self._save()

    # Coding and testing

    def note_report(self, report: Report, *, submitted: bool) -> None:
        if submitted:
            self.record.verdicts.append(report.verdict)
        else:
            self.record.runs += 1
        self._save()

    @cached_property
    def puzzle(self) -> Puzzle:
        return Puzzle.from_case(self.problem.rules, self.record.dry_run)

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.puzzle, Strategy.SUBSTITUTION)

    @property
    def frame(self) -> Frame:
        """The dry run as far as the learner has predicted it."""
        return Frame(self.replay, zoom=Zoom.LEVEL).at_step(len(self.record.levels_right))

    @property
    def next_level(self) -> Level | None:
        return level_to_predict(self.frame)

    def predict_level(self, prediction: Prediction) -> None:
        self.record.levels_right.append(not prediction.faults)
        self._save()

    @property
    def next_edge_case(self) -> EdgeCase | None:
        return next((case for case in self.record.edge_cases if case.right is None), None)

    def puzzle_of(self, case: EdgeCase) -> Puzzle:
        return Puzzle.from_case(self.problem.rules, case.arguments)

    def reason_for(self, case: EdgeCase) -> Phrase | None:
        return next((it.text for it in self.script[EDGE_CASES].lines if it.id == case.line), None)

    def predict_edge_case(self, typed: str) -> bool:
        """Checks the answer to the next edge case. False if what was typed is not a number."""
        text = unicodedata.normalize("NFKC", typed).replace("[]", "0")
        number = re.fullmatch(
            r"[a-z ]*?(minus |negative )?(\d{1,9})[a-z ]*", " ".join(spoken_words(text))
        )
        if number and (case := self.next_edge_case):
            case.guess = -int(number[2]) if number[1] else int(number[2])
            case.right = case.guess == case.answer
            self._save()
        return number is not None

    def _hold_clock(self) -> None:
        """Ticking lines is not interview time, and neither is time on another tab."""
        self.countdown.hold(self.record.reviewing or self._away)

    def _charge_time(self) -> None:
        if self.record.stage:
            self.record.stages[self.record.stage].seconds += (
                self.countdown.spent - self.record.seconds
            )

    def _save(self, *, progress: bool = True) -> None:
        """Time alone is not progress: an idle copy's clock must not outrank the learner's work."""
        self._charge_time()
        revision = self.record.revision
        if progress:
            self.record.revision += 1
        if not self._store.save(self.record, revision):
            self.record.revision = revision
            self.on_overtaken()
