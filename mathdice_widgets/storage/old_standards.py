"""Correct the Common Core tags that schema 1 stored, from each entry's own text."""

import re
from functools import lru_cache

from mathdice_widgets.maths import standards
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.reasons import Refusal

_UNEVEN = re.compile(r"(\d+) ÷ (\d+) = (.*)")


@lru_cache(maxsize=8192)
def standard_in(game: str, text: str, stored: str) -> str:
    """The games are the three that schema 1 knew. An entry that can't be read keeps its tag."""
    if game == "ten_tower":
        return standards.of_pair(20) if text.endswith("= 20") else stored
    if game == "klashe":
        found = _UNEVEN.fullmatch(text)
        return (
            standards.of_calculation(int(found[1]), "/", int(found[2]), found[3])
            if found
            else stored
        )
    try:
        return standards.of_equation(parse(text))
    except Refusal:
        return stored
