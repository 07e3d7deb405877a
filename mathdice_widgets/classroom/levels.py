"""Apply children's levels to a game. A level is a child's own topic and supports.

Children with different levels may share a seat, a table or a screen. This module decides which
topic and supports they then get, and gives those to the table's seats.
"""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from mathdice_widgets.classroom.game_log import SeatLevel
from mathdice_widgets.classroom.nicknames import team_name
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import TakesLevels, Timed
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.maths.topics import read_topic, team_topic
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.entries import OWN_STEPS
from mathdice_widgets.storage.language import read_language
from mathdice_widgets.storage.levels import LevelStore, OwnLevel
from mathdice_widgets.storage.names import NameStore
from mathdice_widgets.storage.rooms import RoomStore
from mathdice_widgets.storage.store import Store


def own_topic(definition: Definition, topic: str) -> str:
    """The topic itself if this game can play it, and otherwise ""."""
    if topic and definition.check_topic:
        with suppress(Refusal):
            definition.check_topic(read_topic(topic))
            return topic
    return ""


def topic_of(settings: object) -> str:
    return str(getattr(settings, "topic", ""))


def seat_topic(definition: Definition, settings: object, levels: Iterable[OwnLevel]) -> str:
    """The topic for a seat: a mix of its members' topics. A member with none adds the game's."""
    games = topic_of(settings)
    topics = sorted({own_topic(definition, level.topic) or games for level in levels} - {""})
    if len(topics) > 1:
        return own_topic(definition, team_topic(topics)) or games
    return topics[0] if topics else games


def has_one_topic_a_table(definition: Definition) -> bool:
    return isinstance(definition.rules, TakesLevels) and not definition.rules.topic_per_seat


def table_settings(definition: Definition, settings: Any, levels: Iterable[OwnLevel]) -> Any:
    """In a game with one topic a table, put it on the topic that all here share, if they do."""
    game, topics = definition.rules, {own_topic(definition, level.topic) for level in levels}
    if not isinstance(game, TakesLevels) or game.topic_per_seat or len(topics) != 1 or "" in topics:
        return settings
    return game.on_topic(settings, topics.pop())


def at_one_screen(levels: Sequence[OwnLevel]) -> OwnLevel:
    """A shared screen reads aloud if any child needs it, and uses a language that all share."""
    languages = {level.language for level in levels}
    language = languages.pop() if len(languages) == 1 else ""
    return OwnLevel(aloud=any(level.aloud for level in levels), language=language)


Sitting = Mapping[int, Mapping[str, OwnLevel]]
"""For each seat where people sit, each person's level by their id."""


def who_sits(table: Table) -> Sitting:
    """Who sits at a table on one screen. Homework is a child's if their code is known here."""
    people = {place: seat.people for place, seat in enumerate(table.seats) if seat.people}
    if table.challenge and (code := NameStore(table.store).code(table.seats[0].id)):
        child = ChildStore(table.store).with_code(code)
        people = {0: (child.id,)} if child else people
    levels = LevelStore(table.store).of(one for ids in people.values() for one in ids)
    return {seat: {one: levels[one] for one in ids} for seat, ids in people.items()}


def everyone(sitting: Sitting) -> list[OwnLevel]:
    return [level for people in sitting.values() for level in people.values()]


def has_own_topics(table: Table, sitting: Sitting) -> bool:
    return any(_topic(table, list(people.values())) for people in sitting.values() if people)


def apply_levels(table: Table, sitting: Sitting, among_levels: bool = False) -> None:
    """Give each seat the level of those who sit there. It takes no lock if nothing has changed.

    `among_levels`: some child in the room has their own topic, so every table scores as on a topic.
    """
    if any(_changes(table, sitting, among_levels)):
        with table.store.transaction():
            table.follow()
            for seat, level, move in list(_changes(table, sitting, among_levels)):
                table.apply_level(seat, level, move)


def _changes(
    table: Table, sitting: Sitting, among_levels: bool
) -> Iterator[tuple[int, SeatLevel, object]]:
    """Each move that is needed, with its seat and the level that the seat has after it."""
    game = table.game
    if game.outcome(table.state):
        return
    for seat, people in sitting.items():
        had = table.position.level_of(seat)
        more_time = any(level.more_time for level in people.values())
        # Homework gives nobody more time, because classmates are scored against each other.
        if isinstance(game, Timed) and not table.challenge and more_time != had.more_time:
            had = replace(had, more_time=more_time)
            yield seat, had, game.give_time(seat, more_time)
        if isinstance(game, TakesLevels):
            topic = _topic(table, list(people.values())) if game.topic_per_seat and people else ""
            pictures = any(level.pictures for level in people.values())
            alike = among_levels and game.topic_per_seat and not (topic or topic_of(table.settings))
            whose = tuple(sorted(people)) if is_next(topic) else ()
            wanted = SeatLevel(str(read_topic(topic)), pictures, alike, had.more_time, whose)
            if table.seed.startswith(OWN_STEPS) and game.topic_per_seat and people:
                own = max((level.overrule or level).topic for level in people.values())
                topic, wanted = "next", replace(wanted, topic=own, people=tuple(sorted(people)))
            if wanted != had:
                yield seat, wanted, SetLevel(seat, topic, pictures, alike)


def _topic(table: Table, levels: Sequence[OwnLevel]) -> str:
    """The topic to give a seat with these levels, or "" if it simply plays the game's."""
    if table.challenge:  # It keeps what it began with, which only Today at home sets.
        return table.position.level_of(0).topic
    topic = seat_topic(table.definition, table.settings, [] if table.one_topic else levels)
    return topic if topic != topic_of(table.settings) or is_next(topic) else ""


def is_next(topic: str) -> bool:
    """Whether the topic asks for each child's next facts, which have yet to be chosen.

    `progress/next_facts.py` chooses them after the seat has this topic. It does so outside the
    write lock, because it reads the child's whole history.
    """
    return read_topic(topic).per_child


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
