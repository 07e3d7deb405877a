"""Keep what was worked out from a child's tries before certain times, to carry on from there.

A checkpoint holds while the child has the same names, none of their tries has been rewritten, and
they have as many tries before its time. Triggers count the rewrites. So nothing that changes the
records needs to know of checkpoints, and any of them can be thrown away.
"""

import json
import math
import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec

from mathdice_widgets import __version__
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.store import JSON_LIST, Queries, Store

T = TypeVar("T")
EVER = 1e18
"""A time that is after every try."""


class Checkpoints(Queries, Generic[T]):
    """One subject's values at `times`. `load` a child before reading their tries, then `keep`."""

    def __init__(self, store: Store, subject: str, kind: type[T], times: Collection[float]) -> None:
        super().__init__(store)
        self._subject, self._kind, self._times = subject, kind, times
        self._loaded: dict[str, tuple[str, dict[float, int], str]] = {}
        self._changed: list[tuple[str, str, str, str]] = []

    def load(self, child: str, *given: object) -> dict[float, T]:
        """The values that still hold, by time. `given` is whatever else they depend on."""
        names = dict(
            self._query(
                "SELECT id, coalesce(count, 0) FROM names LEFT JOIN rewrites ON name_id = id"
                " WHERE id = ?1 OR child = ?1 ORDER BY id",
                child,
            )
        )
        basis = json.dumps([names, __version__, time.tzname, time.timezone, repr(given)])
        sql = "SELECT reached FROM checkpoints WHERE child = ? AND subject = ? AND basis = ?"
        stored = "".join(self._column(sql, child, self._subject, basis))
        saved: list[tuple[float, int, Any]] = []
        with suppress(msgspec.DecodeError):
            rows = msgspec.json.decode(stored, type=list[tuple[float, int, Any]])
            saved = [(at, count, msgspec.convert(one, self._kind)) for at, count, one in rows]
        counts = self._tries_before([*names], {*self._times, *(row[0] for row in saved)})
        self._loaded[child] = basis, counts, stored
        return {at: value for at, count, value in saved if counts[at] == count}

    def _tries_before(self, names: list[str], times: Collection[float]) -> dict[float, int]:
        sql = (
            "SELECT count(*) FROM attempts INDEXED BY tries_in_order"
            f" WHERE name_id IN {JSON_LIST} AND made_at >= ?2 AND made_at < ?3"
        )
        counts, count, start = {}, 0, -math.inf
        for end in sorted(times):
            count += self._column(sql, json.dumps(names), start, end)[0]
            counts[end], start = count, end
        return counts

    def keep(self, child: str, values: Mapping[float, T]) -> None:
        basis, counts, stored = self._loaded[child]
        rows = [(at, counts[at], values[at]) for at in self._times if at in values]
        if any(counts.values()) and (reached := msgspec.json.encode(rows).decode()) != stored:
            self._changed.append((child, self._subject, basis, reached))

    def save(self) -> None:
        """Write what was kept, unless the database is busy or full: it is only a short cut."""
        if not self._changed:
            return
        sql = (
            "INSERT OR REPLACE INTO checkpoints SELECT ?1, ?2, ?3, ?4 WHERE NOT EXISTS"
            " (SELECT 1 FROM json_each(?3, '$[0]') WHERE key IN (SELECT id FROM deletions))"
        )
        # A full disk ends the whole transaction, which the caller must hear of if it is theirs.
        harmless = () if self._store.is_writing else (StorageTrouble,)
        with suppress(*harmless), self._store.transaction(patience=0.02):
            for row in self._changed:
                self._query(sql, *row)
