"""Model-written learners, who forget as FSRS expects and a little more."""

from asyncio import run

from fsrs import Rating

from wordladder_tui.practice.attempt import PastAttempt
from wordladder_tui.practice.schedule import local_day, recall_on
from wordladder_tui.practice.task import Chore, Task
from wordladder_tui.store.problems import add_attempt, mark_started
from wordladder_tui.store.reviews import load_memories

CARDS = Task(Chore.DRILL, 0)


def attempt(database, problem, when=1, *, solved=True, hints=0, kind="practice"):
    database.write(lambda connection: mark_started(connection, problem))
    past = PastAttempt(problem, kind, when, 60, hints, solved)
    database.write(lambda connection: add_attempt(connection, past))


def reveal_and_rate(drill, rating):
    run(drill.answer(""))
    drill.rate(rating)


def sit_with_lapses(drill, database, clock, random, slowness=1, slips=0.1):
    """40 s for a new card and 22 s for a review. Gives the minutes that it took."""
    start, memories, asked = clock.now, load_memories(database), set()
    drill.start(CARDS)
    while drill.exercise:
        if (card := drill.exercise.card) in asked:
            knows, seconds = 0.95 - slips, 18
        elif card in memories:
            knows, seconds = recall_on(local_day(clock.now), memories[card]) - slips, 22
        else:
            knows, seconds = 0.4, 40
        rating = random.choices([Rating.Hard, Rating.Good, Rating.Easy], [2, 7, 1])[0]
        asked.add(card)
        clock.now += seconds * slowness * random.uniform(0.5, 1.5)
        reveal_and_rate(drill, rating if random.random() < knows else Rating.Again)
    return (clock.now - start) / 60
