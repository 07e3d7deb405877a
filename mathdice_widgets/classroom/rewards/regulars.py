"""Regulars are players whom a device with no class list remembers, and offers again by name."""

import time
from collections.abc import Sequence
from itertools import count, zip_longest

from mathdice_widgets.classroom.nicknames import animals
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rewards.album_owners import AlbumOwner
from mathdice_widgets.classroom.rewards.animals import ANIMALS, KINDS, called
from mathdice_widgets.classroom.seating import read_name, same_name
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.protocol import SMALL_GROUP
from mathdice_widgets.storage.animals import AnimalStore, Regular, is_in_use, regulars
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.store import Store

MOST_OFFERED = 12


def offered(store: Store) -> list[AlbumOwner]:
    """The regulars who played most recently, in an order that doesn't change from game to game."""
    played = [one for one in regulars(store) if one.played_at is not None]
    latest = sorted(played, key=lambda one: one.played_at or 0)[-MOST_OFFERED:]
    return [AlbumOwner(one.id, one.label, one.animal) for one in played if one in latest]


def open_for_regulars(
    store: Store, plan: Plan, names: Sequence[str], tapped: Sequence[str | None]
) -> Table:
    """Begin a game, and remember any new players as regulars.

    `tapped` has an id for each name: a regular's, a new one, or None for a guest of one game.
    """
    known = {one.id: one for one in regulars(store)}
    others = [one for one in known.values() if one.played_at is not None or one.id in tapped]
    keeps_more = len(names) <= SMALL_GROUP and not ChildStore(store).listings()
    seated: list[Regular | None] = []
    for name, name_id in zip_longest(map(read_name, names), tapped[: len(names)]):
        if not name_id or name_id in known or not keeps_more or called(name) is not None:
            seated.append(known.get(name_id or ""))
        else:
            if tapped.count(name_id) > 1 or is_in_use(store, name_id):
                name_id = new_id()
            seated.append(_newcomer(name_id, name, others, seated))
    players = [one.label if one else name for one, name in zip(seated, names, strict=True)]
    ids = {same_name(one.label): one.id for one in seated if one}
    table = open_table(store, plan._replace(players=players, ids=ids))
    with store.transaction():
        for one in seated:
            if one and one.id not in known:
                NameStore(store).set_name(one.id, one.name, one.twin)
                AnimalStore(store).set(one.id, one.animal, time.time())
    table.reload_seats()
    return table


def tell_regulars_apart(store: Store) -> None:
    """After a restore, give a later namesake a number, and another animal if hers is taken."""
    played = [one for one in regulars(store) if one.played_at is not None]
    for place, one in enumerate(played):
        earlier = played[:place]
        if any(same_name(other.label) == same_name(one.label) for other in earlier):
            new = _newcomer(one.id, one.name, played, [])
            with store.transaction():
                NameStore(store).set_name(one.id, one.name, new.twin)
                if any(other.animal == one.animal for other in earlier):
                    AnimalStore(store).set(one.id, new.animal, time.time())
            played[place] = new


def _newcomer(
    name_id: str, name: str, others: list[Regular], beside: list[Regular | None]
) -> Regular:
    """A new regular, with a label and an animal that no other player has, named or not."""
    labels = {same_name(one.label) for one in others}
    numbered = ((twin, name if twin == 1 else f"{name} ({twin})") for twin in count(1))
    twin, label = next(one for one in numbered if same_name(one[1]) not in labels)
    taken, spare = {one.animal for one in (*others, *beside) if one}, len(animals())
    free = (one for one in range(ANIMALS) if one % KINDS >= spare and one not in taken)
    return Regular(name_id, name, twin, label, next(free, spare), None)
