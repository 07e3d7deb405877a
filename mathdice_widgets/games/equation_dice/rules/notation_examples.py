"""A roll's plainest equations with a negative number, a power or a decimal in them.

They have one operation and three dice at most. All of the rest would take far too long to find.
"""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from msgspec.structs import replace

from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.equation_dice.rules.solver import Search, Steps
from mathdice_widgets.maths.equations.notation import WHOLE_NUMBERS, is_number
from mathdice_widgets.maths.equations.rules import Found, Rules

_MOST_DICE = 3
_SHOWS = {
    "negatives": re.compile(r"(?<![\d)])-"),
    "powers": re.compile(r"\^"),
    "decimals": re.compile(r"\."),
}
_LESSER_POWER = re.compile(r"\(-1\)\^|\^-")
"""Powers of −1 are plentiful and dull, and negative exponents are for grade 8. They come last."""


def options_on(rules: Rules) -> list[str]:
    return [option for option, is_on in rules.notation._asdict().items() if is_on]


def notation_examples(roll: str, rules: Rules, written: Sequence[Found] = ()) -> Iterator[Found]:
    """Yield equations that aren't `written` yet, taking turns among the notations that are on."""
    options, families = options_on(rules), {found.family for found in written}
    first = len(written) % len(options) if options else 0
    in_turn = options[first:] + options[:first]
    for lesser in (False, True):
        turns = deque(equations_using(option, roll, rules, lesser) for option in in_turn)
        while turns:
            some = turns.popleft()
            if found := next((one for one in some if one.family not in families), None):
                families.add(found.family)
                yield found
                turns.append(some)


def equations_using(option: str, roll: str, rules: Rules, lesser: bool = False) -> Iterator[Found]:
    rules = replace(rules, topic="", free_answer=None)
    for dice in range(2, _MOST_DICE + 1):
        for key in _keys(option, roll, rules, dice):
            if bool(_LESSER_POWER.search(key)) == lesser and (found := _judged(key, roll, rules)):
                yield found


@lru_cache(maxsize=8192)
def _judged(key: str, roll: str, rules: Rules) -> Found | None:
    return judge(key, roll, rules).found


@lru_cache(maxsize=512)
def _keys(option: str, roll: str, rules: Rules, dice: int) -> list[str]:
    alone = replace(rules, **WHOLE_NUMBERS._asdict() | {option: True}, relations="=")
    if option == "powers":
        alone = replace(alone, operations="", negatives=rules.negatives)
    search = Search(roll, alone, Steps.GENTLE)
    parts = (part for part in search.parts(1, 1) if len(part.dice) == dice)
    keys = [key for part in parts for key in search.keys(part) if _SHOWS[option].search(key)]
    keys = [key for key in keys if is_number(key.partition("=")[2])]
    random = Random(roll)
    return sorted(keys, key=lambda _: random.random())
