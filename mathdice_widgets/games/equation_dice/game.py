"""Equation Dice's implementation of the interface that every game has."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, zip_longest
from typing import Any

from msgspec.structs import replace

from mathdice_widgets.engine.abilities import Homework, TakesLevels, Timed, WholeClass
from mathdice_widgets.engine.equation_attempts import attempt_at
from mathdice_widgets.engine.options import bad_option
from mathdice_widgets.engine.protocol import (
    MOST_PLAYERS,
    SMALL_GROUP,
    Attempt,
    Seats,
    Simulated,
)
from mathdice_widgets.engine.seats import LevelSet
from mathdice_widgets.engine.standings import totals
from mathdice_widgets.engine.teaching import StepMove, Stepped, Teaches
from mathdice_widgets.games.equation_dice import views
from mathdice_widgets.games.equation_dice.rules import automatic, moves, referee, rolling
from mathdice_widgets.games.equation_dice.rules.scoring import score_round
from mathdice_widgets.games.equation_dice.rules.settings import TAKES, Settings, configure
from mathdice_widgets.games.equation_dice.rules.solver import solve
from mathdice_widgets.games.equation_dice.rules.state import (
    Phase,
    State,
    add_seat,
    apply,
    rules_for,
    start,
    taught,
)
from mathdice_widgets.games.equation_dice.rules.suggestions import equations_using
from mathdice_widgets.games.equation_dice.rules.topics import held
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.maths.equations.sheet import feedback_on
from mathdice_widgets.maths.pictures import Array, Frames, Picture, Run
from mathdice_widgets.maths.questions import fact_of
from mathdice_widgets.reasons import Feedback, Refusal

_MOST_IN_A_ROW = 12
_MOST_IN_FRAMES = 100


def _picture_of(key: str) -> Picture | None:
    """A picture of an equation's first calculation, if its numbers are small enough to draw."""
    steps = (re.fullmatch(r"(\d{1,3})([-+*/])(\d{1,3})", side) for side in re.split("[=<>]", key))
    step = next(filter(None, steps), None)
    if not step or not (fact := fact_of(int(step[1]), step[2], int(step[3]))):
        return None
    if fact.sign in "+-":
        runs = [
            Run(min(fact.a, fact.c), "one"),
            Run(fact.b, "other" if fact.sign == "+" else "taken"),
        ]
        return Frames(runs) if 0 < max(fact.a, fact.c) <= _MOST_IN_FRAMES else None
    rows, size = sorted((fact.a, fact.b)) if fact.sign == "*" else (fact.c, fact.b)
    fits = all(0 < side <= _MOST_IN_A_ROW for side in (rows, size))
    return Array(size, [Run(rows, "one")]) if fits else None


class EquationDiceGame(
    Teaches[Settings, State],
    WholeClass[State],
    Timed[State],
    TakesLevels[State],
    Homework[State],
):
    settings_type = Settings
    move_type = moves.Move | StepMove
    event_type = moves.Event | Stepped[moves.Event]
    unfair_moves = (moves.AddTime, moves.GiveTime, moves.LastRound)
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
    next_due = staticmethod(automatic.next_due)
    judge_own = staticmethod(referee.judge_move)
    apply_own = staticmethod(apply)
    to_teach = staticmethod(referee.to_teach)
    opened_by = staticmethod(referee.opened_by)
    taught = staticmethod(taught)
    add_seat = staticmethod(add_seat)
    own_view = staticmethod(views.own_view)
    wall_view = staticmethod(views.wall_view)
    view = staticmethod(views.view)

    def without_steps(self, state: State, seat: int | None) -> moves.Event:
        return referee.judge_move(state, seat, moves.AskValues())

    def lapses(self, state: State, stepped: Stepped[Any]) -> bool:
        """A child may finish their steps while a round is scored, but not into the next one."""
        return state.phase is Phase.WRITING or state.settings.mode == "paper"

    def may_search(self, move: moves.Move | StepMove | None) -> bool:
        return not isinstance(move, moves.Enter | StepMove)

    def attempt_own(self, event: moves.Event) -> Attempt | None:
        if not isinstance(event, moves.Entered):
            return None
        return attempt_at(
            event.seat, event.text, event.judgement, not (event.helped or event.retry)
        )

    def feedback_own(self, event: moves.Event) -> Feedback | None:
        match event:
            case moves.Entered(judgement=judgement, pictures=pictures):
                told, own = (
                    feedback_on(judgement),
                    _picture_of(judgement.missed) if pictures else None,
                )
                return replace(told, picture=told.picture or own)
            case moves.HintGiven(hint=hint, pictures=pictures):
                return replace(
                    feedback_on(hint), picture=_picture_of(hint.key) if pictures else None
                )
            case moves.BonusShown(bonus=bonus):
                return feedback_on(bonus)
            case moves.ValuesShown(values=values):
                return feedback_on(values)
        return None

    def audience_own(self, event: moves.Event) -> int | None:
        private = (
            moves.Entered | moves.HintGiven | moves.ValuesShown | moves.BonusShown | moves.SaidDone
        )
        return event.seat if isinstance(event, private) else None

    def wiped_own(self, event: moves.Event) -> Any:
        return None if isinstance(event, moves.Erased) else super().wiped_own(event)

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
        return not typed and super().fair_in_a_challenge(move)

    def against_each_other(self, states: Sequence[State]) -> list[int]:
        rounds = []
        for played in zip_longest(*(state.played for state in states)):
            lists = [one.places[0].sheet.written if one else () for one in played]
            rounds.append([score.points for score in score_round(lists, states[0].settings)])
        return totals(rounds, len(states))

    def result_rows(self, state: State) -> Iterator[dict[str, Any]]:
        for number, played in enumerate(state.played, 1):
            for seat, (place, score) in enumerate(zip(played.places, played.scores, strict=True)):
                yield {
                    "seat": seat,
                    "round": number,
                    "roll": played.roll,
                    "equations": [found.key for found in place.sheet.written],
                    "correct": len(score.each),
                    "unique": score.unique,
                    "wrong_tries": place.wrong_tries,
                    "bonus": score.bonus + score.topic_bonus,
                    "points": score.points,
                }

    def children_play_own(
        self, state: State, children: Simulated
    ) -> Iterator[tuple[moves.Move, int | None]]:
        if state.phase in (Phase.READY, Phase.REVEAL):
            yield moves.Roll(), None
            return
        random, rules = children.random, Rules(relations="=", brackets=False)
        choices = list(islice(solve(state.roll, rules, max_operations=1), 60))
        on_paper = state.settings.mode == "paper" and state.phase is Phase.WRITING
        for seat in (
            () if on_paper else (n for n, strength in enumerate(state.seats) if not strength)
        ):
            own = rules_for(state, seat)
            keys = [one.key for one in held(state.roll, own.topic, own.answer_is_free)] or choices
            if own.needs_power:
                keys = [found.key for found in equations_using("powers", state.roll, own)]
            for key in random.sample(keys, min(len(keys), random.randint(3, 6))):
                if (wrong := children.false_equations(seat)) and random.random() < 0.5:
                    yield moves.Enter(random.choice(wrong)), seat
                    continue
                left, _, right = key.partition("=")
                slipped = right.isdigit() and children.slips(seat)
                yield moves.Enter(f"{left}={int(right) + 3}" if slipped else key), seat
        yield moves.EndRound(), None


GAME = EquationDiceGame()
