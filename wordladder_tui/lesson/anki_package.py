"""Notes and their sounds as an .apkg file, which brings its own note type."""

import io
import json
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from hashlib import sha256
from itertools import count
from zipfile import ZIP_DEFLATED, ZipFile

import genanki

from wordladder_tui.lesson.anki_notes import DECK, Note

# Anki knows the note type by this id. With other fields, a second import would skip every note.
_NOTE_TYPE_ID, _DECK_ID = 1_738_204_551, 1_738_204_552
_FIELDS = ("Front", "Back", "Sound")
_TEMPLATE = {
    "name": "Say it",
    "qfmt": '<div lang="zh-TW">{{Front}}</div>',
    "afmt": '{{FrontSide}}<hr id="answer"><div lang="en">{{Back}}</div>{{Sound}}',
}
_STYLE = ".card { font-family: sans-serif; font-size: 22px; line-height: 1.5; text-align: center; }"

_BACKDATED = 20 * 365 * 24 * 3600
"""Anki replaces a note, tags and all, with a newer one. Dated this many seconds back, an export
is newer than every earlier export, and older than anything that the learner did in Anki."""


def anki_package(notes: Sequence[Note], sounds: Mapping[str, bytes], now: float) -> bytes:
    """`sounds` has an MP3 for each text said aloud, or is empty."""
    fields = [{"name": name} for name in _FIELDS]
    note_type = genanki.Model(_NOTE_TYPE_ID, DECK, fields, [dict(_TEMPLATE)], _STYLE)
    deck, media = genanki.Deck(_DECK_ID, DECK), {}
    for position, note in enumerate(notes):
        played = ""
        if sound := sounds.get(note.aloud):
            name = f"{DECK}-{sha256(sound).hexdigest()[:16]}.mp3"
            media[name], played = sound, f"[sound:{name}]"
        # Not the text export's guid: Anki skips a note that it has under another note type.
        guid = genanki.guid_for(DECK, note.id)
        sides = [note.front, note.back, played]
        deck.add_note(genanki.Note(note_type, sides, tags=note.tags, guid=guid, due=position))
    return _zipped(deck, media, now)


def _zipped(deck: genanki.Deck, media: Mapping[str, bytes], now: float) -> bytes:
    # genanki's write_to_file would backdate the day added too, and leaves a temporary file behind.
    data = io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as database, ZipFile(data, "w", ZIP_DEFLATED) as file:
        ids = count(int(now * 1000))
        genanki.Package(deck).write_to_db(database.cursor(), now - _BACKDATED, ids)
        database.commit()
        file.writestr("collection.anki2", database.serialize())
        file.writestr("media", json.dumps(dict(enumerate(media))))
        for number, sound in enumerate(media.values()):
            file.writestr(str(number), sound)
    return data.getvalue()
