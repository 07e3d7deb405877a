"""Moves that every game shares, to skip a seat or set its level, and checks on seats."""

from collections.abc import Callable

from mathdice_widgets.engine.protocol import Seats, Tagged
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.reasons import Refusal


class Skip(Tagged, frozen=True):
    """The teacher's move: don't wait for this player."""

    player: int
    skipped: bool = True


class Skipped(Tagged, frozen=True):
    seat: int
    skipped: bool = True

    def among(self, away: frozenset[int]) -> frozenset[int]:
        return away | {self.seat} if self.skipped else away - {self.seat}


class SetLevel(Tagged, tag="Tailor", frozen=True):
    """The teacher's move: give a player their own topic, or "" for the game's, and any pictures."""

    player: int
    topic: str = ""
    pictures: bool = False
    """Every question comes with its ten-frames or its array."""
    among_levels: bool = False
    """Whether a child elsewhere in the room has their own topic, so all tables must play alike."""


class LevelSet(Tagged, tag="Tailored", frozen=True):
    seat: int
    topic: str = ""
    pictures: bool = False
    among_levels: bool = False


def person_at(seats: Seats, seat: int | None) -> int:
    """Return the seat, or refuse if it doesn't exist or is a robot's."""
    if seat is None or not 0 <= seat < len(seats) or seats[seat] is not None:
        raise Refusal("not_your_seat")
    return seat


def require_teacher(seat: int | None) -> None:
    if seat is not None:
        raise Refusal("teacher_only")


def judge_skip(seats: Seats, seat: int | None, move: Skip) -> Skipped:
    require_teacher(seat)
    return Skipped(person_at(seats, move.player), move.skipped)


def judge_seat(
    seats: Seats, seat: int | None, move: Skip | SetLevel, check: Callable[[Topic], None]
) -> Skipped | LevelSet:
    """Judge a teacher's move on a seat. `check` refuses a topic that the game can't play."""
    if isinstance(move, Skip):
        return judge_skip(seats, seat, move)
    require_teacher(seat)
    if topic := read_topic(move.topic):
        check(topic)
    return LevelSet(person_at(seats, move.player), str(topic), move.pictures, move.among_levels)
