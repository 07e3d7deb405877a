"""A backup is a gzipped copy of the database, so it has the schema's version and its migrations.

Both ways the copy is in memory, so a full disk is no obstacle, and a killed run leaves no names.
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
from mathdice_widgets.classroom.homework.scoring import score_challenges
from mathdice_widgets.classroom.rescue import is_undamaged
from mathdice_widgets.classroom.rewards.regulars import tell_regulars_apart
from mathdice_widgets.classroom.rewards.switches import copy_switches
from mathdice_widgets.classroom.set_ups.saving import copy_set_ups
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import is_known
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.storage import branches, orphaned_tries
from mathdice_widgets.storage.albums import AlbumStore
from mathdice_widgets.storage.animals import AnimalStore
from mathdice_widgets.storage.backups import image_without_secrets, opened_copy
from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.folder import FILE_NAME, IN_A_BROWSER, stray_folders
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.goals import GoalStore
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.store import Store

SUFFIX = ".mathdice"
MOST_MB = 200
MOST_NAMED = 12
MOST_UNZIPPED_MB = 2000
_SQLITE_MARK = b"SQLite format 3\0"


def backup(folder: Path) -> bytes:
    """It needs no `Store`, which a folder that is full or read-only can't give."""
    with _enough_memory(), io.BytesIO() as zipped:
        with gzip.open(zipped, "wb", 6) as writing:
            writing.writelines(image_without_secrets(folder, is_undamaged))
        return zipped.getvalue()


class Restored(NamedTuple):
    games: int
    children: int
    doubts: list[str]
    """Children who were added, and may have been here already."""
    deleted: list[str]
    """Those who were here, and had been deleted where the backup was made."""

    def sentences(self) -> list[Reason]:
        said = [Reason("restored", {"games": self.games, "children": self.children})]
        if self.deleted:
            said.append(Reason("restore_deleted", {"names": some_of(self.deleted)}))
        if self.doubts:
            said.append(Reason("restore_doubts", {"names": some_of(self.doubts)}))
        return said


def some_of(names: list[str]) -> str:
    return ", ".join(names[:MOST_NAMED]) + (f" … ({len(names)})" * (len(names) > MOST_NAMED))


def restore(
    store: Store, data: bytes, may_delete: Callable[[list[str]], bool] = lambda _: True
) -> Restored:
    """Add a backup to what is here. Nothing goes but whom a teacher has deleted.

    `may_delete` is given their names before anything changes. The rest goes in a little at a time.
    If it is cut off, doing it again adds what is missing.
    """
    if len(data) > MOST_MB * 2**20:
        raise Refusal("file_too_big", limit=MOST_MB)
    if data.startswith(backup_encryption.MARK):
        raise Refusal("sealed_copy")
    with _enough_memory(), opened_copy(_unzip(data), is_undamaged) as other:
        if other.setting("demo") and not store.setting("demo"):
            raise Refusal("demo_backup")
        score_challenges(other)  # A hand-in that can't be read is found before it is here.
        deleted = share_deletions(other, store, may_delete)
        children, doubts = restore_children(other, store)
        for kind in (LevelStore, AnimalStore, GoalStore, AlbumStore, GradeStore):
            kind(store).copy_from(other)
        copy_switches(other, store)
        copy_set_ups(other, store)
        games = _restore_games(other, store)
        tell_regulars_apart(store)
        claim_unknown_codes(store)
        score_challenges(store)
    return Restored(games, children, doubts, deleted)


def restore_stray_folders(store: Store) -> None:
    """Take in the records that other Pythons have kept apart from these.

    They are then removed there, or a child who is deleted would live on where nobody looks.
    Any that can't be taken in now are left for next time.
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
    """It is measured first, so that what is too big is never held."""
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
    """Count those that are new or have gone on. Their names are here, and each arrives whole."""
    now, grown = time.time(), []
    in_batches(
        store,
        HomeworkStore(other).all_set(),
        lambda one: HomeworkStore(store).remember(one[0], min(one[1], now), one[2]),
    )

    def take(family: str) -> None:
        grown.append(branches.take_family(other, store, family, now))

    in_batches(store, branches.families_to_take(other, store), take)
    in_batches(
        store,
        orphaned_tries.orphans_by_game(other).items(),
        lambda game: orphaned_tries.restore_orphans(other, store, *game),
    )
    shares = [
        (game_id, _points_after(Table(store, game_id), shared))
        for game_id, shared in branches.sharing(store)
        if is_known(GameStore(store).game(game_id).game)
    ]
    in_batches(store, shares, lambda share: branches.inherit(store, *share))
    return sum(grown)


def _points_after(table: Table, moves: int) -> list[int]:
    """As they were stored then, which is when a turn last ended."""
    game, points, replay = table.game, [0] * len(table.seats), Replay(table)
    for _, _, before in islice(replay.new_events(), moves):
        if game.turn(replay.position.state) != game.turn(before):
            points = totals(game.points(replay.position.state), len(table.seats))
    return points


_REFUSED = 3


def backup_in_subprocess(folder: Path) -> bytes:
    if IN_A_BROWSER:
        return backup(folder)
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
        sys.stdout.buffer.write(backup(Path(sys.argv[1])))
    except Refusal as refusal:
        sys.stdout.buffer.write(msgspec.json.encode(refusal.reason))
        sys.exit(_REFUSED)
