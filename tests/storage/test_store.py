import sqlite3
import subprocess
import sys

import pytest

from mathdice_widgets.storage import local
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.schema import MIGRATIONS
from mathdice_widgets.storage.store import Store


def pragma(store, name):
    return store._db.execute(f"PRAGMA {name}").fetchone()[0]


def test_a_new_database_has_its_version_and_syncs_fully(store):
    assert pragma(store, "user_version") == len(MIGRATIONS)
    assert (pragma(store, "journal_mode"), pragma(store, "synchronous")) == ("wal", 2)


def test_a_network_drive_gets_the_rollback_journal(tmp_path, monkeypatch):
    monkeypatch.setattr(local, "is_on_network_drive", lambda _: True)
    assert pragma(local.open_store(tmp_path), "journal_mode") == "delete"


def _newer(path):
    Store(path.parent).close()
    sqlite3.connect(path).execute("PRAGMA user_version=999").connection.close()


@pytest.mark.parametrize(
    ("make", "why"),
    [
        (lambda path: path.write_text("Not a database. " * 100), "data_damaged"),
        (lambda path: sqlite3.connect(path).execute("CREATE TABLE other (a)"), "data_damaged"),
        (_newer, "data_newer"),
    ],
)
def test_a_file_that_cannot_be_used_is_left_as_it_is(tmp_path, make, why):
    path = tmp_path / FILE_NAME
    make(path)
    before = path.read_bytes()
    with pytest.raises(StorageTrouble, match=why):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_a_folder_that_cannot_be_written_is_refused(tmp_path):
    (tmp_path / FILE_NAME).mkdir()
    with pytest.raises(StorageTrouble, match="data_read_only"):
        Store(tmp_path)


def test_a_store_needs_no_threads_and_nothing_that_looks_at_the_computer(tmp_path):
    script = """
import pathlib, sys
sys.modules.update(threading=None, psutil=None, platformdirs=None)
from mathdice_widgets.storage.store import Store
store = Store(pathlib.Path(sys.argv[1]))
store.set_setting("demo", 7)
print(store.setting("demo"))
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path], text=True) == "7\n"
