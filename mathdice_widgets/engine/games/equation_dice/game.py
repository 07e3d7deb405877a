"""Equation Dice in the verbs that every game has."""

from collections.abc import Mapping
from typing import Any

from mathdice_widgets.engine.equations.sheet import feedback_on
from mathdice_widgets.engine.games.equation_dice import agenda, moves, referee, rolling, view
from mathdice_widgets.engine.games.equation_dice.settings import Settings, configure
from mathdice_widgets.engine.games.equation_dice.state import State, apply, start
from mathdice_widgets.engine.games.protocol import (
    MOST_PLAYERS,
    SMALL_GROUP,
    Chance,
    Game,
    Seats,
)
from mathdice_widgets.engine.reasons import Feedback, Refusal


class EquationDiceGame(Game[Settings, State, moves.Move, moves.Event]):
    name = "equation_dice"
    settings_type = Settings
    move_type = moves.Move
    event_type = moves.Event
    deals_teams = True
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
        return configure(preset, {"mode": mode, **options})

    def seat_range(self, settings: Settings) -> range:
        return range(1, (SMALL_GROUP if settings.mode == "pads" else MOST_PLAYERS) + 1)

    def check(self, settings: Settings, seats: Seats) -> None:
        if settings.mode == "pads" and len(seats) > SMALL_GROUP:
            raise Refusal("too_many_pads", limit=SMALL_GROUP)
        rolling.check_rollable(settings)

    start = staticmethod(start)
    judge = staticmethod(referee.judge_move)
    apply = staticmethod(apply)
    view = staticmethod(view.view)

    def due(self, state: State) -> float | None:
        return due[0] if (due := agenda.next_due(state)) else None

    def decide(self, state: State, chance: Chance) -> moves.Event:
        due = agenda.next_due(state)
        assert due
        return due[1](chance)

    def feedback(self, event: moves.Event) -> Feedback | None:
        match event:
            case moves.Entered(judgement=judgement):
                return feedback_on(judgement)
            case moves.HintGiven(hint=hint):
                return feedback_on(hint)
            case moves.ValuesShown(values=values):
                return feedback_on(values)
        return None

    def results(self, state: State) -> list[dict[str, Any]]:
        totals = [0] * len(state.seats)
        rows = []
        for number, played in enumerate(state.played, 1):
            for seat, (place, score) in enumerate(zip(played.places, played.scores, strict=True)):
                totals[seat] += score.points
                rows.append(
                    {
                        "seat": seat,
                        "round": number,
                        "roll": played.roll,
                        "equations": [found.key for found in place.sheet.written],
                        "correct": len(score.each),
                        "unique": score.unique,
                        "wrong_tries": place.wrong_tries,
                        "bonus": score.bonus,
                        "points": score.points,
                        "total": totals[seat],
                    }
                )
        return rows


GAME = EquationDiceGame()
