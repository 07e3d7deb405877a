"""Begin and end a room's games. Choosing teams or tables and seating everybody is called a deal.

Small tables end together: those that finish early can play again while the others catch up.
"""

import math
from random import Random

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.levels import (
    apply_room_levels,
    has_one_topic_a_table,
    seat_topic,
    table_settings,
)
from mathdice_widgets.classroom.nicknames import team_name
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.seating import fill_with_robots, team_count
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import LastCall
from mathdice_widgets.engine.protocol import SMALL_GROUP, shuffled
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.cells import CellStore
from mathdice_widgets.storage.levels import OwnLevel
from mathdice_widgets.storage.people import Seat
from mathdice_widgets.storage.rooms import Guest

Group = list[Guest]
"""The guests who share a seat."""


def children_in(guests: Group) -> int:
    return sum(len(guest.people) for guest in guests)


def levels_of(room: LiveRoom, guests: Group) -> list[OwnLevel]:
    """These guests' levels, or an empty list if everybody plays the game's topic."""
    people = [] if room.state.one_topic else [one for guest in guests for one in guest.people]
    return [room.levels[one] for one in people]


def topic_for(room: LiveRoom, guests: Group) -> str:
    """The topic that these guests would play if they shared a seat."""
    return seat_topic(room.definition, room.settings, levels_of(room, guests))


def _as_they_sit(room: LiveRoom) -> list[list[Group]]:
    """The present seating, or [] if someone has no seat or a table is too small or mixed."""
    tables: list[list[Group]] = [[] for _ in room.tables]
    for spot in room.spots:
        if group := room.sitting_at(spot):
            tables[spot[0]].append(group)
    fewest = room.game.seat_range(room.settings)[0]
    whole = all(guest.spot for guest in room.present) and all(len(t) >= fewest for t in tables)
    if has_one_topic_a_table(room.definition):
        whole &= all(len({topic_for(room, group) for group in table}) == 1 for table in tables)
    return tables if whole else []


def _arranged(room: LiveRoom) -> list[list[Group]]:
    """For each table, the group in each seat."""
    guests, teams = room.present, room.state.teams
    if room.whole_class and (teams is False or len(guests) <= (1 if teams else SMALL_GROUP)):
        return [[[guest] for guest in guests]]
    mixes = not room.whole_class and not has_one_topic_a_table(room.definition)
    levels = [guests] if mixes else _by_topic(room)
    if room.whole_class:
        parts = _teams(levels, teams)
    else:
        most = room.game.seat_range(room.settings)[-1]
        counts = [(level, math.ceil(len(level) / most)) for level in levels]
        parts = [level[table::count] for level, count in counts for table in range(count)]
    if len(levels) > 1:  # Shuffle, so that no table's number or team's animal reveals a level.
        parts = shuffled(Random(f"{room.state.seed or room.id}/{room.state.deals}"), parts)
    return [parts] if room.whole_class else [[[guest] for guest in part] for part in parts]


def _by_topic(room: LiveRoom) -> list[list[Guest]]:
    levels: dict[str, list[Guest]] = {}
    for guest in room.present:
        levels.setdefault(topic_for(room, [guest]), []).append(guest)
    return list(levels.values())


def _teams(levels: list[list[Guest]], size: int | None) -> list[Group]:
    """Make teams within each level. A child alone at a level joins the biggest, to blend in."""
    biggest, *others = sorted(levels, key=children_in, reverse=True)
    alone = [guest for level in others if children_in(level) == 1 for guest in level]
    if others:
        children = sum(map(children_in, levels))
        size = size or max(2, math.ceil(children / team_count(children, None, SMALL_GROUP)))
    teams: list[Group] = []
    for guests in [biggest + alone, *(level for level in others if children_in(level) > 1)]:
        own: list[Group] = [[] for _ in range(team_count(children_in(guests), size, SMALL_GROUP))]
        for guest in sorted(guests, key=lambda guest: -len(guest.people)):
            min(own, key=children_in).append(guest)
        teams += own
    return teams


def deal(room: LiveRoom) -> None:
    """Begin new games for everyone. After a game, everyone keeps their team or table."""
    with room.changing():
        if not room.present:
            raise Refusal("no_players")
        tables = _as_they_sit(room) or _arranged(room)
        settings = room.settings
        if room.state.deals:
            settings = room.game.rematch(settings, (None,) * min(map(len, tables)))
        to_lobby(room)
        spots = {
            guest.id: (number, seat)
            for number, groups in enumerate(tables)
            for seat, group in enumerate(groups)
            for guest in group
        }
        games = [
            new_table(room, groups, settings, number).id for number, groups in enumerate(tables)
        ]
        seats = sum(map(len, tables))
        reached = room.state.goal <= room.state.banked
        room.save(
            games=tuple(games),
            guests=tuple(replace(guest, spot=spots.get(guest.id)) for guest in room.state.guests),
            settings=msgspec.to_builtins(settings),
            deals=room.state.deals + 1,
            goal=room.state.banked + seats * room.game.goal_each if reached else room.state.goal,
        )
        apply_room_levels(room)


def to_lobby(room: LiveRoom) -> None:
    with room.changing():
        room.close_games()
        room.save(
            games=(),
            guests=tuple(replace(guest, spot=None) for guest in room.state.guests),
            banked=class_total(room),
            not_waited_for=(),
            away=(),
            replayed=(),
            last_call=False,
            spotlight=(),
        )


def class_total(room: LiveRoom) -> int:
    return room.state.banked + sum(map(points_at, room.tables))


def points_at(table: Table) -> int:
    """The points that people have scored at a table, without any robot's."""
    return sum(
        points
        for row in table.game.points(table.state)
        for points, seat in zip(row, table.seats, strict=True)
        if not seat.computer
    )


def seat_for(room: LiveRoom, group: Group, number: int) -> Seat:
    people = tuple(room.person(person) for guest in group for person in guest.people)
    if len(people) == 1:
        return Seat(people[0].name, id=people[0].id)
    return Seat(team_name(number) if len(group) > 1 else "", people)


def new_table(room: LiveRoom, groups: list[Group], settings: object, number: int) -> Table:
    levels = levels_of(room, [guest for group in groups for guest in group])
    settings = table_settings(room.definition, settings, levels)
    seats = [seat_for(room, group, place) for place, group in enumerate(groups)]
    again = "/again" * (room.state.replayed.count(number) + (number < len(room.tables)))
    seed = room.state.seed and f"{room.state.seed}/{room.state.deals}/{number}{again}"
    filled, name = fill_with_robots(room.game, settings, seats), room.definition.name
    one_topic = room.state.one_topic
    table = Table.create(room.store, name, settings, filled, seed, room.clock, room.id, one_topic)
    CellStore(room.store).deal(table.id, room.id, number)
    if room.state.last_call and isinstance(room.game, LastCall):
        table.play(room.game.last_call(True))
    return table


def is_deserted(room: LiveRoom, number: int) -> bool:
    """Whether everybody has left this small table. Its game is kept, in case they come back."""
    if room.whole_class or room.is_finished(number):
        return False
    return all(spot in room.state.away or room.is_skipped(spot) for spot in room.spots_at(number))


def still_playing(room: LiveRoom) -> list[int]:
    """The numbers of the tables that are neither finished nor deserted."""
    numbers = range(len(room.tables))
    return [one for one in numbers if not room.is_finished(one) and not is_deserted(room, one)]


def is_paused(room: LiveRoom) -> bool:
    return any(room.tables[number].position.paused for number in still_playing(room))


def all_have_played(room: LiveRoom) -> bool:
    """Whether every table has finished its first game, or is deserted."""
    return bool(room.tables) and all(one in room.state.replayed for one in still_playing(room))


def winner_is_a_secret(room: LiveRoom) -> bool:
    """Whether devices must hide the winner of a whole class's game until the wall reveals it."""
    return room.whole_class and not room.game.one_side and room.state.announced != room.state.deals


def may_play_again(room: LiveRoom, number: int) -> bool:
    return room.is_finished(number) and not room.state.last_call and bool(still_playing(room))


def play_again(room: LiveRoom, number: int) -> None:
    """Begin a new game at one table. Its points so far stay in the class's total."""
    with room.changing():
        if not may_play_again(room, number):
            raise Refusal("not_now")
        old, state = room.tables[number], room.state
        groups = [group for spot in room.spots_at(number) if (group := room.sitting_at(spot))]
        seats = {guest.id: (number, seat) for seat, group in enumerate(groups) for guest in group}
        count = max(len(groups), room.game.seat_range(old.settings)[0])
        settings = room.game.rematch(old.settings, (None,) * count)
        table = new_table(room, groups, settings, number)
        table.set_paused(is_paused(room))
        room.save(
            games=tuple(table.id if game == old.id else game for game in state.games),
            guests=tuple(
                replace(one, spot=seats.get(one.id)) if one.spot and one.spot[0] == number else one
                for one in state.guests
            ),
            banked=state.banked + points_at(old),
            replayed=(*state.replayed, number),
            not_waited_for=tuple(spot for spot in state.not_waited_for if spot[0] != number),
            away=tuple(spot for spot in state.away if spot[0] != number),
        )
        apply_room_levels(room)


def call_last(room: LiveRoom, last: bool) -> None:
    """Make the current round or card the last at every table or, with False, undo that."""
    with room.changing():
        if not isinstance(room.game, LastCall) or not room.tables:
            raise Refusal("not_now")
        if last == room.state.last_call:
            return
        for number, table in enumerate(room.tables):
            if not room.is_finished(number):
                table.play(room.game.last_call(last))
        room.save(last_call=last)
