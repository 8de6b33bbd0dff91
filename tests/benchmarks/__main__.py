"""`make bench`: each measure beside its baseline. docs/measurements.md has the method."""

import compileall
import os
import sys
import tempfile
from pathlib import Path

import wordladder_tui
from tests.benchmarks import editor, explorer, judge, launch, solver, voice, waves

GROUPS = {
    "launch": launch,
    "solver": solver,
    "waves": waves,
    "explorer": explorer,
    "editor": editor,
    "judge": judge,
    "voice": voice,
}


def main(names):
    missed = 0
    # As pip does on install. The baselines' packages have been compiled too.
    compileall.compile_dir(Path(wordladder_tui.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDLADDER_HOME"] = home
        for name in names or GROUPS:
            for row in GROUPS[name].rows():
                print(row, flush=True)
                missed += not row.holds
    return bool(missed)


sys.exit(main(sys.argv[1:]))
