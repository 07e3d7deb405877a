"""The state of a Number Hunt, and how each event changes it."""

from typing import Any, NamedTuple, assert_never

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Outcome, Seats, with_item
from mathdice_widgets.engine.seats import Skipped
from mathdice_widgets.engine.teaching import InSteps, Stepped
from mathdice_widgets.games.number_hunt.rules import moves
from mathdice_widgets.games.number_hunt.rules.settings import Settings
from mathdice_widgets.maths.equations.rules import Found
from mathdice_widgets.maths.equations.sheet import Sheet

LIGHT_POINTS = 2
"""Points for being first to make a number. Another way earns 1. Only the teacher sees points."""
LATEST = 9


class Way(NamedTuple):
    seat: int
    number: int
    found: Found
    lights: bool
    """Whether this was the first way found to its number, and so lit it."""


class State(Struct, frozen=True):
    settings: Settings
    seats: Seats
    sheets: tuple[Sheet, ...]
    earned: tuple[int, ...]
    turn: int = 0
    called: bool = False
    dice: tuple[int, ...] = ()
    board: dict[int, tuple[Way, ...]] = {}
    """Each number that can be made, and the ways that have been found to it."""
    latest: tuple[Way, ...] = ()
    began: float | None = None
    """When the first try was made. The timer waits for it, so the teacher has time to explain."""
    seconds: int | None = None
    away: frozenset[int] = frozenset()
    end: moves.Finished | None = None
    in_steps: InSteps = ()

    @property
    def outcome(self) -> Outcome | None:
        return self.end.outcome if self.end else None

    @property
    def points(self) -> list[tuple[int, ...]]:
        return [self.earned] if self.dice else []

    @property
    def dark(self) -> list[int]:
        return [number for number, ways in self.board.items() if not ways]

    @property
    def ends_at(self) -> float | None:
        return None if self.began is None or self.seconds is None else self.began + self.seconds


def start(settings: Settings, seats: Seats) -> State:
    count = len(seats)
    return State(settings, seats, (Sheet(),) * count, (0,) * count, seconds=settings.seconds)


def add_seat(state: State) -> State:
    seats, sheets = (*state.seats, None), (*state.sheets, Sheet())
    return replace(state, seats=seats, sheets=sheets, earned=(*state.earned, 0))


def apply(state: State, event: moves.Event, at: float) -> State:
    match event:
        case moves.Called():
            return replace(state, called=True)
        case moves.Rolled(dice, numbers):
            board, began = dict.fromkeys(numbers, ()), at if all(state.seats) else None
            return replace(state, dice=dice, board=board, began=began, called=False, turn=1)
        case moves.Entered(seat, _, judgement, number):
            state = _with_sheet(state, seat, state.sheets[seat].after_entry(judgement))
            if event.starts_the_timer:
                state = replace(state, began=at)
            if number is None or judgement.found is None:
                return state
            return _with_way(state, Way(seat, number, judgement.found, not state.board.get(number)))
        case moves.HintGiven(seat, hint):
            return _with_sheet(state, seat, state.sheets[seat].after_hint(hint))
        case moves.ValuesShown(seat):
            return _with_sheet(state, seat, state.sheets[seat].after_values())
        case moves.MinuteAdded():
            return replace(state, seconds=(state.seconds or 0) + 60)
        case Skipped():
            return replace(state, away=event.among(state.away))
        case moves.Finished():
            return replace(state, end=event, turn=2)
    assert_never(event)


def taught(state: State, stepped: Stepped[Any], at: float) -> State:
    sheet = state.sheets[stepped.seat].after_steps(stepped.walk)
    return _with_sheet(state, stepped.seat, sheet)


def _with_sheet(state: State, seat: int, sheet: Sheet) -> State:
    return replace(state, sheets=with_item(state.sheets, seat, sheet))


def _with_way(state: State, way: Way) -> State:
    points = state.earned[way.seat] + (LIGHT_POINTS if way.lights else 1)
    return replace(
        state,
        board=state.board | {way.number: (*state.board.get(way.number, ()), way)},
        latest=(way, *state.latest[: LATEST - 1]),
        earned=with_item(state.earned, way.seat, points),
    )
