"""Which equations are on a topic, and which of them a roll holds. Nothing here needs SymPy."""

import re
from collections import Counter
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from mathdice_widgets.maths.equations.notation import is_number, unordered
from mathdice_widgets.maths.equations.rules import DICE, Rules
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.equations import equation_kinds

TOPICS_KEPT = 128
_FACT = re.compile(r"(\d+)([-+*/])(\d+)")


class Example(NamedTuple):
    key: str
    dice: str
    """The dice that it takes, smallest first."""
    blank: int = -1
    """Which of its numbers to ask for."""


def table_facts(operations: str) -> str:
    """The topic of all table facts in these operations, for a game that has no topic."""
    parts = {"+": "add:20", "-": "subtract:20", "*": "times:2-10", "/": "divide:2-10"}
    return " ".join(parts[sign] for sign in operations)


def practised(rules: Rules) -> str:
    """The game's topic, or else its table facts. Free answers to these aren't capped."""
    return rules.topic or table_facts(rules.operations)


def question(key: str, topic: str, idle: bool = False) -> str:
    """The key of the topic's question that an equation tries, or "" if it is off the topic.

    >>> question("32=8*4", "times:4"), question("8+4=12", "times:4")
    ('4*8', '')
    """
    left, relation, right = re.split("([=<>])", key)
    if is_number(left):
        left, right = right, left
    if relation == "=" and right.isdigit() and (found := _FACT.fullmatch(left)):
        a, sign, b = int(found[1]), found[2], int(found[3])
        fact, facts = Question(a, sign, b).key, _facts(topic)
        if fact in facts:
            return fact
        # Where the total is given, 3 + 6 = 10 is a try at a pair, though 3 + 6 isn't one.
        gap = f"{a}{sign}?={right}"
        return gap if sign in "+*" and gap in read_topic(topic).keys else ""
    fits = any(kind.fits(key) for kind in equation_kinds(read_topic(topic)))
    return "?".join(sorted({unordered(left), unordered(right)})) if fits and not idle else ""


@lru_cache(maxsize=TOPICS_KEPT)
def _facts(topic: str) -> dict[str, Question]:
    facts: dict[str, Question] = {}
    for fact in read_topic(topic).questions:
        facts.setdefault(fact._replace(gap=False).key, fact)
    return facts


@lru_cache(maxsize=TOPICS_KEPT)
def examples(topic: str, free_answer: bool) -> tuple[Example, ...]:
    """An equation for each of the topic's facts that six dice can make, and some of each shape."""
    written = [
        (f"{fact.a}{fact.sign}{fact.b}={fact.c}", 1 if fact.gap else -1)
        for fact in _facts(topic).values()
    ]
    written += [one for kind in equation_kinds(read_topic(topic)) for one in kind.equations()]
    made = (Example(key, _dice(key, free_answer), blank) for key, blank in written)
    return tuple(example for example in made if len(example.dice) <= DICE)


def _dice(key: str, free_answer: bool) -> str:
    left, _, answer = key.partition("=")
    digits = [sign for sign in (left if answer.isdigit() else key) if sign.isdigit()]
    if answer.isdigit() and not free_answer:
        digits = list((Counter(digits) | Counter(answer)).elements())
    return "".join(sorted(digits))


@lru_cache(maxsize=4 * TOPICS_KEPT)
def held(roll: str, topic: str, free_answer: bool) -> tuple[Example, ...]:
    """The examples that a roll can make: in a list's order, or else shuffled with × 1 last."""
    dice = sorted(roll)
    parts = {"".join(part) for size in range(2, DICE + 1) for part in combinations(dice, size)}
    found = [example for example in examples(topic, free_answer) if example.dice in parts]
    if not read_topic(topic).listed:
        random = Random(roll)
        found.sort(key=lambda one: (bool(re.search(r"\b1\*|[*/]1=", one.key)), random.random()))
    return tuple(found)
