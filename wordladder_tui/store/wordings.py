"""The learner's own wordings, and the script with them in it."""

import msgspec

from wordladder_tui.lesson.script import Stage, Wording, script_of
from wordladder_tui.lesson.wordings import in_own_words
from wordladder_tui.problems.languages import CodeLanguage
from wordladder_tui.problems.problem import Problem
from wordladder_tui.store.database import Database


def own_script(database: Database, problem: Problem, written_in: CodeLanguage) -> dict[str, Stage]:
    return in_own_words(script_of(problem, written_in), problem, load_wordings(database))


def load_wordings(database: Database) -> list[Wording]:
    query = "SELECT wording FROM wordings ORDER BY rowid"
    return database.read(
        lambda it: [msgspec.json.decode(text, type=Wording) for (text,) in it.execute(query)]
    )


def save_wording(database: Database, wording: Wording) -> None:
    statement = (
        "INSERT INTO wordings VALUES (?, ?, ?)"
        " ON CONFLICT (problem, line) DO UPDATE SET wording = excluded.wording"
    )
    row = (wording.problem, wording.line, msgspec.json.encode(wording).decode())
    database.keep(statement, row)


def forget_wording(database: Database, wording: Wording) -> None:
    statement = "DELETE FROM wordings WHERE problem = ? AND line = ?"
    database.write(lambda it: it.execute(statement, (wording.problem, wording.line)))
