"""Ten Tower's implementation of the `Game` protocol. The rules themselves are in `rules/`."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from mathdice_widgets.engine.abilities import Counted, Homework, SmallTables, TakesLevels
from mathdice_widgets.engine.options import bad_option
from mathdice_widgets.engine.protocol import MOST_PLAYERS, Chance, Game, Seats
from mathdice_widgets.engine.seats import LevelSet, SetLevel, Skip, check_seats
from mathdice_widgets.games.ten_tower import simulated, views
from mathdice_widgets.games.ten_tower.rules import automatic, effects, moves, referee
from mathdice_widgets.games.ten_tower.rules.settings import (
    SEATS,
    TAKES,
    Settings,
    configure,
    on_topic,
)
from mathdice_widgets.games.ten_tower.rules.state import State, start
from mathdice_widgets.reasons import Feedback, Refusal


class TenTowerGame(
    Game[Settings, State, moves.Move, moves.Event],
    SmallTables[State],
    Homework[State],
    Counted[State],
    TakesLevels[State],
):
    settings_type = Settings
    move_type = moves.Move
    event_type = moves.Event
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
        check_seats(seats, self.seat_range(settings))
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
    children_play = staticmethod(simulated.children_play)
    judge = staticmethod(referee.judge_move)
    attempt = staticmethod(referee.attempt)
    waiting_for = staticmethod(referee.waiting_for)
    apply = staticmethod(effects.apply)
    view = staticmethod(views.view)
    table_view = staticmethod(views.table_view)
    class_progress = staticmethod(views.class_progress)

    def due(self, state: State) -> float | None:
        return due[0] if (due := automatic.next_due(state)) else None

    def decide(self, state: State, chance: Chance) -> moves.Event:
        due = automatic.next_due(state)
        assert due
        return due[1](chance(f"turn {state.turn}, pile {len(state.pile)}"))

    def feedback(self, event: moves.Event) -> Feedback | None:
        return referee.feedback(event) if isinstance(event, moves.Missed) else None

    def wiped(self, event: moves.Event) -> moves.Event | None:
        """Blank the numbers in a deleted child's misses. Stacked cubes stay in the tower."""
        return replace(event, facing=0, number=0) if isinstance(event, moves.Missed) else event

    def skipped(self, state: State) -> frozenset[int]:
        return state.away

    def fair_in_a_challenge(self, move: moves.Move) -> bool:
        return not isinstance(move, Skip | SetLevel)

    def on_topic(self, settings: Settings, topic: str) -> Settings:
        return on_topic(settings, topic)

    def level_of(self, state: State, seat: int) -> LevelSet:
        return LevelSet(seat, pictures=seat in state.pictured)

    def results(self, state: State) -> list[dict[str, Any]]:
        return [
            {
                "seat": seat,
                "round": number,
                "pairs": list(tally.pairs),
                "wrong_tries": tally.wrong_tries,
                "hints": tally.hints,
                "falls": tally.falls,
                "points": tally.stacked,
                "total": sum(earlier[seat].stacked for earlier in state.tallies[:number]),
            }
            for number, tower in enumerate(state.tallies, 1)
            for seat, tally in enumerate(tower)
        ]

    def counts(self, state: State) -> dict[str, int]:
        return {"falls": sum(tally.falls for tower in state.tallies for tally in tower)}


GAME = TenTowerGame()
