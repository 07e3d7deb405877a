"""The queries about each class's weekly goal, and the right answers that count towards it."""

import hashlib
import json
from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.children import LEFT
from mathdice_widgets.storage.migration_2 import QUARTER_HOUR
from mathdice_widgets.storage.store import Queries, Store

_KEEP_BEST = "ON CONFLICT (class, monday) DO UPDATE SET correct = max(correct, excluded.correct)"


def _classes_in(game_id: str) -> str:
    """SQL for the class of each listed child who has a seat in a game."""
    return (
        "SELECT class FROM seats LEFT JOIN members USING (game_id, seat)"
        " CROSS JOIN names ON names.id = coalesce(members.name_id, seats.name_id)"
        " CROSS JOIN children ON children.id = coalesce(child, names.id)"
        f" WHERE seats.game_id = {game_id} AND class != '{LEFT}'"
    )


def class_key(group: str | None) -> str:
    """A hash that is stored for a class, in goals and in seeds, so deleting it leaves no name."""
    return "" if group is None else hashlib.sha256(group.encode()).hexdigest()[:16]


class Week(NamedTuple):
    target: int
    """0 for a week that had no goal."""
    correct: int


class GoalStore(Queries):
    """In each method, a `group` of None means everybody on this computer."""

    def right_answers(self, group: str | None, start: float, end: float) -> int:
        """Count the right answers between two times in games, or rooms, that the class was in.

        Quizzes are left out, because a goal that moved would give away the verdicts that they hold
        back. Today's practice holds none back, and counts as its other games do.
        """
        [(count,)] = self._query(
            "SELECT coalesce(sum(correct), 0) FROM right_answers"
            " CROSS JOIN games ON games.id = right_answers.game_id"
            " WHERE quarter >= ?2 AND quarter < ?3 AND NOT set_aside"
            " AND (games.game != 'quiz' OR json_extract(games.settings, '$.kind') = 'practice')"
            " AND (?1 IS NULL OR instr(games.seed, ?4)"
            f" OR EXISTS ({_classes_in('games.id')} AND class = ?1)"
            " OR EXISTS (SELECT 1 FROM games AS beside WHERE beside.room_id = games.room_id"
            f"  AND EXISTS ({_classes_in('beside.id')} AND class = ?1)))",
            *(group, start // QUARTER_HOUR, end // QUARTER_HOUR, class_key(group)),
        )
        return int(count)

    def sizes(self) -> dict[str, int]:
        """How many children each class has."""
        sql = "SELECT class, count(*) FROM children WHERE class != ? GROUP BY 1 ORDER BY 1"
        return dict(self._query(sql, LEFT))

    def last_to_play(self) -> str | None:
        """The class that most recently gave a right answer."""
        rows = self._query(
            f"SELECT coalesce(({_classes_in('latest.game_id')}),"
            "  (SELECT value FROM json_each(?) WHERE instr(latest.seed, key))) AS found"
            " FROM (SELECT quarter, game_id, started_at, seed FROM right_answers"
            "  CROSS JOIN games ON games.id = game_id ORDER BY quarter DESC LIMIT 100) AS latest"
            " WHERE found IS NOT NULL ORDER BY quarter DESC, started_at DESC LIMIT 1",
            json.dumps({class_key(group): group for group in self.sizes()}),
        )
        return str(rows[0][0]) if rows else None

    def weeks(self, group: str | None) -> dict[str, Week]:
        """A class's stored weeks, by the date of each Monday."""
        rows = self._query(
            "SELECT monday, target, correct FROM goals WHERE class = ?", class_key(group)
        )
        return {monday: Week(*week) for monday, *week in rows}

    def keep(self, group: str | None, weeks: dict[str, Week]) -> None:
        """Store these weeks.

        A week that is stored already keeps its target and its higher count.
        """
        rows = [(class_key(group), monday, *week) for monday, week in weeks.items()]
        with self._store.transaction():
            self._store.insert_all("goals", rows, _KEEP_BEST)

    def rename(self, moves: Mapping[str, str | None]) -> None:
        """Move goals from old class names to new ones, all at once.

        A new name of None drops them.
        """
        weeks = {group: self.weeks(group) for group in moves}
        seeded = {
            group: self._query("SELECT id FROM games WHERE instr(seed, ?)", class_key(group))
            for group in moves
        }
        for group in moves:
            self._query("DELETE FROM goals WHERE class = ?", class_key(group))
        for group, name in moves.items():
            if name is not None:
                self.keep(name, weeks[group])
            for (game_id,) in seeded[group]:
                sql = "UPDATE games SET seed = replace(seed, ?, ?) WHERE id = ?"
                self._query(sql, class_key(group), class_key(name or LEFT), game_id)

    def copy_from(self, other: Store) -> None:
        """Add a backup's weeks, except future ones, which come from a clock that was ahead."""
        in_batches(
            self._store,
            other.query("SELECT * FROM goals WHERE monday <= ?", str(date.today())),
            lambda row: self._store.insert_all("goals", [row], _KEEP_BEST),
        )
