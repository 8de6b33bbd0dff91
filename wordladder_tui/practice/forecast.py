"""What will not fit before the interview, found by playing the plan forward."""

from dataclasses import replace
from random import Random

from wordladder_tui.practice.deck import Card
from wordladder_tui.practice.plan import Plan
from wordladder_tui.practice.schedule import DAY, Memory, rated, start_of

FURTHEST_DAYS = 90
_MOST_REPEATS = 10


def left_out(plan: Plan) -> list[Card] | None:
    """The lines that a learner who keeps to the plan, at today's pace, will not have met.

    None with no date, or one too far off to tell.
    """
    if plan.days_left is None or plan.days_left > FURTHEST_DAYS:
        return None
    # Seeded, so that the same progress always gives the same answer.
    random = Random(0)
    # The interview day counts only when it is all that is left.
    for _ in range(max(plan.days_left, 1)):
        if not plan.unseen:
            break
        drilled = {card.id: _drilled(plan, card, random) for card in plan.cards}
        tomorrow = start_of(plan.today + DAY) + DAY.total_seconds() / 2
        plan = replace(plan, memories={**plan.memories, **drilled}, now=tomorrow, seconds_spent=0)
    return plan.unseen


def _drilled(plan: Plan, card: Card, random: Random) -> Memory:
    """The card after its turn and its repeats, rated as this learner tends to rate."""

    def answered(memory: Memory | None) -> Memory:
        chances = plan.pace.habit_for(memory).chances
        (rating,) = random.choices(list(chances), list(chances.values()))
        return rated(memory, rating, plan.now, plan.interview)

    memory = answered(plan.memories.get(card.id))
    for _ in range(_MOST_REPEATS):
        if memory.is_repeating:
            memory = answered(memory)
    return memory
