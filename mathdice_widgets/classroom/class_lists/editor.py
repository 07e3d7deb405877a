"""The low-level edits to class lists, which number namesakes and keep former names and classes."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import count

from mathdice_widgets.classroom.homework.codes import new_personal_code
from mathdice_widgets.classroom.seating import read_name, same_name
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import ChildStore, Listing
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.store import Store


def read_class_name(typed: str) -> str:
    if not typed.strip():
        raise Refusal("class_needs_name")
    return read_name(typed)


def _label(name: str, twin: int, group: str) -> tuple[str, str]:
    return same_name(f"{name} ({twin})" if twin > 1 else name), same_name(group)


def _alike(old: Listing, new: Listing) -> bool:
    return _label(old.name, 1, old.group) == _label(new.name, 1, new.group)


class ListEditor:
    """Edits the class lists. It reads them once when it is made, so use it in one transaction."""

    def __init__(self, store: Store) -> None:
        self._saved, self._names = ChildStore(store), NameStore(store)
        self.listings = self._saved.listings()
        self.children = {one.id: one for one in self.listings if one.id == one.child}
        self._classes = {same_name(one.group): one.group for one in self.children.values()}
        self._labels = {_label(c.name, c.twin, c.group): c.id for c in self.children.values()}
        self._codes = {one.code for one in self.listings}
        self._given = self._saved.codes()
        self._former = {
            (one.record, one.name, one.group) for one in self.listings if one.id != one.child
        }
        self._numbers: dict[tuple[str, str], count[int]] = defaultdict(lambda: count(1))

    def add(self, new: Listing) -> None:
        """A child from a backup keeps her id and, if they are free, her code and number."""
        code, child_id = new.code, new.id or new_id()
        while code is None or code in self._codes:
            code = new_personal_code(self._given)
        self._codes.add(code)
        child = self._name(new._replace(id=child_id, record=child_id, child=child_id, code=code))
        self._saved.add(child_id, child.group, child.school_id, code)

    def place(self, child_id: str, name: str, group: str) -> None:
        self.place_all([self.children[child_id]._replace(name=name, group=group)])

    def place_all(self, wanted: Iterable[Listing]) -> None:
        """Rename or move children all at once, so none is numbered for a namesake who moves out."""
        changed = [
            (self.children[new.id], new._replace(group=self._spelling(new.group)))
            for new in sorted(wanted, key=lambda one: one.twin)
        ]
        for old, _ in changed:
            self._release(old)
        for old, new in sorted(changed, key=lambda both: not _alike(*both)):
            if (old.name, old.group) != (new.name, new.group):
                self.remember(old)
            self._name(new._replace(twin=new.twin if _alike(old, new) else 0))
            self._saved.move(new.id, new.group)

    def respell(self, group: str) -> None:
        """Use this spelling of a class's name for the children who are placed from now on."""
        self._classes[same_name(group)] = group

    def remember(self, listing: Listing) -> None:
        """Store a name and class as a former listing, unless it is stored already."""
        if (listing.record, listing.name, listing.group) not in self._former:
            self.add_former(listing._replace(id=new_id(), code=None))

    def add_former(self, listing: Listing) -> None:
        code = None if listing.code in self._codes else listing.code
        self._saved.add_former(listing._replace(code=code))
        self._codes.add(code)
        self._former.add((listing.record, listing.name, listing.group))

    def rearrange(self, records: list[Listing]) -> None:
        """Save merged or split records: on a list if its own `child`, or else as a former one."""
        for record in records:
            if record.id != record.child:
                if record.id in self.children:
                    self._release(self.children.pop(record.id))
                self._saved.add_former(record)
        kept = [record for record in records if record.id == record.child]
        self.place_all([record for record in kept if record.id in self.children])
        for record in kept:
            if record.id not in self.children:
                self._codes.discard(record.code)
                self.add(record)
            self._saved.set_school_id(record.id, record.school_id)
            self._saved.count_changes(record.id, record.renamed, record.moved)
        self._saved.follow_merges()

    def _spelling(self, group: str) -> str:
        return self._classes.setdefault(same_name(group), group)

    def _release(self, child: Listing) -> None:
        self._labels.pop(_label(child.name, child.twin, child.group), None)

    def _name(self, child: Listing) -> Listing:
        name, twin, group = child.name, child.twin, self._spelling(child.group)
        while not twin or _label(name, twin, group) in self._labels:
            twin = next(self._numbers[_label(name, 1, group)])
        self._labels[_label(name, twin, group)] = child.id
        self._names.set_name(child.id, name, twin)
        self.children[child.id] = child._replace(twin=twin, group=group)
        return self.children[child.id]
