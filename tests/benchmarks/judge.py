import os
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.measuring import PROGRAM, Row, medians, timed
from wordladder_tui.base.refusal import RefusalError
from wordladder_tui.judge.build import built
from wordladder_tui.judge.judging import Judge, referee_of
from wordladder_tui.judge.preparing import prepare
from wordladder_tui.judge.progress import quietly
from wordladder_tui.judge.toolchains import find_toolchain
from wordladder_tui.problems.catalogue import load_problem
from wordladder_tui.problems.languages import code_language, code_languages
from wordladder_tui.problems.listings import reference
from wordladder_tui.tracing.tracer import trace

PROBLEM = load_problem("word-ladder")
run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def language_row(toolchain, folder, problem=PROBLEM):
    language, cases = toolchain.language, referee_of(problem).suite()
    code = reference(problem, language).code
    file = folder / f"solution{language.extensions[0]}"
    prepared = prepare(toolchain, quietly)
    values = {"PREPARED": str(prepared.folder)}
    build = toolchain.command(toolchain.tool.build, values, prepared.checks)

    def edited():
        """As a learner's code is: new to any build cache."""
        return f"{code}\n{language.comment} {os.urandom(8).hex()}\n"

    def judged():
        file.write_text(edited())
        return timed(run, [PROGRAM, "judge", file, "--problem", problem.id])

    def bare():
        with built(toolchain, referee_of(problem), code) as program:
            (program.folder / "cases.txt").write_text(
                "".join(case.puzzle.as_json() + "\n" for case in cases)
            )
            (program.folder / "results.txt").touch()
            source = program.folder / toolchain.recipe.source
            source.write_text(source.read_text("utf-8") + edited()[len(code) :])
            env = os.environ | toolchain.recipe.env
            commands = filter(None, [build, program.command])
            return sum(timed(run, it, cwd=program.folder, env=env) for it in commands)

    name = f"judge {problem.id[:12]} in {language.name} / a bare run"
    return Row(name, *medians([judged, bare], 7), 1.5)


def tracing_row(language):
    judge, code = Judge(PROBLEM, language), reference(PROBLEM, language).code

    def on_new_code(action):
        edited = f"{code}\n{language.comment} {os.urandom(8).hex()}\n"
        return timed(action, judge, edited, PROBLEM.puzzles[0])

    runs = [partial(on_new_code, it) for it in (trace, Judge.run_one)]
    return Row(f"trace {language.name} / running the example", *medians(runs, 7), 2.5)


def rows():
    for name in ("two-sum", "validate-binary-search-tree", "lru-cache"):
        with tempfile.TemporaryDirectory() as folder:
            python = find_toolchain(code_language("python"))
            yield language_row(python, Path(folder), load_problem(name))
    for language in code_languages():
        try:
            toolchain = find_toolchain(language)
        except RefusalError:
            print(f"skip judge {language.name}: no toolchain")
            continue
        with tempfile.TemporaryDirectory() as folder:
            yield language_row(toolchain, Path(folder))
        yield tracing_row(language)

    namespace = {}
    exec(reference(PROBLEM, code_language("python")).code, namespace)

    def solve_all(cases):
        for case in cases:
            namespace["Solution"]().ladderLength(*case.puzzle.as_case().values())

    cases = referee_of(PROBLEM).suite()
    chain = [max(cases, key=lambda case: case.expected)]
    runs = [partial(timed, solve_all, it) for it in (cases, chain)]
    yield Row("the full set / one 5,000-word case", *medians(runs, 3), 8)
