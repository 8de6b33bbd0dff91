"""A mock interview: where it has got to, and what has been measured."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime
from functools import cache, cached_property
from random import Random
from typing import Literal, NamedTuple

from msgspec import Struct

from wordladder_tui.base import content
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.core.frame import Frame
from wordladder_tui.core.puzzle import Puzzle
from wordladder_tui.core.random_puzzles import Difficulty
from wordladder_tui.core.replay import Level, Replay, Zoom
from wordladder_tui.core.solver import Strategy, solve_puzzle
from wordladder_tui.lesson.listings import code_language
from wordladder_tui.lesson.problems import PROBLEM_FACTS, load_problem
from wordladder_tui.lesson.script import DRY_RUN, EDGE_CASES, Line, Stage, dry_run_lines, script_of
from wordladder_tui.practice.hint_state import HintState
from wordladder_tui.practice.prediction import level_to_predict
from wordladder_tui.practice.questions import Reply, answers_to
from wordladder_tui.practice.spoken_words import spoken_words
from wordladder_tui.practice.timer import Clock, Countdown

LENGTHS = (20, 45)
MOST_QUESTIONS_KEPT = 40
CLARIFY, CODE, FOLLOW_UP = "clarify", "code", "follow-up"
Heading = Literal["communication", "problem_solving", "coding", "testing"]


class Round(Phrase, frozen=True):
    """A stage of the interview. Its text is what the interviewer says."""

    share: int
    """Of the whole time, in percent."""
    heading: Heading
    also: tuple[str, ...] = ()
    """Other stages of the script whose lines belong here, where the problem has them."""
    with_code: bool = False
    """Whether the learner's code is in sight."""


class EdgeCase(NamedTuple):
    puzzle: Puzzle
    reason: Phrase

    @property
    def answer(self) -> int:
        """Where the answer is a list of ladders, how many."""
        answer = solve_puzzle(self.puzzle).answer
        return answer if isinstance(answer, int) else len(answer)


class Record(Struct):
    """Everything needed to resume an interview, or to report on it."""

    problem: str
    code_language: str
    minutes: int
    seed: int
    began: float
    id: int = 0
    round: int = 0
    reviewing: bool = False
    seconds: dict[str, float] = {}
    asked: list[str] = []
    """The ids of the script's questions that were asked, in any words."""
    typed: list[str] = []
    ticks: dict[str, dict[str, bool]] = {}
    verdicts: list[str] = []
    runs: int = 0
    hint_state: HintState = HintState()
    searches_watched: int = 0
    stuck: int = 0
    layers_right: list[bool] = []
    edges_right: list[bool] = []
    edge_guesses: dict[int, int] = {}

    @property
    def name(self) -> str:
        """For its files. Unlike the id, it is never used again."""
        return f"{datetime.fromtimestamp(self.began, UTC):%Y%m%d-%H%M%S}-{self.seed}"

    @property
    def draft_name(self) -> str:
        return f"interview-{self.name}"

    @property
    def hints(self) -> int:
        """Watching the right search on a failing input is help too."""
        return self.hint_state.used + self.searches_watched

    @property
    def finished(self) -> bool:
        return self.round >= len(rounds())

    @property
    def solved(self) -> bool:
        return "accepted" in self.verdicts

    @property
    def missed(self) -> list[str]:
        return [line for ticks in self.ticks.values() for line, said in ticks.items() if not said]


@cache
def rounds() -> dict[str, Round]:
    return content.load_table("script/interviewer.toml", Round, PROBLEM_FACTS)


class Interview:
    def __init__(self, record: Record, clock: Clock) -> None:
        self.record = record
        self.problem = load_problem(record.problem)
        self.countdown = Countdown(record.minutes * 60, clock, sum(record.seconds.values()))
        self.is_long = record.minutes == LENGTHS[-1]

    @property
    def script(self) -> dict[str, Stage]:
        return script_of(self.problem, code_language(self.record.code_language))

    @property
    def stage(self) -> Stage:
        return self.script[list(rounds())[self.record.round]]

    def budget(self, stage_id: str) -> float:
        return self.record.minutes * 60 * rounds()[stage_id].share / 100

    def prompt(self) -> Phrase:
        said = rounds()[self.stage.id].fill(**self.problem.facts)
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
            return Random(self.record.seed).sample(stage.lines, 1 + self.is_long)
        also = (self.script[it] for it in rounds()[stage.id].also if it in self.script)
        return [line for part in (*also, stage) for line in part.lines]

    def note_time(self) -> None:
        """Charge the time that has passed to the current stage."""
        if not self.record.finished:
            seconds, stage = self.record.seconds, self.stage.id
            seconds[stage] = seconds.get(stage, 0) + self.countdown.spent - sum(seconds.values())

    def finish_speaking(self, written_in: str) -> None:
        self.note_time()
        # Afterwards it names the draft that was written.
        if self.record.round <= list(rounds()).index(CODE):
            self.record.code_language = written_in
        self.record.reviewing = True
        self.record.ticks[self.stage.id] = {
            line.id: line.id in self.record.asked for line in self.model_lines()
        }

    def tick(self, covered: Iterable[str]) -> None:
        ticks, said = self.record.ticks[self.stage.id], set(covered)
        ticks.update({line: line in said for line in ticks})

    def next_stage(self) -> None:
        self.record.reviewing = False
        self.record.round += 1

    def answers(self, question: str) -> list[Reply]:
        return answers_to(question, self.problem, self.script[CLARIFY].lines)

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

    @cached_property
    def puzzle(self) -> Puzzle:
        difficulty = Difficulty.MEDIUM if self.is_long else Difficulty.EASY
        return self.problem.random_puzzle(difficulty, self.record.seed)

    @cached_property
    def replay(self) -> Replay:
        return Replay(self.puzzle, Strategy.SUBSTITUTION)

    @property
    def frame(self) -> Frame:
        """The dry run as far as the learner has predicted it."""
        return Frame(self.replay, zoom=Zoom.LEVEL).at_step(len(self.record.layers_right))

    @property
    def next_layer(self) -> Level | None:
        return level_to_predict(self.frame)

    @property
    def edge_cases(self) -> list[EdgeCase]:
        lines = self.script[EDGE_CASES].lines
        return [EdgeCase(it.puzzle, it.text) for it in lines if it.puzzle]

    def predict_edge_case(self, typed: str) -> bool:
        """Checks the answer to the next edge case. False if what was typed is not a number."""
        text = unicodedata.normalize("NFKC", typed).replace("[]", "0")
        number = re.fullmatch(r"[a-z ]*?(minus )?(\d{1,9})[a-z ]*", " ".join(spoken_words(text)))
        done = len(self.record.edges_right)
        if number and done < len(self.edge_cases):
            guess = -int(number[2]) if number[1] else int(number[2])
            self.record.edge_guesses[done] = guess
            self.record.edges_right.append(guess == self.edge_cases[done].answer)
        return number is not None
