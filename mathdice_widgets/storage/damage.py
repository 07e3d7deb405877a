"""The notice that tells a teacher of damage, and the folders where damaged files are set aside."""

import os
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import msgspec

from mathdice_widgets.reasons import Reason

FOUND = Reason("damage_found")
JOURNALS = ("-wal", "-shm", "-journal")
_NOTICE = "notice.json"


def notice(folder: Path) -> Reason | None:
    with suppress(OSError, ValueError, msgspec.DecodeError):
        return msgspec.json.decode((folder / _NOTICE).read_bytes(), type=Reason)
    return None


def leave_notice(folder: Path, reason: Reason | None) -> None:
    """Store or clear the home screen's notice, in a file, as the database may be unwritable."""
    if not folder.is_absolute() or sys.platform == "emscripten":
        return
    with suppress(OSError):
        if reason:
            (folder / _NOTICE).write_bytes(msgspec.json.encode(reason))
        else:
            (folder / _NOTICE).unlink()


def companion(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0


def new_aside_path(path: Path) -> Path:
    """Make a dated folder beside a file, and return the path that the file would have in it."""
    folder = path.parent / f"set-aside-{time.strftime('%Y-%m-%d')}"
    names = (companion(folder, f"-{number}") for number in count(1))
    (new := next(name for name in names if not name.exists())).mkdir(mode=0o700)
    return new / path.name


def set_aside(path: Path) -> Path:
    """Move a database and its journal into a new dated folder, and return its new path."""
    aside = new_aside_path(path)
    try:
        for suffix in ("", *JOURNALS):
            with suppress(FileNotFoundError):
                companion(path, suffix).rename(companion(aside, suffix))
    finally:
        with suppress(OSError):
            aside.parent.rmdir()  # If nothing could be moved.
    return aside


def prepare_new_file(path: Path) -> None:
    """Make a database's folder, and clear away any journal that a missing database left behind."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    left = [suffix for suffix in JOURNALS if size_of(companion(path, suffix))]
    if left and not path.exists():
        if left == ["-shm"]:
            for suffix in JOURNALS:
                companion(path, suffix).unlink(missing_ok=True)
        else:
            set_aside(path)


def write_atomically(path: Path, data: bytes) -> None:
    draft = companion(path, ".draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
