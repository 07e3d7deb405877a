"""Number Hunt's implementation of the `Game` protocol. The rules themselves are in `rules/`."""

from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from msgspec.structs import replace

from mathdice_widgets.engine.abilities import Homework, WholeClass
from mathdice_widgets.engine.equation_attempts import attempt_at
from mathdice_widgets.engine.protocol import Attempt, Seats, Simulated
from mathdice_widgets.engine.teaching import StepMove, Stepped, Teaches
from mathdice_widgets.games.number_hunt import views
from mathdice_widgets.games.number_hunt.rules import automatic, moves, referee
from mathdice_widgets.games.number_hunt.rules.settings import Settings, configure
from mathdice_widgets.games.number_hunt.rules.solver import board_of
from mathdice_widgets.games.number_hunt.rules.state import State, add_seat, apply, start, taught
from mathdice_widgets.reasons import Refusal


def _read_day(day: object) -> str:
    if day in (None, ""):
        return ""
    return str(date.today() if day == "today" else date.fromisoformat(str(day)))


class NumberHuntGame(Teaches[Settings, State], WholeClass[State], Homework[State]):
    settings_type = Settings
    move_type = moves.Move | StepMove
    event_type = moves.Event | Stepped[moves.Event]
    unfair_moves = (moves.AddMinute,)
    goal_each = 4
    one_side = True
    result_columns: Mapping[str, str] = {
        "roll": "str",
        "equations": "object",
        "lit": "int64",
        "stars": "int64",
        "points": "int64",
    }

    def configure(self, preset: object, options: Mapping[str, object], seats: Seats) -> Settings:
        return configure(preset, options, _read_day)

    def rematch(self, settings: Settings, seats: Seats) -> Settings:
        return replace(settings, roll=None, day="")

    def check(self, settings: Settings, seats: Seats) -> None:
        super().check(settings, seats)
        if settings.roll and not board_of(settings.roll, settings):
            raise Refusal("hunt_has_no_board")

    start = staticmethod(start)
    next_due = staticmethod(automatic.next_due)
    judge_own = staticmethod(referee.judge_move)
    feedback_own = staticmethod(referee.feedback)
    apply_own = staticmethod(apply)
    to_teach = staticmethod(referee.to_teach)
    opened_by = staticmethod(referee.opened_by)
    taught = staticmethod(taught)
    add_seat = staticmethod(add_seat)
    view = staticmethod(views.view)

    def wall_view(self, state: State, ranking: bool) -> views.HuntView:
        return views.view_for(state, ())

    def without_steps(self, state: State, seat: int | None) -> moves.Event:
        return referee.judge_move(state, seat, moves.AskValues())

    def may_search(self, move: moves.Move | None) -> bool:
        return isinstance(move, moves.Roll)

    def attempt_own(self, event: moves.Event) -> Attempt | None:
        if isinstance(event, moves.Entered):
            return attempt_at(event.seat, event.text, event.judgement, event.unaided)
        return None

    def audience_own(self, event: moves.Event) -> int | None:
        if isinstance(event, moves.Entered):
            return event.seat if event.number is None and not event.starts_the_timer else None
        return event.seat if isinstance(event, moves.HintGiven | moves.ValuesShown) else None

    def wiped_own(self, event: moves.Event) -> Any:
        if isinstance(event, moves.Finished):
            return replace(event, talk=replace(event.talk, ways=()))
        return super().wiped_own(event)

    def waiting_for(self, state: State) -> list[int]:
        hunting = state.seats if state.dice and not state.outcome else ()
        return [
            seat for seat, strength in enumerate(hunting) if not strength and seat not in state.away
        ]

    def result_rows(self, state: State) -> Iterator[dict[str, Any]]:
        every = [way for ways in state.board.values() for way in ways]
        for seat, points in enumerate(state.earned if state.dice else ()):
            own = [way for way in every if way.seat == seat]
            lit = sum(way.lights for way in own)
            yield {
                "seat": seat,
                "roll": " ".join(map(str, state.dice)),
                "equations": [way.found.key for way in own],
                "lit": lit,
                "stars": len(own) - lit,
                "points": points,
            }

    def children_play_own(
        self, state: State, children: Simulated
    ) -> Iterator[tuple[moves.Move, int | None]]:
        """Yield the children's moves. They miss one number, so that the teacher ends the hunt."""
        if not state.dice:
            yield moves.Roll(), None
            return
        ways, hunted = board_of(state.dice, state.settings), state.dark[:-1]
        for seat, strength in enumerate(state.seats):
            for number in () if strength else children.random.sample(hunted, min(3, len(hunted))):
                yield moves.Enter(f"{ways[number]}={number + 3 * children.slips(seat)}"), seat
        yield moves.EndHunt(), None


GAME = NumberHuntGame()
