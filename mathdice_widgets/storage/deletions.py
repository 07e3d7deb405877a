"""The queries that delete a child or a guest for good.

The ids of deleted names are remembered, so that an old backup can't bring them back. Afterwards the
file is scrubbed: SQLite zeroes the rows that it deletes, but old copies of them can stay in the
file and its journal until the whole file is rewritten.
"""

import hashlib
import json
import time
from contextlib import suppress

from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.names import ERASED
from mathdice_widgets.storage.store import JSON_LIST, Queries, Store
from mathdice_widgets.storage.wiping import wiping

ROWS_A_STEP = 300
_OWN_EVENTS, _ENDINGS = wiping(JSON_LIST)
_TYPED = {"attempts": f"DELETE FROM attempts WHERE name_id IN {JSON_LIST}", "moves": _OWN_EVENTS}
_NOBODY_LEFT = (
    "UPDATE games SET closed_at = started_at WHERE closed_at IS NULL AND room_id IS NULL"
    f" AND id IN (SELECT game_id FROM players WHERE name_id IN {JSON_LIST})"
    " AND NOT EXISTS (SELECT 1 FROM players WHERE game_id = games.id"
    " AND name_id NOT IN (SELECT id FROM deletions))"
)
_THEIR_CARDS = (
    "UPDATE settings SET value = json_set(value, '$.plans', json('[]'), '$.members', json(("
    " SELECT json_group_array(json(member.value)) FROM json_each(settings.value, '$.members')"
    " AS member WHERE json_extract(member.value, '$.id') NOT IN (SELECT id FROM deletions)"
    "))) WHERE name = 'family'"
)
"""Forgets any card of theirs that was opened in this browser."""

QUICK_BYTES = 4 * 2**20
QUIET_SECONDS = 600
_DUE = "scrub_due"


def _hashed(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()[:16]


class DeletionStore(Queries):
    def all(self) -> dict[str, str | None]:
        """The id of each name that was deleted, and a hash of any personal code that it had."""
        return dict(self._query("SELECT id, code FROM deletions"))

    def count(self) -> int:
        return int(self._column("SELECT count(*) FROM deletions")[0])

    def has(self, name_id: str) -> bool:
        return bool(self._query("SELECT 1 FROM deletions WHERE id = ?", name_id))

    def has_code(self, code: str) -> bool:
        return bool(self._query("SELECT 1 FROM deletions WHERE code = ?", _hashed(code)))

    def remember(self, deletions: dict[str, str | None]) -> None:
        """Record these ids as deleted. Any name here that has one must be erased as well."""
        with self._store.transaction():
            self._store.insert_all(
                "deletions",
                list(deletions.items()),
                "ON CONFLICT (id) DO UPDATE SET code = coalesce(code, excluded.code)",
            )
            self._query(_THEIR_CARDS)

    def forget(self, ids: list[str]) -> None:
        self._query(f"DELETE FROM deletions WHERE id IN {JSON_LIST}", json.dumps(ids))

    def _with_linked_names(self, ids: list[str]) -> list[str]:
        """These ids, and those of every name whose work counts as theirs."""
        joined = f"(SELECT id FROM names WHERE child IN {JSON_LIST} OR id IN {JSON_LIST})"
        codes = (
            f"(SELECT code FROM children WHERE id IN {joined}"
            f" UNION SELECT code FROM former WHERE id IN {joined}"
            f" UNION SELECT code FROM cards WHERE record IN {joined})"
        )
        sql = f"SELECT id FROM names WHERE id IN {joined} OR (child IS NULL AND code IN {codes})"
        return self._column(sql, json.dumps(ids))

    def erase(self, ids: list[str]) -> None:
        """Blank these people's names, and delete everything that they typed, chose or earned."""
        names = self._with_linked_names(ids)
        theirs = json.dumps(names)
        # The names go last, so that a deletion that was cut off can be asked for again.
        newest = [self._erase_older(table, sql, theirs) for table, sql in _TYPED.items()]
        in_batches(self._store, names, lambda one: self._query(_ENDINGS, json.dumps([one])))
        with self._store.transaction():
            codes = self._query(
                f"SELECT id, code FROM children WHERE id IN {JSON_LIST} UNION ALL"
                f" SELECT id, code FROM former WHERE id IN {JSON_LIST} AND code IS NOT NULL",
                theirs,
            )
            on_cards = self._column(f"SELECT code FROM cards WHERE record IN {JSON_LIST}", theirs)
            others = set(on_cards) - {code for _, code in codes}
            codes += [(f"card {_hashed(code)}", code) for code in others]
            self.remember(dict.fromkeys(names) | {one: _hashed(code) for one, code in codes})
            for sql in (
                *newest,
                _NOBODY_LEFT,
                f"DELETE FROM children WHERE id IN {JSON_LIST}",
                f"DELETE FROM former WHERE id IN {JSON_LIST}",
                f"DELETE FROM merges WHERE one IN {JSON_LIST} OR other IN {JSON_LIST}",
                f"DELETE FROM cards WHERE record IN {JSON_LIST}",
                f"DELETE FROM levels WHERE id IN {JSON_LIST}",
                f"DELETE FROM animals WHERE id IN {JSON_LIST}",
                f"DELETE FROM set_up_players WHERE name_id IN {JSON_LIST}",
                f"DELETE FROM rewrites WHERE name_id IN {JSON_LIST}",
                "DELETE FROM checkpoints WHERE EXISTS"
                f" (SELECT 1 FROM json_each(basis, '$[0]') WHERE key IN {JSON_LIST})",
                f"DELETE FROM keeps WHERE id IN {JSON_LIST}",
                f"UPDATE names SET name = '{ERASED}', twin = 1, child = NULL, code = NULL,"
                f" attached_to = NULL WHERE id IN {JSON_LIST}",
            ):
                self._query(sql, theirs)
            self._store.set_setting(_DUE, True)
            self._query("UPDATE rooms SET version = version + 1, presence = '{}'")

    def _erase_older(self, table: str, sql: str, theirs: str) -> str:
        """Run a statement in batches over all but the newest rows of a table.

        It returns the statement for the remaining rows, which the caller runs in its last
        transaction, so that rows added meanwhile are covered too.
        """
        [(last,)] = self._query(f"SELECT coalesce(max(rowid), 0) FROM {table}")
        starts = range(0, last - ROWS_A_STEP, ROWS_A_STEP)
        step = f"{sql} AND rowid >= ?2 AND rowid < ?2 + {ROWS_A_STEP}"
        in_batches(self._store, starts, lambda start: self._query(step, theirs, start))
        return f"{sql} AND rowid >= {len(starts) * ROWS_A_STEP}"


def scrub(store: Store) -> None:
    """Remove traces of deleted rows from the journal and, unless it must wait, from the file."""
    rewritten = _may_rewrite(store)
    if rewritten:
        store.query("VACUUM")
    if not store.empty_journal():
        raise Refusal("not_scrubbed")
    if rewritten:
        store.query("DELETE FROM settings WHERE name = ?", _DUE)


def scrub_if_due(store: Store) -> None:
    """Do a scrub that was put off. If it still can't be done, it stays due."""
    with suppress(Refusal):
        if store.setting(_DUE) and _may_rewrite(store):
            scrub(store)


def _may_rewrite(store: Store) -> bool:
    """Rewriting locks the file, so it must be small, or else nobody may have played lately."""
    [(size,)] = store.query(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    )
    return size <= QUICK_BYTES or not store.query(
        "SELECT 1 FROM rooms WHERE code IS NOT NULL"
        " AND max(touched_at, coalesce(json_extract(presence, '$.at'), 0)) BETWEEN ?1 AND ?2"
        " UNION ALL SELECT 1 FROM games WHERE coalesce(closed_at, (SELECT made_at FROM moves"
        " WHERE game_id = games.id ORDER BY number DESC LIMIT 1), started_at) BETWEEN ?1 AND ?2"
        " LIMIT 1",
        *(time.time() - QUIET_SECONDS, time.time() + QUIET_SECONDS),
    )
