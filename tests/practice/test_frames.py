"""English that carries over: the frames, the learner's own story, and retelling."""

from asyncio import run

import pytest
from fsrs import Rating

from tests.catalogue import PROBLEMS
from tests.practice.learners import attempt
from tests.waiting import mark
from wordladder_tui.base.errors import InputError
from wordladder_tui.lesson.about import about_parts, answer_to
from wordladder_tui.lesson.frames import frames, misfit
from wordladder_tui.practice.heard import Heard
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.store.reviews import load_plan, rate
from wordladder_tui.store.wordings import save_wording


def test_every_frame_is_one_card_and_asking_for_help_comes_first(database, clock):
    plan = load_plan(database, clock())
    assert [card.id for card in plan.unseen[:60]] == [frame.card_id for frame in frames().values()]
    assert [card.id for card in plan.cards[:3]] == ["stuck.repeat", "stuck.moment", "stuck.hint"]
    for card in plan.unseen[:60]:
        assert mark(card.line, card.line.text.en).outcome == "right", card.id
        assert not (card.line.frame and misfit(card.line.frame, card.line.text.en)), card.id


def test_each_review_fills_a_frame_from_another_solved_problem(database, clock):
    for problem in ("word-ladder", "two-sum", "coin-change"):
        attempt(database, problem)
    attempt(database, "3sum", solved=False)
    filled = []
    for _ in range(4):
        (card,) = (c for c in load_plan(database, clock()).deck if c.id == "frame/bottleneck")
        filled.append(card.line.id.partition("/")[0])
        rate(database, card.id, Rating.Good, clock())
    assert filled == ["word-ladder", "two-sum", "coin-change", "word-ladder"]


def test_the_learners_own_story_is_drilled_and_nothing_is_invented(database, clock):
    assert not any(card.stage.id == "about" for card in load_plan(database, clock()).deck)
    prompt = about_parts()[0].prompts["role"]
    for refused in (prompt.outline, "我是後端工程師", " "):
        with pytest.raises(InputError):
            answer_to(prompt, refused)
    save_wording(database, answer_to(prompt, "I'm a [b] tester with 3 years of experience."))
    line = load_plan(database, clock()).cards[0].line
    assert (line.text.en, line.text.zh) == (
        "I'm a [b] tester with 3 years of experience.",
        prompt.zh,
    )
    assert mark(line, "I am a [b] tester with three years of experience").outcome == "right"


def test_retelling_gives_three_minutes_then_two_then_one(drill, clock):
    drill.start(Task(Chore.RETELL, 7, load_problem("two-sum")))
    rounds, given = [], []
    for said in ("I use a hash map. The time is O(log n).", "", "I use a hash map. Time is O(n)."):
        rounds.append(drill.exercise)
        given.append(drill.exercise.countdown.left)
        clock.now += 50
        run(drill.answer(said))
        clock.now += 500
        drill.rate(Rating.Good)
    first, aloud, last = rounds
    assert (given, drill.exercise) == ([180, 120, 60], None)
    assert (first.countdown.spent, first.marking.outcome, aloud.covered) == (50, "wrong", set())
    assert [line.frame for line in last.lines if line.id in last.covered] == ["use-to", "time"]


def test_a_spoken_retelling_is_held_against_earlier_ones(drill):
    drill.start(Task(Chore.RETELL, 7, load_problem("two-sum")))
    said = "I use a hash map. " * 6
    for heard in (Heard(said, 30), Heard(said, 20, ("I use a",))):
        drill.rate(Rating.Good)
        run(drill.answer(said, heard))
    assert drill.exercise.back()[-1].text.en == (
        "90 words a minute. Until now: 60. 1 long pause, after “I use a …” Round by round: 60 → 90."
    )


def test_every_problem_can_be_retold_in_its_own_lines(drill):
    for problem in PROBLEMS:
        drill.start(Task(Chore.RETELL, 7, problem))
        assert len(drill.exercise.lines) == 7, problem.id
