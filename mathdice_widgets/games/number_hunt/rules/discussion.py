"""After a hunt, choose two different ways of making one number, for the class to compare."""

import re
from collections.abc import Iterator
from itertools import combinations, product

from mathdice_widgets.games.number_hunt.rules.hints import dice_in
from mathdice_widgets.games.number_hunt.rules.moves import Talk
from mathdice_widgets.games.number_hunt.rules.rolling import board_of
from mathdice_widgets.games.number_hunt.rules.solver import some_ways
from mathdice_widgets.games.number_hunt.rules.state import State
from mathdice_widgets.maths.equations.notation import EVERYTHING, printed
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sameness import family
from mathdice_widgets.reasons import Reason

MOST_COMPARED = 8
"""How many of each number's ways are considered."""

_Pair = tuple[int, tuple[str, str]]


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
