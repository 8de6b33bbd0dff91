"""`make bench`: each measure beside its baseline. docs/performance.md has the method."""

import os
import sys
import tempfile

from tests.benchmarks import explorer, judge, launch, solver

GROUPS = {"launch": launch, "solver": solver, "explorer": explorer, "judge": judge}


def main(names):
    missed = 0
    with tempfile.TemporaryDirectory() as home:
        os.environ["WORDLADDER_HOME"] = home
        for name in names or GROUPS:
            for row in GROUPS[name].rows():
                print(row, flush=True)
                missed += not row.holds
    return bool(missed)


sys.exit(main(sys.argv[1:]))
