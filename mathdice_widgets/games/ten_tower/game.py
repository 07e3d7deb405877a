"""Ten Tower's implementation of the `Game` protocol. The rules themselves are in `rules/`."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from mathdice_widgets.engine.abilities import Counted, Homework, SmallTables, TakesLevels
from mathdice_widgets.engine.options import bad_option
from mathdice_widgets.engine.protocol import MOST_PLAYERS, Seats, Simulated
from mathdice_widgets.engine.seats import LevelSet
from mathdice_widgets.engine.teaching import StepMove, Stepped, Teaches
from mathdice_widgets.games.ten_tower import views
from mathdice_widgets.games.ten_tower.rules import automatic, moves, referee
from mathdice_widgets.games.ten_tower.rules.cubes import SIDES, numbers_for
from mathdice_widgets.games.ten_tower.rules.settings import (
    SEATS,
    TAKES,
    Settings,
    configure,
    on_topic,
)
from mathdice_widgets.games.ten_tower.rules.state import State, apply, start, taught
from mathdice_widgets.reasons import Refusal


class TenTowerGame(
    Teaches[Settings, State],
    SmallTables[State],
    Homework[State],
    Counted[State],
    TakesLevels[State],
):
    settings_type = Settings
    move_type = moves.Move | StepMove
    event_type = moves.Event | Stepped[moves.Event]
    races = True
    too_late = "tower_changed"
    goal_each = 3
    gives_the_total = True
    topic_per_seat = False
    opening_move = moves.Start()
    result_columns: Mapping[str, str] = {
        "round": "int64",
        "pairs": "object",
        "wrong_tries": "int64",
        "hints": "int64",
        "falls": "int64",
        "points": "int64",
        "total": "int64",
    }

    def configure(self, preset: object, options: Mapping[str, object], seats: Seats) -> Settings:
        whole_class = len(seats) > SEATS[-1] and not any(seats)
        return configure(preset, {"mode": "class", **options} if whole_class else options)

    def seat_range(self, settings: Settings) -> range:
        return range(1, MOST_PLAYERS + 1) if settings.mode == "class" else SEATS

    def check(self, settings: Settings, seats: Seats) -> None:
        super().check(settings, seats)
        if settings.mode == "class" and any(seats):
            raise Refusal("no_robots_in_class")
        if settings.starter > len(seats):
            raise bad_option("starter", settings.starter, TAKES["starter"])

    def on_devices(self, settings: Settings) -> Settings:
        return replace(settings, mode="turns") if settings.mode == "class" else settings

    def rematch(self, settings: Settings, seats: Seats) -> Settings:
        moves_on = settings.mode == "turns" and settings.change_starter
        return replace(settings, starter=(settings.starter - 1 + moves_on) % len(seats) + 1)

    start = staticmethod(start)
    next_due = staticmethod(automatic.next_due)
    judge_own = staticmethod(referee.judge_move)
    feedback_own = staticmethod(referee.feedback)
    attempt_own = staticmethod(referee.attempt)
    waiting_for = staticmethod(referee.waiting_for)
    on_topic = staticmethod(on_topic)
    apply_own = staticmethod(apply)
    to_teach = staticmethod(referee.to_teach)
    opened_by = staticmethod(referee.opened_by)
    taught = staticmethod(taught)
    view = staticmethod(views.view)
    table_view = staticmethod(views.table_view)
    class_progress = staticmethod(views.class_progress)

    def lapses(self, state: State, stepped: Stepped[Any]) -> bool:
        """In a race a child finishes their steps though the tower changes, unless the game ends."""
        ends = bool(state.finished) and not state.settings.play_on
        return state.settings.mode != "race" or ends or stepped.seat not in state.in_play

    def wiped_own(self, event: moves.Event) -> moves.Event | None:
        """Blank the numbers in a deleted child's misses. Stacked cubes stay in the tower."""
        return replace(event, facing=0, number=0) if isinstance(event, moves.Missed) else event

    def level_of(self, state: State, seat: int) -> LevelSet:
        return LevelSet(seat, pictures=seat in state.pictured)

    def result_rows(self, state: State) -> list[dict[str, Any]]:
        return [
            {
                "seat": seat,
                "round": number,
                "pairs": list(tally.pairs),
                "wrong_tries": tally.wrong_tries,
                "hints": tally.hints,
                "falls": tally.falls,
                "points": tally.stacked,
            }
            for number, tower in enumerate(state.tallies, 1)
            for seat, tally in enumerate(tower)
        ]

    def counts(self, state: State) -> dict[str, int]:
        return {"falls": sum(tally.falls for tower in state.tallies for tally in tower)}

    def children_play_own(
        self, state: State, children: Simulated
    ) -> Iterator[tuple[moves.Move, int | None]]:
        if not state.started:
            yield moves.Start(), None
        people = [seat for seat in referee.waiting_for(state) if not state.seats[seat]]
        if people and state.whole_class and state.whose is None:
            yield moves.Pick(), None
        elif people:
            cube, side = state.fitting(seat := people[0])[0]
            named = numbers_for(state.settings.make)[1]
            yield moves.Stack(cube, (side + children.slips(seat)) % SIDES, named=named), seat


GAME = TenTowerGame()
