"""Add another database's games to this one, losing nothing and counting nothing twice.

A game may have been carried on differently on two computers. Each version is then kept as a game of
its own, called a branch, and together they are a family. Every branch has its whole log, but a try
from their shared beginning is stored only with the first branch.

An orphan is a try whose move was lost when a damaged database was rescued. It is recognised in any
branch by its number, its seat and its text.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count
from typing import Any, NamedTuple

from mathdice_widgets.storage.homework import HAND_IN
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

SEATING = ("seats", "members", "movers", "leases")
"""The tables about a game's players and clock, in an order that their foreign keys allow."""
_WITHOUT_MOVES = (
    "SELECT * FROM attempts WHERE NOT EXISTS (SELECT 1 FROM moves"
    " WHERE game_id = attempts.game_id AND number = attempts.number)"
)
_IN_FAMILY = "BETWEEN ?1 AND ?1 || '!'"
"""SQL that matches a family's games. A branch's id is the family's, a space and its own part."""
_SEAT = 5
_TEXT = 6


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
    with _keeping_orphans(store, family):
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
        _fill_placeholder(other, new.id, store, game_id)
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


def orphans_by_game(store: Store) -> dict[str, list[Any]]:
    """The rows of `attempts` that have no move, by their game's id."""
    found = defaultdict(list)
    for row in store.query(_WITHOUT_MOVES):
        found[row[0]].append(row)
    return dict(found)


@contextmanager
def _keeping_orphans(store: Store, family: str) -> Iterator[None]:
    """Within a transaction, take a family's orphans out, and then put back any still missing."""
    tries = store.query(f"{_WITHOUT_MOVES} AND game_id {_IN_FAMILY}", family)
    points = _points(store, tries)
    for row in tries:
        store.query("DELETE FROM attempts WHERE game_id = ? AND number = ?", *row[:2])
    yield
    if tries:
        _keep_tries(store, family, tries, store)
        _keep_points(store, points)


def restore_orphans(other: Store, store: Store, game_id: str, tries: list[Any]) -> None:
    """Add one game's orphans from a backup, and the game itself if it has no moves there."""
    is_here = store.query("SELECT 1 FROM games WHERE id = ?", game_id)
    if not is_here and not other.query("SELECT 1 FROM moves WHERE game_id = ? LIMIT 1", game_id):
        store.insert_all("games", other.query("SELECT * FROM games WHERE id = ?", game_id))
        for table in SEATING:
            rows = other.query(f"SELECT * FROM {table} WHERE game_id = ?", game_id)
            store.insert_all(table, rows)
    branch = re.fullmatch(f"(?!{HAND_IN}[^ ]*$)(.+) [0-9a-f]{{16}}", game_id)
    _keep_tries(store, branch[1] if branch else game_id, tries, other)
    _keep_points(store, _points(other, tries))


def _points(store: Store, tries: list[Any]) -> list[tuple[str, int, int]]:
    """The game, number and points of each seat in these tries' games."""
    sql = "SELECT game_id, seat, points + inherited FROM seats WHERE game_id = ?"
    return [seat for game_id in {row[0] for row in tries} for seat in store.query(sql, game_id)]


def _keep_points(store: Store, points: list[tuple[str, int, int]]) -> None:
    """Raise seats to these points, since a log that lacks the orphans' moves adds up to fewer."""
    for seat in points:
        store.query(
            "UPDATE seats SET points = max(points, ?3 - inherited) WHERE game_id = ?1 AND seat = ?2"
            f" AND EXISTS ({_WITHOUT_MOVES} AND game_id = ?1)",
            *seat,
        )


def _keep_tries(store: Store, family: str, tries: list[Any], source: Store) -> None:
    """Insert the tries that the family lacks, and delete any branch that is left empty."""
    same = f"SELECT 1 FROM attempts WHERE game_id {_IN_FAMILY} AND (number, seat, text) = (?, ?, ?)"
    for row in tries:
        if not store.query(same, family, row[1], row[_SEAT], row[_TEXT]):
            store.insert("attempts", _game_for(store, family, row, source), *row[1:])
    emptied = store.query(
        f"SELECT id FROM games WHERE id {_IN_FAMILY} AND id != ?1"
        " AND NOT EXISTS (SELECT 1 FROM moves WHERE game_id = games.id)"
        " AND NOT EXISTS (SELECT 1 FROM attempts WHERE game_id = games.id)",
        family,
    )
    for (game_id,) in emptied:
        for table in reversed(SEATING):
            store.query(f"DELETE FROM {table} WHERE game_id = ?", game_id)
        store.query("DELETE FROM games WHERE id = ?", game_id)


def _game_for(store: Store, family: str, row: Any, source: Store) -> str:
    """The game to store an orphan in, now closed: its own or, if its number is taken, a new one."""
    used = (
        "SELECT 1 FROM moves WHERE game_id = ?1 AND number >= ?2"
        " UNION ALL SELECT 1 FROM attempts WHERE game_id = ?1 AND number = ?2 LIMIT 1"
    )
    own = [game_id for (game_id,) in store.query("SELECT id FROM games WHERE id = ?", row[0])]
    ids = chain(own, (f"{family} {number:016x}" for number in count()))
    game_id: str = next(one for one in ids if not store.query(used, one, row[1]))
    store.query(
        "INSERT INTO games (id, seed, game, settings, set_aside, started_at, closed_at)"
        " VALUES (?1, '', ?2, ?3, ?4, ?5, ?5)"
        " ON CONFLICT (id) DO UPDATE SET closed_at = coalesce(closed_at, started_at)",
        game_id,
        *source.query(
            "SELECT game, settings, set_aside, started_at FROM games WHERE id = ?", row[0]
        )[0],
    )
    return game_id


def _fill_placeholder(other: Store, their_id: str, store: Store, game_id: str) -> None:
    """Give a placeholder game, which has no seed, its real settings from a backup."""
    what = "game, settings, seed, challenge, one_topic, go"
    [row] = other.query(f"SELECT {what} FROM games WHERE id = ?", their_id)
    sql = f"UPDATE games SET ({what}) = (?, ?, ?, ?, ?, ?) WHERE id = ? AND seed = ''"
    store.query(sql, *row, game_id)
