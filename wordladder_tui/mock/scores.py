"""The rubric's four scores and the estimate, from what a mock recorded. Each has its evidence."""

import re
from statistics import fmean
from typing import NamedTuple

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.lesson.script import APPROACH, CODE, COMPLEXITY, RESTATE
from wordladder_tui.meaning.assertions import Kind
from wordladder_tui.meaning.methods import methods
from wordladder_tui.mock.interviewer import FEWEST_WORDS
from wordladder_tui.mock.record import Heading, Record, Speaker, StageRecord
from wordladder_tui.mock.requests import statements_in

BEST = 4
FEWEST_ANSWERS, FEWEST_SCORES = 3, 3
LONGEST_QUOTE = 70
_ESTIMATES = {3.5: "hire", 2.75: "leaning_hire", 2: "leaning_no_hire", 0: "no_hire"}


class Score(NamedTuple):
    heading: Heading
    level: int | None
    """From 1 to BEST. None where it could not be assessed."""
    evidence: list[Phrase]
    """What weighed most comes first."""
    is_capped: bool = False
    """Whether only the app's own limits keep it from being higher."""

    @property
    def title(self) -> Phrase:
        return say(f"interview.{self.heading}")


class Estimate(NamedTuple):
    verdict: Phrase
    reason: Phrase


def scores_of(record: Record) -> list[Score]:
    return [_communication(record), _problem_solving(record), _coding(record), _testing(record)]


def mean_of(scores: list[Score]) -> float | None:
    """None where too little could be scored."""
    levels = {score.heading: score.level for score in scores if score.level}
    return fmean(levels.values()) if len(levels) >= FEWEST_SCORES and "coding" in levels else None


def estimate_of(scores: list[Score]) -> Estimate:
    levels = {score.heading: score.level for score in scores if score.level}
    if not (mean := mean_of(scores)):
        return Estimate(say("report.no_estimate"), say("report.too_few", count=len(levels)))
    # Code that does not pass, or one very weak side, is not made up for by the others.
    ceiling = 2.5 if levels["coding"] < 3 else 3 if min(levels.values()) == 1 else BEST
    verdict = next(name for least, name in _ESTIMATES.items() if min(mean, ceiling) >= least)
    ranked = sorted((s for s in scores if s.level and not s.is_capped), key=lambda s: s.level or 0)
    key = "report.even" if ranked[0].level == ranked[-1].level else "report.uneven"
    reason = say(key, best=ranked[-1].title, worst=ranked[0].title, count=len(levels))
    return Estimate(say(f"report.{verdict}"), reason)


def _said(key: str, words: str, **facts: object) -> Phrase:
    # Unlike `textwrap.shorten`, this keeps the start of one overlong word.
    quote = re.sub(r" \S*…$", "…", printable(words, LONGEST_QUOTE))
    return say(f"report.{key}", said=quote, **facts)


def _own_words(stage: StageRecord) -> str:
    """Their longest answer. Asking for a repeat or a hint explains nothing."""
    theirs = (
        statements_in(turn.text.en) for turn in stage.turns if turn.speaker is Speaker.LEARNER
    )
    return max((said for said in theirs if len(said.split()) >= FEWEST_WORDS), key=len, default="")


def _communication(record: Record) -> Score:
    stages = record.stages
    if sum(stage.was_answered for stage in stages.values()) < FEWEST_ANSWERS:
        return Score("communication", None, [say("report.not_typed")])
    asked = record.first_question or (stages["clarify"].longest_answer if record.asked else "")
    shown = {
        "asked": asked,
        "explained": _own_words(stages[APPROACH]) or next(iter(record.told.values()), ""),
        "restated": _own_words(stages[RESTATE]),
        "talked": _own_words(stages[CODE]),
    }
    lacking = [say(f"report.not_{name}") for name, words in shown.items() if not words]
    done = [_said(name, words) for name, words in shown.items() if words]
    if record.translations + (record.texts_shown or 0) > 2:
        lacking.insert(0, say("report.needed_text"))
    return Score("communication", max(BEST - len(lacking), 1), [*lacking, *done])


def _problem_solving(record: Record) -> Score:
    stages = record.stages.values()
    claims = [
        (words, name in stage.corrected)
        for stage in stages
        for name, words in stage.claims.items()
        if not name.startswith(Kind.DOUBT)
    ]
    costs = [*record.stages[COMPLEXITY].recognised.values()]
    has_method = record.solved and record.code_method in methods()
    was_heard = any(stage.was_answered for stage in stages) and (claims or costs or has_method)
    if not (record.has_facts and was_heard):
        why = "not_typed" if record.has_facts and not record.told else "could_not_check"
        return Score("problem_solving", None, [say(f"report.{why}")])
    against = [_said("false_claim", words) for words, was_corrected in claims if not was_corrected]
    # A point that was given away to correct a claim has been counted with the claim.
    hints = record.hints - sum(name in stage.claims for stage in stages for name in stage.helped)
    against += [say("report.hints", count=hints)] * ((hints > 0) + (hints > 2))
    if not has_method:
        against.append(say("report.method_unseen" if record.solved else "report.no_method"))
    evidence = [*dict.fromkeys(against)]
    evidence += [_said("corrected", words) for words, was_corrected in claims if was_corrected]
    if has_method and record.code_method:
        evidence.append(say("report.method_seen", method=methods()[record.code_method].title))
    evidence += [_said("right_cost", words) for words in costs[:1]]
    level = min(BEST - len(against), BEST if costs else BEST - 1)
    return Score(
        "problem_solving", max(level, 1), evidence if costs else [*evidence, say("report.no_cost")]
    )


def _coding(record: Record) -> Score:
    verdict = record.final_verdict or next(reversed(record.verdicts), None)
    if verdict in (None, Verdict.DIFFERS):
        return Score("coding", None, [say("report.not_judged")])
    failed = sum(not each.is_pass for each in record.verdicts) + len(record.traces)
    if verdict is Verdict.ACCEPTED:
        last = record.rework.verdicts[-1:] if record.rework else []
        extra = [say("report.rework", verdict=say(f"judge.{it}")) for it in last]
        # Both must fit one row of the first screen.
        key = "verdict_after" if failed else "verdict_alone" if extra else "verdict"
        said = say(f"report.{key}", verdict=say(f"judge.{verdict}"), count=failed)
        return Score("coding", BEST - bool(failed), [Phrase.joined([said, *extra])])
    if verdict is Verdict.PASSED_EXAMPLES:
        return Score("coding", BEST - 1, [say("report.examples_only")], is_capped=True)
    results = [case.result.passed for case in record.edge_cases if case.result]
    is_close = sum(results) * 2 > len(results)
    return Score("coding", 1 + is_close, [say("report.verdict", verdict=say(f"judge.{verdict}"))])


def _testing(record: Record) -> Score:
    results = (case.right for case in record.predictions)
    marks = [mark for mark in (*record.levels_right, *results) if mark is not None]
    proposed = record.tests_proposed or record.stages["edge-cases"].longest_answer * bool(
        record.stages["edge-cases"].recognised
    )
    ran_own = any(case.line is None for case in record.edge_cases)
    if not marks:
        return Score("testing", None, [say("report.nothing_predicted")])
    share = sum(marks) / len(marks)
    predicted = say("report.predicted", right=sum(marks), count=len(marks))
    own = (
        _said("proposed", proposed)
        if proposed
        else say("report.ran_own" if ran_own else "report.no_tests")
    )
    level = 1 + (share >= 0.5) + (share >= 0.8) + bool(proposed or ran_own)
    return Score("testing", level, [predicted, own] if proposed or ran_own else [own, predicted])
