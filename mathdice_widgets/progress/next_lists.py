"""Turn `next` at a table into each seat's own list of facts, since rules never see the model."""

from collections.abc import Callable
from functools import partial
from itertools import chain, islice

from mathdice_widgets.classroom.levels import Sitting, is_next, own_topic, who_sits_at
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import TakesLevels
from mathdice_widgets.engine.seats import LevelSet, SetLevel
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.lists import topic_of_facts
from mathdice_widgets.progress.next_facts import next_facts

FACTS_A_LIST = 40


def choose_in_room(room: LiveRoom) -> None:
    for number, table in enumerate(room.tables):
        choose_next(table, partial(_sitting_now, room, number, table))


def _sitting_now(room: LiveRoom, number: int, table: Table) -> Sitting:
    room.follow()
    return who_sits_at(room, number) if table in room.tables[number : number + 1] else {}


def choose_next(table: Table, sitting: Callable[[], Sitting]) -> None:
    """The search takes no lock, so a list is dropped if its seat has changed meanwhile."""
    if not (waiting := _waiting(table)):
        return
    people = sitting()
    lists = {
        one: _list_for(table, one, list(people[one.seat]))
        for one in waiting
        if people.get(one.seat)
    }
    with table.store.transaction():
        table.follow()
        now, waiting = sitting(), _waiting(table)
        for one, topic in lists.items():
            if one in waiting and now.get(one.seat) == people[one.seat]:
                level = table.position.level_of(one.seat)
                table.apply_level(one.seat, level, SetLevel(one.seat, topic, one.pictures))


def _waiting(table: Table) -> list[LevelSet]:
    game = table.game
    if not isinstance(game, TakesLevels) or game.outcome(table.state):
        return []
    seats = (game.level_of(table.state, seat) for seat in range(len(table.seats)))
    return [one for one in seats if is_next(one.topic)]


def _list_for(table: Table, given: LevelSet, people: list[str]) -> str:
    """A team has its members' facts in turn. If the game can't play them, it has its own."""
    random, among = table.chance(f"next {given.seat}"), read_topic(given.topic)
    each = [next_facts(table.store, one, among, FACTS_A_LIST, random) for one in people]
    facts = tuple(islice(chain.from_iterable(zip(*each, strict=True)), FACTS_A_LIST))
    return own_topic(table.definition, topic_of_facts(facts))
