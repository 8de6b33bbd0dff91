"""What a compiler's checks found, as one sentence. And what no check looked for."""

import re
from collections.abc import Collection
from dataclasses import replace

from wordladder_tui.base.phrase import Phrase
from wordladder_tui.base.strings import say
from wordladder_tui.judge.build import Program
from wordladder_tui.judge.report import Report
from wordladder_tui.judge.runner import Verdict
from wordladder_tui.judge.toolchains import Toolchain


def with_checks_explained(report: Report, program: Program) -> Report:
    if not (crashes := program.toolchain.recipe.crashes):
        return report
    if report.verdict.is_pass:
        return _noted(report, *unchecked_by(program.toolchain, program.checks))
    if report.verdict is Verdict.RUNTIME_ERROR and (
        start := re.search(crashes.report, report.output)
    ):
        printed, found = report.output[: start.start()], report.output[start.start() :]
        cause = next((name for name, it in crashes.causes.items() if re.search(it, found)), None)
        if cause:
            trials = tuple(
                it._replace(output=printed) if it.stopped else it for it in report.trials
            )
            report = replace(report, output=printed, trials=trials)
        report = replace(report, note=say(f"judge.crash_{cause or 'other'}"))
    # The compiler can be wrong about this, so it is said only of code that has failed.
    if unset := re.search(crashes.unset_variable, program.warnings):
        report = replace(report, line=report.line or int(unset[1]))
        return _noted(report, say("judge.unset_variable", line=unset[1], name=unset[2]))
    return report


def unchecked_by(toolchain: Toolchain, working: Collection[str]) -> list[Phrase]:
    return [say(f"judge.unchecked_{name}") for name in toolchain.tool.checks if name not in working]


def _noted(report: Report, *notes: Phrase) -> Report:
    return (
        replace(report, note=Phrase.joined(filter(None, [report.note, *notes])))
        if notes
        else report
    )
