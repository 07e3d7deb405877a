"""Take in a class list."""

from collections.abc import Iterable
from typing import NamedTuple

from mathdice_widgets.classroom.class_lists.matching import Record, match, records
from mathdice_widgets.classroom.class_lists.register import Register, read_class_name
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.storage.children import Child, ChildStore, Listing
from mathdice_widgets.storage.rehearsal import rehearsed
from mathdice_widgets.storage.store import Store


class Imported(NamedTuple):
    added: int
    changed: list[tuple[str, Child]]
    """The listed names of those who are here under another name, or in another class."""


def take_list(store: Store, rows: Iterable[Listing]) -> Imported:
    """Add those who are new. A name or a class that is new for an ID is taken."""
    listed = [Record([row._replace(group=read_class_name(row.group))]) for row in rows]
    return rehearsed(store, lambda draft: _take(draft, listed))


def _take(store: Store, listed: list[Record]) -> Imported:
    register = Register(store)
    known = match(listed, records(register.listings).values())
    changed = []
    for one, old in known.items():
        row, now = one.latest, register.children[old.latest.child]
        had = {was.name for was in old.listings} if row.school_id else {row.name}
        name = now.name if row.name in had else row.name
        group = now.group if one.group in old.groups else row.group
        register.place(now.id, name, group)
        if row.school_id and row.school_id not in old.ids:
            ChildStore(store).set_school_id(now.id, row.school_id)
        if (same_name(name), same_name(group)) != (one.names[0], one.group):
            changed.append((row.name, now.id))
    for one in listed:
        if one not in known:
            register.add(one.latest)
    saved = {child.id: child for child in ChildStore(store).all()}
    return Imported(len(listed) - len(known), [(name, saved[one]) for name, one in changed])
