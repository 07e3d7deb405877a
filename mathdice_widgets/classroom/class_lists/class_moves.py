"""Keep what belongs to a class with its children when it is renamed or moves up."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from mathdice_widgets.classroom.class_lists.editor import ListEditor
from mathdice_widgets.classroom.class_lists.merging import merged_away
from mathdice_widgets.storage.checks import SheetStore
from mathdice_widgets.storage.children import LEFT, ChildStore
from mathdice_widgets.storage.goals import GoalStore
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.homework import HomeworkStore
from mathdice_widgets.storage.set_ups import SetUpStore
from mathdice_widgets.storage.sightings import SightingStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.terms import TermStore


def classes_by_child(store: Store) -> dict[str, str]:
    return {child.id: child.group for child in ChildStore(store).all()}


@contextmanager
def tracking_class_moves(store: Store) -> Iterator[None]:
    """Wrap a change to the class lists, so that each class's settings follow its children.

    If all of them have left, the settings are dropped, and the next class with that name starts
    afresh. Records that were merged into another follow too, so a child whose merge is undone
    rejoins her classmates.
    """
    before, places = classes_by_child(store), {(one.id, one.group) for one in merged_away(store)}
    yield
    if (moves := follow_classes(store, before, store)) and places:
        with store.transaction():
            editor = ListEditor(store)
            for record in merged_away(store):
                if record.group in moves and (record.id, record.group) in places:
                    editor.remember(record)
                    ChildStore(store).add_former(record._replace(group=moves[record.group] or LEFT))


def follow_classes(store: Store, before: Mapping[str, str], lists: Store) -> dict[str, str | None]:
    """Move each class's settings to the class that most of its children are now in.

    `before` has each child's old class, and `lists` is the store with the new ones. It returns the
    new name of each class that moved, or None for one that ended.
    """
    listings = ChildStore(lists).listings()
    now = {one.id: one.group for one in listings if one.id == one.child}
    after = {one.id: now[one.child] for one in listings}
    went: dict[str, Counter[str]] = defaultdict(Counter)
    for child, group in before.items():
        if after.get(child, LEFT) != LEFT:
            went[group][after[child]] += 1
    moves = {
        group: max(went[group], key=lambda to: (went[group][to], to == group, to), default=None)
        for group in sorted(set(before.values()))
    }
    if moves := {group: to for group, to in moves.items() if to != group}:
        with store.transaction():
            for kind in (GoalStore, GradeStore, HomeworkStore, SetUpStore, SheetStore, TermStore):
                kind(store).rename(moves)
            SightingStore(store).rename(moves)
    return moves
