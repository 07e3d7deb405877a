"""The desk's Class tab, and the pages under it: levels, albums and files."""

from typing import Any

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.merging import merged
from mathdice_widgets.classroom.class_lists.new_year import name_next_year
from mathdice_widgets.classroom.rewards.switches import Reward, turned_on
from mathdice_widgets.engine.views import View
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.sessions.desk.views import ChildView, Tab
from mathdice_widgets.sessions.levels import LevelledChild, levelled
from mathdice_widgets.storage.children import LEFT, Child, ChildStore
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.store import Store


class GuestView(View):
    name: str
    when: str
    game: str
    code: str | None
    """The personal code on the guest's hand-in, if it matched no child."""
    ids: list[str]
    child: str | None


class LeftChild(ChildView):
    was_in: str


class MergeView(View):
    """A record that was merged into a child's, with the name and class that it had."""

    link: str
    child: str
    label: str
    group: str


class ClassesTab(Tab, tag="classes"):
    guests: list[GuestView]
    left: list[LeftChild]
    merges: list[MergeView]
    next_names: list[tuple[str, str]]
    """Each class, and what it is likely to be called next year."""


class LevelsTab(Tab, tag="levels"):
    levels: list[LevelledChild]


class RewardsTab(Tab, tag="rewards"):
    on: list[Reward]


class FilesTab(Tab, tag="files"):
    pass


class ChildRecord(View):
    """What a teacher can change about a child, on that child's page."""

    child: ChildView
    level: LevelledChild
    merges: list[MergeView]
    left: list[LeftChild]
    """The children who have left, since this child may be one of them come back."""


def class_tab(chosen: Selection, common: dict[str, Any]) -> ClassesTab:
    return ClassesTab(
        **common,
        guests=[
            GuestView(guest.name, guest.when, guest.game, guest.code, [guest.id], guest.child)
            for guest in Children(chosen.store).guests()
        ],
        left=_left(chosen.store),
        merges=_merges(chosen.store),
        next_names=[(group, name_next_year(group)) for group in common["classes"]],
    )


def levels_tab(chosen: Selection, common: dict[str, Any]) -> LevelsTab:
    names = {child.id: child.label for child in common["children"]}
    return LevelsTab(**common, levels=levelled(names, LevelStore(chosen.store).of(names)))


def rewards_tab(chosen: Selection, common: dict[str, Any]) -> RewardsTab:
    return RewardsTab(**common, on=turned_on(chosen.store))


def files_tab(_chosen: Selection, common: dict[str, Any]) -> FilesTab:
    return FilesTab(**common)


def record_of(store: Store, child: Child) -> ChildRecord:
    [level] = levelled({child.id: child.label}, LevelStore(store).of([child.id]))
    return ChildRecord(ChildView(**child._asdict()), level, _merges(store), _left(store))


def _left(store: Store) -> list[LeftChild]:
    saved = ChildStore(store)
    was_in = {one.child: one.group for one in reversed(saved.listings()) if one.group != LEFT}
    return [LeftChild(**one._asdict(), was_in=was_in.get(one.id, "")) for one in saved.left()]


def _merges(store: Store) -> list[MergeView]:
    return [MergeView(link, child, one.name, one.group) for link, child, one in merged(store)]
