"""What happens by itself: the roll, the timer, computer players, the scoring and the end."""

from collections.abc import Callable
from functools import partial

from mathdice_widgets.engine.protocol import Chance, Outcome
from mathdice_widgets.engine.standings import highest
from mathdice_widgets.games.equation_dice.rules import computer, moves
from mathdice_widgets.games.equation_dice.rules.levels import (
    has_levels,
    rules_for,
    topics_in_play,
)
from mathdice_widgets.games.equation_dice.rules.rolling import roll_dice
from mathdice_widgets.games.equation_dice.rules.scoring import score_round
from mathdice_widgets.games.equation_dice.rules.state import Phase, State
from mathdice_widgets.games.equation_dice.rules.suggestions import nobody_found
from mathdice_widgets.games.equation_dice.rules.topic_rolls import roll_for

Due = tuple[float, Callable[[Chance], moves.Event]]


def next_due(state: State) -> Due | None:
    if state.outcome:
        return None
    match state.phase:
        case Phase.WRITING:
            return _while_writing(state)
        case Phase.READING:
            return (state.since, _pencils_down) if _people_are_done(state) else None
        case Phase.SCORING:
            return state.since, lambda _: _score(state)
        case Phase.REVEAL if outcome := _outcome(state):
            return state.since, lambda _: moves.Finished(outcome)
    nobody_to_ask = all(state.seats)
    if state.phase is Phase.ROLLING or nobody_to_ask:
        return state.since, partial(_roll, state)
    return None


def _while_writing(state: State) -> Due | None:
    # Computers finish their lists at once when the people have, so stopping early is no way to win.
    hurry = _people_are_done(state)
    if writer := computer.next_writer(state):
        at, seat, skill = writer
        return state.since if hurry else at, partial(computer.write, state, seat, skill)
    if hurry:
        return state.since, _pencils_down
    return None if state.ends_at is None else (state.ends_at, _pencils_down)


def _people_are_done(state: State) -> bool:
    people = (seat for seat, strength in enumerate(state.seats) if strength is None)
    return all(state.places[seat].waiting for seat in people)


def _pencils_down(_: Chance) -> moves.Event:
    return moves.PencilsDown()


def _roll(state: State, chance: Chance) -> moves.Event:
    if state.round == 0 and state.settings.roll:
        return moves.Rolled(state.settings.roll, typed=True)
    random, earlier = chance(f"roll {state.round + 1}"), [old.roll for old in state.played]
    if has_levels(state):
        return moves.Rolled(roll_for(topics_in_play(state), state.settings, random, earlier))
    return moves.Rolled(roll_dice(state.settings, random, earlier))


def _score(state: State) -> moves.Event:
    lists = [place.sheet.written for place in state.places]
    everyones = [found for written in lists for found in written]
    rules = rules_for(state, None)
    missed = nobody_found(state.roll, rules, everyones)
    return moves.RoundScored(score_round(lists, rules), tuple(missed))


def _outcome(state: State) -> Outcome | None:
    totals = state.totals
    leaders = highest(totals)
    if state.settings.rounds is None and len(leaders) == 1 and max(totals) >= state.settings.target:
        return Outcome(leaders, "target")
    if state.round in (state.settings.rounds, state.last_round):
        return Outcome(leaders, "last_round")
    return None
