"""Each version of the Microsoft Store's Python has a private %LOCALAPPDATA%, which is simulated."""

import shutil
import sys
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest

from mathdice_widgets import Desk
from mathdice_widgets.sessions.desk.pin import has_pin, set_pin
from mathdice_widgets.storage import folder
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class, play_round

ORDINARY = None


class Windows:
    def __init__(self, home, patch):
        self.local, self._patch = home / "AppData" / "Local", patch
        self.local.mkdir(parents=True)
        patch.delenv(folder.DATA_DIR_VARIABLE)
        patch.setattr(folder, "ON_WINDOWS", True)
        patch.setattr(Path, "home", lambda: home)

    def package(self, version):
        return self.local / "Packages" / f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"

    def sees(self, version):
        """Where that Python's writes to %LOCALAPPDATA%\\mathdice go."""
        if version is ORDINARY:
            return self.local / "mathdice"
        return self.package(version) / "LocalCache" / "Local" / "mathdice"

    def switch_to(self, version):
        usual, seen = self.local / "mathdice", self.sees(version)
        prefix = f"WindowsApps/{self.package(version).name}" if version else "Python313"
        self._patch.setattr(sys, "base_prefix", prefix)
        self._patch.setattr(platformdirs, "user_data_path", lambda *_, **__: usual)
        if usual.is_symlink():
            usual.unlink()
        if version and not usual.exists():
            seen.parent.mkdir(parents=True, exist_ok=True)
            usual.symlink_to(seen)

    def uninstall(self, version):
        shutil.rmtree(self.package(version))


@pytest.fixture
def windows(tmp_path, monkeypatch):
    return Windows(tmp_path / "teacher", monkeypatch)


def play(where, child):
    with closing(open_store(where)) as store:
        add_class(store, [child], f"{child}'s")
        play_round(store, {child: "4+2=6"}, f"{child}'s")


def at_the_desk():
    return sorted(set(Desk().entries()["Child"]))


def test_new_records_outlive_the_python_that_made_them(windows):
    windows.switch_to("3.12")
    play(None, "Ana")
    windows.uninstall("3.12")
    for version in ("3.13", ORDINARY):
        windows.switch_to(version)
        assert at_the_desk() == ["Ana"]


@pytest.mark.parametrize("now", ["3.12", "3.13", ORDINARY])
def test_earlier_records_are_found_with_their_pin_and_moved_to_safety(windows, now):
    play(windows.sees("3.12"), "Ana")
    with closing(open_store(windows.sees("3.12"))) as store:
        set_pin(store, "2468")
    windows.switch_to(now)
    assert at_the_desk() == ["Ana"]
    windows.uninstall("3.12")
    assert at_the_desk() == ["Ana"]
    assert has_pin(open_store())


def test_the_records_of_several_pythons_become_one_and_no_copy_is_left(windows):
    for version, child in (("3.11", "Ana"), ("3.12", "Ben"), (ORDINARY, "Cy")):
        play(windows.sees(version), child)
    windows.switch_to("3.13")
    assert at_the_desk() == ["Ana", "Ben", "Cy"]
    assert list(windows.local.rglob(f"{FILE_NAME}*")) == []


def test_records_that_cannot_be_read_are_left_as_they_are(windows):
    play(windows.sees("3.12"), "Ana")
    windows.sees("3.11").mkdir(parents=True)
    (damaged := windows.sees("3.11") / FILE_NAME).write_text("Not a database")
    windows.switch_to("3.13")
    assert at_the_desk() == ["Ana"]
    assert damaged.read_text() == "Not a database"


def test_a_folder_that_is_in_use_is_used_where_it_is_and_moved_later(windows, monkeypatch):
    def in_use(*_):
        raise PermissionError

    play(windows.sees("3.12"), "Ana")
    windows.switch_to("3.13")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", in_use)
        play(None, "Ben")
        assert at_the_desk() == ["Ana", "Ben"]
    assert at_the_desk() == ["Ana", "Ben"]
    assert not windows.sees("3.12").exists()


def test_with_no_store_python_nothing_moves(windows):
    windows.switch_to(ORDINARY)
    play(None, "Ana")
    assert at_the_desk() == ["Ana"]
    assert folder.data_folder() == windows.local / "mathdice"


def test_a_chosen_folder_takes_nothing_in(windows, tmp_path):
    play(windows.sees("3.12"), "Ana")
    windows.switch_to("3.13")
    assert Desk(data_dir=tmp_path / "chosen").entries().empty
    assert (windows.sees("3.12") / FILE_NAME).exists()
