"""The harder find that is offered to a child who says that they are done before the others.

It names only an answer and a number of dice. Whatever meets it is an ordinary equation, which the
child thought of and which scores as any other does. So nothing about it is stored.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.solver import Search, Steps
from mathdice_widgets.games.equation_dice.rules.state import State, rules_for, topics_in_play
from mathdice_widgets.games.equation_dice.rules.topics import TOPICS_KEPT, examples
from mathdice_widgets.maths.equations.notation import OPERATIONS, is_number
from mathdice_widgets.maths.equations.rules import Found, Rules

MOST_DICE = 4
"""More take too long to search."""
_MOST_OPERATIONS = 2
_LOWEST_LIMIT, _USUAL_LIMIT, _FIRST_YEARS_LIMIT = 10, 100, 20


class Aim(NamedTuple):
    answer: str
    dice: int
    way: str
    """The key of one equation that meets it."""


class Level(NamedTuple):
    """The operations that a child works with, and the largest number."""

    operations: str
    limit: int


def harder_find(state: State, seat: int) -> tuple[Aim | None, int]:
    """What a seat is offered now, and how many such finds it has made in this round."""
    place, rules = state.places[seat], rules_for(state, seat)
    if place.done_after is None:
        return None, 0
    # On one screen all are offered the lowest level, or an offer would show who has it.
    topics = (rules.topic,) if state.settings.mode == "devices" else topics_in_play(state)
    levels = [_topics_level(topic) if topic else _rules_level(rules) for topic in topics]
    signs = (sign for sign in rules.operations if all(sign in one.operations for one in levels))
    level = Level("".join(signs), min(one.limit for one in levels))
    return _after(state.roll, rules, level, place.sheet.written, place.done_after)


def _rules_level(rules: Rules) -> Level:
    first_years = not rules.two_digits and set(rules.operations) <= set("+-")
    return Level(rules.operations, _FIRST_YEARS_LIMIT if first_years else _USUAL_LIMIT)


@lru_cache(maxsize=TOPICS_KEPT)
def _topics_level(topic: str) -> Level:
    """A topic's operations, with those that are taught before them."""
    keys = " ".join(example.key for example in examples(topic, True))
    last = max((place for place, sign in enumerate(OPERATIONS) if sign in keys), default=0)
    numbers = map(int, re.findall(r"\d+", keys))
    return Level(OPERATIONS[: last + 1], max([_LOWEST_LIMIT, *numbers]))


@lru_cache(maxsize=256)
def _after(
    roll: str, rules: Rules, level: Level, written: tuple[Found, ...], done_after: int
) -> tuple[Aim | None, int]:
    """An aim stays until it is met, or until its way would no longer count."""
    aim, met = _choose(roll, rules, level, written[:done_after]), 0
    for count, found in enumerate(written[done_after:], done_after + 1):
        answer, dice = _made_by(found)
        meets = aim is not None and answer == aim.answer and dice >= aim.dice
        met += meets
        if aim and (meets or not judge(aim.way, roll, rules, written[:count]).found):
            aim = _choose(roll, rules, level, written[:count])
    return aim, met


def _choose(roll: str, rules: Rules, level: Level, written: Sequence[Found]) -> Aim | None:
    """More dice than the child has used yet, or else as many for another answer."""
    made = [_made_by(found) for found in written]
    most = min(max([1, *(dice for _, dice in made)]), MOST_DICE)
    for dice in (*range(most + 1, MOST_DICE + 1), most):
        had = {answer for answer, used in made if used >= dice}
        for aim in _aims(roll, rules, level, dice):
            if aim.answer not in had and judge(aim.way, roll, rules, written).found:
                return aim
    return None


def _made_by(found: Found) -> tuple[str, int]:
    """An equation's answer, and how many dice make it. An idle step is no way to use more."""
    calculation, _, answer = found.key.partition("=")
    if is_number(calculation):
        calculation, answer = answer, calculation
    if found.idle or not is_number(answer) or is_number(calculation):
        return "", 0
    return answer, sum(map(str.isdigit, calculation))


@lru_cache(maxsize=256)
def _aims(roll: str, rules: Rules, level: Level, dice: int) -> list[Aim]:
    """An aim for each answer, with its shortest way. Those that need most steps come first.

    An answer that is on a die comes last, since 7 + 2 − 2 would make it.
    """
    simple = replace(rules, operations=level.operations, relations="=", brackets=False)
    simple = replace(simple, negatives=False, decimals=False, powers=rules.needs_power)
    search, ways = Search(roll, simple, Steps.GENTLE, level.limit), dict[str, str]()
    for part in search.parts(1, _MOST_OPERATIONS):
        for key in search.keys(part) if len(part.dice) == dice else ():
            answer = key.partition("=")[2]
            if answer.isdigit() and ("^" in key or not rules.needs_power):
                ways.setdefault(answer, key)
    random = Random(roll)
    steps = {answer: len(re.findall(r"\D", way)) for answer, way in ways.items()}
    answers = sorted(ways, key=lambda one: (one in set(roll), -steps[one], random.random()))
    return [Aim(answer, dice, ways[answer]) for answer in answers]
