"""`check`: a sentence against a line of the script, or a free answer against a stage."""

import asyncio
import json
from collections.abc import Iterator
from pathlib import Path

import click

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.cli.options import described, json_option, shared_options
from wordladder_tui.cli.shared import Shared
from wordladder_tui.cli.stored import learners_script
from wordladder_tui.grammar.repair import Repair, repair
from wordladder_tui.lesson.script import Line, line_named
from wordladder_tui.listening.listener import RulesListener
from wordladder_tui.mock.one_answer import Appraisal, hear_one_answer
from wordladder_tui.practice.marking import Marking, checked_answer, mark
from wordladder_tui.problems.problem import Problem
from wordladder_tui.voice.models import require_voice


@click.command(help=described("cli.check"))
@click.option("--line", metavar="STAGE.ID", help=described("cli.option_line"))
@click.option("--stage", metavar="ID", help=described("cli.option_answer_stage"))
@click.option(
    "--audio", type=click.Path(path_type=Path), metavar="FILE", help=described("cli.option_audio")
)
@click.option("--english", is_flag=True, help=described("cli.option_english"))
@click.argument("text", required=False)
@json_option
@shared_options
@click.pass_obj
def check(
    shared: Shared,
    line: str | None,
    stage: str | None,
    audio: Path | None,
    english: bool,
    text: str | None,
    as_json: bool,
) -> None:
    if (line is not None) + (stage is not None) + english != 1:
        raise InputError("line_or_stage")
    if (text is None) == (audio is None):
        raise InputError("text_or_audio")
    problem, script = shared.problem, learners_script(shared)
    model = None if line is None else line_named(script, line)
    said = _heard_in(audio, problem) if audio else text or ""
    if english:
        fixed = repair(checked_answer(said))
        found, sentences = (
            _repair_as_json(fixed, shared),
            [*_describe_repair(fixed)] or [say("slips.no_slip")],
        )
    elif model:
        marking = asyncio.run(mark(RulesListener(), model, said))
        # The recognizer drops and adds the very endings that the notes are about.
        marking = marking._replace(repair=None) if audio else marking
        found, sentences = _marking_as_json(marking, shared), [*_describe_marking(marking, model)]
    else:
        appraisal = hear_one_answer(problem, script, (stage or "").strip().lower(), said)
        found, sentences = _appraisal_as_json(appraisal, shared), [*_describe_appraisal(appraisal)]
    if audio:
        found["heard"] = said
        sentences.insert(0, say("voice.heard_is", text=said))
    if as_json:
        click.echo(json.dumps(found, ensure_ascii=False))
    else:
        for sentence in sentences:
            shared.print(sentence)


def _heard_in(audio: Path, problem: Problem) -> str:
    require_voice()
    from wordladder_tui.voice.audio_files import hear_file
    from wordladder_tui.voice.terms import terms_of

    return hear_file(audio, terms_of(problem)).text


def _describe_marking(marking: Marking, model: Line) -> Iterator[Phrase]:
    yield say("meaning.verdict", outcome=say(f"meaning.{marking.outcome}"), reason=marking.reason)
    yield from _describe_repair(marking.repair) if marking.repair else ()
    yield say("meaning.model_is", text=model.text.en)


def _describe_repair(fixed: Repair) -> Iterator[Phrase]:
    if fixed.notes:
        yield say("slips.better_is", text=fixed.repaired)
    for note in fixed.notes:
        yield say("meaning.note", said=note.said, better=note.better, why=note.why)


def _describe_appraisal(appraisal: Appraisal) -> Iterator[Phrase]:
    if appraisal.topics is not None:
        yield from (say("interview.says", words=it.reply) for it in appraisal.topics)
        if not appraisal.topics:
            yield say("interview.not_understood")
        return
    for label, lines in (("heard_points", appraisal.covered), ("missed_points", appraisal.missed)):
        yield say(f"interview.{label}", points=", ".join(it.name for it in lines) or "-")
    for claim, said in appraisal.wrong:
        yield say("interview.wrong_claim", said=said, correction=claim.correction)
    if appraisal.next_question:
        yield say("interview.says", words=appraisal.next_question)


def _appraisal_as_json(appraisal: Appraisal, shared: Shared) -> dict[str, object]:
    found: dict[str, object] = {
        "covered": [it.name for it in appraisal.covered],
        "missed": [it.name for it in appraisal.missed],
        "wrong": [claim.id for claim, _ in appraisal.wrong],
        "next_question": appraisal.next_question
        and appraisal.next_question.inline(shared.language),
    }
    if appraisal.topics is None:
        return found
    replies = Phrase.joined(it.reply for it in appraisal.topics).inline(shared.language)
    return found | {
        "topic": next((it.id for it in appraisal.topics), None),
        "reply": replies or None,
    }


def _marking_as_json(marking: Marking, shared: Shared) -> dict[str, object]:
    ruling = {"verdict": marking.outcome, "reason": marking.reason.inline(shared.language)}
    return ruling | _repair_as_json(marking.repair, shared)


def _repair_as_json(fixed: Repair | None, shared: Shared) -> dict[str, object]:
    notes = fixed.notes if fixed else ()
    return {
        "grammar": [note._asdict() | {"why": note.why.inline(shared.language)} for note in notes],
        "repaired": fixed.repaired if fixed and notes else None,
    }
