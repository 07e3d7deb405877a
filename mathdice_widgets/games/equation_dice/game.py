"""Equation Dice's implementation of the interface that every game has."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from mathdice_widgets.engine.abilities import Homework, TakesLevels, Timed, WholeClass
from mathdice_widgets.engine.equation_attempts import attempt_at
from mathdice_widgets.engine.options import bad_option
from mathdice_widgets.engine.protocol import MOST_PLAYERS, SMALL_GROUP, Attempt, Chance, Game, Seats
from mathdice_widgets.engine.seats import LevelSet, SetLevel, Skip
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.games.equation_dice import simulated, views
from mathdice_widgets.games.equation_dice.pictures import picture_of
from mathdice_widgets.games.equation_dice.rules import automatic, moves, referee, rolling
from mathdice_widgets.games.equation_dice.rules.scoring import score_round
from mathdice_widgets.games.equation_dice.rules.settings import TAKES, Settings, configure
from mathdice_widgets.games.equation_dice.rules.state import Phase, State, add_seat, apply, start
from mathdice_widgets.maths.equations.sheet import feedback_on
from mathdice_widgets.reasons import Feedback, Refusal


class EquationDiceGame(
    Game[Settings, State, moves.Move, moves.Event],
    WholeClass[State],
    Timed[State],
    TakesLevels[State],
    Homework[State],
):
    settings_type = Settings
    move_type = moves.Move
    event_type = moves.Event
    goal_each = 25
    result_columns: Mapping[str, str] = {
        "round": "int64",
        "roll": "str",
        "equations": "object",
        "correct": "int64",
        "unique": "int64",
        "wrong_tries": "int64",
        "bonus": "int64",
        "points": "int64",
        "total": "int64",
    }

    def configure(self, preset: object, options: Mapping[str, object], seats: Seats) -> Settings:
        mode = "paper" if len(seats) > SMALL_GROUP else "pads"
        if options.get("mode") == "devices":
            raise bad_option("mode", "devices", TAKES["mode"])
        return configure(preset, {"mode": mode, **options})

    def on_devices(self, settings: Settings) -> Settings:
        return replace(settings, mode="devices")

    def seat_range(self, settings: Settings) -> range:
        return range(1, (SMALL_GROUP if settings.mode == "pads" else MOST_PLAYERS) + 1)

    def check(self, settings: Settings, seats: Seats) -> None:
        if settings.mode == "pads" and len(seats) > SMALL_GROUP:
            raise Refusal("too_many_pads", limit=SMALL_GROUP)
        rolling.check_rollable(settings)

    start = staticmethod(start)
    children_play = staticmethod(simulated.children_play)
    judge = staticmethod(referee.judge_move)
    apply = staticmethod(apply)
    add_seat = staticmethod(add_seat)
    own_view = staticmethod(views.own_view)
    wall_view = staticmethod(views.wall_view)
    view = staticmethod(views.view)

    def due(self, state: State) -> float | None:
        return due[0] if (due := automatic.next_due(state)) else None

    def decide(self, state: State, chance: Chance) -> moves.Event:
        due = automatic.next_due(state)
        assert due
        return due[1](chance)

    def may_search(self, move: moves.Move | None) -> bool:
        return not isinstance(move, moves.Enter)

    def attempt(self, event: moves.Event) -> Attempt | None:
        if not isinstance(event, moves.Entered):
            return None
        return attempt_at(
            event.seat, event.text, event.judgement, not (event.helped or event.retry)
        )

    def feedback(self, event: moves.Event) -> Feedback | None:
        match event:
            case moves.Entered(judgement=judgement, pictures=pictures):
                picture = picture_of(judgement.missed) if pictures else None
                return replace(feedback_on(judgement), picture=picture)
            case moves.HintGiven(hint=hint, pictures=pictures):
                return replace(
                    feedback_on(hint), picture=picture_of(hint.key) if pictures else None
                )
            case moves.BonusShown(bonus=bonus):
                return feedback_on(bonus)
            case moves.ValuesShown(values=values):
                return feedback_on(values)
        return None

    def audience(self, event: moves.Event) -> int | None:
        private = (
            moves.Entered | moves.HintGiven | moves.ValuesShown | moves.BonusShown | moves.SaidDone
        )
        return event.seat if isinstance(event, private) else None

    def wiped(self, event: moves.Event) -> moves.Event | None:
        return None if isinstance(event, moves.Erased) else super().wiped(event)

    def skipped(self, state: State) -> list[int]:
        return [seat for seat, place in enumerate(state.places) if place.skipped]

    def waiting_for(self, state: State) -> list[int]:
        places = state.places if state.phase is Phase.WRITING else ()
        return [seat for seat, place in enumerate(places) if not place.waiting]

    def reopened(self, state: State, seat: int) -> State:
        """Let a seat write again, in case a team-mate has said that they are done."""
        return apply(state, moves.SaidDone(seat, False), state.since)

    def given_time(self, state: State) -> frozenset[int]:
        return state.more_time

    def give_time(self, seat: int, given: bool) -> moves.Move:
        return moves.GiveTime(seat, given)

    def level_of(self, state: State, seat: int) -> LevelSet:
        return state.levels.get(seat, LevelSet(seat))

    def fair_in_a_challenge(self, move: moves.Move) -> bool:
        typed = isinstance(move, moves.Roll) and move.dice is not None
        return not typed and not isinstance(
            move, moves.AddTime | moves.GiveTime | moves.LastRound | Skip | SetLevel
        )

    def against_each_other(self, states: Sequence[State]) -> list[int]:
        rounds = []
        for played in zip_longest(*(state.played for state in states)):
            lists = [one.places[0].sheet.written if one else () for one in played]
            rounds.append([score.points for score in score_round(lists, states[0].settings)])
        return totals(rounds, len(states))

    def results(self, state: State) -> list[dict[str, Any]]:
        so_far = [0] * len(state.seats)
        rows = []
        for number, played in enumerate(state.played, 1):
            for seat, (place, score) in enumerate(zip(played.places, played.scores, strict=True)):
                so_far[seat] += score.points
                rows.append(
                    {
                        "seat": seat,
                        "round": number,
                        "roll": played.roll,
                        "equations": [found.key for found in place.sheet.written],
                        "correct": len(score.each),
                        "unique": score.unique,
                        "wrong_tries": place.wrong_tries,
                        "bonus": score.bonus + score.topic_bonus,
                        "points": score.points,
                        "total": so_far[seat],
                    }
                )
        return rows


GAME = EquationDiceGame()
