"""Where the database lives.

Windows gives each version of the Microsoft Store's Python a private `%LOCALAPPDATA%`, and erases it
with that Python. Wherever one is met, the records therefore live in the home folder.
"""

import os
import sys
import tempfile
from pathlib import Path

from mathdice_widgets.reasons import Refusal

FILE_NAME = "mathdice.sqlite3"
DATA_DIR_VARIABLE = "MATHDICE_DATA_DIR"
IN_A_BROWSER = sys.platform == "emscripten"
"""The folder is then one that nobody can see, and that no other program writes to."""
ON_WINDOWS = sys.platform == "win32"
_STORE_PYTHON = "PythonSoftwareFoundation.Python"

Folder = str | os.PathLike[str] | None


def data_folder(chosen: Folder = None) -> Path:
    """The chosen folder, or the environment's, or the user's own."""
    chosen = chosen or os.environ.get(DATA_DIR_VARIABLE)
    return (Path(chosen) if chosen else _users_own()).expanduser().absolute()


def stray_folders(folder: Path) -> list[Path]:
    """The folders with records that belong in this one, which other Pythons have made."""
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
    """By their true paths, and the fullest last."""
    private = _usual().parent.glob(f"Packages/{_STORE_PYTHON}*/LocalCache/Local/mathdice")
    found = {folder.resolve() for folder in (_usual(), *private) if (folder / FILE_NAME).is_file()}
    return sorted(found, key=lambda folder: (folder / FILE_NAME).stat().st_size)


ROOM_NEEDED = 2**20


def temporary_folder() -> str:
    """For a message: when none can be written to, Python has none to name."""
    return tempfile.tempdir or os.environ.get("TMPDIR") or os.environ.get("TEMP") or "/tmp"


def has_room(folder: str | os.PathLike[str] | None = None) -> bool:
    """Tried, since a quota doesn't show in a disk's free space. None is the temporary folder."""
    try:
        with tempfile.TemporaryFile(dir=folder) as file:
            file.write(bytes(ROOM_NEEDED))
    except OSError:
        return False
    return True


def require_temporary_room() -> None:
    if not has_room():
        raise Refusal("temp_full", path=temporary_folder())
