import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial

import pytest

from tests.systems import not_on_windows
from wordladder_tui.store import reviews, schema
from wordladder_tui.store.database import Database
from wordladder_tui.store.settings import load_settings, save_setting

LINE = "restate.opening"
NOW = 1_900_000_000
RATER = f"""
import sys
from wordladder_tui.store import reviews
from wordladder_tui.store.database import Database
database = Database()
for n in range(int(sys.argv[1])):
    reviews.rate(database, {LINE!r}, 3, {NOW} + n)
    print("unsaved" if database.trouble else "saved", flush=True)
"""


def rater(count, **options):
    command = [sys.executable, "-c", RATER, str(count)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)


def stored():
    with closing(Database()) as database:
        count = reviews.review_count(database)
        assert not database.trouble
        return count


def test_a_kill_in_mid_write_loses_no_confirmed_rating():
    confirmed = 0
    for kills in range(1, 6):
        with rater(10**6) as process:
            confirmed += sum(process.stdout.readline() == "saved\n" for _ in range(3 * kills))
            process.kill()
            confirmed += process.stdout.read().count("saved\n")
        assert 0 < confirmed <= stored() <= confirmed + kills


def test_two_copies_at_once_lose_nothing():
    with rater(60) as first, rater(60) as second:
        assert first.stdout.read() == second.stdout.read() == "saved\n" * 60
    assert stored() == 120


def test_undo_restores_the_card_unless_another_copy_has_rated_it():
    with closing(Database()) as mine, closing(Database()) as theirs:
        reviews.undo(mine, reviews.rate(mine, LINE, 4, NOW))
        assert reviews.load_plan(mine, NOW).memories == {}
        receipt = reviews.rate(mine, LINE, 4, NOW)
        later = reviews.rate(theirs, LINE, 1, NOW + 5)
        reviews.undo(mine, receipt)
        assert reviews.load_plan(mine, NOW).memories == {LINE: later.after}
    assert stored() == 1


def change(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_bytes(b"not a database" * 500), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:6000]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096] + b"\xff" * 4096), "damaged"),
        (lambda file: change(file, "UPDATE cards SET memory = '{'"), "damaged"),
        (lambda file: change(file, "PRAGMA application_id = 7"), "another program"),
        (lambda file: change(file, "PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_a_damaged_or_newer_file_is_explained_and_untouched(home, spoil, cause):
    with rater(1) as process:
        process.wait()
    file = home / "progress.sqlite"
    spoil(file)
    before = file.read_bytes()
    with closing(Database()) as database:
        reviews.rate(database, LINE, 3, NOW)
        assert cause in database.trouble.en
        assert reviews.review_count(database) == 1
    assert file.read_bytes() == before


@not_on_windows("limit on a file's size")
def test_a_full_disk_keeps_what_was_saved_and_goes_on_in_memory(home):
    import resource

    assert stored() == 0
    size = (home / "progress.sqlite").stat().st_size
    limit = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (size, size))
    with rater(200, preexec_fn=limit) as process:
        said = process.stdout.read().split()
    assert (process.returncode, said[-1]) == (0, "unsaved")
    assert stored() == said.count("saved") > 0


def test_a_migration_keeps_what_is_stored(monkeypatch):
    with closing(Database()) as database:
        save_setting(database, "speed", 4.0)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE later (x)"])
    with closing(Database()) as database:
        assert database.read(lambda it: it.execute("SELECT * FROM later").fetchall()) == []
        assert (load_settings(database).speed, database.trouble) == (4.0, None)


def test_the_progress_command(command, home):
    assert json.loads(command("progress", "--json").stdout)["reviews"] == 0
    assert not (home / "progress.sqlite").exists()
    with closing(Database()) as database:
        reviews.rate(database, LINE, 1, 1_000_000_000)
    report = json.loads(command("progress", "--json").stdout)
    assert (report["reviews"], report["due"]) == (1, 1)
    assert "1 to review" in command("progress").stdout
    (home / "progress.sqlite").write_text("broken" * 100)
    assert command("progress").returncode == 2


def test_a_lock_and_an_unknown_setting_pass(home, monkeypatch):
    monkeypatch.setattr("wordladder_tui.store.database.BUSY_SECONDS", 0)
    with closing(Database()) as database:
        save_setting(database, "language", "ja")
        assert (load_settings(database).language, database.trouble) == ("both", None)
        with closing(sqlite3.connect(home / "progress.sqlite")) as other:
            other.execute("BEGIN EXCLUSIVE")
            reviews.rate(database, LINE, 3, NOW)
            assert "locked" in database.trouble.en
        reviews.rate(database, LINE, 3, NOW)
    assert stored() == 1


def test_version_2_learns_which_lines_were_last_failed(home):
    memory = '{"due":9.0,"stability":2.5,"difficulty":6.0,"last_review":8.0}'
    with closing(sqlite3.connect(home / "progress.sqlite")) as old, old:
        old.executescript("".join(schema.MIGRATIONS[:2]))
        old.executescript(
            f"PRAGMA user_version = 2; PRAGMA application_id = {schema.APPLICATION_ID}"
        )
        old.executemany("INSERT INTO cards VALUES (?, ?)", [("a", memory), ("b", memory)])
        ratings = [("a", 1), ("b", 3), ("a", 3), ("b", 1)]
        old.executemany("INSERT INTO reviews VALUES (NULL, ?, ?, 8)", ratings)
    with closing(Database()) as database:
        memories = reviews.load_memories(database).values()
    assert [(it.failed, it.stability) for it in memories] == [(False, 2.5), (True, 2.5)]
