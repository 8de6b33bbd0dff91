"""The drill's share of a day. It is apart from the lines' plan, and takes none of its minutes."""

from collections.abc import Mapping
from typing import NamedTuple

from wordladder_tui.practice.schedule import DAY, Memory, local_day, recall_on, start_of
from wordladder_tui.practice.which_pattern.catalog import scenarios

NEW_A_DAY = 2


class Today(NamedTuple):
    """Card ids, each list in the order to ask."""

    due: list[str]
    new: list[str]
    extras: list[str]
    """For a learner who wants more."""
    done: list[str]
    """Rated today."""

    @property
    def waiting(self) -> int:
        return len(self.due) + len(self.new)


def today_of(memories: Mapping[str, Memory], now: float) -> Today:
    day = local_day(now)

    def is_today(moment: float | None) -> bool:
        return moment is not None and local_day(moment) == day

    met = {card: memories[card] for card in scenarios() if card in memories}
    unseen = [card for card in scenarios() if card not in met]
    done = [card for card, it in met.items() if is_today(it.last_review)]
    # Once a day: minutes after its answer was shown, a problem tests nothing.
    shakiest_first = sorted(
        (card for card in met if card not in done), key=lambda card: recall_on(day, met[card])
    )
    due = [card for card in shakiest_first if met[card].due < start_of(day + DAY)]
    share = max(NEW_A_DAY - sum(is_today(it.first_review) for it in met.values()), 0)
    extras = unseen[share:] + [card for card in shakiest_first if card not in due]
    return Today(due, unseen[:share], extras, done)
