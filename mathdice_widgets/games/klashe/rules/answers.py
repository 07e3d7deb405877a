"""Compare a child's answer with the exact one, in SymPy's rationals."""

import re
from functools import cache, lru_cache

from sympy import Rational

from mathdice_widgets.games.klashe.rules import problem_answers
from mathdice_widgets.games.klashe.rules.cards import Dice, Question
from mathdice_widgets.games.klashe.rules.reading import (
    LONGEST_ANSWER,
    Mark,
    is_close,
    never_ends,
    value_of,
)
from mathdice_widgets.maths.amounts import read_amount, read_remainder, without_equals
from mathdice_widgets.maths.equations import mistakes
from mathdice_widgets.maths.equations.notation import plain, printed
from mathdice_widgets.maths.exact import as_mixed, calculate, mixed_parts
from mathdice_widgets.maths.facts import Fact
from mathdice_widgets.maths.problems import Problem


def asked(operation: str, dice: Dice) -> Fact:
    """The larger die comes first where the order matters. A division may leave something over."""
    first, second = (max(dice), min(dice)) if operation in "-/" else dice
    return Fact(first, operation, second)


def question(fact: Question, gap: str = "□") -> str:
    if isinstance(fact, Problem):
        return problem_answers.question(fact, gap)
    return printed(str(fact)).replace("?", gap)


def with_answer(fact: Question, answer: str) -> str:
    return question(fact, answer) if "?" in str(fact) else f"{question(fact)} = {answer}"


@cache
def exact(fact: Fact) -> Rational:
    return Rational(fact.b) if fact.gap else calculate(fact.a, fact.sign, fact.b)


@cache
def rank(operation: str, dice: Dice) -> int:
    """Orders answers exactly, and faster than rationals do: every die divides 27,720."""
    return int(exact(asked(operation, dice)) * 27_720)


@cache
def mixed(fact: Fact) -> tuple[int, int, int]:
    """The answer's whole part, then its fraction's top and bottom."""
    return mixed_parts(exact(fact))


@cache
def written(fact: Question) -> str:
    return problem_answers.written(fact) if isinstance(fact, Problem) else as_mixed(exact(fact))


@lru_cache(maxsize=4096)
def mark(text: str, fact: Question, lowest_terms: bool = False) -> Mark:
    if len(text) > LONGEST_ANSWER or repeats(text, fact):
        return Mark.UNREADABLE
    if isinstance(fact, Problem):
        return problem_answers.mark(text, fact, lowest_terms)
    if parts := read_remainder(text):
        return Mark.CORRECT if fact.sign == "/" and parts == divmod(fact.a, fact.b) else Mark.WRONG
    if not (given := read_amount(text)):
        return Mark.UNREADABLE
    answer = exact(fact)
    if not (error := abs(value_of(given) - answer)):
        return Mark.UNREDUCED if lowest_terms and not given.lowest else Mark.CORRECT
    if error * 2 * 10**given.places < 1 and given.places >= 2 and never_ends(answer):
        return Mark.CORRECT
    return Mark.NEARLY if is_close(given, answer) else Mark.WRONG


def repeats(text: str, fact: Question) -> bool:
    """Whether it only gives the question back. 7/2 does answer 7 ÷ 2, but 8/2 doesn't 8 ÷ 2."""
    if not isinstance(fact, Problem) and exact(fact).q > 1:
        return False
    typed, set_ = (
        re.sub(r"[\s()]", "", plain(one)) for one in (without_equals(text), question(fact))
    )
    return typed == set_


def mistake(text: str, fact: Question) -> mistakes.Mistake | None:
    """The misconception that a wrong answer seems to show."""
    if isinstance(fact, Problem):
        return problem_answers.mistake(text, fact)
    telling = text.strip().isdecimal() and not fact.gap
    return mistakes.in_fact(fact.a, fact.sign, fact.b, int(text)) if telling else None


def slip(fact: Question) -> str:
    """A wrong answer, for a robot."""
    return problem_answers.likely_slip(fact) if isinstance(fact, Problem) else str(fact.answer + 1)
