"""Make a backup of the teacher's records, and restore one by adding it to what is here.

A backup is a gzipped copy of the database, so an old one is migrated like any other. The copy is
held in memory both ways: a full disk is no obstacle, and a killed run leaves no names behind.
"""

import gzip
import io
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec

from mathdice_widgets.classroom import backup_encryption
from mathdice_widgets.classroom.class_lists.deleting import share_deletions
from mathdice_widgets.classroom.class_lists.restoring import claim_unknown_codes, restore_children
from mathdice_widgets.classroom.game_log import Replay
from mathdice_widgets.classroom.homework.cards import copy_cards
from mathdice_widgets.classroom.homework.scoring import score_challenges
from mathdice_widgets.classroom.rescue import is_undamaged
from mathdice_widgets.classroom.rewards.regulars import tell_regulars_apart
from mathdice_widgets.classroom.rewards.switches import copy_switches
from mathdice_widgets.classroom.set_ups import copy_set_ups
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import is_known
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.storage import branches
from mathdice_widgets.storage.albums import AlbumStore
from mathdice_widgets.storage.animals import AnimalStore
from mathdice_widgets.storage.backups import image_without_secrets, opened_copy
from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.checks import CheckStore, SheetStore
from mathdice_widgets.storage.folder import FILE_NAME, IN_A_BROWSER, stray_folders
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.goals import GoalStore
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.question_sets import SetStore
from mathdice_widgets.storage.sightings import SightingStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.terms import TermStore

SUFFIX = ".mathdice"
MOST_MB = 200
MOST_NAMED = 12
MOST_UNZIPPED_MB = 2000
_SQLITE_MARK = b"SQLite format 3\0"

_REFUSED = 3
"""The subprocess's exit code when its output is a refusal, and not a backup."""


def backup(folder: Path) -> bytes:
    """A backup of all but the PIN and the rooms. It works on a full or read-only folder too."""
    with _enough_memory(), io.BytesIO() as zipped:
        with gzip.open(zipped, "wb", 6) as writing:
            writing.writelines(image_without_secrets(folder, is_undamaged))
        return zipped.getvalue()


class Restored(NamedTuple):
    games: int
    children: int
    doubts: list[str]
    """The names of children who were added, but may be the same as some who were here."""
    deleted: list[str]
    """The names of children who were deleted here, because the backup had deleted them."""

    def sentences(self) -> list[Reason]:
        said = [Reason("restored", {"games": self.games, "children": self.children})]
        if self.deleted:
            said.append(Reason("restore_deleted", {"names": some_of(self.deleted)}))
        if self.doubts:
            said.append(Reason("restore_doubts", {"names": some_of(self.doubts)}))
        return said


def some_of(names: list[str]) -> str:
    """The names as one line of text, cut short if there are many."""
    return ", ".join(names[:MOST_NAMED]) + (f" … ({len(names)})" * (len(names) > MOST_NAMED))


def restore(
    store: Store, data: bytes, may_delete: Callable[[list[str]], bool] = lambda _: True
) -> Restored:
    """Add a backup to the records. It removes nothing but the children whom the backup has deleted.

    `may_delete` is asked first, with their names. The rest is written in batches, so if a restore
    is cut off, running it again adds what is missing.
    """
    with opened(data) as other:
        return add_records(other, store, may_delete)


@contextmanager
def opened(data: bytes) -> Iterator[Store]:
    """A backup's records in memory, once they have been checked."""
    if len(data) > MOST_MB * 2**20:
        raise Refusal("file_too_big", limit=MOST_MB)
    if data.startswith(backup_encryption.MARK):
        raise Refusal("sealed_copy")
    with _enough_memory(), opened_copy(_unzip(data), is_undamaged) as other:
        yield other


def add_records(other: Store, store: Store, may_delete: Callable[[list[str]], bool]) -> Restored:
    """Restore a backup that has been `opened`."""
    if other.setting("demo") and not store.setting("demo"):
        raise Refusal("demo_backup")
    score_challenges(other)  # Finds an unreadable hand-in before anything changes.
    deleted = share_deletions(other, store, may_delete)
    children, doubts = restore_children(other, store)
    for kind in (LevelStore, AnimalStore, GoalStore, AlbumStore, GradeStore, TermStore):
        kind(store).copy_from(other)
    SheetStore(store).copy_from(other)
    SightingStore(store).copy_from(other)
    copy_switches(other, store)
    copy_cards(other, store)
    copy_set_ups(other, store)
    games = _restore_games(other, store)
    SetStore(store).copy_from(other)
    CheckStore(store).settle()
    tell_regulars_apart(store)
    claim_unknown_codes(store)
    score_challenges(store)
    return Restored(games, children, doubts, deleted)


def restore_stray_folders(store: Store) -> None:
    """Move in the records that other Pythons on Windows have kept in folders of their own.

    The originals are deleted, or a deleted child would stay in a folder where nobody looks. A
    folder that can't be restored now is left for next time.
    """
    for folder in stray_folders(store.folder):
        with suppress(Refusal, OSError):
            restore(store, backup(folder))
            for suffix in ("", "-wal", "-shm"):
                (folder / f"{FILE_NAME}{suffix}").unlink(missing_ok=True)


@contextmanager
def _enough_memory() -> Iterator[None]:
    try:
        yield
    except MemoryError:
        raise Refusal("no_memory") from None


def _unzip(data: bytes) -> bytearray:
    """Unzip a backup. Its size is measured first, so that a huge one never fills the memory."""
    try:
        with gzip.open(io.BytesIO(data)) as zipped:
            if zipped.read(len(_SQLITE_MARK)) != _SQLITE_MARK:
                raise Refusal("bad_backup")
            while zipped.read(2**20):
                if zipped.tell() > MOST_UNZIPPED_MB * 2**20:
                    raise Refusal("file_too_big", limit=MOST_MB)
            image = bytearray()
            zipped.rewind()
            while chunk := zipped.read(2**20):
                image += chunk
            return image
    except (OSError, EOFError, zlib.error):
        raise Refusal("bad_backup") from None


def _restore_games(other: Store, store: Store) -> int:
    """Add a backup's challenges and games, after its names. Count those new or longer."""
    now, grown = time.time(), []
    saved, challenges = HomeworkStore(store), HomeworkStore(other).all_set()
    in_batches(store, HomeworkStore(other).all_questions(), lambda one: saved.keep_questions(*one))
    in_batches(
        store, challenges, lambda one: saved.remember(one._replace(made_at=min(one.made_at, now)))
    )

    def take(family: str) -> None:
        grown.append(branches.take_family(other, store, family, now))

    in_batches(store, branches.families_to_take(other, store), take)
    orphans = branches.orphans_by_game(other).items()
    in_batches(store, orphans, lambda game: branches.restore_orphans(other, store, *game))
    shares = [
        (game_id, _points_after(Table(store, game_id), shared))
        for game_id, shared in branches.sharing(store)
        if is_known(GameStore(store).game(game_id).game)
    ]
    in_batches(store, shares, lambda share: branches.inherit(store, *share))
    return sum(grown)


def _points_after(table: Table, moves: int) -> list[int]:
    """Each seat's stored points after so many moves. Points are stored when a turn ends."""
    game, points, replay = table.game, [0] * len(table.seats), Replay(table)
    for _, _, before in islice(replay.new_events(), moves):
        if game.turn(replay.position.state) != game.turn(before):
            points = totals(game.points(replay.position.state), len(table.seats))
    return points


def backup_in_subprocess(folder: Path) -> bytes:
    """Make a backup in another process, which runs this module.

    Python pauses every other thread while it copies a database's bytes, and one of them may be
    serving pupils.
    """
    if IN_A_BROWSER:
        return backup(folder)
    import subprocess

    command = [sys.executable, "-m", __name__, str(folder.absolute())]
    made = subprocess.run(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE)
    if made.returncode == _REFUSED:
        reason = msgspec.json.decode(made.stdout, type=Reason)
        raise Refusal(reason.code, None, **reason.details)
    if made.returncode < 0:  # Killed, most likely for using too much memory.
        raise Refusal("no_memory")
    made.check_returncode()
    return made.stdout


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(backup(Path(sys.argv[1])))
    except Refusal as refusal:
        sys.stdout.buffer.write(msgspec.json.encode(refusal.reason))
        sys.exit(_REFUSED)
