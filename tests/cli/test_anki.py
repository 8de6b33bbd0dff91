"""The exports, imported by Anki's own library."""

import time
from contextlib import closing
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import pytest

from tests.voice.conftest import need, spoken  # noqa: F401
from wordladder_tui.base.phrase import Language
from wordladder_tui.lesson import wordings
from wordladder_tui.lesson.anki_notes import notes_of
from wordladder_tui.lesson.anki_package import anki_package
from wordladder_tui.lesson.export import anki_export
from wordladder_tui.lesson.script import line_named
from wordladder_tui.problems.catalogue import all_problems
from wordladder_tui.problems.languages import code_language
from wordladder_tui.store.database import Database
from wordladder_tui.store.wordings import own_script, save_wording

FIRST, PYTHON = all_problems()[0], code_language("python")
both_formats = pytest.mark.parametrize("form", ["apkg", "anki"])


@pytest.fixture
def database():
    with closing(Database()) as opened:
        yield opened


@pytest.fixture(params=["en", "zh-TW"])
def collection(request, tmp_path):
    need(None if find_spec("anki") else "the anki package (the dev extra)")
    from anki.collection import Collection
    from anki.lang import set_lang

    set_lang(request.param)
    with closing(Collection(str(tmp_path / "collection.anki2"))) as opened:
        assert (opened.models.by_name("Basic") is None) == (request.param == "zh-TW")
        yield opened


def import_file(collection, path):
    """With the choices that Anki's dialog starts with."""
    from anki.collection import ImportAnkiPackageRequest, ImportCsvRequest

    if path.suffix == ".apkg":
        options = collection._backend.get_import_anki_package_presets()
        request = ImportAnkiPackageRequest(package_path=str(path), options=options)
        return collection.import_anki_package(request).log
    metadata = collection.get_csv_metadata(str(path), None)
    return collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata)).log


@pytest.fixture
def send(collection, database, tmp_path):
    """Exports and imports. Anki tells time in seconds, so each export is a minute later."""
    minutes = count(time.time(), 60)

    def sent(form, problem=FIRST):
        stages = list(own_script(database, problem, PYTHON).values())
        path = tmp_path / f"script.{form}"
        if form == "apkg":
            path.write_bytes(anki_package(notes_of(problem, stages), {}, next(minutes)))
        else:
            path.write_text(anki_export(problem, stages, Language.BOTH), "utf-8")
        assert not import_file(collection, path).conflicting
        return notes_of(problem, stages)

    return sent


def reword(database, name, text, problem=FIRST):
    line = line_named(own_script(database, problem, PYTHON), name)
    save_wording(database, wordings.edited(problem, line, text, ""))


def found(collection, search=""):
    return [collection.get_note(it) for it in collection.find_notes(search)]


def contents(collection):
    return {it.guid: (it.fields, it.tags) for it in found(collection)}


@both_formats
def test_a_second_import_brings_new_wordings_and_keeps_the_learners_work(
    collection, database, send, form
):
    written = send(form)
    card = collection.get_card(min(collection.find_cards("")))
    assert written[0].front in card.question()
    assert written[0].back in card.answer()
    assert written[0].back not in card.question()
    collection.tags.bulk_add([card.nid], "mine")
    collection.sched.set_due_date([card.id], "5")

    for text in ("May I have a nudge?", "A small push, please?"):
        reword(database, "stuck.hint", text)
        send(form)
        assert len(found(collection, f'"{text}"')) == 1
    assert collection.card_count() == collection.note_count() == len(written)
    assert list(collection.find_cards("tag:mine prop:due=5")) == [card.id]


@both_formats
def test_a_tag_outlives_a_new_wording_of_its_own_note(collection, database, send, form):
    reword(database, "stuck.hint", "May I have a nudge?")
    send(form)
    collection.tags.bulk_add(collection.find_notes("nudge"), "mine")
    reword(database, "stuck.hint", "A small push, please?")
    send(form)
    (note,) = found(collection, "tag:mine")
    # A package can replace only a whole note, so it leaves this one alone.
    assert note.fields[1] == ("May I have a nudge?" if form == "apkg" else "A small push, please?")


@both_formats
def test_no_problem_changes_the_notes_of_another(collection, database, send, form):
    for problem in all_problems():
        for stage in own_script(database, problem, PYTHON).values():
            for line in [it for it in stage.lines if it.names_things][:1]:
                reword(database, line.id, f"My {line.name} in {problem.id}.", problem)
    total = 0
    for problem in reversed(all_problems()):
        before, written = contents(collection), send(form, problem)
        after, total = contents(collection), total + len(written)
        for guid, (fields, tags) in before.items():
            assert after[guid][0] == fields
            assert set(after[guid][1]) >= set(tags)
        wanted = {(it.front, it.back) for it in written}
        tagged = {tuple(it.fields[:2]) for it in found(collection, f"tag:{problem.id}")}
        # A text import adds no tag to a shared note that is already there.
        assert tagged == wanted if form == "apkg" else set() < tagged <= wanted
        assert wanted <= {tuple(fields[:2]) for fields, _ in after.values()}
    assert collection.note_count() < total


@both_formats
def test_the_command_writes_the_learners_words_as_text(
    collection, database, command, tmp_path, form
):
    reword(database, "stuck.hint", '"<b>x</b>" & [sound:a.mp3]')
    path = tmp_path / f"講稿.{form}"
    assert command("script", "--format", form, "--output", path).returncode == 0
    import_file(collection, path)
    (card,) = found(collection, "a.mp3")[0].cards()
    assert '"&lt;b&gt;x&lt;/b&gt;" &amp; &#91;sound:a.mp3]' in card.answer()
    assert card.answer_av_tags() == []
    assert collection.decks.name(card.did) == "wordladder-tui"


def test_a_package_has_its_own_note_type_and_tags_beside_a_text_import(collection, send):
    send("anki")
    written = send("apkg")
    assert len(found(collection, "note:wordladder-tui")) == len(written)
    assert found(collection, "tag:restate tag:core ★")
    assert found(collection, "tag:not-drilled tag:cheat-sheet")
    assert not found(collection, "tag:not-drilled -tag:cheat-sheet")


@pytest.mark.parametrize("collection", ["zh-TW"], indirect=True)
@pytest.mark.usefixtures("spoken")
def test_with_the_voice_each_answer_is_said_and_stored_once(
    collection, database, command, tmp_path
):
    from wordladder_tui.voice.audio_files import hear_file
    from wordladder_tui.voice.terms import terms_of

    stage = own_script(database, FIRST, PYTHON)["closing"]
    reword(database, stage.lines[0].id, "Good morning, everyone.")
    path = tmp_path / "script.apkg"
    for _ in range(2):
        done = command("script", "--stage", stage.id, "--format", "apkg", "--output", path)
        assert "with sound" in done.stdout
        import_file(collection, path)
    media = Path(collection.media.dir())
    assert len(list(media.iterdir())) == len(stage.lines)
    (card,) = found(collection, "everyone")[0].cards()
    assert card.question_av_tags() == []
    heard = hear_file(media / card.answer_av_tags()[0].filename, terms_of(None))
    assert "morning" in heard.text.lower()
