"""Changes to the class lists, which keep classmates' labels apart and remember what was."""

from collections import defaultdict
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


class Register:
    """It reads every listing once, so it lasts for one transaction."""

    def __init__(self, store: Store) -> None:
        self._saved, self._names = ChildStore(store), NameStore(store)
        self.listings = self._saved.listings()
        self.children = {one.id: one for one in self.listings if one.id == one.child}
        self._classes = {same_name(one.group): one.group for one in self.children.values()}
        self._labels = {_label(c.name, c.twin, c.group): c.id for c in self.children.values()}
        self._codes = {one.code for one in self.listings}
        self._former = {
            (one.record, one.name, one.group) for one in self.listings if one.id != one.child
        }
        self._numbers: dict[tuple[str, str], count[int]] = defaultdict(lambda: count(1))

    def add(self, new: Listing) -> None:
        """One from a backup keeps its id and, unless they are taken, its code and its number."""
        code, child_id = new.code, new.id or new_id()
        while code is None or code in self._codes:
            code = new_personal_code()
        self._codes.add(code)
        child = self._name(new._replace(id=child_id, record=child_id, child=child_id, code=code))
        self._saved.add(child_id, child.group, child.school_id, code)

    def place(self, child_id: str, name: str, group: str) -> None:
        old = self.children[child_id]
        if (name, self._spelling(group)) == (old.name, old.group):
            return
        self.remember(old)
        self._release(old)
        alike = _label(name, 1, group) == _label(old.name, 1, old.group)
        child = self._name(old._replace(name=name, group=group, twin=old.twin if alike else 0))
        self._saved.move(child_id, child.group)

    def respell(self, group: str) -> None:
        self._classes[same_name(group)] = group

    def remember(self, listing: Listing) -> None:
        """A name and a class that a child has had."""
        if (listing.record, listing.name, listing.group) not in self._former:
            self.add_former(listing._replace(id=new_id(), code=None))

    def add_former(self, listing: Listing) -> None:
        code = None if listing.code in self._codes else listing.code
        self._saved.add_former(listing._replace(code=code))
        self._codes.add(code)
        self._former.add((listing.record, listing.name, listing.group))

    def merge(self, gone: str, kept: str) -> None:
        old, child = self.children.pop(gone), self.children[kept]
        self._saved.merge(gone, kept)
        self._release(old)
        if _label(old.name, 1, old.group) == _label(child.name, 1, child.group):
            self._release(child)
            self._name(child._replace(twin=min(old.twin, child.twin)))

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
