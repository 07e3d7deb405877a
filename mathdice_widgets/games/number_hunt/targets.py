"""The public function `targets`, which lists the numbers that some dice can make."""

from collections.abc import Iterable, Mapping
from itertools import islice
from numbers import Integral
from operator import index

from mathdice_widgets.engine.options import read_switch
from mathdice_widgets.games.number_hunt.rules.settings import DICE, Tools
from mathdice_widgets.games.number_hunt.rules.solver import simplest
from mathdice_widgets.locales import in_words
from mathdice_widgets.reasons import Refusal, excerpt

MOST_DIGITS = 100


def targets(numbers: Iterable[int], *, use_all: bool = False) -> dict[int, str]:
    """Every whole number, from 0 up, that two to four numbers make with + − × ÷ and brackets.

    Each comes with one simplest way. A way takes two numbers or more, or with `use_all`, all.

    >>> targets([4, 4, 10, 10], use_all=True)[24]
    '(10*10-4)/4'
    >>> targets([6, 2])
    {3: '6/2', 4: '6-2', 8: '6+2', 12: '6*2'}
    """
    with in_words():
        return dict(simplest(_read(numbers), Tools(use_all=read_switch("use_all", use_all))))


def _read(numbers: object) -> tuple[int, ...]:
    if not isinstance(numbers, Iterable) or isinstance(numbers, str | bytes | Mapping):
        raise Refusal("targets_not_a_list", kind=type(numbers).__name__)
    given = list(islice(numbers, DICE + 1))
    if not 2 <= len(given) <= DICE:
        raise Refusal("targets_too_many" if len(given) > DICE else "targets_too_few")
    for one in given:
        if isinstance(one, int) and abs(one) >= 10**MOST_DIGITS:
            raise Refusal("targets_too_big", limit=MOST_DIGITS)
        is_whole = isinstance(one, Integral) and not isinstance(one, bool)
        if not is_whole or index(one) < 0:
            raise Refusal("targets_not_whole", value=excerpt(one))
    return tuple(sorted(map(index, given)))
