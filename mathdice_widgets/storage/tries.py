"""The queries about one child's tries, under any name that joins their record."""

import json
import math
from collections.abc import Collection
from enum import StrEnum
from typing import Any, NamedTuple

from mathdice_widgets.storage.entries import Scope
from mathdice_widgets.storage.store import JSON_LIST, Store

ALL_TIME = Scope(0, math.inf, None)
HOUR = 3600
QUARTER_HOUR = 900
"""In every time zone, a day begins on one."""
_FIRST_SIGN = 0x10000
"""From here to the last character there is one for each hour until 2089."""
_LAST_SIGN = 0x10FFFF

_SET_ASIDE = (
    "SELECT attempts.rowid FROM games CROSS JOIN attempts ON game_id = games.id WHERE set_aside"
)
_COUNTS = "NOT (SELECT set_aside FROM games WHERE games.id = game_id)"
_FINDING_OUT = (
    "iif(attempts.game = 'quiz',"
    " (SELECT coalesce(json_extract(settings, '$.kind'), 'find_out') = 'find_out'"
    " FROM games WHERE games.id = game_id), 0)"
)
_THEIRS = "coalesce(child, id) IN (SELECT value FROM json_each(?1))"
_IN_SCOPE = "made_at >= ?2 AND made_at < ?3 AND (?4 IS NULL OR game = ?4)"


class TryMark(StrEnum):
    """How a try at a fact went."""

    QUICK = "q"
    SLOW = "s"
    UNTIMED = "r"
    CHOSEN = "c"
    """Right, at a fact that the child chose."""
    HELPED = "h"
    """Right, after a hint or a miss."""
    MISSED = "x"


class Marking(NamedTuple):
    quick_seconds: float
    remembered: int
    """How many of a fact's older tries are wanted."""
    choosing: Collection[str]
    """The games where children choose their facts."""


def hour_sign(at: float) -> str:
    """A character that sorts as the hour does, so that a run of times is one string."""
    return chr(int(min(_FIRST_SIGN + at // HOUR, _LAST_SIGN)))


def time_of(sign: str) -> float:
    return (ord(sign) - _FIRST_SIGN) * HOUR


class TryStore:
    def __init__(self, store: Store) -> None:
        self._query = store.query

    def _names(self, child_id: str) -> str:
        rows = self._query("SELECT id FROM names WHERE id = ?1 OR child = ?1", child_id)
        return json.dumps([name_id for (name_id,) in rows])

    def latest(self, child_id: str, most: int, scope: Scope) -> list[Any]:
        """First, unaided tries at arithmetic, the newest first."""
        return self._query(
            f"SELECT made_at, text, result = 'right', fact, seconds, game, {_FINDING_OUT},"
            " question, answer, outline"
            " FROM json_each(?1) AS name CROSS JOIN attempts ON attempts.rowid IN ("
            "  SELECT rowid FROM attempts INDEXED BY tries_in_order"
            f" WHERE name_id = name.value AND {_IN_SCOPE}"
            "  AND unaided AND result IN ('right', 'wrong')"
            f" AND {_COUNTS}"
            "  ORDER BY made_at DESC, rowid DESC LIMIT ?5"
            ") ORDER BY made_at DESC, attempts.rowid DESC LIMIT ?5",
            *(self._names(child_id), *scope[:3], most),
        )

    def start_of_latest(self, child_id: str, fewest: int) -> float:
        """When the child's latest entries begin: at least `fewest`, and up to half as many again.

        It moves seldom, so that what was worked out from that time can be carried on.
        """
        theirs = f"attempts INDEXED BY tries_in_order WHERE name_id IN {JSON_LIST}"
        names, step = self._names(child_id), fewest // 2
        [(count,)] = self._query(f"SELECT count(*) FROM {theirs}", names)
        if (older := (count - fewest) // step * step) <= 0:
            return -math.inf
        sql = f"SELECT made_at FROM {theirs} ORDER BY made_at LIMIT 1 OFFSET ?2"
        return float(next((at for (at,) in self._query(sql, names, older)), -math.inf))

    def answers(self, child_id: str, since: float) -> list[tuple[int, float, str]]:
        """Each try's `QUARTER_HOUR` since 1970, its time and a short text, the oldest first.

        The text has a 0 or 1 for each of right, unaided and in a Find out, and then the question.
        A Find out's tries all have the quarter of its start, so that a break doesn't split it.
        """
        began = "(SELECT started_at FROM games WHERE games.id = game_id)"
        return self._query(
            f"SELECT CAST(iif({_FINDING_OUT}, {began}, made_at) / {QUARTER_HOUR} AS INTEGER),"
            f" made_at, (result = 'right') || unaided || {_FINDING_OUT} || question"
            f" FROM attempts INDEXED BY tries_in_order WHERE name_id IN {JSON_LIST}"
            " AND made_at >= ?2 AND question != '' AND result IN ('right', 'wrong')"
            " AND game_id NOT IN (SELECT id FROM games WHERE set_aside)"
            " ORDER BY made_at, rowid",
            *(self._names(child_id), since),
        )

    def last_played(self, child_ids: Collection[str], scope: Scope) -> dict[str, float]:
        """When each child last entered something, if they have."""
        rows = self._query(
            "SELECT coalesce(child, id),"
            " max((SELECT made_at FROM attempts INDEXED BY tries_in_order"
            f" WHERE name_id = names.id AND {_IN_SCOPE} AND {_COUNTS}"
            " ORDER BY made_at DESC LIMIT 1)) AS last"
            f" FROM names WHERE {_THEIRS} GROUP BY 1 HAVING last IS NOT NULL",
            *(json.dumps(list(child_ids)), *scope[:3]),
        )
        return dict(rows)

    def marks(
        self, child_ids: Collection[str], scope: Scope, since: float, marking: Marking
    ) -> list[tuple[str, str, str]]:
        """For each name and fact: whose it is, the fact, and each try's `hour_sign` and `TryMark`.

        The tries are oldest first: all from `since`, and the last few before it. Only the index
        is read, by stepping from fact to fact, so that older tries cost nothing.
        """
        games = ", ".join(f"?{8 + place}" for place in range(len(marking.choosing)))
        chosen, hour = f"game IN ({games})", f"{_FIRST_SIGN} + made_at / {HOUR}"
        mark = (
            f"CASE WHEN NOT unaided THEN {ord(TryMark.HELPED)}"
            f" WHEN result = 'wrong' THEN {ord(TryMark.MISSED)}"
            f" WHEN seconds <= ?6 THEN {ord(TryMark.QUICK)} WHEN seconds THEN {ord(TryMark.SLOW)}"
            f" WHEN {chosen} THEN {ord(TryMark.CHOSEN)} ELSE {ord(TryMark.UNTIMED)} END"
        )
        theirs = "attempts INDEXED BY tries_of_facts WHERE name_id = name AND fact != ''"
        tries = (
            f"{theirs} AND fact = tried AND (?4 IS NULL OR game = ?4) AND rowid NOT IN set_aside"
            f" AND (result = 'right' AND (unaided OR NOT {chosen}) OR result = 'wrong' AND unaided)"
        )
        rows = self._query(
            f"WITH RECURSIVE set_aside AS MATERIALIZED ({_SET_ASIDE}),"
            " facts (who, name, tried) AS ("
            f" SELECT coalesce(child, id), id, '' FROM names WHERE {_THEIRS} UNION ALL"
            f" SELECT who, name, (SELECT min(fact) FROM {theirs} AND fact > tried)"
            " FROM facts WHERE tried IS NOT NULL"
            ") SELECT who, tried,"
            f" (SELECT group_concat(one, '') FROM (SELECT char({mark}, {hour}) AS one FROM {tries}"
            "  AND made_at >= ?2 AND made_at < ?5 ORDER BY made_at DESC LIMIT ?7)),"
            f" (SELECT group_concat(char({hour}, {mark}), '') FROM {tries}"
            "  AND made_at >= ?5 AND made_at < ?3)"
            " FROM facts WHERE tried != ''",
            *(json.dumps(list(child_ids)), *scope[:3], min(max(since, scope.start), scope.end)),
            *(marking.quick_seconds, marking.remembered, *marking.choosing),
        )
        return [
            (who, fact, (before or "")[::-1] + (after or ""))
            for who, fact, before, after in rows
            if before or after
        ]
