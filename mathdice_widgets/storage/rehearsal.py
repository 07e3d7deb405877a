"""A big change to the class lists, worked out in memory and saved in one short transaction."""

from collections.abc import Callable
from contextlib import closing
from typing import Any, TypeVar

from mathdice_widgets.storage.memory import Blank
from mathdice_widgets.storage.store import Store

_DECIDED = ("renamed", "moved", "attached", "attached_to")
_COLUMNS = {
    "names": ("id", "name", "twin", "child", "code", *_DECIDED),
    "children": ("id", "class", "school_id", "code"),
    "former": ("id", "class", "school_id", "code", "record"),
    "merges": ("id", "one", "other", "gone", "same", "count"),
}
_OF_CHILDREN = "WHERE child IS NOT NULL OR id IN (SELECT id FROM children)"

T = TypeVar("T")
_Tables = dict[str, list[Any]]


def rehearsed(store: Store, change: Callable[[Store], T]) -> T:
    """`change` is given the names and the lists alone. It runs again if they change meanwhile."""
    while True:
        with store.transaction():
            lists = _read(store, _OF_CHILDREN)
        before = lists | {"names": _read(store)["names"]}  # There may be many guests.
        with closing(Blank()) as draft, draft.transaction():
            for table, rows in before.items():
                draft.insert_all(table, rows)
            result = change(draft)
            after = _read(draft)
        gone = {table: _ids(before[table]) - _ids(after[table]) for table in after}
        new = {table: _without(after[table], before[table]) for table in after}
        with store.transaction():
            if _read(store, _OF_CHILDREN) == lists:
                for table, rows in new.items():
                    for row_id in gone[table]:
                        store.query(f"DELETE FROM {table} WHERE id = ?", row_id)
                    taken = ", ".join(f"{one} = excluded.{one}" for one in _COLUMNS[table][1:])
                    store.insert_all(table, rows, f"ON CONFLICT (id) DO UPDATE SET {taken}")
                return result


def _read(store: Store, which_names: str = "") -> _Tables:
    return {
        table: store.query(
            f"SELECT {', '.join(columns)} FROM {table}"
            f" {which_names if table == 'names' else ''} ORDER BY rowid"
        )
        for table, columns in _COLUMNS.items()
    }


def _ids(rows: list[Any]) -> set[str]:
    return {row[0] for row in rows}


def _without(rows: list[Any], old: list[Any]) -> list[Any]:
    known = set(old)
    return [row for row in rows if row not in known]
