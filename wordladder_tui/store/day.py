"""Today's tasks, from all that is stored."""

from wordladder_tui.practice.budget import drill_share
from wordladder_tui.practice.day import MINUTES_A_SCENARIO, Day, Share
from wordladder_tui.practice.schedule import local_day
from wordladder_tui.problems.catalogue import all_problems
from wordladder_tui.store.database import Database
from wordladder_tui.store.problems import past_attempts
from wordladder_tui.store.reviews import load_plan
from wordladder_tui.store.settings import load_settings, save_setting
from wordladder_tui.store.which_pattern import which_pattern_today


def load_day(database: Database, now: float) -> Day:
    settings, plan = load_settings(database), load_plan(database, now)
    scenarios = which_pattern_today(database, now)
    drilled = min(plan.minutes + plan.minutes_spent, plan.minutes_a_day)
    return Day(
        plan.today,
        settings.interview_date,
        max(settings.day_minutes, settings.drill_minutes),
        all_problems(),
        past_attempts(database),
        Share(drilled, not plan.cards),
        Share(
            MINUTES_A_SCENARIO * (scenarios.waiting + len(scenarios.done)), not scenarios.waiting
        ),
        settings.predicted_on == plan.today,
        settings.first_problem_only,
    )


def save_day_minutes(database: Database, minutes: int) -> None:
    save_setting(database, "day_minutes", minutes)
    save_setting(database, "drill_minutes", drill_share(minutes))


def note_prediction(database: Database, now: float) -> None:
    save_setting(database, "predicted_on", local_day(now))
