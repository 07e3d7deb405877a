"""The desk's uploads and downloads. Files travel in pieces, since a message's size is limited."""

import tempfile
from collections.abc import Callable, Iterator
from typing import IO

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.binder import on_binder
from mathdice_widgets.classroom.class_lists import sheets
from mathdice_widgets.classroom.homework import intake
from mathdice_widgets.progress.needs import files
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.requests import Upload
from mathdice_widgets.sessions.desk.views import FileToSave
from mathdice_widgets.storage.folder import temporary_folder

MOST_MB = {
    "roster": sheets.MOST_MB,
    "hand_ins": intake.MOST_MB,
    "backup": backups.MOST_MB,
    "answers": files.LIMITS.mb,
}
PIECE_BYTES = 4 * 2**20


class Uploads:
    """Collects the pieces of uploaded files. They stay in memory, and are never written to disk."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._purpose, self._size = "", 0
        self._files: dict[int, tuple[str, bytearray]] = {}

    @property
    def _held(self) -> int:
        return sum(len(data) for _, data in self._files.values())

    def add(self, piece: Upload) -> None:
        if piece.first or piece.purpose != self._purpose:
            self.clear()
        if on_binder() and piece.purpose != "hand_ins":
            raise Refusal("no_lists_on_binder")
        if max(piece.size, self._held + len(piece.data)) > MOST_MB[piece.purpose] * 2**20:
            raise Refusal("file_too_big", limit=MOST_MB[piece.purpose])
        self._purpose, self._size = piece.purpose, piece.size
        self._files.setdefault(piece.number, (piece.name, bytearray()))[1].extend(piece.data)

    def files(self, purpose: str) -> list[tuple[str, bytes]]:
        if purpose != self._purpose or self._held != self._size:
            raise Refusal("not_understood")
        return [(name, bytes(data)) for name, data in self._files.values()]


def in_pieces(name: str, write: Callable[[IO[bytes]], None]) -> Iterator[FileToSave]:
    """Have `write` fill an unnamed temporary file, and yield its contents a piece at a time."""
    try:
        with tempfile.TemporaryFile() as file:
            write(file)
            size = file.tell()
            file.seek(0)
            while (piece := file.read(PIECE_BYTES)) and file.tell() < size:
                yield FileToSave([piece], name, more=True)
    except OSError:
        raise Refusal("temp_full", path=temporary_folder()) from None
    yield FileToSave([piece], name)
