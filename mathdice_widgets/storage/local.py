"""Open the database on an ordinary computer, and keep its main file up to date.

SQLite moves its write-ahead log into the main file only every 4 MB, or when the last connection
closes cleanly. A thread here does it every few seconds, so that a teacher who copies that one file
gets all of the records.
"""

import atexit
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from weakref import WeakSet

import psutil

from mathdice_widgets.storage.damage import companion
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.folder import FILE_NAME, Folder, data_folder
from mathdice_widgets.storage.memory import UNWRITABLE, copy_of_folder, refuse_if_emptied
from mathdice_widgets.storage.store import Store, sqlite_uri

_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "webdav", "fuse.sshfs", "9p", "ceph", "afs")

EVERY_SECONDS = 3
_WAIT_SECONDS = 0.03
_stores: WeakSet[Store] = WeakSet()
_lock = threading.Lock()
_thread: threading.Thread | None = None


def open_store(folder: Folder = None) -> Store:
    """Open the data folder's database, with the kind of journal that is safe on its drive."""
    folder = data_folder(folder)
    refuse_if_emptied(folder)
    try:
        store = Store(folder, wal=not is_on_network_drive(folder))
    except StorageTrouble:
        with suppress(OSError):
            if not (folder / FILE_NAME).stat().st_size:  # Begun on a full disk.
                (folder / FILE_NAME).unlink()
        raise
    _checkpoint_regularly(store)
    return store


def open_to_read(folder: Folder = None) -> Store:
    """Open the database or, if its folder is full or read-only, a copy of it in memory."""
    try:
        return open_store(folder)
    except StorageTrouble as trouble:
        if trouble.reason.code not in UNWRITABLE:
            raise
        return copy_of_folder(data_folder(folder))


def is_on_network_drive(folder: Path) -> bool:
    """School home folders are often on one, where SQLite's write-ahead log is unsafe."""
    folder = folder.resolve()
    if folder.drive.startswith("\\\\"):
        return True
    drives = [d for d in psutil.disk_partitions(all=True) if folder.is_relative_to(d.mountpoint)]
    drive = max(drives, key=lambda drive: len(drive.mountpoint), default=None)
    return drive is not None and (
        drive.fstype.lower().startswith(_NETWORK_FILE_SYSTEMS) or "remote" in drive.opts.split(",")
    )


def _checkpoint_regularly(store: Store) -> None:
    """Checkpoint this store's file for as long as it is open, and when Python exits."""
    global _thread
    with _lock:
        _stores.add(store)
        if _thread is None:
            _thread = threading.Thread(target=_watch, name="mathdice journal", daemon=True)
            _thread.start()
            atexit.register(checkpoint_all)


def checkpoint_all() -> None:
    for path in _paths():
        _checkpoint(path, "TRUNCATE")


def _paths() -> set[Path]:
    with _lock:
        return {store.path for store in _stores if store.close.alive}


def _watch() -> None:
    """Copy each log into its file every few seconds.

    Emptying a log blocks writers, so that is done only when it hasn't changed since the last look.
    """
    written: dict[Path, int] = {}
    while True:
        time.sleep(EVERY_SECONDS)
        before, written = written, {}
        for path in _paths():
            with suppress(OSError):
                if (log := companion(path, "-wal").stat()).st_size:
                    written[path] = log.st_mtime_ns
                    _checkpoint(
                        path, "TRUNCATE" if written[path] == before.get(path) else "PASSIVE"
                    )


def _checkpoint(path: Path, how: str) -> None:
    """Copy SQLite's write-ahead log into the database. A failure loses nothing and is ignored."""
    address = f"{sqlite_uri(path)}?mode=rw"
    with (
        suppress(sqlite3.Error, UnicodeError),
        closing(sqlite3.connect(address, timeout=_WAIT_SECONDS, uri=True)) as db,
    ):
        db.execute("PRAGMA checkpoint_fullfsync=ON")
        db.execute(f"PRAGMA wal_checkpoint({how})")
