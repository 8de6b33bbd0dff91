"""A mock in progress. Each verb is something that the learner does, and is saved at once."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.judge.progress import Progress
from wordladder_tui.judge.report import Report
from wordladder_tui.lesson.replay import Frame
from wordladder_tui.lesson.script import CODE, DRY_RUN, EDGE_CASES, Stage
from wordladder_tui.listening.listener import Listener
from wordladder_tui.mock import course
from wordladder_tui.mock.agenda import agenda, title_of
from wordladder_tui.mock.coding import Coding, note_report
from wordladder_tui.mock.dry_run import DryRun
from wordladder_tui.mock.edge_cases import EdgeCases
from wordladder_tui.mock.examination import Examination, examine
from wordladder_tui.mock.hearing import Hearing
from wordladder_tui.mock.record import REWORK, Record, StageRecord, Turn
from wordladder_tui.mock.storage import MockStore
from wordladder_tui.mock.subtitles import Subtitles
from wordladder_tui.practice.fluency import Fluency
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.marking import checked_answer
from wordladder_tui.practice.timer import Clock, Countdown
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import CodeLanguage, code_language
from wordladder_tui.problems.listings import Listing
from wordladder_tui.problems.problem import Problem
from wordladder_tui.problems.puzzle import Puzzle


class Activity(Enum):
    TALKING = auto()
    CODING = auto()


class Mock:
    def __init__(self, record: Record, store: MockStore, clock: Clock, listener: Listener) -> None:
        self.record, self._store = record, store
        self._hearing = Hearing(record, listener, store.slips)
        self.problem, self.script = load_problem(record.problem), store.script(record)
        self.countdown = Countdown(record.minutes * 60, clock, record.seconds)
        self.on_overtaken: Callable[[], object] = lambda: None
        """Called when it turns out that another copy of the app has gone on with this mock."""
        self.on_change: Callable[[], object] = lambda: None
        self.subtitles = Subtitles(record)
        self.unsent = store.unsent(record)
        """What is in the answer box. It outlasts a change of room, and the app."""
        self.is_unsent_kept = True
        self._unsent_heard: Heard | None = None
        self._away, self._replying = False, asyncio.Lock()
        self._enter()
        if self.stage.closed:
            self._move_on_if_done()

    # Where it stands

    @property
    def stage(self) -> StageRecord:
        return self.interviewer.stage

    @property
    def title(self) -> Phrase:
        return title_of(self.interviewer.stage_id, self.script) or Phrase.same("")

    @property
    def activity(self) -> Activity:
        return Activity.CODING if self.record.stage in (CODE, REWORK) else Activity.TALKING

    @property
    def frame(self) -> Frame | None:
        """The picture that the question is about."""
        return self.interviewer.frame if isinstance(self.interviewer, DryRun) else None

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
    def may_run(self) -> bool:
        return self.record.said_done or not self.record.is_real

    @property
    def leaves_code_unsolved(self) -> bool:
        """Whether going on would close the editor with no accepted submission."""
        is_judged = self.record.stage == CODE and bool(self.problem.puzzles)
        return is_judged and self.may_run and not self.record.solved

    # Talking

    def note_typing(self, text: str, heard: Heard | None = None) -> None:
        self._unsent_heard = heard
        if text != self.unsent:
            self.unsent = text
            self.is_unsent_kept = self._store.keep_unsent(self.record, text)

    def send(self, text: str, spoken: Heard | None = None) -> None:
        """For `reply` to answer. Nothing means it was said aloud. Too much is an InputError."""
        said = checked_answer(text) if text.strip() else ""
        if spoken and self.activity is Activity.TALKING:
            self.countdown.give_back(spoken.delay)
            self.record.add_to_pace(Fluency.of_answer(spoken))
        self._take_in(said, was_heard=bool(spoken))
        # It stays in the box if another copy of the app has gone on without it.
        self.note_typing("" if self._save() else text)

    def _take_in(self, said: str, *, was_heard: bool) -> None:
        self._hearing.remember(said if was_heard else None)
        self.record.unanswered.append(said)
        if said:
            self.interviewer.write_down(said, was_heard=was_heard)

    async def reply(self) -> None:
        """To all that has been sent. The clock waits meanwhile."""
        async with self._replying:
            record = self.record
            while record.unanswered and not record.finished:
                await self._hearing.answer(self.interviewer, record.unanswered[0])
                del record.unanswered[0]
                self._move_on_if_done()

    def overhear(self, heard: Heard) -> None:
        """Said while coding. The last of it may arrive when the stage is already over."""
        if self.record.finished:
            return
        is_coding = self.activity is Activity.CODING
        coder = (
            self.interviewer if is_coding else Coding(self.record, CODE, self.problem, self.script)
        )
        if self._hearing.overhear(coder, heard):
            self._take_in(heard.text, was_heard=True)
        self._save()

    @property
    def can_correct(self) -> bool:
        return bool(self._hearing.last_heard) and not (self.unsent or self.record.unanswered)

    def correct(self) -> None:
        """What was last heard is taken back with its reply, and is put in the box to be mended."""
        if self.can_correct and (heard := self._hearing.last_heard):
            self._charge_time()
            self._hearing.take_back()
            self.subtitles.to_speak()
            self._enter()
            self.note_typing(heard)
            self._save()

    def translate(self, turn: Turn | None = None) -> None:
        """In a real mock. With no turn, the interviewer's last words, whose English comes first."""
        if turn:
            self.subtitles.translate(turn)
        else:
            self.subtitles.show_more(self.record.last_words)
        self._save()

    # Moving through it

    async def go_on(self) -> None:
        """What is in the box is sent first. Too much is an InputError."""
        stage, was_doubted = self.record.stage, self.record.doubt
        if self.unsent.strip():
            self.send(self.unsent, self._unsent_heard)
        await self.reply()
        if self.record.stage != stage or (self.record.doubt and not was_doubted):
            return
        self._hearing.remember(None)
        self.record.doubt = None
        if isinstance(self.interviewer, Coding) and not self.may_run:
            self.interviewer.hear_done()
        else:
            self.interviewer.close()
        self._move_on_if_done()

    def write_in(self, language: CodeLanguage) -> None:
        if self.record.stage == CODE and language.id != self.record.code_language:
            self.record.code_language = language.id
            self.script = self._store.script(self.record)
            self._save()

    @property
    def can_go_back(self) -> bool:
        return self.record.stage in (DRY_RUN, EDGE_CASES)

    def go_back_to_code(self) -> None:
        if self.can_go_back:
            self._charge_time()
            self.record.doubt = None
            self.record.back_from, self.record.stage = self.record.stage, CODE
            self.record.stages[CODE].closed = False
            self._enter()
            self.interviewer.ask(self.interviewer.words("go_and_fix"))
            self._save()

    def step_away(self, away: bool) -> None:
        self._away = away
        self._hold_clock()
        self.save_time()

    def save_time(self) -> None:
        if not self.record.finished:
            self._charge_time()
            if (minutes := course.time_to_announce(self.record)) is not None:
                self.interviewer.remark_aside(
                    "time_left" if minutes else "time_up", minutes=minutes
                )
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
            self.interviewer.remark_aside("run_when_done")
            self._save()
        return self.may_run

    def as_shown(self, report: Report) -> Report:
        return replace(report, diagnosis=None) if self.record.is_real else report

    def note_report(self, report: Report, source: str, *, submitted: bool) -> None:
        self._hearing.remember(None)
        if self.activity is Activity.CODING:
            unchanged = source.split() == self._store.code(self.record).split()
            note_report(self.interviewer, report, submitted=submitted, unchanged=unchanged)
            self._move_on_if_done()

    def examination(self) -> Callable[[Progress], Examination] | None:
        """The run that the interviewer is waiting for, to make on a thread and hand to `take`."""
        record = self.record
        if record.examined or not self.can_go_back:
            return None
        inputs = [case.arguments for case in record.edge_cases if case.is_open]
        language = code_language(record.code_language)
        return partial(examine, self.problem, language, self._store.code(record), inputs)

    def take(self, examination: Examination) -> None:
        record = self.record
        if record.examined or not isinstance(self.interviewer, DryRun | EdgeCases):
            return
        self._hearing.remember(None)
        record.examined, record.final_verdict = True, examination.verdict
        results = iter(examination.results)
        for case in (case for case in record.edge_cases if case.is_open):
            case.result = next(results, None)
        self.interviewer.take(examination)
        self._move_on_if_done()

    @property
    def can_add_test(self) -> bool:
        is_testing = self.record.stage == EDGE_CASES and self.record.examined
        return is_testing and self.problem.signature is not None

    def add_test(self, puzzle: Puzzle) -> None:
        if self.can_add_test and isinstance(self.interviewer, EdgeCases):
            self.interviewer.add_test(puzzle)
            self.record.examined = False
            self._save()

    def _move_on_if_done(self) -> None:
        self._charge_time()
        if self.interviewer.wants_the_code_fixed:
            self.go_back_to_code()
        while self.stage.closed and not self.record.finished:
            course.leave_stage(self.interviewer, self._store)
            self._enter()
        self._save()

    def _enter(self) -> None:
        if stage := self.record.stage:
            self.interviewer = course.interviewer_for(self.record, stage, self.problem, self.script)
            if not (self.stage.closed or self.stage.was_opened):
                self.interviewer.open()
            self._hold_clock()

    def _hold_clock(self) -> None:
        """Another tab is not interview time, nor is waiting for the interviewer."""
        is_examining = self.can_go_back and not self.record.examined
        self.countdown.hold(self._away or is_examining or bool(self.record.unanswered))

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
