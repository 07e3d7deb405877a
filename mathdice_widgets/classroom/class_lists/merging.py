"""Merge two records into one child, and undo a merge.

A merge only stores a link between the records, and each stays whole under its own id. The class
lists are worked out from the links, so a merge can be undone, and a backup can carry it.
"""

from collections.abc import Collection, Iterable
from functools import reduce
from typing import NamedTuple

from mathdice_widgets.classroom.class_lists.editor import ListEditor
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import LEFT, ChildStore, Link, Listing, MergeStore
from mathdice_widgets.storage.store import Store


class Merged(NamedTuple):
    link: str
    child: str
    record: Listing
    """The record that would be a separate child again if the merge were undone."""


class _LinkedRecords:
    """Groups of record ids that are joined by links. `of` gives the group that an id is in."""

    def __init__(self, ids: Iterable[str], links: Iterable[Link] = ()) -> None:
        self.of = {one: [one] for one in ids}
        for link in links:
            self.join(link.one, link.other)

    def join(self, one: str, other: str) -> None:
        small, big = sorted([self.of[one], self.of[other]], key=len)
        if small is not big:
            big += small
            self.of.update(dict.fromkeys(small, big))

    def all(self) -> Iterable[list[str]]:
        return {id(group): group for group in self.of.values()}.values()


def merge(store: Store, gone: str, kept: str) -> None:
    """Link two records. The child has the name and class of `kept`."""
    saved = ChildStore(store)
    records = [one for one in saved.listings() if one.child in (gone, kept)]
    latest = max(max(one.renamed, one.moved) for one in records) + 1
    saved.count_changes(kept, latest, latest)
    MergeStore(store).decide(gone, kept, same=True, gone=gone)
    regroup(store)


def merged(store: Store) -> list[Merged]:
    """Each merge that can be undone."""
    links = MergeStore(store).in_force()
    records = _records(ChildStore(store).listings()) if links else {}
    found = []
    for link in links:
        child = records[link.one].child
        record = link.gone if link.gone not in (None, child) else None
        found.append(Merged(link.id, child, records[record or min({*link[:2]} - {child})]))
    return found


def merged_away(store: Store) -> list[Listing]:
    """The records that a teacher merged into another child, each with its own class."""
    links = MergeStore(store).in_force()
    if not any(link.gone for link in links):
        return []
    records = _records(ChildStore(store).listings())
    copies = _LinkedRecords(records, (link for link in links if not link.gone))
    return [one for one in records.values() if one.child not in copies.of[one.id]]


def undo_merge(store: Store, link_id: str) -> None:
    for link in MergeStore(store).in_force():
        if link.id == link_id:
            return keep_apart(store, [link.one], [link.other])
    raise Refusal("not_merged")


def keep_apart(store: Store, ones: Collection[str], others: Collection[str]) -> None:
    """Undo every link that would join any of `ones` with any of `others`."""
    merges = MergeStore(store)
    groups = _LinkedRecords(_records(ChildStore(store).listings()))
    for link in merges.in_force():
        both = {*groups.of[link.one], *groups.of[link.other]}
        if both.isdisjoint(ones) or both.isdisjoint(others):
            groups.join(link.one, link.other)
        else:
            merges.decide(link.one, link.other, same=False)
    regroup(store)


def regroup(store: Store, from_backup: Iterable[Listing] = ()) -> None:
    """Rewrite the class lists to agree with the links, and with any later changes in a backup."""
    editor, links = ListEditor(store), MergeStore(store).in_force()
    before = _records(editor.listings)
    records = before | {
        one.id: _latest(before[one.id], one)
        for one in _records(from_backup).values()
        if one.id in before
    }
    # Records that a restore matched count as one, under the id that is on the list here.
    order = {one: place for place, one in enumerate(before)}
    heads = {}
    for copies in _LinkedRecords(records, (link for link in links if not link.gone)).all():
        first, *rest = sorted(copies, key=order.__getitem__)
        heads[first] = reduce(_latest, (records[one] for one in rest), records[first])
    wanted = []
    for own in _LinkedRecords(records, links).all():
        kept = max((heads[one] for one in own if one in heads), key=_precedence)
        alike = (before[one] for one in own if before[one][:2] == kept[:2])
        twin = min((one.twin for one in alike if one.id == one.child), default=kept.twin)
        wanted.append(kept._replace(child=kept.id, twin=twin))
        wanted += [records[one]._replace(child=kept.id) for one in own if one != kept.id]
    editor.rearrange([one for one in wanted if one != before[one.id]])


def _records(listings: Iterable[Listing]) -> dict[str, Listing]:
    return {one.id: one for one in listings if one.id == one.record}


def _precedence(record: Listing) -> tuple[object, ...]:
    """A sort key for which of a child's records gives her name and class: the most changed."""
    return record.renamed + record.moved, record.name, record.group, record.id == record.child


def _class_precedence(record: Listing) -> tuple[int, bool, str]:
    """A sort key for which class wins. Between equally changed records, having left wins."""
    return record.moved, record.group == LEFT, record.group


def _latest(ours: Listing, theirs: Listing) -> Listing:
    """Combine two copies of a record. Name and class each come from where they changed more."""
    if theirs.renamed and (theirs.renamed, theirs.name) > (ours.renamed, ours.name):
        ours = ours._replace(name=theirs.name, renamed=theirs.renamed)
    if theirs.moved and _class_precedence(theirs) > _class_precedence(ours):
        ours = ours._replace(group=theirs.group, moved=theirs.moved)
    return ours._replace(school_id=ours.school_id or theirs.school_id)
