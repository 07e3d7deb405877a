"""Add another database's games to this one, losing nothing and counting nothing twice.

A game may have been carried on differently on two computers. Each version is then kept as a game of
its own, called a branch, and together they are a family. Every branch has its whole log, but a try
from their shared beginning is stored only with the first branch.
"""

import hashlib
from typing import Any, NamedTuple

from mathdice_widgets.storage.homework import HAND_IN
from mathdice_widgets.storage.orphaned_tries import SEATING, fill_placeholder, keeping_orphans
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.store import Store

_SUMMARIES = (
    "SELECT coalesce(family, id), id, reassigned, started_at, count(*), max(made_at),"
    " total(origin), (SELECT total(made_at) FROM attempts WHERE game_id = games.id)"
    " FROM moves JOIN games ON games.id = game_id GROUP BY game_id"
)
_MADE_AT = 2
"""The index of a try's time, in a row of `attempts` without its first two columns."""

_Tries = dict[bytes, tuple[Any, ...]]


class _Branch(NamedTuple):
    id: str
    steps: dict[bytes, int]
    """Each move's number, by a hash of the log up to it. The hash is the same on any computer."""
    reassigned: int
    length: int

    def follows(self, other: "_Branch") -> bool:
        """Whether this branch's log begins with the whole of the other's."""
        return not other.steps or next(reversed(other.steps)) in self.steps


def families_to_take(other: Store, store: Store) -> list[str]:
    """The ids of the families in which the other database may have something new."""
    alike = set(store.query(_SUMMARIES))
    return list(dict.fromkeys(one[0] for one in other.query(_SUMMARIES) if one not in alike))


def take_family(other: Store, store: Store, family: str, now: float) -> int:
    """Merge one family into this database, and return how many branches are new or longer.

    Its names must be here already. No time is set later than `now`, and a try that both databases
    have keeps the earlier of its times.
    """
    ours, theirs = _branches(store, family), _branches(other, family)
    held, coming = _tries(store, ours), _tries(other, theirs)
    corrected = any(one.reassigned < new.reassigned for one in ours for new in theirs)
    tries = held | coming if corrected else coming | held
    for key, one in tries.items():
        at = min(some[key][_MADE_AT] for some in (held, coming) if key in some)
        tries[key] = (*one[:_MADE_AT], min(at, now) if key in coming else at, *one[_MADE_AT + 1 :])
    with keeping_orphans(store, family):
        grown = sum(_take(other, store, family, branch, ours) for branch in theirs)
        _assign_tries(store, ours, tries)
    began = "SELECT min(started_at) FROM games WHERE id = ?1 OR family = ?1"
    store.query(
        "UPDATE games SET started_at = min(started_at, ?2) WHERE id = ?1 OR family = ?1",
        *(family, min(now, *(one.query(began, family)[0][0] for one in (other, store)))),
    )
    return grown


def _branches(store: Store, family: str) -> list[_Branch]:
    """Read a family's branches. A hand-in's moves go by their text, as replaying redates them."""
    step = "move" if family.startswith(HAND_IN) else "made_at || ' ' || coalesce(origin, '')"
    found = []
    sql = "SELECT id, reassigned FROM games WHERE id = ?1 OR family = ?1 ORDER BY rowid"
    for game_id, reassigned in store.query(sql, family):
        key, steps = b"", {}
        log = f"SELECT number, {step} FROM moves WHERE game_id = ? ORDER BY number"
        for number, what in (rows := store.query(log, game_id)):
            if what is not None:
                key = hashlib.blake2b(key + what.encode(), digest_size=12).digest()
                steps[key] = number
        found.append(_Branch(game_id, steps, reassigned, len(rows)))
    return found


def _tries(store: Store, branches: list[_Branch]) -> _Tries:
    found: _Tries = {}
    for branch in branches:
        rows = store.query("SELECT * FROM attempts WHERE game_id = ?", branch.id)
        by_number = {row[1]: row[2:] for row in rows}
        found |= {key: by_number[at] for key, at in branch.steps.items() if at in by_number}
    return found


def _take(other: Store, store: Store, family: str, new: _Branch, ours: list[_Branch]) -> bool:
    """Add a branch or extend the one it continues, updating `ours`. True if anything changed."""
    for one in ours:
        if one.follows(new) and not (new.follows(one) and new[2:] > one[2:]):
            return False
    old = next((one for one in ours if new.follows(one)), None)
    [row] = other.query("SELECT * FROM games WHERE id = ?", new.id)
    if old:
        game_id = old.id
        ours.remove(old)
        fill_placeholder(other, new.id, store, game_id)
        for table in reversed(SEATING):
            store.query(f"DELETE FROM {table} WHERE game_id = ?", game_id)
    else:
        game_id = f"{family} {new_id()}" if ours else family
        store.insert("games", game_id, *row[1:])
    store.query(
        "UPDATE games SET closed_at = ?, reassigned = ?, family = nullif(?, id) WHERE id = ?",
        other.query("SELECT closed_at FROM games WHERE id = ?", new.id)[0][0],
        *(new.reassigned, family, game_id),
    )
    is_longer_only = old and old.reassigned == new.reassigned and not family.startswith(HAND_IN)
    start = old.length if old and is_longer_only else 0
    store.query("DELETE FROM moves WHERE game_id = ? AND number >= ?", game_id, start)
    for table, which in [*((one, "") for one in SEATING), ("moves", f"AND number >= {start}")]:
        rows = other.query(f"SELECT * FROM {table} WHERE game_id = ? {which}", new.id)
        store.insert_all(table, [(game_id, *one[1:]) for one in rows])
    ours.append(new._replace(id=game_id))
    return True


def _assign_tries(store: Store, branches: list[_Branch], tries: _Tries) -> None:
    """Store each try with the first branch that has it, in the same order on every computer."""
    seen: set[bytes] = set()
    for branch in sorted(branches, key=lambda one: (-len(tries.keys() & one.steps), [*one.steps])):
        own = {key: number for key, number in branch.steps.items() if key not in seen}
        wanted = [(branch.id, number, *tries[key]) for key, number in own.items() if key in tries]
        held = set(store.query("SELECT * FROM attempts WHERE game_id = ?", branch.id))
        for row in held.difference(wanted):
            store.query("DELETE FROM attempts WHERE game_id = ? AND number = ?", *row[:2])
        store.insert_all("attempts", [row for row in wanted if row not in held])
        # Close a later branch that has no tries of its own, so that it isn't offered for resuming.
        store.query(
            "UPDATE games SET shared = ?2,"
            " closed_at = coalesce(closed_at, iif(?3, started_at, NULL)) WHERE id = ?1",
            *(branch.id, len(branch.steps) - len(own), bool(seen) and not wanted),
        )
        seen.update(own)


def sharing(store: Store) -> list[tuple[str, int]]:
    """Each game that is one of several branches, and how many moves it shares with earlier ones."""
    return store.query(
        "SELECT id, shared FROM games WHERE id NOT GLOB ?"
        " AND (family IS NOT NULL OR id IN (SELECT family FROM games WHERE family IS NOT NULL))",
        HAND_IN + "*",
    )


def inherit(store: Store, game_id: str, points: list[int]) -> None:
    """Take off each seat the points from before the game branched, which another branch counts."""
    for seat, inherited in enumerate(points):
        store.query(
            "UPDATE seats SET points = points + inherited - ?3, inherited = ?3"
            " WHERE game_id = ?1 AND seat = ?2",
            *(game_id, seat, inherited),
        )
