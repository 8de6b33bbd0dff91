"""Today's plan in words, for the Rehearse tab and the `progress` command."""

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.plan import Plan


def plan_in_words(plan: Plan) -> list[Phrase]:
    sentences = (_today(plan), _weakest(plan))
    return [sentence for sentence in sentences if sentence]


def recall_title(plan: Plan) -> Phrase:
    return say(
        "rehearse.recall_tomorrow" if plan.days_left is None else "rehearse.recall_on_the_day"
    )


def _today(plan: Plan) -> Phrase:
    time = {"spent": plan.minutes_spent, "budget": plan.minutes_a_day}
    if plan.cards:
        key = "rehearse.rest_of_today" if plan.minutes_spent else "rehearse.today"
        today = say(key, due=len(plan.due), new=len(plan.new), minutes=plan.minutes, **time)
    else:
        today = say("rehearse.all_done", **time)
    if not plan.postponed:
        return today
    return Phrase.joined([today, say("rehearse.postponed", count=len(plan.postponed))])


def _weakest(plan: Plan) -> Phrase | None:
    if not (stages := plan.weakest_stages()):
        return None
    return say("rehearse.weakest", stages=Phrase.joined((it.title for it in stages), ", ", "、"))
