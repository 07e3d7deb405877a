"""Adjust a game's options so that a topic can be played. Nothing here needs SymPy."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import TypeVar

from msgspec.structs import replace

from mathdice_widgets.games.equation_dice.rules.topic_equations import TOPICS_KEPT, examples
from mathdice_widgets.maths.equations.notation import OPERATIONS, RELATIONS, printed
from mathdice_widgets.maths.equations.rules import Rules
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.maths.topics.equations import equation_kinds
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.reasons import Refusal

RulesT = TypeVar("RulesT", bound=Rules)

COMPARISONS = 10
"""How many comparisons count in a round, when comparing is the topic."""
_FEWEST_COMPARISONS = 5
_USUAL_CAP = 2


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
            signs = " ".join(printed("".join(lacking)).split())
            raise Refusal("topic_needs_signs", signs=signs)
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
