"""Which equations are on a topic, and which options it needs. Nothing here imports SymPy."""

import re
from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from mathdice_widgets.maths.equations.notation import (
    OPERATIONS,
    RELATIONS,
    is_number,
    spaced,
    unordered,
)
from mathdice_widgets.maths.equations.rules import DICE, Rules
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.maths.topics.equations import equation_kinds
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.reasons import Refusal

RulesT = TypeVar("RulesT", bound=Rules)

COMPARISONS = 10
"""How many comparisons count in a round, when comparing is the topic."""
_FEWEST_COMPARISONS = 5
_USUAL_CAP = 2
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


def check_topic(topic: Topic) -> None:
    """Refuse a topic unless it has only number facts and shapes of equation."""
    if Content.QUESTIONS in topic.contents:
        raise Refusal("topic_of_other_numbers")


def on_topic(rules: RulesT, topic: str, chosen: Collection[str] = ()) -> RulesT:
    """Rules for playing a topic. Options that the teacher has `chosen` stay, or are refused."""
    practised = "".join(kind.signs for kind in equation_kinds(read_topic(topic)))
    usual = {
        "reverses_once": True,
        "brackets": rules.brackets or "(" in practised,
        "max_idle": _cap(rules.max_idle),
        "max_comparisons": COMPARISONS if "<" in practised else _cap(rules.max_comparisons),
    }
    unchosen = {option: value for option, value in usual.items() if option not in chosen}
    rules = replace(rules, topic=topic, **unchosen)
    opened = allowing(rules, topic)
    for option in ("operations", "relations"):
        lacking = [sign for sign in getattr(opened, option) if sign not in getattr(rules, option)]
        if lacking and option in chosen:
            raise Refusal("topic_needs_signs", signs=spaced("".join(lacking)))
    if "two_digits" in chosen and opened.two_digits != rules.two_digits:
        raise Refusal("topic_has_small_numbers")
    if opened.max_comparisons != rules.max_comparisons:
        raise Refusal("topic_needs_comparisons", fewest=_FEWEST_COMPARISONS)
    return opened


def allowing(rules: RulesT, topic: str) -> RulesT:
    """The least change that lets a topic's equations count."""
    signs, has_small = _needs(topic)
    cap = rules.max_comparisons
    too_few = "<" in signs and cap is not None and cap < _FEWEST_COMPARISONS
    return replace(
        rules,
        operations="".join(sign for sign in OPERATIONS if sign in signs + rules.operations),
        relations="".join(sign for sign in RELATIONS if sign in signs + rules.relations),
        two_digits=rules.two_digits and not has_small,
        needs_power=False,
        max_comparisons=COMPARISONS if too_few else cap,
    )


def _cap(cap: int | None) -> int:
    return _USUAL_CAP if cap is None else cap


@lru_cache(maxsize=TOPICS_KEPT)
def _needs(topic: str) -> tuple[str, bool]:
    """The signs that a topic uses, and whether any of its equations has no number over 9."""
    keys = [example.key for example in examples(topic, True)]
    signs = "".join(set("".join(keys)) & set(OPERATIONS + RELATIONS))
    return signs, not all(re.search(r"\d\d", key) for key in keys)
