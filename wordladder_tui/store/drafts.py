"""A text in progress, as a plain file that other editors may change too."""

import shutil
from datetime import datetime
from itertools import count
from pathlib import Path

from wordladder_tui.base.errors import InputError
from wordladder_tui.base.files import MOST_SOURCE_BYTES, read_text
from wordladder_tui.base.folders import data_folder, write_atomically
from wordladder_tui.base.text import as_text


class UnreadableDraftError(Exception):
    """The file was not UTF-8, or was too large, and has been moved to the archive."""

    def __init__(self, moved_to: Path) -> None:
        self.moved_to = moved_to


class Draft:
    """Every method but `glance` may raise OSError."""

    def __init__(self, problem_id: str, file: str) -> None:
        self.path = data_folder() / "drafts" / problem_id / file
        self._seen: bytes | None = None

    @property
    def was_deleted(self) -> bool:
        """Since it was last read or written here."""
        return self._seen is not None and not self.path.exists()

    def take_change(self) -> str | None:
        """The file's text, if it is not what was last read or written here."""
        data = self._on_disk()
        if data is None or data == self._seen:
            return None
        try:
            text = as_text(data.decode("utf-8-sig"))
        except UnicodeDecodeError:
            text = None
        # Spelling out control codes can take a text past what the editor holds.
        if text is None or max(len(data), len(text.encode())) > MOST_SOURCE_BYTES:
            raise UnreadableDraftError(self.archive())
        self._seen = data
        return text

    def glance(self) -> str:
        """For showing only: it changes nothing, and is empty if the file cannot be read."""
        try:
            return as_text(read_text(self.path, MOST_SOURCE_BYTES)).strip("\n")
        except InputError:
            return ""

    def save(self, text: str) -> bool:
        """False, with the file left alone, if it holds a change that has not been taken."""
        if self._on_disk() not in (None, self._seen):
            return False
        data = text.encode()
        write_atomically(self.path, data)
        self._seen = data
        return True

    def keep_copy(self, text: str) -> Path:
        path = self._archive_path()
        write_atomically(path, text.encode())
        return path

    def archive(self) -> Path:
        """Move the text to the archive. If the draft is a link, what it leads to stays as it is."""
        copy = shutil.copyfile(self.path, self._archive_path())
        self.path.unlink()
        self._seen = None
        return copy

    def _on_disk(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(MOST_SOURCE_BYTES + 1)
        except FileNotFoundError:
            return None

    def _archive_path(self) -> Path:
        folder = self.path.parent / "archive"
        folder.mkdir(parents=True, exist_ok=True)
        stamp = f"{self.path.stem}-{datetime.now():%Y%m%d-%H%M%S}"
        names = (folder / f"{stamp}-{number}{self.path.suffix}" for number in count(1))
        return next(name for name in names if not name.exists())
