"""Add a backup's children to those who are here, doubling nobody."""

from collections import defaultdict

from mathdice_widgets.classroom.class_lists.matching import Record, match, records
from mathdice_widgets.classroom.class_lists.register import Register
from mathdice_widgets.storage.animals import AnimalStore
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.copies import copy_names
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.rehearsal import rehearsed
from mathdice_widgets.storage.store import Store


def restore_children(other: Store, store: Store) -> int:
    """Take in every name, and return how many children are new.

    A child who is in both keeps the name and class that she has here. A merge in either stands.
    """
    theirs = records(ChildStore(other).listings())
    had_none = not ChildStore(store).classes()
    copy_names(other, store)
    added = rehearsed(store, lambda draft: _add(theirs, draft))
    if had_none:
        AnimalStore(store).take_places_from(other)
    return added


def _add(theirs: dict[str, Record], store: Store) -> int:
    register = Register(store)
    here = {one.id for one in register.listings}
    same = _same_records(list(theirs.values()), records(register.listings))
    children = defaultdict(list)
    for record in theirs.values():
        children[record.latest.child].append(record)
    added = 0
    for child_id, own in children.items():
        found = [one.latest.child for record in own for one in same[record]]
        if not found:
            register.add(theirs[child_id].latest)
            added += 1
        kept = _as_one(register, ChildStore(store), found or [child_id])
        for record in own:
            record_id = (same[record] or [record])[0].latest.record
            for listing in reversed(record.listings):
                ours, now = (
                    listing._replace(record=record_id, child=kept),
                    register.children[kept],
                )
                if listing.id not in here and listing.id != kept:
                    register.add_former(ours)
                elif (ours.name, ours.group) != (now.name, now.group):
                    register.remember(ours)
    ChildStore(store).follow_merges()
    return added


def _same_records(theirs: list[Record], ours: dict[str, Record]) -> dict[Record, list[Record]]:
    """By the ids of a shared past, or else as a list would be matched."""
    holders = {listing.id: record for record in ours.values() for listing in record.listings}
    same = {
        record: [holders[listing.id] for listing in record.listings if listing.id in holders]
        for record in theirs
    }
    taken = {one for found in same.values() for one in found}
    matched = match(
        (record for record in theirs if not same[record]),
        (record for record in ours.values() if record not in taken),
    )
    return same | {record: [known] for record, known in matched.items()}


def _as_one(register: Register, saved: ChildStore, ids: list[str]) -> str:
    kept, *others = dict.fromkeys(map(saved.owner, ids))
    for gone in others:
        register.merge(gone, kept)
    return kept


def claim_unknown_codes(store: Store) -> None:
    """A hand-in with a code that was nobody's goes to the child who has come with that code."""
    saved = ChildStore(store)
    for guest_id, code in HomeworkStore(store).unknown_codes():
        if child := saved.with_code(code):
            saved.attach([guest_id], child.id)
