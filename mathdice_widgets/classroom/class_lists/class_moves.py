"""Move whole classes: to another name, up a year, or out of the school."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from mathdice_widgets.classroom.class_lists.editor import ListEditor
from mathdice_widgets.classroom.class_lists.merging import merged_away
from mathdice_widgets.storage.children import LEFT, ChildStore
from mathdice_widgets.storage.goals import GoalStore
from mathdice_widgets.storage.grades import GradeStore
from mathdice_widgets.storage.set_ups import SetUpStore
from mathdice_widgets.storage.store import Store


def classes_by_child(store: Store) -> dict[str, str]:
    return {child.id: child.group for child in ChildStore(store).all()}


@contextmanager
def tracking_class_moves(store: Store) -> Iterator[None]:
    """A class's goals, grade and set-ups go where its children go, or else end with it.

    So the next class to have its name starts afresh. A record that was merged away goes along
    too, so that whoever is split off later finds her own classmates.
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
    """From the class that each child was in, to the one that she is in on these `lists`.

    Returns where each class went that moved.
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
            for kind in (GoalStore, GradeStore, SetUpStore):
                kind(store).rename(moves)
    return moves
