"""Open the database on this computer's own drives."""

from contextlib import suppress
from pathlib import Path

import psutil

from mathdice_widgets.storage.folder import Folder, data_folder
from mathdice_widgets.storage.journal import keep_whole
from mathdice_widgets.storage.memory import UNWRITABLE, copy_of_folder, refuse_if_emptied
from mathdice_widgets.storage.store import FILE_NAME, StorageTrouble, Store

_NETWORK_FILE_SYSTEMS = ("nfs", "cifs", "smb", "afp", "webdav", "fuse.sshfs", "9p", "ceph", "afs")


def open_store(folder: Folder = None) -> Store:
    """The data folder's database, with the journal that its drive allows."""
    folder = data_folder(folder)
    refuse_if_emptied(folder)
    try:
        store = Store(folder, wal=not is_on_network_drive(folder))
    except StorageTrouble:
        with suppress(OSError):
            if not (folder / FILE_NAME).stat().st_size:  # Begun on a full disk.
                (folder / FILE_NAME).unlink()
        raise
    keep_whole(store)
    return store


def open_to_read(folder: Folder = None) -> Store:
    """The database or, where its folder is full or read-only, a copy."""
    try:
        return open_store(folder)
    except StorageTrouble as trouble:
        if trouble.reason.code not in UNWRITABLE:
            raise
        return copy_of_folder(data_folder(folder))


def is_on_network_drive(folder: Path) -> bool:
    """School home folders often are, and SQLite's write-ahead log is unsafe there."""
    folder = folder.resolve()
    if folder.drive.startswith("\\\\"):
        return True
    drives = [d for d in psutil.disk_partitions(all=True) if folder.is_relative_to(d.mountpoint)]
    drive = max(drives, key=lambda drive: len(drive.mountpoint), default=None)
    return drive is not None and (
        drive.fstype.lower().startswith(_NETWORK_FILE_SYSTEMS) or "remote" in drive.opts.split(",")
    )
