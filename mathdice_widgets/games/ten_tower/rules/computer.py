"""Computer players. A strength is how quick it is, how well it aims, and how much it overlooks."""

from random import Random
from typing import NamedTuple

from mathdice_widgets.engine.protocol import Strength, pick
from mathdice_widgets.games.ten_tower.rules import moves, referee
from mathdice_widgets.games.ten_tower.rules.cubes import OPEN, numbers_for
from mathdice_widgets.games.ten_tower.rules.state import State


class Skill(NamedTuple):
    race_seconds: float
    widest_aim: int
    overlooks: float


SKILLS = {
    Strength.EASY: Skill(race_seconds=14, widest_aim=70, overlooks=0.3),
    Strength.MEDIUM: Skill(race_seconds=8, widest_aim=45, overlooks=0.1),
    Strength.HARD: Skill(race_seconds=4, widest_aim=15, overlooks=0),
}


def skill_of(state: State, seat: int) -> Skill:
    strength = state.seats[seat]
    assert strength
    return SKILLS[strength]


def move(state: State, seat: int, random: Random) -> moves.Event:
    skill = skill_of(state, seat)
    if state.whose is not None and random.random() < skill.overlooks:
        return moves.Passed(seat)
    choices = state.fitting(seat)
    # A wild always fits, so it is worth keeping.
    plain = [(cube, side) for cube, side in choices if OPEN not in state.cubes[cube].numbers]
    cube, side = pick(random, plain or choices)
    aim = pick(random, range(-skill.widest_aim, skill.widest_aim + 1))
    named = pick(random, numbers_for(state.settings.make))
    return referee.stack(state, seat, moves.Stack(cube, side, aim, named))
