"""What happens by itself: the roll, the timer, computer players, the scoring and the end."""

from functools import partial
from itertools import islice
from typing import NamedTuple

from mathdice_widgets.engine.protocol import Chance, Due, Finished, Outcome, Strength, pick
from mathdice_widgets.engine.standings import highest
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.referee import enter
from mathdice_widgets.games.equation_dice.rules.rolling import roll_dice, roll_for
from mathdice_widgets.games.equation_dice.rules.scoring import score_round
from mathdice_widgets.games.equation_dice.rules.state import (
    TUMBLE_SECONDS,
    Phase,
    State,
    has_levels,
    rules_for,
    topics_in_play,
)
from mathdice_widgets.games.equation_dice.rules.suggestions import nobody_found, suggest

_Due = Due[moves.Event]


def next_due(state: State) -> _Due | None:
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
            return state.since, lambda _: Finished(outcome)
    nobody_to_ask = all(state.seats)
    if state.phase is Phase.ROLLING or nobody_to_ask:
        return state.since, partial(_roll, state)
    return None


def _while_writing(state: State) -> _Due | None:
    # Computers finish their lists at once when the people have, so stopping early is no way to win.
    hurry = _people_are_done(state)
    if writer := _next_writer(state):
        at, seat, skill = writer
        return state.since if hurry else at, partial(_write, state, seat, skill)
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


class Skill(NamedTuple):
    """How fast a computer player writes, and how far past the obvious equations it looks."""

    seconds_each: int
    max_operations: int
    looks_at: int


SKILLS = {
    Strength.EASY: Skill(seconds_each=28, max_operations=1, looks_at=3),
    Strength.MEDIUM: Skill(seconds_each=14, max_operations=2, looks_at=10),
    Strength.HARD: Skill(seconds_each=8, max_operations=2, looks_at=40),
}
UNTIMED_SECONDS = 90
"""With no timer a computer writes for this long, and then says that it is done."""
FALTERS = 0.1


def _next_writer(state: State) -> tuple[float, int, Skill] | None:
    """The time of the next move by a computer player, and that player's seat."""
    waiting = (
        (_moves_at(state, seat, SKILLS[strength]), seat, SKILLS[strength])
        for seat, strength in enumerate(state.seats)
        if strength and not state.places[seat].done
    )
    return min(waiting, default=None)


def _write(state: State, seat: int, skill: Skill, chance: Chance) -> moves.Event:
    written = state.places[seat].sheet.written
    if _has_time(state, seat, skill):
        suggestions = suggest(state.roll, rules_for(state, seat), written, skill.max_operations)
        if choices := list(islice(suggestions, skill.looks_at)):
            choices = [found for found in choices if found.question] or choices
            random = chance(f"round {state.round}, seat {seat}, equation {len(written)}")
            if not (_in_a_play_off(state) and random.random() < FALTERS):
                return enter(state, seat, pick(random, choices).key)
    return moves.SaidDone(seat)


def _in_a_play_off(state: State) -> bool:
    """Whether only computers are playing, have reached the target, and could tie for ever."""
    alike = len(state.seats) == 2 or bool(state.settings.topic)
    return alike and all(state.seats) and max(state.totals) >= state.settings.target


def _seconds_needed(state: State, seat: int, skill: Skill) -> int:
    return (len(state.places[seat].sheet.written) + 1) * skill.seconds_each


def _has_time(state: State, seat: int, skill: Skill) -> bool:
    return _seconds_needed(state, seat, skill) <= (state.seconds or UNTIMED_SECONDS)


def _moves_at(state: State, seat: int, skill: Skill) -> float:
    seconds = min(_seconds_needed(state, seat, skill), state.seconds or UNTIMED_SECONDS)
    return state.since + TUMBLE_SECONDS + seconds
