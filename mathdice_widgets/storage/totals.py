"""The queries that add up scores and misconceptions for reports, without reading every try."""

import json
from collections.abc import Iterable
from typing import Any

from mathdice_widgets.storage.entries import BEGUN, COUNTED, IS_SOMEBODY, TOOK_PART, Scope
from mathdice_widgets.storage.migration_2 import ALL_STANDARDS, QUARTER_HOUR
from mathdice_widgets.storage.store import Store

_THEIRS = "name_id IN (SELECT value FROM json_each(?4))"
_GAME = "(?3 IS NULL OR game = ?3)"
_TOTALS = (
    f"totals WHERE {_THEIRS} AND {_GAME} AND quarter >= CAST(?1 / {QUARTER_HOUR} AS INTEGER)"
    f" AND quarter < CAST(?2 / {QUARTER_HOUR} AS INTEGER)"
)
_OF_ALL = f"standard = '{ALL_STANDARDS}'"
_SHOWINGS = (
    "attempts INDEXED BY mistakes WHERE mistake != '' AND made_at >= ?1 AND made_at < ?2"
    f" AND {_GAME}"
)
_PLAYERS = (
    "players JOIN games INDEXED BY games_counted ON games.id = game_id"
    f" WHERE NOT set_aside AND started_at >= ?1 AND started_at < ?2 AND {_GAME}"
    f" AND {TOOK_PART} AND {IS_SOMEBODY}"
)


class TotalStore:
    """Totals for the given names, within the period and the game that `scope` selects."""

    def __init__(self, store: Store, scope: Scope, name_ids: Iterable[str]) -> None:
        self._store, self._scope, self._names = store, scope[:3], json.dumps(list(name_ids))

    def _query(self, sql: str) -> list[Any]:
        return self._store.query(sql, *self._scope, self._names)

    def by_standard(self) -> list[tuple[str, str, int, int]]:
        """For each name and standard: how many first tries were right, and how many there were."""
        sums = "name_id, standard, sum(correct), sum(tried)"
        return self._query(f"SELECT {sums} FROM {_TOTALS} AND NOT {_OF_ALL} GROUP BY 1, 2")

    def by_time(self) -> list[tuple[int, int, int]]:
        """For each quarter of an hour: its start, the right first tries, and all first tries."""
        sums = f"quarter * {QUARTER_HOUR}, sum(correct), sum(tried)"
        return self._query(f"SELECT {sums} FROM {_TOTALS} AND {_OF_ALL} GROUP BY quarter")

    def has_first_tries(self) -> bool:
        return bool(self._query(f"SELECT 1 FROM {_TOTALS} AND {_OF_ALL} LIMIT 1"))

    def misconceptions(self) -> list[tuple[str, str, int]]:
        """A name's id, a misconception, and how many entries fit it."""
        return self._query(
            f"SELECT name_id, mistake, count(*) FROM {_SHOWINGS}"
            f" AND {COUNTED} AND {_THEIRS} GROUP BY 1, 2"
        )

    def latest_showings(
        self, name_id: str, misconception: str, most: int
    ) -> list[tuple[float, int, str]]:
        """The time, move number and text of a name's latest entries with this misconception."""
        return self._store.query(
            f"SELECT made_at, number, text FROM {_SHOWINGS} AND name_id = ?4 AND mistake = ?5"
            " AND NOT (SELECT set_aside FROM games WHERE id = game_id)"
            " ORDER BY made_at DESC, number DESC LIMIT ?6",
            *(*self._scope, name_id, misconception, most),
        )

    def points(self, of_everyone: bool) -> list[tuple[str, str, int, int, float]]:
        """For each name and game: the points, the number of plays, and the time of the first."""
        # Asking once for each game, in the order of the index, is quicker than for each player.
        idle = f"SELECT id FROM games INDEXED BY games_counted WHERE NOT {BEGUN}"
        return self._query(
            f"SELECT name_id, game, sum(points), count(*), min(started_at) FROM {_PLAYERS}"
            f" AND games.id NOT IN ({idle}) AND {_whose(of_everyone)} GROUP BY 1, 2"
        )

    def has_games(self, of_everyone: bool) -> bool:
        sql = f"SELECT 1 FROM {_PLAYERS} AND {BEGUN} AND {_whose(of_everyone)} LIMIT 1"
        return bool(self._query(sql))


def _whose(of_everyone: bool) -> str:
    return f"(1 OR {_THEIRS})" if of_everyone else _THEIRS
