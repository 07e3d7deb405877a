"""The points in a game or a room, and which players' points a screen may show."""

from itertools import zip_longest
from typing import Literal, NamedTuple

from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.protocol import SMALL_GROUP
from mathdice_widgets.engine.standings import highest, leaders, totals

Showing = Literal["all", "leaders", "total"]


class Scores(NamedTuple):
    names: list[str]
    rounds: list[list[int]]
    """For each round, each player's points."""
    game: str = ""
    showing: Showing = "all"
    """Whose points to show. Even with "all", a large class shows only its leaders."""
    parts: int = 1
    """The numbers in `rounds` are points times this, so that decimals add up exactly."""
    gaps: frozenset[tuple[int, int]] = frozenset()
    """Each (round, seat) that has no score. It counts as 0."""

    @property
    def totals(self) -> list[int]:
        return totals(self.rounds, len(self.names))

    @property
    def by_name(self) -> dict[str, list[int]]:
        return {name: [row[seat] for row in self.rounds] for seat, name in enumerate(self.names)}

    @property
    def large(self) -> bool:
        return self.showing != "all" or len(self.names) > SMALL_GROUP

    @property
    def on_show(self) -> list[int]:
        """The seats that may be shown by name."""
        if self.showing == "total":
            return []
        if not self.large:
            return list(range(len(self.names)))
        scored = self._scored
        places = [0] if len(scored) == 1 else leaders(list(scored.values()))
        return [list(scored)[place] for place in places]

    @property
    def tied_in_front(self) -> list[int]:
        """The seats that share the lead, if there are too many of them to name."""
        if self.showing == "total" or self.on_show:
            return []
        scored = self._scored
        return [list(scored)[place] for place in highest(list(scored.values()))]

    @property
    def _scored(self) -> dict[int, int]:
        """The total of each seat that has a score."""
        return {
            seat: total
            for seat, total in enumerate(self.totals)
            if any((number, seat) not in self.gaps for number in range(len(self.rounds)))
        }


def scores(table: Table, showing: Showing = "all") -> Scores:
    rounds = [list(points) for points in table.game.points(table.state)]
    showing = "total" if table.game.one_side else showing
    return Scores([seat.name for seat in table.seats], rounds, table.definition.name, showing)


def class_scores(room: LiveRoom) -> Scores:
    """The scores of the people at all of a room's tables, as if they played one game."""
    by_table = [scores(table) for table in room.tables]
    names = [by_table[table].names[seat] for table, seat in room.spots]
    columns = [[row[seat] for row in by_table[table].rounds] for table, seat in room.spots]
    rounds = [list(row) for row in zip_longest(*columns, fillvalue=0)]
    showing: Showing = "leaders" if room.state.ranking and not room.game.one_side else "total"
    return Scores(names, rounds, room.state.game, showing)
