"""Add a backup's children to those who are here, doubling nobody and fusing nobody."""

from typing import NamedTuple

from mathdice_widgets.classroom.class_lists.deleting import erase
from mathdice_widgets.classroom.class_lists.merging import regroup
from mathdice_widgets.classroom.class_lists.moving import (
    classes_by_child,
    classes_following,
    follow_classes,
)
from mathdice_widgets.classroom.class_lists.pairing import same_children
from mathdice_widgets.classroom.class_lists.register import Register
from mathdice_widgets.storage.animals import AnimalStore
from mathdice_widgets.storage.children import ChildStore, Listing
from mathdice_widgets.storage.copies import copy_names
from mathdice_widgets.storage.deletions import DeletionStore
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.merges import Link, MergeStore
from mathdice_widgets.storage.rehearsal import rehearsed
from mathdice_widgets.storage.scrubbing import scrub_if_due
from mathdice_widgets.storage.store import Store

_ARRIVING = ""


class Arrivals(NamedTuple):
    added: int
    doubts: list[str]
    """The names of those who were added, though they may be here already."""


def restore_children(other: Store, store: Store) -> Arrivals:
    """Take in every name, and the latest that either copy has decided about it."""
    saved, theirs = ChildStore(store), ChildStore(other)
    listings, links, had_none = theirs.listings(), MergeStore(other).all(), not saved.listings()
    copy_names(other, store)
    with classes_following(store):
        arrivals = rehearsed(store, lambda draft: _add(draft, listings, links))
    saved.hear_of_guests(theirs.guest_names())
    follow_classes(other, classes_by_child(other), store)
    if had_none:
        AnimalStore(store).take_places_from(other)
    return arrivals


def _add(store: Store, theirs: list[Listing], links: list[Link]) -> Arrivals:
    register, merges = Register(store), MergeStore(store)
    same, doubts = same_children(theirs, register.listings)
    here = {one.id for one in register.listings}
    # Each record comes as a former one, and is then put on a list if it is nobody else's.
    for listing in reversed(theirs):
        if listing.id not in here:
            register.add_former(listing._replace(child=_ARRIVING))
    for link in links:
        merges.hear(link)
    for one, other in same:
        merges.decide(one, other, same=True)
    regroup(store, theirs)
    now = ChildStore(store).listings()
    known = {one.child for one in now if one.id in here}
    return Arrivals(len({one.child for one in now} - known), doubts)


def claim_unknown_codes(store: Store) -> None:
    """A hand-in with a code that was nobody's goes to the child who has come with that code."""
    saved = ChildStore(store)
    for guest_id, code in HomeworkStore(store).unknown_codes():
        if record := saved.record_with_code(code):
            saved.attach([guest_id], record)
        elif DeletionStore(store).has_code(code):
            erase(store, [guest_id])
            scrub_if_due(store)
