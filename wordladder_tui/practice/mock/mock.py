"""A mock in progress. Each verb is something that the learner does, and is saved at once."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.report import Report
from wordladder_tui.lesson.prediction import Prediction
from wordladder_tui.lesson.script import DRY_RUN, EDGE_CASES, Line, Stage
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.marking import checked_answer
from wordladder_tui.practice.mock import course
from wordladder_tui.practice.mock.agenda import agenda, title_of
from wordladder_tui.practice.mock.clarifying import Clarifying
from wordladder_tui.practice.mock.coding import Coding, Reworking, note_report
from wordladder_tui.practice.mock.discussion import Discussion, FollowUps
from wordladder_tui.practice.mock.examination import Examination, examine
from wordladder_tui.practice.mock.interviewer import Interviewer
from wordladder_tui.practice.mock.record import (
    CLARIFY,
    CODE,
    FOLLOW_UP,
    REWORK,
    Record,
    Speaker,
    StageRecord,
    Turn,
)
from wordladder_tui.practice.mock.storage import MockStore
from wordladder_tui.practice.mock.stronger import stronger_ways
from wordladder_tui.practice.mock.subtitles import Subtitles, unanswered
from wordladder_tui.practice.mock.testing import DryRun, EdgeCases
from wordladder_tui.practice.timer import Clock, Countdown
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import CodeLanguage, code_language
from wordladder_tui.problems.listings import Listing
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle

_INTERVIEWERS: dict[str, type[Interviewer]] = {
    CLARIFY: Clarifying,
    CODE: Coding,
    DRY_RUN: DryRun,
    EDGE_CASES: EdgeCases,
    FOLLOW_UP: FollowUps,
    REWORK: Reworking,
}


class Activity(Enum):
    TALKING = auto()
    CODING = auto()
    PREDICTING = auto()
    TICKING = auto()


class Mock:
    def __init__(self, record: Record, store: MockStore, clock: Clock) -> None:
        self.record, self._store = record, store
        self.problem = load_problem(record.problem)
        self.countdown = Countdown(record.minutes * 60, clock, record.seconds)
        self.on_overtaken: Callable[[], object] = lambda: None
        """Called when it turns out that another copy of the app has gone on with this mock."""
        self.on_change: Callable[[], object] = lambda: None
        self.subtitles = Subtitles(record)
        self.unsent = store.unsent(record)
        """What is in the answer box. It outlasts a change of room, and the app."""
        self.is_unsent_kept = True
        self._away = False
        self._enter()

    # Where it stands

    @property
    def stage(self) -> StageRecord:
        return self.interviewer.stage

    @property
    def title(self) -> Phrase:
        return title_of(self.interviewer.stage_id, self.script) or Phrase.same("")

    @property
    def stage_number(self) -> int:
        return list(self.record.stages).index(self.interviewer.stage_id) + 1

    @property
    def activity(self) -> Activity:
        if self.record.reviewing:
            return Activity.TICKING
        if self.record.stage in (CODE, REWORK):
            return Activity.CODING
        predicting = isinstance(self.interviewer, DryRun) and self.interviewer.next_level
        return Activity.PREDICTING if predicting else Activity.TALKING

    @property
    def step(self) -> tuple[str | None, Activity]:
        return self.record.stage, self.activity

    @property
    def is_real(self) -> bool:
        return self.record.is_real

    @property
    def hints(self) -> HintState:
        return self.record.hint_state

    @property
    def own_code(self) -> Listing | None:
        """In the stages that talk about it."""
        shown = agenda()[self.interviewer.stage_id].with_code
        code = self._store.code(self.record).expandtabs(4) if shown else ""
        return Listing(code_language(self.record.code_language), code) if code else None

    @property
    def draft(self) -> tuple[Problem, str]:
        """The problem that the editor's code is judged as, and the draft's name."""
        record = self.record
        if record.rework and record.stage == REWORK:
            return load_problem(record.rework.judged_as), record.rework_draft_name
        return self.problem, record.draft_name

    @property
    def handing_over(self) -> Turn:
        """The turn that the statement comes with."""
        first_stage = next(iter(self.record.stages.values()))
        return next(iter(first_stage.turns), Turn(Speaker.INTERVIEWER, self.problem.title))

    @property
    def is_reading_problem(self) -> bool:
        return self.stage.turns[-1] is self.handing_over

    @property
    def last_words(self) -> list[Turn]:
        """The interviewer's, with any note after them."""
        turns = self.stage.turns
        spoken = [place for place, it in enumerate(turns) if it.speaker is Speaker.INTERVIEWER]
        return [it for it in turns[spoken[-1] :] if it.speaker is not Speaker.LEARNER]

    @property
    def may_run(self) -> bool:
        return self.record.said_done or not self.is_real

    @property
    def leaves_code_unsolved(self) -> bool:
        """Whether going on would close the editor with no accepted submission."""
        coding = self.record.stage == CODE and not self.record.reviewing
        return coding and self.may_run and not self.record.solved

    # Talking

    def note_typing(self, text: str) -> None:
        if text != self.unsent:
            self.unsent = text
            self.is_unsent_kept = self._store.keep_unsent(self.record, text)

    def say(self, text: str, spoken: Heard | None = None) -> None:
        """Nothing typed means that it was said aloud. Too much is an InputError."""
        self._charge_time()
        if text.strip():
            self.interviewer.hear(checked_answer(text))
        else:
            self.interviewer.skip()
        if spoken and text.strip():
            self.record.add_to_pace(spoken)
        self._save_answer(text)

    def _save_answer(self, text: str) -> None:
        """It stays in the box if another copy of the app has gone on without it."""
        self.note_typing("" if self._save() else text)

    def overhear(self, heard: Heard) -> None:
        """Said while coding. The last of it arrives when the stage is already over."""
        if not self.record.finished:
            Coding(self.record, CODE, self.problem, self.script).overhear(heard)
            self._save()

    def translate(self, turn: Turn | None = None) -> None:
        """In a real mock. With no turn, the interviewer's last words, whose English comes first."""
        if turn:
            self.subtitles.translate(turn)
        else:
            self.subtitles.show_more(unanswered(self.stage))
        self._save()

    # Moving through it

    def go_on(self, written_in: CodeLanguage) -> None:
        """What is in the box is sent first. Too much is an InputError."""
        self._charge_time()
        record, interviewer, typed = self.record, self.interviewer, self.unsent
        if typed.strip() and not record.reviewing:
            is_heard = self.activity is Activity.TALKING
            (interviewer.hear if is_heard else interviewer.write_down)(checked_answer(typed))
        if isinstance(interviewer, Coding) and not self.may_run:
            interviewer.hear_done()
        else:
            if not record.reviewing:
                self._finish_speaking(written_in)
            course.step_on(record)
            if record.stage == REWORK:
                self._store.copy_code_for_rework(record)
            self._enter()
        self._save_answer(typed)

    @property
    def can_go_back(self) -> bool:
        return self.record.stage in (DRY_RUN, EDGE_CASES) and not self.record.reviewing

    def go_back_to_code(self) -> None:
        if self.can_go_back:
            self._charge_time()
            self.record.back_from, self.record.stage = self.record.stage, CODE
            self._enter()
            self.interviewer.ask(self.interviewer.words("go_and_fix"))
            self._save()

    def lines_to_tick(self) -> list[Line]:
        return [line for line in self.interviewer.lines() if line.id in self.stage.ticks]

    def toggle_tick(self, line: Line) -> None:
        self.stage.ticks[line.id] = not self.stage.ticks[line.id]
        self._save()

    def tick_all(self) -> None:
        self.stage.ticks = dict.fromkeys(self.stage.ticks, True)
        self._save()

    def step_away(self, away: bool) -> None:
        self._away = away
        self._hold_clock()
        self.save_time()

    def save_time(self) -> None:
        if not self.record.finished:
            self._charge_time()
            if (
                not self.record.reviewing
                and (minutes := course.time_to_announce(self.record)) is not None
            ):
                self.interviewer.remark("time_left" if minutes else "time_up", minutes=minutes)
                self.interviewer.finish_turn()
                self.on_change()
            self._save(progress=False)

    def abandon(self) -> None:
        self.note_typing("")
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

    # The learner's code

    def ask_to_run(self) -> bool:
        if not self.may_run:
            self.interviewer.remark("run_when_done")
            self.interviewer.finish_turn()
            self._save()
        return self.may_run

    def as_shown(self, report: Report) -> Report:
        return replace(report, diagnosis=None) if self.is_real else report

    def note_report(self, report: Report, source: str, *, submitted: bool) -> None:
        unchanged = source.split() == self._store.code(self.record).split()
        note_report(self.interviewer, report, submitted=submitted, unchanged=unchanged)
        self._save()

    def examination(self) -> Callable[[Progress], Examination] | None:
        """The run that the interviewer is waiting for, to make on a thread and hand to `take`."""
        record = self.record
        if record.examined or not self.can_go_back:
            return None
        inputs = [case.arguments for case in record.edge_cases if case.right is None]
        language = code_language(record.code_language)
        return partial(examine, self.problem, language, self._store.code(record), inputs)

    def take(self, examination: Examination) -> None:
        record = self.record
        if record.examined or not isinstance(self.interviewer, DryRun | EdgeCases):
            return
        record.examined, record.final_verdict = True, examination.verdict
        results = iter(examination.results)
        for case in (it for it in record.edge_cases if it.right is None):
            case.result = next(results, None)
        self.interviewer.take(examination)
        self._save()

    def predict_level(self, prediction: Prediction, typed: str) -> None:
        if isinstance(self.interviewer, DryRun):
            self.interviewer.predict_level(prediction, typed)
            self._save_answer(typed)

    @property
    def can_add_test(self) -> bool:
        return (
            self.record.stage == EDGE_CASES and self.record.examined and not self.record.reviewing
        )

    def add_test(self, puzzle: Puzzle) -> None:
        if self.can_add_test and isinstance(self.interviewer, EdgeCases):
            self.interviewer.add_test(puzzle)
            self.record.examined = False
            self._save()

    def _enter(self) -> None:
        record = self.record
        self.script = self._store.script(record)
        if record.stage is None:
            record.due = course.lines_due(record, self.script)
            return
        kind = _INTERVIEWERS.get(record.stage, Discussion)
        self.interviewer = kind(record, record.stage, self.problem, self.script)
        if not (
            record.reviewing or any(it.speaker is Speaker.INTERVIEWER for it in self.stage.turns)
        ):
            self.interviewer.open()
        self._hold_clock()

    def _finish_speaking(self, written_in: CodeLanguage) -> None:
        record, stage, lines = self.record, self.stage, self.interviewer.lines()
        if record.stage == CODE:
            record.code_language, record.examined = written_in.id, False
        heard = {*stage.recognised, *record.asked}
        stage.ticks = {it.id: stage.ticks.get(it.id) or it.id in heard for it in lines}
        stage.stronger = stronger_ways(self.interviewer)

    def _hold_clock(self) -> None:
        """Ticking lines is not interview time, nor is another tab, nor waiting for a run."""
        waiting = self.can_go_back and not self.record.examined
        self.countdown.hold(self.record.reviewing or self._away or waiting)

    def _charge_time(self) -> None:
        if self.record.stage:
            self.stage.seconds += self.countdown.spent - self.record.seconds

    def _save(self, *, progress: bool = True) -> bool:
        """Time alone is not progress: an idle copy's clock must not outrank the learner's work."""
        self._charge_time()
        self._hold_clock()
        revision = self.record.revision
        if progress:
            self.record.revision += 1
        if not self._store.save(self.record, revision):
            self.record.revision = revision
            self.on_overtaken()
            return False
        if progress:
            self.on_change()
        return True
