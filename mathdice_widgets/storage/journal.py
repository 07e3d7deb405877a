"""Move what is in the write-ahead log into the database's own file, so that a copy of it is whole.

Left to itself, SQLite does so only every 4 MB, or when the last connection closes in good order.
"""

import atexit
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from weakref import WeakSet

from mathdice_widgets.storage.damage import beside
from mathdice_widgets.storage.store import Store, address_of

EVERY_SECONDS = 3
_WAIT_SECONDS = 0.03

_stores: WeakSet[Store] = WeakSet()
_lock = threading.Lock()
_thread: threading.Thread | None = None


def keep_whole(store: Store) -> None:
    """For as long as it is open, and as Python ends."""
    global _thread
    with _lock:
        _stores.add(store)
        if _thread is None:
            _thread = threading.Thread(target=_watch, name="mathdice journal", daemon=True)
            _thread.start()
            atexit.register(fold_all)


def fold_all() -> None:
    for path in _paths():
        _fold(path, "TRUNCATE")


def _paths() -> set[Path]:
    with _lock:
        return {store.path for store in _stores if store.close.alive}


def _watch() -> None:
    """Emptying the log holds up writers, so while they are busy it is only copied."""
    written: dict[Path, int] = {}
    while True:
        time.sleep(EVERY_SECONDS)
        before, written = written, {}
        for path in _paths():
            with suppress(OSError):
                if (log := beside(path, "-wal").stat()).st_size:
                    written[path] = log.st_mtime_ns
                    _fold(path, "TRUNCATE" if written[path] == before.get(path) else "PASSIVE")


def _fold(path: Path, how: str) -> None:
    """If it can't be done now, nothing is lost."""
    address = f"{address_of(path)}?mode=rw"
    with (
        suppress(sqlite3.Error, UnicodeError),
        closing(sqlite3.connect(address, timeout=_WAIT_SECONDS, uri=True)) as db,
    ):
        db.execute("PRAGMA checkpoint_fullfsync=ON")
        db.execute(f"PRAGMA wal_checkpoint({how})")
