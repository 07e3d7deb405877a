"""Find damage in the database, and replace a damaged one with whatever can be read from it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from pathlib import Path

import msgspec

from mathdice_widgets.classroom.game_log import event_reader
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import is_known, stored_as
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.storage import damage, salvage
from mathdice_widgets.storage.errors import BAD_VALUE_ERRORS, StorageTrouble, damaged
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.memory import MemoryStore, copy_of_folder
from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.sqlite_pages import image_with_journal
from mathdice_widgets.storage.store import Store


def is_undamaged(copy: Store) -> bool:
    """Whether every page, row and event can be read, and every open game and room resumed."""
    return (
        salvage.is_sound(copy)
        and not any(_broken_games(copy, rescuing=False))
        and not any(_broken_rooms(copy))
    )


def check_for_damage(folder: Path, importing: AbstractContextManager[object] | None = None) -> bool:
    """Return whether a folder's database is damaged, and leave a notice for the teacher if so.

    It reads a copy, so nobody has to wait. A background thread passes as `importing` the lock that
    it must hold while the games' rules are imported.
    """
    try:
        with closing(copy_of_folder(folder)) as copy:
            with importing or nullcontext():
                for name in filter(is_known, salvage.games_played(copy)):
                    stored_as(name).load_rules()
            if not is_undamaged(copy):
                raise damaged(folder)
    except (Refusal, MemoryError, OSError) as error:
        return isinstance(error, Refusal) and error.reason.code == "data_damaged"
    return False


def rescue(store: Store) -> None:
    """Repair an open database in place, so its other users carry on. The damaged file is kept."""

    def fill(rescued: Store, image: bytes) -> None:
        kept.append(damage.new_aside_path(store.path))
        damage.write_atomically(kept[0], image)
        _take_what_can_be_read(bytearray(image), rescued)

    kept: list[Path] = []
    try:
        with closing(MemoryStore()) as rescued:
            store.overwrite(rescued, lambda image: fill(rescued, image))
            _leave_notice(store.folder, rescued, kept[0])
    except OSError:
        raise StorageTrouble("data_full", path=str(store.folder)) from None


def rescue_unopened(folder: Path) -> None:
    """Set aside a database that won't open, and make a new one from what can be read of it."""
    try:
        aside = damage.set_aside(folder / FILE_NAME)
    except OSError:
        raise StorageTrouble("data_locked", path=str(folder)) from None
    damage.leave_notice(folder, Reason("nothing_rescued", {"path": str(aside.parent)}))
    with closing(MemoryStore()) as rescued, closing(Store(folder, wal=False)) as store:
        _take_what_can_be_read(image_with_journal(aside), rescued)
        store.overwrite(rescued, lambda _: None)
        _leave_notice(folder, rescued, aside)


def _leave_notice(folder: Path, rescued: Store, aside: Path) -> None:
    counts = salvage.counts(rescued)
    code = "rescued" if any(counts.values()) else "nothing_rescued"
    damage.leave_notice(folder, Reason(code, {"path": str(aside.parent), **counts}))


def _take_what_can_be_read(image: bytearray, rescued: Store) -> None:
    salvage.salvage(image, rescued)
    for _ in range(2):  # What is left of a game may not play either.
        for game_id, readable in list(_broken_games(rescued, rescuing=True)):
            salvage.end_game_before(rescued, game_id, readable)
            for room_id, is_open in salvage.all_rooms(rescued):
                with suppress(*BAD_VALUE_ERRORS):
                    if is_open and game_id in RoomStore(rescued).load(room_id)[2].games:
                        salvage.drop_rooms(rescued, room_id)
    for room_id in list(_broken_rooms(rescued)):
        salvage.drop_rooms(rescued, room_id)


def _broken_games(store: Store, rescuing: bool) -> Iterator[tuple[str, int]]:
    """The id of each game that can't be loaded, and how many of its events can be kept."""
    for game_id, name, settings, is_open, is_homework in salvage.games_to_check(store, rescuing):
        if not is_known(name):
            continue
        game, readable = stored_as(name).rules, 0
        try:
            msgspec.json.decode(settings, type=game.settings_type)
            for number, row in enumerate(GameStore(store).moves(game_id)):
                if row.number != number:
                    raise LookupError
                event_reader(game.event_type)(row.event)
                readable += 1
            readable = 0
            if is_open or (is_homework and rescuing):
                Table(store, game_id)
        except (StorageTrouble, *BAD_VALUE_ERRORS):
            yield game_id, readable
        except Refusal:  # It names something that only a newer MathDice knows.
            continue


def _broken_rooms(store: Store) -> Iterator[str]:
    for room_id, is_open in salvage.all_rooms(store):
        try:
            if is_known(RoomStore(store).load(room_id)[2].game) and is_open:
                LiveRoom(store, room_id)
        except (Refusal, *BAD_VALUE_ERRORS):
            yield room_id
