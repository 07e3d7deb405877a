"""Today: five minutes on a class's topic for the week. Choose its class, game and questions."""

from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from itertools import islice
from random import Random
from statistics import median_high
from typing import Literal, NamedTuple

import msgspec

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.game_log import SeatLevel
from mathdice_widgets.classroom.grades import grade_of
from mathdice_widgets.classroom.levels import has_one_topic_a_table, is_next, own_topic, set_levels
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.question_sets import is_set
from mathdice_widgets.classroom.set_weeks import days_share, nearest_topic, weeks_set
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.classroom.term import term_of, weeks_topic
from mathdice_widgets.classroom.words import NAMES
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.registry import games
from mathdice_widgets.engine.seats import SetLevel
from mathdice_widgets.maths.own_questions import QuestionSet
from mathdice_widgets.maths.placing import draws
from mathdice_widgets.maths.standing import Standing, step_for, todays_questions, todays_reviews
from mathdice_widgets.maths.steps import effort
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.lists import Reviews, topic_of_questions
from mathdice_widgets.maths.topics.offers import STARTING_AGE
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.entries import OWN_STEPS, TODAY
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.goals import GoalStore, class_key
from mathdice_widgets.storage.grades import NO_CLASS, GradeStore
from mathdice_widgets.storage.levels import Overrule, OwnLevel
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.store import Store

QUESTIONS = 12
"""How many questions are chosen for a seat, which is as many as any game gets through."""
REVIEWS = 3
"""How many go between a day's share of a teacher's own set."""
_TIMED_FROM = 5


class TodaysGame(NamedTuple):
    game: str
    preset: str
    options: Mapping[str, object]


class TodaysStep(NamedTuple):
    topic: str
    why: Literal["before", "this", "after", "own"]


def own_step(level: OwnLevel, weeks_topic: str, day: date) -> str:
    """The topic that the teacher chose for a child: for this week, or else as their level."""
    chosen = level.overrule
    holds = chosen and chosen.weeks_topic == weeks_topic and day <= chosen.until
    return chosen.topic if chosen and holds else level.topic


def overrule_step(store: Store, child_id: str, topic: str, day: date, now: float) -> None:
    """Choose a child's step until Sunday or, at a weekend, until the Sunday after."""
    child = Children(store).get(child_id)
    planned = class_topic(store, child.group, day, now)
    if is_set(topic) and topic != planned:
        raise Refusal("set_is_for_the_class")
    read = read_topic("" if is_set(topic) else topic)
    if read.per_child:
        raise Refusal("week_needs_a_topic")
    soon = day + timedelta(2)
    until = soon + timedelta(6 - soon.weekday())
    chosen = Overrule(str(read), planned, until)
    set_levels(store, [child.id], {"overrule": chosen})


def todays_step(standing: Standing, weeks_topic: str, own: str = "") -> TodaysStep:
    """A child's step of the week's topic, unless they have an `own_step`."""
    if own and not is_next(own):
        return TodaysStep(own, "own")
    if is_set(weeks_topic):
        return TodaysStep(weeks_topic, "this")
    return TodaysStep(*step_for(standing, weeks_topic))


def todays_game(
    topic: str | QuestionSet, day: date, steps: Iterable[str] = (), as_one: bool = False
) -> TodaysGame:
    """The games that can play the topic, and the most of the children's `steps`, take turns.

    A set is the day's share. `as_one` is for a class that answers together, on one screen.
    """
    others = {step for step in steps if step != topic and not is_set(step)}
    able = [(game, game.today) for game in games() if game.today and _plays(game, topic)]
    played = [
        sum(bool(own_topic(game, step)) and not has_one_topic_a_table(game) for step in others)
        for game, _ in able
    ]
    able = [one for one, count in zip(able, played, strict=True) if count == max(played)]
    week, weekday = divmod((day - date.min).days, 7)
    # Count school days, so that Monday follows Friday.
    game, options = able[(5 * week + weekday) % len(able)]
    if isinstance(topic, QuestionSet):
        own = {**options(1, as_one), "own": msgspec.to_builtins(topic)}
        return TodaysGame(game.name, game.topic_preset, own)
    some = islice(draws(topic, Random(0), 0), _TIMED_FROM)
    length = options(median_high([effort(one) for one in some] or [1]), as_one)
    return TodaysGame(game.name, game.topic_preset, {**length, "topic": topic})


def _plays(game: Definition, topic: str | QuestionSet) -> bool:
    if isinstance(topic, str):
        return bool(own_topic(game, topic))
    return game.takes_own and all(map(game.deals_own, topic.questions))


def todays_mix(
    game: Definition, standing: Standing, step: str | QuestionSet, day: date, random: Random
) -> str:
    """A seat's topic: questions on its step, and those of its reviews that the game can play.

    The game itself holds a set's questions, so then it is only the reviews.
    """
    if isinstance(step, QuestionSet):
        reviews = todays_reviews(standing, nearest_topic(step), REVIEWS, random, day.toordinal())
        return Reviews().text(tuple(reviews)) if reviews else ""
    questions = todays_questions(standing, step, QUESTIONS, random, day.toordinal())
    played = [one for one in questions if own_topic(game, topic_of_questions([one]))]
    return topic_of_questions(played) if played else own_topic(game, step)


def todays_class(store: Store, now: float) -> str | None:
    """The class that was chosen today, or else the last to play, or else the last chosen."""
    classes = Children(store).classes()
    if len(classes) < 2:
        return next(iter(classes), None)
    chosen = {group: one.at for group, one in GradeStore(store).all().items() if group in classes}
    latest = next(iter(chosen), classes[0])
    if date.fromtimestamp(chosen.get(latest, 0)) == date.fromtimestamp(now):
        return latest
    return GoalStore(store).last_to_play() or latest


def choose_today(store: Store, group: str | None, grade: int | None, now: float) -> None:
    """Remember the class and the grade that the teacher chose for Today."""
    listed = todays_class(store, now) if group is None else Children(store).of_class(group)[0].group
    GradeStore(store).choose(listed or NO_CLASS, grade, now)


def class_topic(store: Store, group: str | None, day: date, now: float) -> str:
    """The week's topic or set. A set that can't be played gives way to a topic for the age."""
    age = grade_of(store, group, now) + STARTING_AGE
    topic = weeks_topic(term_of(store, group), age, day)
    return weeks_topic(None, age, day) if is_set(topic) and not weeks_set(store, topic) else topic


def to_play(store: Store, group: str | None, topic: str, day: date) -> str | QuestionSet:
    """The class's topic or, if that is a set, the day's share of it."""
    own, term = weeks_set(store, topic), term_of(store, group)
    return days_share(own, term, day) if own and term else topic


def todays_plan(
    group: str | None, topic: str | QuestionSet, day: date, steps: Iterable[str]
) -> Plan:
    """The plan for Today on devices, where each child taps their name and has their own seat."""
    game, preset, options = todays_game(topic, day, steps)
    players: list[str] | None = [] if group is None else None
    return Plan(game, players, False, (), preset, options, group, room_seed=OWN_STEPS + new_id())


def todays_table(store: Store, day: date, now: float) -> Table:
    """Resume or begin Today on one screen, and close any from earlier days.

    The class has one seat. Its reviews come from its age alone, so they show no child's level.
    """
    group, today = todays_class(store, now), f"{TODAY}{day}/"
    for row in GameStore(store).open_games():
        if row.seed.startswith(TODAY) and not row.seed.startswith(today):
            GameStore(store).close_game(row.id, now)
    topic = to_play(store, group, class_topic(store, group, day, now), day)
    game, preset, options = todays_game(topic, day, as_one=True)
    plan = Plan(game, [NAMES["everyone"]], None, (), preset, options)
    table = open_table(store, plan, seed=today + class_key(group), resume=True)
    if not (has_one_topic_a_table(table.definition) or table.history(0)):
        standing = Standing(grade_of(store, group, now) + STARTING_AGE)
        mix = todays_mix(table.definition, standing, topic, day, table.chance("today"))
        table.apply_level(0, SeatLevel(), SetLevel(0, mix))
    return table
