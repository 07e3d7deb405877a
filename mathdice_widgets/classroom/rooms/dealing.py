"""Seat a room's guests at new games, which is called a deal, and send them back to the lobby."""

import msgspec
from msgspec.structs import replace

from mathdice_widgets.classroom.levels import table_settings
from mathdice_widgets.classroom.nicknames import team_name
from mathdice_widgets.classroom.rooms.grouping import Group, grouped, levels_of
from mathdice_widgets.classroom.rooms.levels import apply_room_levels
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.seating import fill_with_robots
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.abilities import LastCall
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.cells import CellStore
from mathdice_widgets.storage.people import Seat


def deal(room: LiveRoom) -> None:
    """Begin new games for everyone. After a game, everyone keeps their team or table."""
    with room.changing():
        if not room.present:
            raise Refusal("no_players")
        tables = grouped(room)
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
    table = Table.create(
        room.store,
        room.definition.name,
        settings,
        fill_with_robots(room.game, settings, seats),
        seed,
        room.clock,
        room.id,
        room.state.one_topic,
    )
    CellStore(room.store).deal(table.id, room.id, number)
    if room.state.last_call and isinstance(room.game, LastCall):
        table.play(room.game.last_call(True))
    return table
