"""Choose the animal that stands for each child on screen.

An animal is a number. There are `KINDS` kinds of animal, each in `LOOKS` looks, and the number is
look × KINDS + kind. A child who hasn't chosen one is *lent* one. `avatar` in `web/core/art.js`
draws it.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import TypeVar

from mathdice_widgets.classroom.nicknames import animals
from mathdice_widgets.classroom.rewards.switches import turned_on
from mathdice_widgets.classroom.words import NAMES
from mathdice_widgets.locales.catalogues import SOURCE, language, speaking
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.animals import AnimalStore, Owner, regulars
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.people import PAIRED, Seat
from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.store import Store

KINDS, LOOKS = 16, 6
ANIMALS = KINDS * LOOKS
_LENDING = [look * KINDS + (kind - look) % KINDS for look in range(LOOKS) for kind in range(KINDS)]
"""The order of lending. Each look starts one kind further back, because guests are dealt round the
tables in turn, and a kind that repeated every 16 would meet itself at each of 8 tables.
"""

Who = TypeVar("Who")


def kind_names() -> list[str]:
    return [*animals(), *NAMES["more_animals"].split("|")]


def called(name: str) -> int | None:
    """The animal that a name such as "Fox", "Foxes" or "Fox 2" stands for."""
    bare = re.sub(r" \d+$", "", name).casefold()
    return _by_name(language()).get(bare, _by_name(SOURCE).get(bare))


@cache
def _by_name(code: str) -> dict[str, int]:
    with speaking(code):
        lists = (kind_names(), NAMES["teams"].split("|"))
    return {name.casefold(): kind for names in lists for kind, name in enumerate(names)}


def class_animals(store: Store, group: str) -> dict[str, int]:
    """Each child's animal, by id. A child who hasn't chosen is lent one that no classmate has."""
    listed = AnimalStore(store).listed(group)
    named = {child: kind for child, name, _ in listed if (kind := called(name)) is not None}
    chosen = _chosen(store, [child for child, _, _ in listed])
    claims = chosen | {child: kind for child, kind in named.items() if child not in chosen}
    next_look = {child: (animal + KINDS) % ANIMALS for child, animal in claims.items()}
    return filled(_one_each(claims), {child: place for child, _, place in listed} | next_look)


def _one_each(claims: Mapping[str, int]) -> dict[str, int]:
    """Leave each animal with the first child who chose it. Two may have chosen in other classes."""
    holders: dict[int, str] = {}
    for child, animal in claims.items():
        holders.setdefault(animal, child)
    return {child: animal for animal, child in holders.items()}


def animals_of(store: Store, name_ids: Iterable[str]) -> dict[str, int]:
    """The animals of these people. A guest has one only if they chose it or are named after it."""
    owners = AnimalStore(store).owners(name_ids)
    found = _chosen(store, [one.id for one in owners.values() if one.group is None])
    for group in {one.group for one in owners.values() if one.group is not None}:
        found |= class_animals(store, group)
    for owner in owners.values():
        if (kind := _named_after(owner)) is not None:
            found[owner.id] = kind
    return {name_id: found[one.id] for name_id, one in owners.items() if one.id in found}


def seat_animals(store: Store, seats: Sequence[Seat]) -> list[int]:
    """Each seat's animal. A pair without a team name has the animal of its first child."""
    own = animals_of(store, [one for seat in seats for one in seat.people[:1]])
    found = {}
    for number, seat in enumerate(seats):
        is_theirs = seat.child or seat.name == PAIRED.join(one.name for one in seat.members)
        animal = own.get(seat.people[0]) if is_theirs and seat.people else None
        if animal is not None or (animal := called(seat.name)) is not None:
            found[number] = animal
    everyone = filled(found, {number: number for number in range(len(seats))})
    return [everyone[number] for number in range(len(seats))]


def lend_animals(store: Store, guests: Iterable[str], beside: Iterable[str]) -> None:
    """Lend an animal to each guest who has none. It is one that nobody `beside` them has."""
    if "animals" not in turned_on(store):
        return
    wanted = list(guests)
    own = animals_of(store, [*wanted, *beside])
    free = (animal for animal in _LENDING if animal not in own.values())
    for name_id in wanted:
        if name_id not in own:
            AnimalStore(store).set(name_id, next(free, 0), 0)


def lend_to_codes(store: Store) -> None:
    """Lend an animal to each personal code that does homework here, since it shows no name."""
    players = HomeworkStore(store).players()
    owners = AnimalStore(store).owners(players)
    unlisted = (owners[one].id for one in players if owners[one].code and owners[one].group is None)
    lend_animals(store, dict.fromkeys(unlisted), players)


def name_under_code(store: Store, seats: Sequence[Seat]) -> str | None:
    """The name to show for a child who plays under a personal code: that of their animal."""
    if NameStore(store).code(seats[0].id):
        return kind_names()[seat_animals(store, seats)[0] % KINDS]
    return None


def may_choose(owner: Owner) -> bool:
    return _named_after(owner) is None


def taken_from(store: Store, owner: Owner) -> list[int]:
    """The animals that this child can't choose, because classmates or others on the device have."""
    if owner.id in (known := {one.id: one.animal for one in regulars(store)}):
        return sorted(set(known.values()) - {known[owner.id]})
    if owner.code and owner.group is None:
        beside = animals_of(store, [owner.id, *HomeworkStore(store).players()])
        return sorted(set(beside.values()) - {beside.get(owner.id)})
    saved = AnimalStore(store)
    listed = saved.listed(owner.group) if owner.group is not None else []
    chosen = _one_each(saved.chosen(child for child, _, _ in listed))
    return sorted(set(chosen.values()) - {chosen.get(owner.id)})


def choose_animal(store: Store, name_id: str, animal: int, at: float) -> None:
    saved = AnimalStore(store)
    with store.transaction():
        owner = saved.owners([name_id]).get(name_id)
        if not (owner and may_choose(owner) and "animals" in turned_on(store)):
            raise Refusal("not_now")
        if animal in taken_from(store, owner):
            raise Refusal("animal_taken")
        saved.set(owner.id, animal, at)
        RoomStore(store).mark_open_rooms_changed()


def chosen_by(store: Store, name_id: str) -> int | None:
    """The animal that a person has chosen, if any."""
    saved = AnimalStore(store)
    owner = saved.owners([name_id])[name_id].id
    return saved.chosen([owner]).get(owner)


def pass_choice_on(store: Store, old: str, new: str, before: int | None, at: float) -> None:
    """Move a choice made under a wrong name to `new`, and give `old` the animal from `before`."""
    saved, animal = AnimalStore(store), chosen_by(store, old)
    owner = saved.owners([old])[old].id
    if before is None:
        saved.forget(owner)
    else:
        saved.set(owner, before, at)
    if animal is not None:
        with suppress(Refusal):
            choose_animal(store, new, animal, at)


def _named_after(owner: Owner) -> int | None:
    """The animal that a guest is named after, as Fox is. Listed children and codes have none."""
    return None if owner.group is not None or owner.code else called(owner.label)


def _chosen(store: Store, records: list[str]) -> dict[str, int]:
    return AnimalStore(store).chosen(records) if records and "animals" in turned_on(store) else {}


def filled(own: Mapping[Who, int], usual: Mapping[Who, int]) -> dict[Who, int]:
    """Complete `own`: each who has no animal gets their `usual` one, or the next free one."""
    found, taken = dict(own), set(own.values())
    for reach in (1, ANIMALS):
        for who in [one for one in usual if one not in found]:
            near = ((usual[who] + step) % ANIMALS for step in range(reach))
            if (animal := next((one for one in near if one not in taken), None)) is not None:
                found[who] = animal
                taken.add(animal)
    return {who: place % ANIMALS for who, place in usual.items()} | found
