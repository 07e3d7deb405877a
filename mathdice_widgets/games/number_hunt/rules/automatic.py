"""Number Hunt's events that no person causes: the roll, computer players' moves and the end."""

from collections.abc import Callable
from functools import partial

from mathdice_widgets.engine.protocol import Chance, Outcome, Strength, pick
from mathdice_widgets.games.number_hunt.rules import moves
from mathdice_widgets.games.number_hunt.rules.discussion import worth_discussing
from mathdice_widgets.games.number_hunt.rules.referee import enter
from mathdice_widgets.games.number_hunt.rules.rolling import board_of, roll_dice
from mathdice_widgets.games.number_hunt.rules.state import State

SECONDS_EACH = {Strength.EASY: 60, Strength.MEDIUM: 40, Strength.HARD: 25}
"""How long a computer player takes to light a number."""

Due = tuple[float, Callable[[Chance], moves.Event]]


def next_due(state: State) -> Due | None:
    if state.outcome:
        return None
    if not state.dice:
        return (0, partial(_roll, state)) if state.called or all(state.seats) else None
    finish = partial(_finish, state)
    if state.called or not state.dark:
        return 0, finish
    if state.began is None:
        return None
    coming: list[Due] = [] if state.ends_at is None else [(state.ends_at, finish)]
    for seat, strength in enumerate(state.seats):
        if strength:
            at = state.began + SECONDS_EACH[strength] * (len(state.sheets[seat].written) + 1)
            coming.append((at, partial(_light_one, state, seat)))
    return min(coming, key=lambda due: due[0], default=None)


def _roll(state: State, chance: Chance) -> moves.Event:
    dice = roll_dice(state.settings, chance("roll"))
    return moves.Rolled(dice, tuple(board_of(dice, state.settings)))


def _light_one(state: State, seat: int, chance: Chance) -> moves.Event:
    number = pick(chance(f"seat {seat}, {len(state.dark)} dark"), state.dark)
    return enter(state, seat, f"{board_of(state.dice, state.settings)[number]}={number}")


def _finish(state: State, _: Chance) -> moves.Event:
    ways = board_of(state.dice, state.settings)
    dark = {number: ways[number] for number in state.dark}
    outcome = Outcome((), "stopped") if dark else Outcome(tuple(range(len(state.seats))), "all_lit")
    return moves.Finished(outcome, dark, worth_discussing(state))
