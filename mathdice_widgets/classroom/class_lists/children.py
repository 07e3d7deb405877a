"""What a teacher can do to the class lists: add, rename, move, merge and delete children."""

from collections import Counter
from collections.abc import Iterable, Mapping

from mathdice_widgets.classroom.class_lists import deleting, merging
from mathdice_widgets.classroom.class_lists.class_moves import tracking_class_moves
from mathdice_widgets.classroom.class_lists.editor import ListEditor, read_class_name
from mathdice_widgets.classroom.class_lists.importing import import_list
from mathdice_widgets.classroom.seating import read_name, same_name
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.locales import sentence
from mathdice_widgets.reasons import Refusal, Unasked
from mathdice_widgets.storage.albums import AlbumStore
from mathdice_widgets.storage.children import LEFT, Child, ChildStore, GuestPlayer, Listing
from mathdice_widgets.storage.deletions import scrub
from mathdice_widgets.storage.memory import edit_lists_in_memory
from mathdice_widgets.storage.names import ERASED, NameStore
from mathdice_widgets.storage.store import Store

MOST_GUESTS_LISTED = 200


class Children:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._saved = ChildStore(store)

    def all(self) -> list[Child]:
        return self._saved.all()

    def classes(self) -> list[str]:
        return self._saved.classes()

    def of_class(self, group: object) -> list[Child]:
        found = [child for child in self.all() if same_name(child.group) == same_name(str(group))]
        if not found:
            raise unknown(group, self.classes() or [ERASED], "misspelt_class", "unknown_class")
        return found

    def get(self, child_id: str) -> Child:
        if child := self._saved.get(child_id):
            return child
        raise Refusal("no_such_child")

    def add(self, group: str, listed: Iterable[tuple[str, str | None]]) -> int:
        """Add (name, school ID) pairs to one class, and return how many children were new."""
        rows = (Listing(name, group, school_id) for name, school_id in listed)
        return import_list(self._store, rows).added

    def change(self, child_id: str, name: str, group: str) -> None:
        """Rename a child, or move them to another class. Their record goes with them."""
        with self._store.transaction(), tracking_class_moves(self._store):
            self.get(child_id)
            ListEditor(self._store).place(child_id, read_name(name), read_class_name(group))

    def rename(self, name_id: str, name: str) -> None:
        """Rename a child or a guest."""
        if child := self._saved.get(name_id):
            self.change(child.id, name, child.group)
        else:
            NameStore(self._store).set_name(name_id, name)

    def rename_class(self, group: str, name: str, join: bool = False) -> None:
        """Rename a class. If another has that name, it is refused, unless `join` unites the two."""
        with self._store.transaction(), tracking_class_moves(self._store):
            editor, name = ListEditor(self._store), read_class_name(name)
            ids = [child.id for child in self.of_class(group)]
            if same_name(name) == same_name(group):
                editor.respell(name)
            elif not join and same_name(name) in map(same_name, self.classes()):
                raise Unasked("class_exists", name=self.of_class(name)[0].group)
            editor.place_all(editor.children[one]._replace(group=name) for one in ids)

    def archive(self, ids: Iterable[str]) -> None:
        """Mark children as having left. They are then in no class, but their records are kept."""
        with self._store.transaction(), tracking_class_moves(self._store):
            editor = ListEditor(self._store)
            leavers = [editor.children[self.get(one).id] for one in set(ids)]
            editor.place_all(one._replace(group=LEFT) for one in leavers)

    def merge(self, gone: str, kept: str) -> None:
        """Make two records one child, named and placed as `kept` unless only she has left."""

        def change(draft: Store) -> None:
            one, other = map(Children(draft).get, (gone, kept))
            if one == other:
                raise Refusal("merge_needs_two")
            if other.group == LEFT != one.group:
                one, other = other, one
            merging.merge(draft, one.id, other.id)

        with tracking_class_moves(self._store):
            edit_lists_in_memory(self._store, change)

    def undo_merge(self, link: str) -> None:
        edit_lists_in_memory(self._store, lambda draft: merging.undo_merge(draft, link))

    def guests(self) -> list[GuestPlayer]:
        """The players who are in no class, the newest first. Two with one name are listed apart."""
        return self._saved.guests(MOST_GUESTS_LISTED)

    def attach(self, guest_ids: list[str], child_id: str | None) -> None:
        """Count a guest's games as a child's or, with None, stop doing so."""
        if child_id is not None:
            self.get(child_id)
        with self._store.transaction():
            for guest_id in guest_ids:
                AlbumStore(self._store).mark_days_to_check(guest_id, child_id)
            self._saved.attach(guest_ids, child_id)

    def erase(self, ids: list[str]) -> None:
        """Remove children or guests: every name that they played under, and all that they typed."""
        deleting.erase(self._store, ids)
        scrub(self._store)


def distinct_labels(
    ids: Iterable[str], labels: Mapping[str, str], children: Mapping[str, Child]
) -> dict[str, str]:
    """Labels for a report. A shared one gets the child's class after it, or a guest's number."""
    alike = {who: same_name(labels[who]) for who in ids}
    sharing, guests = Counter(alike.values()), Counter[str]()
    shown = {}
    for who, name in alike.items():
        if sharing[name] == 1:
            shown[who] = labels[who]
        elif who in children:
            shown[who] = f"{labels[who]} ({children[who].group})"
        else:
            guests[name] += 1
            shown[who] = sentence("numbered_guest", name=labels[who], number=guests[name])
    return shown
