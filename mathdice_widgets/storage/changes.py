"""Whether the records have changed since they were last copied, found without reading them all."""

from hashlib import sha256
from typing import NamedTuple

from mathdice_widgets.storage.store import Store

_COPIED = "copied"
_OF_PLAY = ("games", "seats", "members", "moves", "attempts", "movers", "totals", "right_answers")
"""The count of tries stands for these, so a game in which nobody answered is no change."""
_PASSING = ("leases", "rooms", "keeps", "goals")
"""Looking at a screen writes these."""
_ROWS = {
    "names": "id IN (SELECT id FROM children UNION SELECT name_id FROM totals)",
    "settings": f"name NOT IN ('{_COPIED}', 'wrong_pins', 'scrub_due')",
}


class Records(NamedTuple):
    digest: str
    children: int
    at: float


def records_now(store: Store, now: float) -> Records | None:
    """None if there is nothing to lose."""
    counts = [
        store.query(f"SELECT count(*) FROM {table}")[0][0]
        for table in ("children", "attempts", "set_ups", "challenges")
    ]
    if not any(counts):
        return None
    digest = sha256(repr(counts).encode())
    for (table,) in store.query("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY 1"):
        if table not in (*_OF_PLAY, *_PASSING) and not table.startswith("sqlite"):
            rows = store.query(f"SELECT * FROM {table} WHERE {_ROWS.get(table, 1)}")
            digest.update(repr(sorted(map(repr, rows))).encode())
    return Records(digest.hexdigest(), counts[0], now)


def last_copied(store: Store) -> Records:
    return Records(*store.setting(_COPIED) or ("", 0, 0))


def note_copied(store: Store, records: Records) -> None:
    store.set_setting(_COPIED, records)


def has_tries_between(store: Store, start: float, end: float) -> bool:
    sql = "SELECT 1 FROM attempts WHERE made_at BETWEEN ? AND ? LIMIT 1"
    return bool(store.query(sql, start, end))
