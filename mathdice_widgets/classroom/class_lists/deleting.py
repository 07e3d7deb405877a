"""Delete children and guests for good, and exchange deletions with a backup that is restored."""

from collections.abc import Callable

from mathdice_widgets.classroom.class_lists.class_moves import tracking_class_moves
from mathdice_widgets.classroom.class_lists.merging import keep_apart
from mathdice_widgets.classroom.set_ups.forgetting import take_out_of_names
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.deletions import DeletionStore, scrub_if_due
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.store import Store


def erase(store: Store, ids: list[str]) -> None:
    take_out_of_names(store, ids)
    with tracking_class_moves(store):
        DeletionStore(store).erase(ids)


def share_deletions(
    other: Store, store: Store, may_delete: Callable[[list[str]], bool]
) -> list[str]:
    """Apply each database's deletions to the other, and return the names deleted from `store`.

    `other` is the backup, in memory. It is cleaned first, so that nothing of a deleted child's is
    written back to the disk. If `may_delete` says no, the children whom it deleted stay.
    """
    _apply_deletions(other, store)
    gone, names = _deleted_there(store, other), NameStore(store).all()
    labels = {name_id: label for name_id, _, label in names}
    listed = {one.id: one.child for one in ChildStore(store).listings()}
    going = sorted(labels[one] for one in {listed.get(one, one) for one in gone})
    if going and not may_delete(going):
        DeletionStore(other).forget(list(gone))
        going = []
    while _apply_deletions(store, other) and _apply_deletions(other, store):
        pass
    scrub_if_due(store)
    return going


def _deleted_there(store: Store, other: Store) -> set[str]:
    """The ids of the names in `store` that `other` has deleted."""
    gone = DeletionStore(other).all().keys() - DeletionStore(store).all().keys()
    return gone and gone & {name_id for name_id, _, _ in NameStore(store).all()}


def _apply_deletions(store: Store, other: Store) -> bool:
    """Delete from `store` those whom `other` has deleted, and return whether there were any.

    A record that was merged with a deleted one goes too, unless `other` still has it.
    """
    saved = ChildStore(store)
    if gone := _deleted_there(store, other):
        records = {one.id: one.record for one in saved.listings()}
        deleted = {records[one] for one in gone if one in records}
        living = {one.record for one in ChildStore(other).listings()} - deleted
        with store.transaction():
            keep_apart(store, deleted, living)
        # Detach guests that `other` has reassigned, so that they aren't deleted with her.
        guests = ChildStore(other).guest_names()
        saved.restore_guests([guest._replace(attached_to=None) for guest in guests])
        erase(store, [saved.owner(records[one]) if one in records else one for one in gone])
    DeletionStore(store).remember(DeletionStore(other).all())
    return bool(gone)
