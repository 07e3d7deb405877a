"""Who has an album: a child on a class list, a regular, or a guest who can choose an animal."""

from collections.abc import Iterable

from mathdice_widgets.classroom.rewards.animals import animals_of, may_choose
from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.engine.views import View
from mathdice_widgets.storage.animals import AnimalStore, regulars
from mathdice_widgets.storage.store import Store


class AlbumOwner(View):
    id: str
    name: str
    """Empty for a child who plays under a personal code, whose name is never shown."""
    animal: int


def has_albums(store: Store) -> bool:
    return bool(set(turned_on(store)) - {"goal"})


def album_owners(
    store: Store, name_ids: Iterable[str], *, guests: bool = False
) -> dict[str, AlbumOwner]:
    """Those of `name_ids` who have an album, in the same order.

    Other guests have none, since an animal that they chose would last for only one game. The
    exceptions are guests with a personal code and, with `guests`, those in a room.
    """
    ids = list(name_ids) if has_albums(store) else []
    owners, animals = AnimalStore(store).owners(ids), animals_of(store, ids)
    choosing = "animals" in turned_on(store)
    unlisted = any(owner.group is None for owner in owners.values())
    known = {one.id for one in regulars(store)} if unlisted and not guests else set()
    return {
        one: AlbumOwner(one, "" if owner.code else owner.label, animals.get(one, 0))
        for one in ids
        if (owner := owners.get(one))
        and (
            owner.group is not None
            or owner.id in known
            or (choosing and (guests or owner.code) and may_choose(owner))
        )
    }
