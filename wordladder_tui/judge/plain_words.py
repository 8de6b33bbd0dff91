"""A failure to build or to start, put in plain words where its cause is known."""

import re
from dataclasses import replace
from unicodedata import east_asian_width

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.base.text import printable
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.judge.source import FENCE, first_line_with, spellings
from wordladder_tui.judge.toolchains import Complaint, Toolchain, dotted, filled
from wordladder_tui.problems.listings import declared_as
from wordladder_tui.problems.problem import Problem


def in_plain_words(report: Report, source: str, problem: Problem, toolchain: Toolchain) -> Report:
    if report.verdict not in (Verdict.COMPILE_ERROR, Verdict.RUNTIME_ERROR):
        return report
    code = toolchain.language.without_comments(source)
    names = {"NAMES": spellings(problem.inputs.signature.function.name)}
    for complaint in toolchain.recipe.complaints:
        found = re.search(filled(complaint.pattern, names), report.output)
        if found and (plain := _known(complaint, found, code, problem, toolchain)):
            return plain
    # A missing brace is reported past the end, in what the harness appended.
    rows = source.splitlines() or [""]
    report = replace(report, line=report.line and min(report.line, len(rows)))
    if not report.line or (report.note and report.verdict is Verdict.COMPILE_ERROR):
        return report
    fences = len(FENCE.findall("\n".join(rows[: report.line])))
    if FENCE.search(source) and fences % 2 == 0:
        return replace(report, note=say("judge.outside_fence"))
    if report.verdict is Verdict.COMPILE_ERROR:
        slip = _full_width_slip(rows[report.line - 1], toolchain.language.comment)
        return replace(report, note=slip)
    return report


def _known(
    complaint: Complaint, found: re.Match[str], code: str, problem: Problem, toolchain: Toolchain
) -> Report | None:
    """The tool's own output is dropped, since it is about the judge's code as much as theirs."""
    name = next(filter(None, found.groups()), "")
    facts = {"thing": printable(name), "name": toolchain.language.name}
    if complaint.means == "too_old":
        if (version := toolchain.version()) >= complaint.needs:
            return None
        facts |= {"needs": dotted(complaint.needs), "version": dotted(version)}
    elif complaint.means == "signature":
        facts["signature"] = declared_as(problem.inputs.signature, toolchain.language)
    names = re.escape(name) or spellings(problem.inputs.signature.function.name)
    where = rf"(?<!\w)(?:{names})(?!\w)"
    note = problem.say(f"judge.{complaint.means}", **facts)
    return Report(Verdict.COMPILE_ERROR, note=note, line=first_line_with(where, code))


def _full_width_slip(line: str, comment: str) -> Phrase | None:
    """An input method's punctuation looks right, and no compiler takes it."""
    code = re.sub(r"""(["']).*?\1|/\*.*?\*/""", "", line).partition(comment)[0]
    for character in code:
        is_wide = east_asian_width(character) in ("F", "W") and not character.isalpha()
        if is_wide or character in "“”‘’":
            key = "judge.full_width_space" if character.isspace() else "judge.full_width"
            return say(key, character=character)
    return None
