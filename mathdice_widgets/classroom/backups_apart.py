"""Make a backup in a process of its own.

Python stops every other thread while it copies a database's bytes, and one may be serving pupils.
"""

import sys
from pathlib import Path

import msgspec

from mathdice_widgets.classroom.backups import backup_of_folder
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.storage.folder import IN_A_BROWSER

_REFUSED = 3


def backup_apart(folder: Path) -> bytes:
    if IN_A_BROWSER:
        return backup_of_folder(folder)
    import subprocess

    command = [sys.executable, "-m", __name__, str(folder.absolute())]
    made = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE)
    if made.returncode == _REFUSED:
        reason = msgspec.json.decode(made.stdout, type=Reason)
        raise Refusal(reason.code, None, **reason.details)
    if made.returncode < 0:  # As the system ends a process that takes too much.
        raise Refusal("no_memory")
    made.check_returncode()
    return made.stdout


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(backup_of_folder(Path(sys.argv[1])))
    except Refusal as refusal:
        sys.stdout.buffer.write(msgspec.json.encode(refusal.reason))
        sys.exit(_REFUSED)
