"""The teacher's filters (class, child, game and dates), and the records that they select."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.classroom.class_lists.children import Children, distinct_labels
from mathdice_widgets.storage.children import Child, ChildStore
from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.sightings import SightingStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import TryStore


class Filters(Struct, frozen=True, forbid_unknown_fields=True):
    group: str | None = None
    child: str | None = None
    game: str | None = None
    since: date | None = None
    until: date | None = None
    """The days `since` and `until` are both included."""

    def among(self, children: Iterable[Child]) -> list[Child]:
        return [
            child
            for child in children
            if self.group in (None, child.group) and self.child in (None, child.id)
        ]


class Selection:
    def __init__(self, store: Store, filters: Filters = Filters()) -> None:  # noqa: B008 - it is frozen
        self.store, self.filters = store, filters
        self.children = {child.id: child for child in filters.among(Children(store).all())}
        self.left = {child.id: child for child in ChildStore(store).left()}
        """Children who have left the school. Exports include them, and reports don't."""
        names = NameStore(store).all()
        self.owners = {name_id: who for name_id, who, _ in names}
        """Maps the id of each name that was played under to the child or guest who owns it."""
        self.labels = {name_id: label for name_id, _, label in names}

    @property
    def has_guests(self) -> bool:
        return not (self.filters.group or self.filters.child)

    @property
    def is_all_play(self) -> bool:
        """Whether it takes every game and date."""
        return not (self.filters.game or self.filters.since or self.filters.until)

    @property
    def scope(self) -> Scope:
        """The filters' game and dates for a query. Days begin and end in local time."""
        filters = self.filters
        first = datetime.combine(max(filters.since or date.min, date(2000, 1, 1)), time())
        last = datetime.combine(min(filters.until or date.max, date(2999, 1, 1)), time())
        return Scope(first.timestamp(), (last + timedelta(days=1)).timestamp(), filters.game)

    @property
    def classes(self) -> set[str]:
        return {child.group for child in self.children.values()}

    def latest_class(self) -> "Selection":
        """Narrow this selection to the one of its classes that played most recently."""
        if len(self.classes) < 2:
            return self
        played = TryStore(self.store).last_played(self.children, self.scope)
        seen = SightingStore(self.store).last_seen(self.scope)
        latest = max(
            self.children.values(),
            key=lambda one: max(played.get(one.id, 0), seen.get(one.group, 0)),
        )
        return Selection(self.store, replace(self.filters, group=latest.group))

    def distinct_labels(self, guests: Iterable[str] = ()) -> dict[str, str]:
        """Return a unique label for each selected child and each of `guests`, by id."""
        return distinct_labels([*self.children, *guests], self.labels, self.children)
