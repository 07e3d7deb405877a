"""Klashe's options and presets."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from mathdice_widgets.engine.options import configured, topic_that
from mathdice_widgets.maths.equations.notation import OPERATIONS
from mathdice_widgets.maths.topics import Topic
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.reasons import Refusal

SEATS = range(2, 5)


class Settings(Struct, frozen=True, kw_only=True):
    """The defaults are the rulebook's game."""

    cards: Annotated[int, Meta(ge=1, le=40)] = 40
    operations: str = OPERATIONS
    sides: Literal[6, 10, 12] = 12
    even_division: bool = False
    miss_forfeits: bool = False
    divide_earns_20: bool = False
    flat_scoring: bool = False
    topic: str = ""
    missing_factor: bool = False
    lowest_terms: bool = False
    whiteboards: bool = False
    """Two halves of a class play. A wrong answer costs no points, so that nobody hides one."""


PRESETS = {
    "rulebook": Settings(),
    "grade1": Settings(cards=10, operations="+-", sides=6, flat_scoring=True),
    "grade2": Settings(cards=20, operations="+-", sides=10),
    "grade3": Settings(cards=20, sides=10, even_division=True),
    "grade4": Settings(cards=20),
    "grade5": Settings(cards=20, operations="*/"),
    "grade6": Settings(cards=20, topic="fractions signed:< tenths"),
    "grade7": Settings(cards=20, topic="signed:+-*"),
}

TAKES = {"cards": "a whole number from 1 to 40", "sides": "12, 10 or 6"}


def check_topic(topic: Topic) -> None:
    for kind in topic.kinds:
        if kind.content is Content.EQUATIONS:
            raise Refusal("klashe_needs_facts", kind=kind.name)


def configure(preset: object, options: Mapping[str, object]) -> Settings:
    return configured(PRESETS, preset, options, TAKES, topic=topic_that(check_topic))
