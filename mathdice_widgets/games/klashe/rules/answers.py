"""Compare a child's answer with the exact one, in SymPy's rationals."""

import re
from functools import cache, lru_cache

from sympy import Rational

from mathdice_widgets.games.klashe.rules import problem_answers
from mathdice_widgets.games.klashe.rules.cards import Dice, Question
from mathdice_widgets.games.klashe.rules.reading import (
    LONGEST_ANSWER,
    Mark,
    never_ends,
    read_number,
    tidy,
)
from mathdice_widgets.maths.equations import mistakes
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.exact import as_mixed, calculate, mixed_parts
from mathdice_widgets.maths.facts import Fact
from mathdice_widgets.maths.problems import Problem

_REMAINDER = re.compile(r"(\d+) ?(?:r|rem|remainder|rest[eo]?)\.? ?(\d+)", re.ASCII)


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
    if len(text) > LONGEST_ANSWER:
        return Mark.UNREADABLE
    if isinstance(fact, Problem):
        return problem_answers.mark(text, fact, lowest_terms)
    text, answer = tidy(text), exact(fact)
    if match := _REMAINDER.fullmatch(text):
        right = fact.sign == "/" and (int(match[1]), int(match[2])) == divmod(fact.a, fact.b)
        return Mark.CORRECT if right else Mark.WRONG
    if not (given := read_number(text)) or (text[0] == "-" and "/" in text):
        return Mark.UNREADABLE
    if given.value == answer:
        return Mark.UNREDUCED if lowest_terms and not given.lowest else Mark.CORRECT
    rounded = abs(given.value - answer) * 2 * 10**given.places < 1
    if rounded and given.places >= 2 and never_ends(answer):
        return Mark.CORRECT
    return Mark.NEARLY if given.is_close_to(answer) else Mark.WRONG


def mistake(text: str, fact: Question) -> mistakes.Mistake | None:
    """The misconception that a wrong answer seems to show."""
    if isinstance(fact, Problem):
        return problem_answers.mistake(text, fact)
    telling = text.strip().isdecimal() and not fact.gap
    return mistakes.in_fact(fact.a, fact.sign, fact.b, int(text)) if telling else None


def slip(fact: Question) -> str:
    """A wrong answer, for a robot."""
    return problem_answers.likely_slip(fact) if isinstance(fact, Problem) else str(fact.answer + 1)
