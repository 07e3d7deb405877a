"""Which of the things to keep the teacher has turned off. Nothing is erased by that."""

from typing import Literal, get_args

from mathdice_widgets.storage.animals import AnimalStore
from mathdice_widgets.storage.store import Store

Keep = Literal["animals", "pictures", "badges", "goal"]
_OFF = "keeps_off"


def turned_on(store: Store) -> list[Keep]:
    off = store.setting(_OFF) or ()
    return [keep for keep in get_args(Keep) if keep not in off]


def turn(store: Store, keep: Keep, on: bool) -> None:
    with store.transaction():
        off = set(store.setting(_OFF) or ())
        store.set_setting(_OFF, sorted(off - {keep} if on else off | {keep}))
        AnimalStore(store).tell_rooms()


def copy_switches(other: Store, store: Store) -> None:
    """A backup's stand only where none has been touched."""
    if store.setting(_OFF) is None and isinstance(off := other.setting(_OFF), list):
        store.set_setting(_OFF, [keep for keep in get_args(Keep) if keep in off])
