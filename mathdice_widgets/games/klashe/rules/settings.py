"""Klashe's options and presets."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from mathdice_widgets.engine.options import configured, topic_that
from mathdice_widgets.maths.equations.notation import OPERATIONS
from mathdice_widgets.maths.own_questions import OwnQuestion, QuestionSet
from mathdice_widgets.maths.topics import Topic
from mathdice_widgets.maths.topics.kinds import Content
from mathdice_widgets.reasons import Reason, Refusal, excerpt

SEATS = range(2, 5)
_MOST_NAMED = 3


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
    own: QuestionSet | None = None
    """The teacher's own questions, which are dealt in place of a topic's."""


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


def can_deal(own: OwnQuestion) -> bool:
    """A number talk and a number to make have no one answer to lock in."""
    return own.ask in ("answer", "true_or_false")


def left_out(own: QuestionSet | None) -> Reason | None:
    if not (own and (named := _undealt(own))):
        return None
    count = sum(not can_deal(one) for one in own.questions)
    return Reason("klashe_leaves_out", {"count": count, "questions": named})


def may_leave_out(own: QuestionSet) -> Reason | None:
    """Only for a set that is longer than the shortest preset."""
    count = sum(map(can_deal, own.questions))
    is_long = count > min(one.cards for one in PRESETS.values())
    return Reason("klashe_asks_some", {"questions": count}) if is_long else None


def _undealt(own: QuestionSet) -> str:
    numbered = enumerate(own.questions, 1)
    names = [f"{number}. {excerpt(one.title)}" for number, one in numbered if not can_deal(one)]
    return "; ".join(names[:_MOST_NAMED] + ["…"] * (len(names) > _MOST_NAMED))


def configure(preset: object, options: Mapping[str, object]) -> Settings:
    settings = configured(PRESETS, preset, options, TAKES, topic=topic_that(check_topic))
    if not settings.own:
        return settings
    if options.get("topic"):
        raise Refusal("questions_or_topic")
    if not any(map(can_deal, settings.own.questions)):
        raise Refusal("klashe_deals_none")
    # A saved set is played in many ways, but a list without a name was written for this game.
    if not settings.own.name and (named := _undealt(settings.own)):
        raise Refusal("klashe_cannot_deal", questions=named)
    return replace(settings, topic="")
