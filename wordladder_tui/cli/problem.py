"""`problem`: listing, adding, checking and removing problems."""

import json
from pathlib import Path
from typing import Any

import click

from wordladder_tui.base.content import ContentError
from wordladder_tui.base.errors import InputError
from wordladder_tui.base.files import MEGABYTE, read_text
from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.cli.options import described, json_option, language_option
from wordladder_tui.cli.shared import Shared, complain
from wordladder_tui.lesson.inspection import inspect
from wordladder_tui.lesson.soundness import sound
from wordladder_tui.problems.catalogue import adopt, folders, problem_in, problem_named
from wordladder_tui.problems.paste.page import MOST_BYTES
from wordladder_tui.problems.paste.reading import read_paste
from wordladder_tui.problems.problem import FILE, Problem
from wordladder_tui.store.own_problems import add_problem, archive_problem


def _help(name: str) -> dict[str, Any]:
    return dict.fromkeys(("help", "short_help"), described(f"cli.problem_{name}"))


@click.group(help=described("cli.problem"))
@language_option
def problem() -> None:
    pass


@problem.command("list", **_help("list"))
@json_option
@language_option
@click.pass_obj
def list_problems(shared: Shared, as_json: bool) -> None:
    """A broken folder is explained on standard error, and the rest are listed all the same."""
    problems = []
    for folder in folders():
        try:
            problems.append(sound(problem_in(folder)))
        except ContentError as error:
            complain(str(error))
    problems.sort(key=lambda each: (each.is_own, each.file.order))
    if as_json:
        click.echo(json.dumps([_listed(each) for each in problems]))
        return
    width = max(len(each.id) for each in problems)
    for each in problems:
        click.echo(f"{printable(each.id):{width}}  {printable(each.title.inline(shared.language))}")


def _listed(listed: Problem) -> dict[str, object]:
    return {
        "id": listed.id,
        "title": {"en": listed.title.en, "zh-TW": listed.title.zh},
        "own": listed.is_own,
        "pattern": listed.file.pattern or None,
        "difficulty": listed.file.difficulty,
        "examples": len(listed.puzzles),
        "signature": listed.signature and str(listed.signature),
    }


@problem.command("add", **_help("add"))
@click.argument("file")
@click.option("--starter", metavar="FILE", help=described("cli.option_starter"))
@json_option
@language_option
@click.pass_obj
def add(shared: Shared, file: str, starter: str | None, as_json: bool) -> None:
    added = add_problem(read_paste(_pasted(file), _pasted(starter) if starter else ""))
    note = added.why_unjudged if not added.puzzles else added.phrase(added.file.note)
    if as_json:
        found = {name: _listed(added)[name] for name in ("id", "examples", "signature")}
        click.echo(json.dumps(found | {"note": note.inline(shared.language) or None}))
        return
    shared.print(say("paste.added", title=printable(added.title.en), id=added.id))
    if added.signature:
        click.echo(f"\n{added.signature}")
        for example in added.file.examples:
            click.echo(
                f"  {printable(str(example.input), 100)}  →  {printable(example.output or '', 60)}"
            )
        shared.print(say(f"paste.compare_{added.file.compare}"))
    click.echo()
    for phrase in (note, say("paste.correct_it", file=printable(str(added.folder / FILE)))):
        if phrase.en:
            shared.print(phrase)


def _pasted(file: str) -> str:
    try:
        return read_text(file, MEGABYTE)
    except InputError as error:
        too_large = InputError("paste_too_large", limit=MOST_BYTES // 1024)
        raise too_large if error.cause == "file_too_large" else error from None


@problem.command("check", **_help("check"))
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@language_option
@click.pass_obj
def check(shared: Shared, folder: Path) -> int:
    faults = 0
    for about, fault, remark in inspect(adopt(folder)):
        said = (fault or remark or Phrase.same("")).inline(shared.language, "\n    ")
        click.echo(f"{'✗' if fault else '✓'} {printable(about)}  {said}".rstrip())
        faults += bool(fault)
    return int(bool(faults))


@problem.command("remove", **_help("remove"))
@click.argument("problem_id", metavar="ID")
@language_option
@click.pass_obj
def remove(shared: Shared, problem_id: str) -> None:
    moved = archive_problem(problem_named(problem_id))
    shared.print(say("paste.archived", folder=printable(str(moved))))
