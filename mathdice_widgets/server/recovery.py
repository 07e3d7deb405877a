"""Open the database for the kiosk, the home screen or the desk, and recover it if it is damaged."""

import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from mathdice_widgets.classroom.backups import restore_stray_folders
from mathdice_widgets.classroom.rescue import check_for_damage, rescue, rescue_unopened
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.folder import Folder, data_folder
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.store import Store

LOOK_AFTER_SECONDS = 2
LOOK_EVERY_SECONDS = 12 * 3600
_LOOKED = "checked"


def open_records(chosen: Folder, begin: Callable[[Store], object]) -> Store:
    """Open the database and call `begin`. If damage stops either, recover the file and retry."""
    folder = data_folder(chosen)
    try:
        store = open_store(folder)
    except StorageTrouble as trouble:
        if trouble.reason.code != "data_damaged":
            raise
        rescue_unopened(folder)
        store = open_store(folder)
    try:
        restore_stray_folders(store)
        begin(store)
    except Exception:
        if not check_for_damage(folder):
            raise
        rescue(store)
        begin(store)
    return store


def check_for_damage_soon(
    folder: Path, importing: AbstractContextManager[object], on_damage: Callable[[], None]
) -> None:
    """Check the database for damage in the background, unless it was checked recently."""

    def look() -> None:
        if check_for_damage(folder, importing):
            on_damage()
        else:
            with suppress(OSError):
                (folder / _LOOKED).touch()

    with suppress(OSError):
        if abs(time.time() - (folder / _LOOKED).stat().st_mtime) < LOOK_EVERY_SECONDS:
            return
    timer = threading.Timer(LOOK_AFTER_SECONDS, look)
    timer.daemon = True
    timer.start()


def forget_last_check(folder: Path) -> None:
    with suppress(OSError):
        (folder / _LOOKED).unlink()
