"""Backups on disks that are full or read-only, and on Windows and old systems, all simulated."""

import gzip
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.backups import backup_in_subprocess
from mathdice_widgets.cli import main
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage import folder
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.local import open_store, open_to_read
from mathdice_widgets.storage.store import Store

pytestmark = pytest.mark.skipif(os.name == "nt", reason="These limits are set in POSIX's ways.")

# The result leaves by a pipe, which no limit on files touches.
BACK_UP = """
import os, pathlib, resource, sys
from mathdice_widgets.classroom import backups
from mathdice_widgets.storage.local import open_to_read
os.chdir(sys.argv[1])
if sys.argv[2] == "full":
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
elif os.geteuid() == 0:
    os.setuid(65534)
assert open_to_read(".").setting("last") == "saved"
sys.stdout.buffer.write(backups.backup(pathlib.Path.cwd()))
"""


@pytest.fixture
def open_folder():
    """Unlike `tmp_path`, another user can reach it."""
    with tempfile.TemporaryDirectory(suffix=" #1?%") as folder:
        yield Path(folder)


@pytest.mark.parametrize("trouble", ["full", "read-only"])
@pytest.mark.parametrize("left", [(), ("-wal",), ("-wal", "-shm")], ids=["shut", "log", "killed"])
def test_a_folder_that_cannot_be_written_is_backed_up_whole(store, open_folder, trouble, left):
    store.set_setting("last", "saved")
    if not left:
        store.close()
    for suffix in ("", *left):
        copy = shutil.copy(f"{store.path}{suffix}", open_folder)
        Path(copy).chmod(0o644 if trouble == "full" else 0o444)
    open_folder.chmod(0o755 if trouble == "full" else 0o555)
    before = (open_folder / FILE_NAME).read_bytes()
    data = subprocess.check_output([sys.executable, "-c", BACK_UP, open_folder, trouble])
    with backups.opened_copy(bytearray(gzip.decompress(data))) as copy:
        assert copy.setting("last") == "saved"
    assert (open_folder / FILE_NAME).read_bytes() == before


def test_nothing_is_put_in_the_temporary_folder_so_it_may_be_full(store, tmp_path, monkeypatch):
    store.set_setting("pin", "1234-secret")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    data = backups.backup(store.folder)
    assert b"1234-secret" not in gzip.decompress(data)
    files = []

    def look(*_):
        files.extend(file.path for file in psutil.Process().open_files())

    monkeypatch.setattr(backups, "score_challenges", look)
    others = {file.path for file in psutil.Process().open_files()}
    assert backups.restore(store, data)[:2] == (0, 0)
    assert files
    assert set(files) <= others


def test_a_full_temporary_folder_is_not_blamed_on_the_data_folder(store, tmp_path, monkeypatch):
    store.query("PRAGMA max_page_count=1")
    with pytest.raises(StorageTrouble, match="data_full"):
        store.set_setting("big", "x" * 10**6)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "nowhere"))
    with pytest.raises(StorageTrouble, match="temp_full"):
        store.set_setting("big", "x" * 10**6)
    with pytest.raises(Refusal, match="temp_full"):
        folder.require_temporary_room()


def test_a_refused_database_is_closed_so_that_windows_can_move_it(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("CREATE TABLE other (a)")
    with pytest.raises(StorageTrouble) as refused:  # Its traceback holds the store.
        Store(tmp_path)
    assert refused.value.reason.code == "data_damaged"
    assert str(tmp_path / FILE_NAME) not in [file.path for file in psutil.Process().open_files()]
    with pytest.raises(StorageTrouble, match="data_damaged"):
        open_to_read(tmp_path)


def test_an_old_sqlite_is_named_and_no_backup_is_called_damaged(store, monkeypatch):
    data = backups.backup(store.folder)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    for job in (
        open_store,
        lambda: backups.restore(store, data),
        lambda: backups.backup(store.folder),
    ):
        with pytest.raises(Refusal, match="old_sqlite"):
            job()


def test_a_database_that_was_gzipped_by_hand_is_restored_and_a_cut_one_is_not(store, tmp_path):
    store.close()
    image, home = store.path.read_bytes(), open_store(tmp_path / "home")
    assert backups.restore(home, gzip.compress(image))[:2] == (0, 0)
    for size in (16, 100, 5000):
        with pytest.raises(Refusal, match="bad_backup"):
            backups.restore(home, gzip.compress(image[:size]))


def test_a_commit_reaches_the_disk_itself_on_macos(store):
    assert store.query("PRAGMA fullfsync") == [(1,)]


def test_a_killed_backups_draft_goes_with_the_next(store, tmp_path):
    old, new = (tmp_path / f"{day}.mathdice.mathdice-draft" for day in ("monday", "now"))
    old.write_text("Ana")
    new.write_text("Ben")
    os.utime(old, (0, 0))
    store.query("BEGIN IMMEDIATE")  # Opening it to write would fail.
    done = CliRunner().invoke(main, ["backup", str(tmp_path / "today.mathdice")])
    assert done.exit_code == 0, done.output
    assert list(tmp_path.glob("*draft")) == [new]


def test_a_backup_made_apart_is_the_same_and_so_is_its_refusal(store, tmp_path):
    store.set_setting("language", "de")
    assert gzip.decompress(backup_in_subprocess(store.folder)) == gzip.decompress(
        backups.backup(store.folder)
    )
    (tmp_path / "mathdice.sqlite3").write_bytes(b"not a database" * 100)
    with pytest.raises(Refusal) as apart:
        backup_in_subprocess(tmp_path)
    with pytest.raises(Refusal) as here:
        backups.backup(tmp_path)
    assert apart.value.reason == here.value.reason
