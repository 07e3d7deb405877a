"""Bring a table into line with the levels of those who sit at it.

`next` is given to a seat as it stands. `progress/next_lists.py` then chooses its facts, unlocked.
"""

import hashlib
from collections.abc import Mapping, Sequence

from mathdice_widgets.classroom.levels import seat_topic, table_settings, topic_of
from mathdice_widgets.classroom.table import TIME_LABELS, Table
from mathdice_widgets.engine.abilities import TakesLevels, Timed
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.levels import LevelStore, OwnLevel
from mathdice_widgets.storage.names import NameStore

Sitting = Mapping[int, Mapping[str, OwnLevel]]
"""For each seat of people, the id and the level of each."""

TOPIC_LABEL = "topic "


def who_sits(table: Table) -> Sitting:
    """At a table on one screen. Homework is a child's if its personal code is known here."""
    people = {place: seat.people for place, seat in enumerate(table.seats) if seat.people}
    if table.challenge and (code := NameStore(table.store).code(table.seats[0].id)):
        child = ChildStore(table.store).with_code(code)
        people = {0: (child.id,)} if child else people
    levels = LevelStore(table.store).of(one for ids in people.values() for one in ids)
    return {seat: {one: levels[one] for one in ids} for seat, ids in people.items()}


def everyone(sitting: Sitting) -> list[OwnLevel]:
    return [level for people in sitting.values() for level in people.values()]


def again(table: Table) -> Table:
    """A rematch, on any level that the table has come to share."""
    levels = [] if table.one_topic else everyone(who_sits(table))
    return table.again(table_settings(table.definition, table.settings, levels))


def has_own_topics(table: Table, sitting: Sitting) -> bool:
    return any(_topic(table, list(people.values())) for people in sitting.values() if people)


def apply_levels(table: Table, sitting: Sitting, among_levels: bool = False) -> None:
    """It takes no lock unless something has changed."""
    if _changes(table, sitting, among_levels):
        with table.store.transaction():
            table.follow()
            for seat, move, label in _changes(table, sitting, among_levels):
                table.set_level(seat, move, label)


def _changes(table: Table, sitting: Sitting, among_levels: bool) -> list[tuple[int, object, str]]:
    game, changes = table.game, list[tuple[int, object, str]]()
    if game.outcome(table.state):
        return []
    if isinstance(game, Timed) and not table.challenge:  # Classmates are scored on the same clock.
        given = table.given_time_by_level()
        for seat, people in sitting.items():
            wanted = any(level.more_time for level in people.values())
            if wanted != (seat in given):
                changes.append((seat, game.give_time(seat, wanted), TIME_LABELS[wanted]))
    if isinstance(game, TakesLevels):
        last = {seat: label for seat, label in table.tailorings() if label.startswith(TOPIC_LABEL)}
        for seat, people in sitting.items():
            topic = _topic(table, list(people.values())) if game.topic_per_seat and people else ""
            pictures = any(level.pictures for level in people.values())
            alike = among_levels and game.topic_per_seat and not (topic or topic_of(table.settings))
            move = SetLevel(seat, topic, pictures, alike)
            if (label := _label(move, list(people))) != last.get(seat, _label(SetLevel(seat), [])):
                changes.append((seat, move, label))
    return changes


def _topic(table: Table, levels: Sequence[OwnLevel]) -> str:
    """Nothing, if the game's own will do as it is."""
    if table.challenge:
        return ""
    topic = seat_topic(table.definition, table.settings, [] if table.one_topic else levels)
    return topic if topic != topic_of(table.settings) or is_next(topic) else ""


def is_next(topic: str) -> bool:
    return "next" in read_topic(topic).kinds


def _label(move: SetLevel, people: list[str]) -> str:
    """It stays the same once the next facts are chosen, until other people have the seat."""
    whose = sorted(people) if is_next(move.topic) else []
    return TOPIC_LABEL + hashlib.sha256(repr((move, whose)).encode()).hexdigest()[:12]
