"""The scenarios of one sitting. They are apart from the lines' plan."""

from collections.abc import Mapping

from wordladder_tui.practice.schedule import DAY, Memory, local_day, recall_on, start_of
from wordladder_tui.practice.which_pattern.catalog import scenarios

IN_A_SITTING, MOST_REVIEWED = 2, 1


def scenarios_for_today(memories: Mapping[str, Memory], now: float) -> list[str]:
    """Card ids: the shakiest that is due, then new ones, then any other."""
    today = local_day(now)
    # Once a day: minutes after its answer was shown, a problem tests nothing.
    met = [
        card
        for card in scenarios()
        if card in memories and local_day(memories[card].last_review or 0) != today
    ]
    met.sort(key=lambda card: recall_on(today, memories[card]))
    due = [card for card in met if memories[card].due < start_of(today + DAY)]
    unseen = [card for card in scenarios() if card not in memories]
    return [*dict.fromkeys([*due[:MOST_REVIEWED], *unseen, *due, *met])][:IN_A_SITTING]
