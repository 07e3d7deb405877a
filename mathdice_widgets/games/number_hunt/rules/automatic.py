"""Number Hunt's events that no person causes: the roll, computer players' moves and the end."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import combinations, product

from mathdice_widgets.engine.protocol import Chance, Due, Outcome, Strength, pick
from mathdice_widgets.games.number_hunt.rules import moves
from mathdice_widgets.games.number_hunt.rules.moves import Talk
from mathdice_widgets.games.number_hunt.rules.referee import dice_in, enter
from mathdice_widgets.games.number_hunt.rules.solver import board_of, roll_dice, some_ways
from mathdice_widgets.games.number_hunt.rules.state import State
from mathdice_widgets.maths.equations.notation import EVERYTHING, printed
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import family
from mathdice_widgets.reasons import Reason

SECONDS_EACH = {Strength.EASY: 60, Strength.MEDIUM: 40, Strength.HARD: 25}
"""How long a computer player takes to light a number."""

_Due = Due[moves.Event]
MOST_COMPARED = 8
"""How many of each number's ways are considered."""

_Pair = tuple[int, tuple[str, str]]


def next_due(state: State) -> _Due | None:
    if state.outcome:
        return None
    if not state.dice:
        return (0, partial(_roll, state)) if state.called or all(state.seats) else None
    finish = partial(_finish, state)
    if state.called or not state.dark:
        return 0, finish
    if state.began is None:
        return None
    coming: list[_Due] = [] if state.ends_at is None else [(state.ends_at, finish)]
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


def worth_discussing(state: State) -> Talk:
    """Choose a pair from the children's ways. If no number has two, add ways from the solver."""
    theirs = {
        number: [way.found.key.partition("=")[0] for way in ways[:MOST_COMPARED]]
        for number, ways in state.board.items()
    }
    both = [(number, two) for number, ways in theirs.items() for two in combinations(ways, 2)]
    lit = [number for number, ways in theirs.items() if ways]
    pairs = both or list(_with_ours(state, theirs, lit[::-1] + state.dark[::-1]))
    if not pairs:
        number, way = max(board_of(state.dice, state.settings).items())
        return Talk(number, (way,), Reason("talk_only_way", {"one": printed(str(number))}))
    number, ways = max(pairs, key=lambda pair: (_interest(*pair[1]), pair[0]))
    return Talk(number, ways, Reason(_question(*ways), {"one": printed(str(number))}))


def _with_ours(state: State, theirs: dict[int, list[str]], numbers: list[int]) -> Iterator[_Pair]:
    """Yield pairs that use the solver's ways, for the first of `numbers` that has any pair."""
    for number in numbers:
        ours = some_ways(tuple(sorted(state.dice)), state.settings.tools, number)[:MOST_COMPARED]
        pairs = [
            (number, (one, other))
            for one, other in product(theirs[number] or ours[:1], ours)
            if _family(one) != _family(other)
        ]
        yield from pairs
        if pairs:
            return


def _family(way: str) -> str:
    return family(parse(f"{way}=0", EVERYTHING))


def _signs(way: str) -> set[str]:
    return set(re.findall(r"[^\d)]", way))


def _interest(one: str, other: str) -> int:
    """Score a pair. Different signs and the same dice count for it, and a step like × 1 against."""
    padded = sum(bool(re.search(r"[*/]1\b|\b1\*", way)) for way in (one, other))
    return len(_signs(one) ^ _signs(other)) + 2 * (dice_in(one) == dice_in(other)) - 4 * padded


def _question(one: str, other: str) -> str:
    if re.search(r"\((?!-[\d.]+\))", one + other):
        return "talk_brackets"
    return "talk_same_dice" if dice_in(one) == dice_in(other) else "talk_two_ways"
