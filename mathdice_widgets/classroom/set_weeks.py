"""A teacher's own set as a week of the plan: each day's share of it, and the maths in it."""

from collections import Counter
from contextlib import suppress
from datetime import date
from random import Random

from mathdice_widgets.classroom.question_sets import is_set, question_set
from mathdice_widgets.classroom.term import Term
from mathdice_widgets.maths.own_questions import QuestionSet, for_one, like
from mathdice_widgets.maths.topics.curriculum import topic_of
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.store import Store

A_DAY = 7
"""How many of a set's questions Today asks."""
_SCHOOL_DAYS, _WEEKEND = 5, 2


def for_today(store: Store, topic: str) -> QuestionSet:
    """Those of a saved set's questions that a child can answer alone."""
    own = question_set(store, topic)
    if not (questions := for_one(own.questions)):
        raise Refusal("set_needs_the_class", name=own.name)
    return QuestionSet(own.name, questions)


def weeks_set(store: Store, topic: str) -> QuestionSet | None:
    """None for one of our topics, and for a set that Today can no longer play."""
    if is_set(topic):
        with suppress(Refusal):
            return for_today(store, topic)
    return None


def days_share(own: QuestionSet, term: Term, day: date) -> QuestionSet:
    """Each day goes on from the day before, and a later week of the same set from the last.

    A short set is filled up with others like its own.
    """
    weeks = term.weeks[: max(term.week_of(day), 0)].count(term.topic_on(day) or "")
    start, size = (weeks * _SCHOOL_DAYS + day.weekday()) * A_DAY, len(own.questions)
    asked = [own.questions[(start + place) % size] for place in range(min(A_DAY, size))]
    models, random = [one for one in asked if one.calculation], Random(day.toordinal())
    for model in (models * A_DAY)[: A_DAY - len(asked)]:
        if (other := like(model, random, asked)) and other not in asked:
            asked.append(other)
    return QuestionSet(own.name, tuple(asked))


def as_far_as_planned(own: QuestionSet, term: Term, topic: str) -> QuestionSet:
    """Without the questions that the set's weeks never reach."""
    days = term.weeks.count(topic) * _SCHOOL_DAYS + _WEEKEND
    return QuestionSet(own.name, own.questions[: days * A_DAY])


def nearest_topic(own: QuestionSet) -> str:
    """The one of our topics that holds the most of its calculations, or ""."""
    topics = (topic_of(question) for one in own.questions if (question := one.question))
    return next((topic for topic, _ in Counter(filter(None, topics)).most_common(1)), "")
