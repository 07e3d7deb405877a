"""Which rewards the teacher has turned off. Turning one off hides it, and erases nothing."""

from typing import Literal, get_args

from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.store import Store

Reward = Literal["animals", "pictures", "badges", "goal"]
_OFF = "keeps_off"


def turned_on(store: Store) -> list[Reward]:
    off = store.setting(_OFF) or ()
    return [reward for reward in get_args(Reward) if reward not in off]


def turn(store: Store, reward: Reward, on: bool) -> None:
    with store.transaction():
        off = set(store.setting(_OFF) or ())
        store.set_setting(_OFF, sorted(off - {reward} if on else off | {reward}))
        RoomStore(store).mark_open_rooms_changed()


def copy_switches(other: Store, store: Store) -> None:
    """Take a backup's switches, but only if none has ever been changed on this computer."""
    if store.setting(_OFF) is None and isinstance(off := other.setting(_OFF), list):
        store.set_setting(_OFF, [reward for reward in get_args(Reward) if reward in off])
