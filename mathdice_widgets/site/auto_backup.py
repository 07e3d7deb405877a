"""Decide when the static site saves an automatic backup, in case the browser erases its storage."""

import time

from mathdice_widgets.classroom import backups
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.sessions.desk.pin import has_pin, sealed_with_pin
from mathdice_widgets.sessions.desk.session import DeskSession
from mathdice_widgets.sessions.desk.views import FileToSave
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.session import Session
from mathdice_widgets.storage.backups import (
    Fingerprint,
    fingerprint,
    has_tries_between,
    last_copied,
    note_copied,
)
from mathdice_widgets.storage.store import Store

LESSON_SECONDS = 45 * 60
DESK_SECONDS = 10 * 60


class AutoBackup:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._copied_at: Session | None = None

    def copy_if_due(self, showing: Session, quietly: bool) -> FileToSave | None:
        """Return an encrypted backup if one is due. None is made until the teacher has set a PIN.

        `quietly` means that the page can overwrite one file without showing anything, so any change
        is worth saving.
        """
        store = self._store
        if not has_pin(store) or _is_in_play(showing):
            return None
        now, last = fingerprint(store, time.time()), last_copied(store)
        if now is None or now.digest == last.digest:
            return None
        if not (quietly or self._is_the_moment(showing, now, last)):
            return None
        copy = sealed_with_pin(store, backups.backup(store.folder))
        note_copied(store, now)
        self._copied_at = showing
        when = time.strftime("%Y-%m-%d-%H%M", time.localtime(now.at))
        return FileToSave([copy], f"mathdice-copy-{when}{backups.SUFFIX}")

    def _is_the_moment(self, showing: Session, now: Fingerprint, last: Fingerprint) -> bool:
        """Whether a download is worth it now. Each one adds a file, and an iPad asks permission."""
        if isinstance(showing, HomeSession):
            return True
        if not isinstance(showing, DeskSession):  # Children are between two games.
            return has_tries_between(self._store, last.at, now.at - LESSON_SECONDS)
        # The browser may have erased its data. A backup of nothing would look newer than the real
        # backup that the teacher is about to restore.
        if not now.children:
            return False
        return (
            showing is not self._copied_at
            or showing.view().locked
            or now.children > last.children
            or now.at - last.at > DESK_SECONDS
        )


def _is_in_play(showing: Session) -> bool:
    """Whether a game is being played on this screen. Homework counts even when it has finished."""
    if not isinstance(showing, BoardSession):
        return False
    table = showing.table
    return bool(table.challenge) or not table.game.outcome(table.state)
