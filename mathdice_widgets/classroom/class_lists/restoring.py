"""Add a backup's children to the class lists, without doubling a child or confusing two.

If two computers each imported the same list, a child has a different id on each. Her name alone
isn't enough to match them: her school ID must agree, or else most of her class.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import product

from mathdice_widgets.classroom.class_lists import class_moves
from mathdice_widgets.classroom.class_lists.deleting import erase
from mathdice_widgets.classroom.class_lists.editor import ListEditor
from mathdice_widgets.classroom.class_lists.matching import grouped_by, school_wide
from mathdice_widgets.classroom.class_lists.merging import regroup
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.storage.animals import AnimalStore
from mathdice_widgets.storage.backups import copy_names
from mathdice_widgets.storage.children import ChildStore, Link, Listing, MergeStore
from mathdice_widgets.storage.deletions import DeletionStore, scrub_if_due
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.memory import edit_lists_in_memory
from mathdice_widgets.storage.store import Store

_NO_CHILD_YET = ""

MOST_NAMESAKES = 20


def restore_children(other: Store, store: Store) -> tuple[int, list[str]]:
    """Restore names, lists and merges. Return how many children are new, and who may be doubled."""
    saved, theirs = ChildStore(store), ChildStore(other)
    listings, links, had_none = theirs.listings(), MergeStore(other).all(), not saved.listings()
    copy_names(other, store)
    with class_moves.tracking_class_moves(store):
        restored = edit_lists_in_memory(store, lambda draft: _add(draft, listings, links))
    saved.restore_guests(theirs.guest_names())
    class_moves.follow_classes(other, class_moves.classes_by_child(other), store)
    if had_none:
        AnimalStore(store).take_places_from(other)
    return restored


def _add(store: Store, theirs: list[Listing], links: list[Link]) -> tuple[int, list[str]]:
    editor, merges = ListEditor(store), MergeStore(store)
    same, doubts = same_children(theirs, editor.listings)
    here = {one.id for one in editor.listings}
    # Add each record as a former listing. `regroup` then puts it on a list, unless it is merged.
    for listing in reversed(theirs):
        if listing.id not in here:
            editor.add_former(listing._replace(child=_NO_CHILD_YET))
    for link in links:
        merges.restore(link)
    for one, other in same:
        merges.decide(one, other, same=True)
    regroup(store, theirs)
    now = ChildStore(store).listings()
    known = {one.child for one in now if one.id in here}
    return len({one.child for one in now} - known), doubts


def claim_unknown_codes(store: Store) -> None:
    """Give hand-ins with an unknown code to whoever now has it, or delete a deleted child's."""
    saved = ChildStore(store)
    for guest_id, code in HomeworkStore(store).unknown_codes():
        if record := saved.record_with_code(code):
            saved.attach([guest_id], record)
        elif DeletionStore(store).has_code(code):
            erase(store, [guest_id])
            scrub_if_due(store)


class _Child:
    """Every name, class and school ID that one child has had."""

    def __init__(self, listings: list[Listing]) -> None:
        self.id, self.name = listings[0].child, listings[0].name
        self.group = same_name(listings[0].group)
        self.records = {one.record for one in listings}
        self.names = {same_name(one.name) for one in listings}
        self.groups = {same_name(one.group) for one in listings if one.group}
        self.ids = {one.school_id for one in listings if one.school_id}
        self.school_ids = set(filter(school_wide, self.ids))

    def keys(self) -> Iterable[tuple[str, str]]:
        return product(self.names, [*self.groups, *(f"\n{one}" for one in self.school_ids)])


_Pairs = list[tuple[_Child, _Child]]


def same_children(
    theirs: list[Listing], ours: list[Listing]
) -> tuple[list[tuple[str, str]], list[str]]:
    """The matches, as (their id, our id), and the names of those who only might match."""
    new, old = _children(theirs), _children(ours)
    holders = {record: child for child in old for record in child.records}
    known = [(one, holders[r]) for one in new for r in one.records if r in holders]
    alike = _alike(_without(new, known), _without(old, known))
    known += (by_id := _unambiguous([(a, b) for a, b in alike if a.school_ids & b.school_ids]))
    alike = _alike(_without(new, known), _without(old, known))
    by_name = _in_the_same_class(alike, known, new, old)
    new, old = _without(new, known + by_name), _without(old, known + by_name)
    doubts = sorted({one.name for one, _ in _alike(new, old)} | _in_a_similar_class(new, old))
    return [(one.id, other.id) for one, other in by_id + by_name], doubts


def _children(listings: list[Listing]) -> list[_Child]:
    return [_Child(own) for own in grouped_by(listings, lambda one: [one.child]).values()]


def _without(children: list[_Child], pairs: _Pairs) -> list[_Child]:
    paired = {child for pair in pairs for child in pair}
    return [child for child in children if child not in paired]


def _alike(new: list[_Child], old: list[_Child]) -> _Pairs:
    """Pairs with one name, and a class or ID in common. Two each are enough to show a doubt."""
    having = grouped_by(old, lambda child: product(child.keys(), ["any", *(child.ids or [None])]))
    return list(
        dict.fromkeys(
            (one, other)
            for one in new
            for key, school_id in product(one.keys(), [None, *one.ids] if one.ids else ["any"])
            for other in having.get((key, school_id), [])[:2]
        )
    )


def _in_a_similar_class(new: list[_Child], old: list[_Child]) -> set[str]:
    """The names in any class that mostly has the same children as one here, under any name."""
    having = grouped_by(old, lambda child: child.names)
    sizes, shared = Counter(one.group for one in new), defaultdict(set)
    for one in new:
        namesakes = (other for name in one.names for other in having.get(name, [])[:MOST_NAMESAKES])
        for other in namesakes:
            if not (one.school_ids and other.school_ids):
                shared[one.group, other.group].add(one.name)
    alike = (names for (group, _), names in shared.items() if 2 * len(names) > max(sizes[group], 2))
    return set().union(*alike)


def _unambiguous(pairs: _Pairs) -> _Pairs:
    """The pairs in which neither child is in any other pair."""
    counts = Counter(child for pair in pairs for child in pair)
    return [pair for pair in pairs if counts[pair[0]] == counts[pair[1]] == 1]


def _in_the_same_class(
    alike: _Pairs, known: _Pairs, new: list[_Child], old: list[_Child]
) -> _Pairs:
    """The pairs whose classmates mostly match too, since a new class has the name each year."""
    found = {
        (child, group)
        for a, b in alike + known
        for child in (a, b)
        for group in a.groups & b.groups
    }
    shares: dict[tuple[object, ...], list[bool]] = defaultdict(list)
    for side, children in enumerate([new, old]):
        for child in children:
            for group in child.groups:
                shares[side, group].append((child, group) in found)
                shares[side, group, child.group].append((child, group) in found)
    most = {key for key, agree in shares.items() if 2 * sum(agree) > len(agree)}
    # One side may have several years' classes of that name.
    shared = {
        group
        for group in {group for _, group in found}
        if sum((side, group) in most for side in (0, 1)) + (sum(shares[0, group]) > 1) >= 2
    }
    return _unambiguous(
        [
            (one, other)
            for one, other in alike
            if any(
                {(0, group, one.group), (1, group, other.group)} <= most
                for group in one.groups & other.groups & shared
            )
        ]
    )
