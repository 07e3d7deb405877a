"""Which fact a try was at, for the `fact` column, where its game doesn't say."""

from functools import lru_cache

from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.equations.notation import (
    EVERYTHING,
    Calculation,
    Expression,
    Number,
    numbers_in,
)
from mathdice_widgets.maths.equations.parsing import parse
from mathdice_widgets.maths.questions import Question, fact_of, fact_tried, read_fact
from mathdice_widgets.reasons import Refusal


@lru_cache(maxsize=8192)
def fact_in(game: str, text: str) -> str:
    """Its key, or "" if the entry is more than one fact."""
    fact = fact_tried(text)
    if fact and fact.sign == "+" and _gives_the_total(game):
        fact = read_fact(f"{fact.a}+?={text.rpartition('=')[2].strip()}")
    return fact.key if fact else ""


@lru_cache(maxsize=8192)
def fact_shown(game: str, text: str) -> str:
    """The key of the hardest step in a longer equation that a child made up, and that is true.

    >>> [fact_shown("number_hunt", text) for text in ("2 + 3 × 4 = 14", "7 × 8 = 8 × 7")]
    ['3*4', '']
    """
    if not any(one.name == game and one.own_facts for one in games()):
        return ""
    try:
        equation = parse(text, EVERYTHING)
    except Refusal:
        return ""
    sides, facts = (equation.left, equation.right), list[Question]()
    left, right = (sorted(number.digits for number in numbers_in(side)) for side in sides)
    for side in sides:
        _whole_value(side, facts)
    # None of these can be told from a guess, or from a rule that needs no working out.
    if equation.relation != "=" or left == right or any(0 in (one.a, one.b) for one in facts):
        return ""
    return max(facts, key=_hardness).key if facts else ""


def _whole_value(part: Expression, facts: list[Question]) -> int | None:
    """The steps that are facts are added to `facts` on the way."""
    if isinstance(part, Number):
        return int(part.digits) if part.digits.isdigit() else None
    if not isinstance(part, Calculation) or part.fraction or part.operation == "^":
        return None
    a, b = _whole_value(part.left, facts), _whole_value(part.right, facts)
    if a is None or b is None or not (fact := fact_of(a, part.operation, b)):
        return None
    facts.append(fact)
    return fact.c


def _hardness(fact: Question) -> tuple[bool, list[int]]:
    parts = sorted((fact.a if fact.sign in "+*" else fact.c, fact.b))
    return fact.sign in "*/" and parts[0] > 1 and parts[1] <= 12, parts


def _gives_the_total(name: str) -> bool:
    return any(game.name == name and game.rules.gives_the_total for game in games())
