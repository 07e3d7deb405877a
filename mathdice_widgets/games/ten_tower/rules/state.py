"""The state of a game of Ten Tower: the cubes, the hands, the tower and whose turn it is."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from mathdice_widgets.engine.protocol import Outcome, Seats
from mathdice_widgets.games.ten_tower.rules import moves
from mathdice_widgets.games.ten_tower.rules.cubes import SIDES, Cube, fits
from mathdice_widgets.games.ten_tower.rules.settings import Settings

HAND = 5
HAND_FOR_TWO = 7


class Storey(NamedTuple):
    cube: int
    turned: int
    position: int

    def side_towards(self, direction: int) -> int:
        return (direction + self.turned) % SIDES


class Tally(Struct, frozen=True):
    """What one player did while one tower was being built."""

    pairs: tuple[tuple[int, int], ...] = ()
    wrong_tries: int = 0
    hints: int = 0
    falls: int = 0
    corrected: int = 0
    taken: int = 0
    """The cubes that misses cost."""

    @property
    def stacked(self) -> int:
        return len(self.pairs) - self.falls - self.corrected


class State(Struct, frozen=True):
    settings: Settings
    seats: Seats
    goes: tuple[int, ...]
    """How often each seat has stacked a cube."""
    calls: tuple[int, ...]
    """How often each seat has been picked to come up, whether or not they came."""
    started: bool = False
    cubes: tuple[Cube, ...] = ()
    hands: tuple[tuple[int, ...], ...] = ()
    pile: tuple[int, ...] = ()
    tower: tuple[Storey, ...] = ()
    since: float = 0
    """When the top cube, or whose turn it is, last changed."""
    turn: int = 0
    whose: int | None = None
    """The seat whose turn it is. None in a race, or until a class's next child is picked."""
    last_picked: int | None = None
    pick_wanted: bool = False
    front: int = 0
    """The direction that a class sees the tower from."""
    last_pair: tuple[int, ...] = ()
    last_adder: int = -1
    passed: frozenset[int] = frozenset()
    nudged: frozenset[int] = frozenset()
    helped: frozenset[int] = frozenset()
    tried: frozenset[tuple[int, int]] = frozenset()
    """Each seat and number that has missed on this top cube."""
    resting: Mapping[int, float] = {}
    """Who is waiting after a miss, and until when."""
    pictured: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    finished: tuple[int, ...] = ()
    last: moves.Stacked | moves.Added | moves.Cleared | moves.Turned | None = None
    changes: int = 0
    """How many times the tower has changed."""
    tallies: tuple[tuple[Tally, ...], ...] = ()
    outcome: Outcome | None = None

    @property
    def whole_class(self) -> bool:
        return self.settings.mode == "class"

    @property
    def full_hand(self) -> int:
        return HAND_FOR_TWO if len(self.seats) == 2 and not self.whole_class else HAND

    @property
    def toppled_by(self) -> int | None:
        """Who has knocked the tower over, until it is cleared away."""
        last = self.last
        return last.seat if isinstance(last, moves.Stacked) and last.topples else None

    @property
    def about_to_turn(self) -> bool:
        """Whether a class is still being shown the pair that it has just made."""
        nobody_up = self.whole_class and self.whose is None and not self.pick_wanted
        return nobody_up and isinstance(self.last, moves.Stacked)

    @property
    def adder(self) -> int:
        """Who adds the next extra cube."""
        return self.next_in_play(self.last_adder)

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return [pair for tower in self.tallies for tally in tower for pair in tally.pairs]

    @property
    def in_play(self) -> list[int]:
        out = self.away.union(self.finished)
        return [seat for seat in range(len(self.seats)) if seat not in out]

    @property
    def points(self) -> list[list[int]]:
        return [[tally.stacked for tally in tower] for tower in self.tallies]

    def hand_of(self, seat: int) -> int:
        return 0 if self.whole_class else seat

    def direction(self, seat: int) -> int:
        """The tower's side that faces this seat. Two sit opposite, and a class shares a side."""
        return self.front if self.whole_class else seat * (2 if len(self.hands) == 2 else 1)

    def facing(self, seat: int) -> int:
        top = self.tower[-1]
        return self.cubes[top.cube].numbers[top.side_towards(self.direction(seat))]

    def fitting(self, seat: int) -> list[tuple[int, int]]:
        """Each cube and side that this seat could stack."""
        facing, target = self.facing(seat), self.settings.make
        return [
            (cube, side)
            for cube in self.hands[self.hand_of(seat)]
            for side, number in enumerate(self.cubes[cube].numbers)
            if fits(facing, number, target)
        ]

    def able(self) -> list[int]:
        """The seats that could move, and haven't passed."""
        seats = [seat for seat in self.in_play if seat not in self.passed]
        if self.whole_class:
            return seats if self.fitting(0) else []
        return [seat for seat in seats if self.fitting(seat)]

    def next_in_play(self, after: int) -> int:
        seats = self.in_play
        return next((seat for seat in seats if seat > after), seats[0] if seats else after)


def start(settings: Settings, seats: Seats) -> State:
    whose = settings.starter - 1 if settings.mode == "turns" else None
    never = (0,) * len(seats)
    return State(settings, seats, never, never, whose=whose)
