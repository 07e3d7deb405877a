"""Who plays with whom: in teams at one game, or at several small tables."""

import math
from random import Random

from mathdice_widgets.classroom.levels import has_one_topic_a_table, seat_topic
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.seating import team_count
from mathdice_widgets.engine.protocol import SMALL_GROUP, shuffled
from mathdice_widgets.storage.levels import OwnLevel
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


def grouped(room: LiveRoom) -> list[list[Group]]:
    """For each table, the group in each seat. After a game, everyone keeps their team or table."""
    return _as_they_sit(room) or _arranged(room)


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
