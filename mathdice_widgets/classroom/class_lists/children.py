"""Classes, the children in them, and guests who might be one of them."""

from collections.abc import Iterable

from mathdice_widgets.classroom.class_lists.importing import take_list
from mathdice_widgets.classroom.class_lists.register import Register, read_class_name
from mathdice_widgets.classroom.seating import read_name, same_name
from mathdice_widgets.classroom.set_ups.forgetting import take_out_of_names
from mathdice_widgets.engine.options import unknown
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import Child, ChildStore, GuestPlayer, Listing
from mathdice_widgets.storage.goals import GoalStore
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.names import ERASED, NameStore
from mathdice_widgets.storage.scrubbing import scrub
from mathdice_widgets.storage.set_ups import SetUpStore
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
        """Add names with their IDs to one class, and return how many were new."""
        rows = (Listing(name, group, school_id) for name, school_id in listed)
        return take_list(self._store, rows).added

    def change(self, child_id: str, name: str, group: str) -> None:
        """Rename a child, or move them to another class. Their record goes with them."""
        with self._store.transaction():
            self.get(child_id)
            Register(self._store).place(child_id, read_name(name), read_class_name(group))

    def rename(self, name_id: str, name: str) -> None:
        """A child in a class, or a guest."""
        if child := self._saved.get(name_id):
            self.change(child.id, name, child.group)
        else:
            NameStore(self._store).set_name(name_id, name)

    def rename_class(self, group: str, name: str) -> None:
        """With another class's name, the two become one."""
        with self._store.transaction():
            register, name = Register(self._store), read_class_name(name)
            old = self.of_class(group)[0].group
            if same_name(name) == same_name(group):
                register.respell(name)
            for child in (children := self.of_class(group)):
                register.place(child.id, child.name, name)
            for kind in (GoalStore, GradeStore, SetUpStore):
                kind(self._store).rename(old, self.get(children[0].id).group)

    def merge(self, gone: str, kept: str) -> None:
        """Two records are one child's. She keeps one name and class, and both personal codes."""
        with self._store.transaction():
            if self.get(gone) == self.get(kept):
                raise Refusal("merge_needs_two")
            Register(self._store).merge(gone, kept)

    def guests(self) -> list[GuestPlayer]:
        """Players who are in no class, the newest first. A name alone makes no two the same."""
        return self._saved.guests(MOST_GUESTS_LISTED)

    def attach(self, guest_ids: list[str], child_id: str | None) -> None:
        """Count a guest's games as a child's or, with None, stop doing so."""
        if child_id is not None:
            self.get(child_id)
        self._saved.attach(guest_ids, child_id)

    def erase(self, ids: list[str]) -> None:
        """Remove children or guests: every name that they played under, and all that they typed."""
        take_out_of_names(self._store, ids)
        self._saved.erase(ids)
        scrub(self._store)
