"""The problems, each with the learner's progress on it."""

from textual.content import Content

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.families.problems import Problem, all_problems
from wordladder_tui.practice.deck import deck_of
from wordladder_tui.practice.timer import minutes_and_seconds
from wordladder_tui.store.problems import ProblemStore
from wordladder_tui.store.reviews import load_plan
from wordladder_tui.ui.dialogs.dialog import Menu
from wordladder_tui.ui.state import SharedState
from wordladder_tui.ui.text import heading, lines
from wordladder_tui.ui.widgets.prose import Drawing


def problem_picker(app: SharedState) -> Menu[Problem]:
    memories = load_plan(app.database, app.clock()).memories
    known = {card for card, memory in memories.items() if memory.last_review}

    def row(problem: Problem) -> Drawing:
        best = ProblemStore(app.database, problem).best_seconds()
        solved = say("app.unsolved")
        if best is not None:
            solved = say("app.solved_in", time=minutes_and_seconds(best))
        deck = deck_of([problem], app.written_in)
        learned = say("app.learned", seen=sum(card.id in known for card in deck), total=len(deck))
        progress = Phrase.joined([problem.difficulty, solved, learned], " · ", " · ")
        return lambda language, _: lines(
            heading(problem.title, language, "bold"),
            Content(f"  {progress.short(language)}"),
        )

    problems = all_problems()
    choices = [(row(problem), problem) for problem in problems]
    return Menu(say("app.problems"), choices, problems.index(app.problem))
