"""For the report: what the learner said in a stage, beside a stronger way to say it."""

from wordladder_tui.meaning.check import Outcome, check
from wordladder_tui.meaning.grammar import grammar_notes
from wordladder_tui.meaning.words import spoken_words
from wordladder_tui.practice.mock.discussion import Discussion
from wordladder_tui.practice.mock.interviewer import Interviewer
from wordladder_tui.practice.mock.record import Speaker, Stronger

MOST_PAIRS = 3


def stronger_ways(interviewer: Interviewer) -> list[Stronger]:
    """Wrong claims first, then the points that were made least well."""
    stage, lines = interviewer.stage, interviewer.lines()
    known = interviewer.rubric.misconceptions if isinstance(interviewer, Discussion) else {}
    pairs = [
        Stronger(said, known[it].correction.en) for it, said in stage.claims.items() if it in known
    ]
    made = [
        (said, line)
        for line in lines
        if (said := stage.recognised.get(line.id))
        and spoken_words(said) != spoken_words(line.text.en)
    ]
    made.sort(
        key=lambda it: (
            not grammar_notes(it[0]),
            check(it[1].claim, it[0]).outcome is Outcome.RIGHT,
        )
    )
    # One sentence that made several points stands once, beside all of their lines.
    for said in dict.fromkeys(said for said, _ in made):
        models = (it.text.en for it in lines if stage.recognised.get(it.id) == said)
        pairs.append(Stronger(said, " ".join(models)))
    answers = [it.text.en for it in stage.turns if it.speaker is Speaker.LEARNER]
    missed = [it for it in lines if it.core and it.id not in stage.recognised]
    if answers and missed and not pairs and isinstance(interviewer, Discussion):
        pairs.append(Stronger(answers[0], " ".join(it.text.en for it in missed[:2])))
    return pairs[:MOST_PAIRS]
