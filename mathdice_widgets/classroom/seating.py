"""Turn a teacher's names into seats: children, teams and computer players."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice

from msgspec.structs import replace

from mathdice_widgets.classroom.class_lists.typed_names import names_in
from mathdice_widgets.classroom.nicknames import computer_name, team_name
from mathdice_widgets.engine.options import bad_option, unknown
from mathdice_widgets.engine.protocol import MOST_PLAYERS, SMALL_GROUP, AnyGame, Seats, Strength
from mathdice_widgets.reasons import Refusal, excerpt
from mathdice_widgets.storage.people import Person, Seat

MOST_COMPUTERS = 5
LONGEST_NAME = 60
TEAM_SIZES = range(2, 5)
# Unicode's default ignorable characters that aren't of category Cf, and its blank symbols.
_UNSEEN = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufff8"
    r"\U000e0000-\U000e0fff\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159]"
)
_TEAMS = 'a team size from 2 to 4, False, or teams such as {"Reds": ["Ana", "Ben"]}'


def strengths(seats: Iterable[Seat]) -> Seats:
    """For each seat, its robot's strength or None. The rules know no more about the players."""
    return tuple(seat.computer for seat in seats)


def arrange(players: object, teams: object = None, computers: object = ()) -> tuple[Seat, ...]:
    """Seat the players, then the computers.

    `teams` is a team size, a mapping of team names to their members, False for no teams, or None
    for teams only when there are too many to play alone.
    """
    names = read_names(players)
    robot_strengths = _read_strengths(computers)
    room = SMALL_GROUP - len(robot_strengths)
    if isinstance(teams, Mapping):
        seats = _named_teams(teams, names)
    elif teams is False or (teams is None and len(names) <= room):
        seats = [Seat(name) for name in names]
    elif teams is None or teams is True:
        seats = _dealt_teams(names, team_count(len(names), None, room))
    elif isinstance(teams, int) and teams in TEAM_SIZES:
        seats = _dealt_teams(names, team_count(len(names), teams, room))
    else:
        raise bad_option("teams", teams, _TEAMS)
    if not seats:
        raise Refusal("no_players")
    return _with_robots(seats, robot_strengths)


def as_children(seat: Seat, ids: Mapping[str, str]) -> Seat:
    """Give a seat's children their ids from the class list. `ids` is keyed by `same_name`."""
    if seat.child:
        return replace(seat, id=ids.get(same_name(seat.name), seat.id))
    members = (Person(one.name, ids.get(same_name(one.name), one.id)) for one in seat.members)
    return replace(seat, members=tuple(members))


def _with_robots(seats: Sequence[Seat], robot_strengths: list[Strength]) -> tuple[Seat, ...]:
    taken = {same_name(seat.name) for seat in seats}
    robots = (name for name in map(computer_name, range(99)) if same_name(name) not in taken)
    return (*seats, *(Seat(next(robots), computer=strength) for strength in robot_strengths))


def fill_with_robots(game: AnyGame, settings: object, seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Add as many easy robots as the game needs to have enough players."""
    return _with_robots(seats, [Strength.EASY] * (game.seat_range(settings)[0] - len(seats)))


def read_names(players: object) -> list[str]:
    """Names from a list, a column of a table, or one text as a person would type it."""
    if isinstance(players, str):
        players = names_in(players)
    if not isinstance(players, Iterable):
        raise bad_option("players", players, 'a list of names, such as ["Ana", "Ben"]')
    names = [read_name(name) for name in islice(players, MOST_PLAYERS + 1)]
    if len(names) > MOST_PLAYERS:
        raise Refusal("too_many_players", limit=MOST_PLAYERS)
    seen = set()
    for name in names:
        if same_name(name) in seen:
            raise Refusal("same_name", name=name)
        seen.add(same_name(name))
    return names


def read_name(name: object) -> str:
    if not isinstance(name, str):
        raise Refusal("name_not_text", value=excerpt(name))
    tidy = " ".join(unicodedata.normalize("NFC", name).split())
    if len(tidy) > LONGEST_NAME:
        raise Refusal("name_too_long", value=excerpt(tidy), limit=LONGEST_NAME)
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in tidy):
        raise Refusal("name_not_text", value=excerpt(name))
    # A name of only accents and spaces would look empty.
    if all(unicodedata.category(character)[0] in "MZ" for character in same_name(tidy)):
        raise Refusal("name_empty")
    return tidy


def same_name(name: str) -> str:
    """A key for comparing names, which ignores case, spacing and invisible characters."""
    seen = _UNSEEN.sub("", name.casefold().replace("’", "'"))
    return " ".join("".join(c for c in seen if unicodedata.category(c) != "Cf").split())


def _read_strengths(computers: object) -> list[Strength]:
    names = [computers] if isinstance(computers, str) else computers or []
    if not isinstance(names, Sequence) or len(names) > MOST_COMPUTERS:
        raise bad_option("computers", computers, 'up to five strengths, such as ["easy", "hard"]')
    known = [strength.value for strength in Strength]
    for name in names:
        if str(name).lower() not in known:
            raise unknown(name, known, "misspelt_strength", "unknown_strength")
    return [Strength(name.lower()) for name in names]


def team_count(children: int, size: int | None, room: int) -> int:
    """How many teams to make. With no `size`, teams are as small as `room` teams allow."""
    size = size or min(max(math.ceil(children / room), TEAM_SIZES[0]), TEAM_SIZES[-1])
    # With pairs and an odd number, one team is a three rather than one child alone.
    return min(math.ceil(children / size), children // TEAM_SIZES[0])


def _dealt_teams(names: list[str], count: int) -> list[Seat]:
    if not count:
        return [Seat(name) for name in names]
    return [Seat(team_name(team), tuple(map(Person, names[team::count]))) for team in range(count)]


def _named_teams(teams: Mapping[object, object], players: list[str]) -> list[Seat]:
    """A seat for each team, then one for each of `players` who is in no team."""
    seats = [
        Seat(read_name(name), tuple(map(Person, read_names(members))))
        for name, members in teams.items()
    ]
    for seat in seats:
        if len(seat.members) not in TEAM_SIZES:
            raise Refusal("team_size", name=seat.name, count=len(seat.members))
    members = [member.name for seat in seats for member in seat.members]
    in_teams = set(map(same_name, members))
    alone = [name for name in players if same_name(name) not in in_teams]
    read_names(members + alone)
    seats += [Seat(name) for name in alone]
    read_names(seat.name for seat in seats)
    return seats
