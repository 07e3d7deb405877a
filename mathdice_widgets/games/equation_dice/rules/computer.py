"""Computer players. A strength is how fast it writes, and how far past the obvious it looks."""

from itertools import islice
from typing import NamedTuple

from mathdice_widgets.engine.protocol import Chance, Strength, pick
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.levels import rules_for
from mathdice_widgets.games.equation_dice.rules.referee import enter
from mathdice_widgets.games.equation_dice.rules.state import TUMBLE_SECONDS, State
from mathdice_widgets.games.equation_dice.rules.suggestions import suggest


class Skill(NamedTuple):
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


def next_writer(state: State) -> tuple[float, int, Skill] | None:
    """The time of the next move by a computer player, and that player's seat."""
    waiting = (
        (_moves_at(state, seat, SKILLS[strength]), seat, SKILLS[strength])
        for seat, strength in enumerate(state.seats)
        if strength and not state.places[seat].done
    )
    return min(waiting, default=None)


def write(state: State, seat: int, skill: Skill, chance: Chance) -> moves.Event:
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
