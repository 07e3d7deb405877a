"""The queries about the sets of questions that a teacher has saved.

A set counts its changes, and a deletion is one of them. In a restore the higher count wins. A
deleted set keeps its name and its questions only while a plan or a set-up still plays it.
"""

from typing import NamedTuple

from mathdice_widgets.storage.batches import in_batches
from mathdice_widgets.storage.store import Queries, Store

_IN_PLANS = "FROM terms WHERE instr(term, question_sets.topic)"
_IN_SET_UPS = "FROM set_ups WHERE instr(choices, question_sets.topic)"


class SetRow(NamedTuple):
    topic: str
    changes: int
    deleted: bool
    name: str
    size: int
    questions: str


class SetStore(Queries):
    def listed(self) -> list[tuple[str, str, int]]:
        """The topic, name and size of each set that isn't deleted, in the order of first saving."""
        rows = self._query(
            "SELECT topic, name, size FROM question_sets WHERE NOT deleted ORDER BY rowid"
        )
        return [(topic, name, size) for topic, name, size in rows]

    def get(self, topic: str) -> SetRow | None:
        rows = self._query("SELECT * FROM question_sets WHERE topic = ?", topic)
        return SetRow(*rows[0]) if rows else None

    def holding(self, questions: str) -> list[str]:
        return self._column(
            "SELECT topic FROM question_sets WHERE NOT deleted AND questions = ?", questions
        )

    def put(self, row: SetRow) -> None:
        self._query(
            "INSERT INTO question_sets VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (topic)"
            " DO UPDATE SET count = ?2, deleted = ?3, name = ?4, size = ?5, questions = ?6",
            *row,
        )

    def users(self, topic: str) -> list[str]:
        """The classes whose plans have it, and then the set-ups that play it."""
        return [
            *self._column("SELECT class FROM terms WHERE instr(term, ?)", topic),
            *self._column("SELECT name FROM set_ups WHERE instr(choices, ?)", topic),
        ]

    def delete(self, topic: str) -> None:
        with self._store.transaction():
            self._query(
                "UPDATE question_sets SET deleted = 1, count = count + 1"
                " WHERE topic = ? AND NOT deleted",
                topic,
            )
            self.sweep()

    def sweep(self) -> None:
        """Empty the deleted sets that nothing plays any longer."""
        self._query(
            "UPDATE question_sets SET name = '', size = 0, questions = '' WHERE deleted AND size"
            f" AND NOT EXISTS (SELECT 1 {_IN_PLANS}) AND NOT EXISTS (SELECT 1 {_IN_SET_UPS})"
        )

    def copy_from(self, other: Store) -> None:
        """Add a backup's sets that are missing or newer, after its plans and its set-ups."""

        def take(topic: str) -> None:
            copies = filter(None, (self.get(topic), SetStore(other).get(topic)))
            newest, *older = sorted(copies, reverse=True)
            whole = next((one for one in (newest, *older) if one.size), newest)
            self.put(whole._replace(changes=newest.changes, deleted=newest.deleted))

        topics = [topic for (topic,) in other.query("SELECT topic FROM question_sets")]
        in_batches(self._store, topics, take)
        self.sweep()
