"""Number Hunt's hints: first which dice make a number, and then all of it but the signs."""

import re
from functools import lru_cache

from mathdice_widgets.games.number_hunt.rules.rolling import board_of
from mathdice_widgets.games.number_hunt.rules.state import State
from mathdice_widgets.maths.equations.notation import EVERYTHING, numbers_in, printed
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.equations.sheet import EquationHint
from mathdice_widgets.maths.questions import GAP
from mathdice_widgets.reasons import Feedback, Reason

EASIEST = 4
"""Hints are spread over this many of the easiest numbers, so classmates get different ones."""


def next_hint(state: State, seat: int, wanted: int | None) -> EquationHint:
    ways = board_of(state.dice, state.settings)
    keys = {number: f"{ways[number]}={number}" for number in state.dark}
    last = state.sheets[seat].hint
    if wanted not in keys:
        if last and last.key in keys.values():
            return EquationHint(last.key, 2)
        easiest = sorted(keys, key=lambda number: len(ways[number]))[:EASIEST]
        wanted = easiest[seat % len(easiest)]
    key = keys[wanted]
    return EquationHint(key, 2 if last and last.key == key else 1)


@lru_cache(maxsize=1024)
def dice_in(way: str) -> list[str]:
    return sorted((one.dice for one in numbers_in(parse(f"{way}=0", EVERYTHING).left)), key=int)


def feedback_on_hint(hint: EquationHint) -> Feedback:
    way, _, number = hint.key.partition("=")
    dice = dice_in(way)
    if hint.step == 1:
        reason = Reason("hunt_hint_dice", {"one": printed(number), "dice": ", ".join(dice)})
    else:
        puzzle = printed(re.sub(r"(?<=[\d)])[-+*/]", f" {GAP} ", way) + f"={number}")
        reason = Reason("hunt_hint_signs", {"puzzle": puzzle})
    return Feedback("help", reason, " ".join(dice), picture={"kind": "aim", "number": int(number)})
