import json
from contextlib import closing
from pathlib import Path

from wordladder_tui.store.database import Database
from wordladder_tui.store.mocks import Mocks

PUZZLES = json.loads(Path(__file__).with_name("puzzles.json").read_text("utf-8"))


def test_a_stored_seed_still_gives_the_puzzle_that_was_sat(released_home, clock):
    with closing(Database()) as database:
        mocks = Mocks(database, clock)
        records = {
            "finished": mocks.latest_report("word-ladder").record,
            "unfinished": mocks.unfinished("word-ladder"),
        }
    for name, record in records.items():
        *arguments, levels = PUZZLES[name].values()
        assert (list(record.dry_run.values()), record.levels) == (arguments, len(levels))
