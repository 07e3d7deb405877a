"""Change children's levels, and apply them to the tables of a room."""

import time
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from mathdice_widgets.classroom.levels import (
    Sitting,
    apply_levels,
    has_one_topic_a_table,
    has_own_topics,
    topic_of,
)
from mathdice_widgets.classroom.nicknames import team_name
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.storage.language import read_language
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.store import Store


def set_levels(store: Store, people: Sequence[str], changes: Mapping[str, object]) -> None:
    """Change these parts of each person's level. Open rooms apply it at their next tick."""
    changes = dict(changes)
    if "topic" in changes:
        changes["topic"] = str(read_topic(changes["topic"]))
    if changes.get("language"):
        changes["language"] = read_language(changes["language"])
    saved = LevelStore(store)
    with store.transaction():
        for person, level in saved.of(people).items():
            saved.set(person, replace(level, **changes), time.time())
        RoomStore(store).mark_open_rooms_changed()


def who_sits_at(room: LiveRoom, number: int) -> Sitting:
    return {
        spot[1]: {one: room.levels[one] for guest in room.sitting_at(spot) for one in guest.people}
        for spot in room.spots_at(number)
    }


def apply_room_levels(room: LiveRoom) -> None:
    """Give every seat in the room the level of the children who sit there now."""
    with room.changing():
        seated = [(table, who_sits_at(room, number)) for number, table in enumerate(room.tables)]
        among_levels = len(seated) > 1 and any(has_own_topics(*pair) for pair in seated)
        for table, sitting in seated:
            apply_levels(table, sitting, among_levels)


def table_alias(room: LiveRoom, number: int) -> str:
    """The wall's name for a table, if its players' names would reveal their level. Else ""."""
    topics = {topic_of(table.settings) for table in room.tables}
    return team_name(number) if has_one_topic_a_table(room.definition) and len(topics) > 1 else ""
