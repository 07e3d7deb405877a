"""Find the data folder, where the database lives, and check that there is room to write.

Windows gives each version of the Microsoft Store's Python a private `%LOCALAPPDATA%`, and erases it
when that Python is removed. On a computer that has such a Python, the records are therefore kept in
the home folder.
"""

import os
import sys
import tempfile
from pathlib import Path

from mathdice_widgets.reasons import Refusal

FILE_NAME = "mathdice.sqlite3"
DATA_DIR_VARIABLE = "MATHDICE_DATA_DIR"
IN_A_BROWSER = sys.platform == "emscripten"
"""On the static site, where the data folder is virtual and no other program writes to it."""
ON_WINDOWS = sys.platform == "win32"
_STORE_PYTHON = "PythonSoftwareFoundation.Python"

Folder = str | os.PathLike[str] | None

ROOM_NEEDED = 2**20


def data_folder(chosen: Folder = None) -> Path:
    """The folder that was chosen, or else `MATHDICE_DATA_DIR`, or else this user's default."""
    chosen = chosen or os.environ.get(DATA_DIR_VARIABLE)
    return (Path(chosen) if chosen else _users_own()).expanduser().absolute()


def stray_folders(folder: Path) -> list[Path]:
    """Data folders that other Pythons on Windows have made, whose records belong in this one."""
    if not ON_WINDOWS or folder != _at_home():
        return []
    return [other for other in _earlier() if not other.samefile(folder)]


def _usual() -> Path:
    import platformdirs  # A store that is given its folder must work without it.

    return platformdirs.user_data_path("mathdice", appauthor=False)


def _at_home() -> Path:
    return Path.home() / ".mathdice"


def _users_own() -> Path:
    if not ON_WINDOWS:
        return _usual()
    if _at_home().exists():
        return _at_home()
    earlier = _earlier()
    if _STORE_PYTHON not in sys.base_prefix and earlier in ([], [_usual().resolve()]):
        return _usual()
    if earlier:
        try:
            earlier[-1].rename(_at_home())
        except OSError:
            # Another MathDice has it open, or has just moved it.
            return _at_home() if _at_home().exists() else earlier[-1]
    return _at_home()


def _earlier() -> list[Path]:
    """The data folders in `%LOCALAPPDATA%` and its private copies, with the biggest last."""
    private = _usual().parent.glob(f"Packages/{_STORE_PYTHON}*/LocalCache/Local/mathdice")
    found = {folder.resolve() for folder in (_usual(), *private) if (folder / FILE_NAME).is_file()}
    return sorted(found, key=lambda folder: (folder / FILE_NAME).stat().st_size)


def temporary_folder() -> str:
    """The temporary folder's path, for a message. `gettempdir` fails if the folder is full."""
    return tempfile.tempdir or os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"


def has_room(folder: str | os.PathLike[str] | None = None) -> bool:
    """Whether a folder (None is the temporary one) can take a file. Free space hides quotas."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(ROOM_NEEDED))
    except OSError:
        return False
    return True


def require_temporary_room() -> None:
    """Refuse if the temporary folder is full. Jupyter and SQLite's big sorts need it."""
    if not has_room():
        raise Refusal("temp_full", path=temporary_folder())
