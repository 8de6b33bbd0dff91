"""Today's plan in words, for the Rehearse tab and the `progress` command."""

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.practice.schedule import Plan


def plan_in_words(plan: Plan) -> list[Phrase]:
    if plan.next_card():
        today = say("rehearse.today", due=len(plan.due), new=len(plan.new), minutes=plan.minutes)
    else:
        today = say("rehearse.all_done")
    if plan.days_left is None:
        when = say("rehearse.no_date")
    else:
        key = "rehearse.days_left" if plan.days_left else "rehearse.the_day"
        when = say(key, day=str(plan.interview), days=plan.days_left)
    if not (weakest := plan.weakest_stages()):
        return [today, when]
    titles = Phrase.joined((stage.title for stage in weakest), ", ", "、")
    return [today, when, say("rehearse.weakest", stages=titles)]
