"""Today's five minutes, the home screen's daily warm-up: choose its class and open its game."""

from collections.abc import Iterable, Mapping
from datetime import date
from random import Random
from typing import Literal, NamedTuple

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.grades import grade_of
from mathdice_widgets.classroom.levels import is_next, own_topic
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.seating import same_name
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.classroom.words import NAMES
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.protocol import MOST_PLAYERS
from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.standing import Standing, step_for, todays_questions
from mathdice_widgets.maths.topics.lists import topic_of_questions
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.entries import TODAY
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.goals import GoalStore, class_key
from mathdice_widgets.storage.grades import NO_CLASS, GradeStore
from mathdice_widgets.storage.store import Store

QUESTIONS = 12
"""How many questions are chosen for a seat, which is as many as any game gets through."""


class TodaysGame(NamedTuple):
    game: str
    preset: str
    options: Mapping[str, object]


class TodaysStep(NamedTuple):
    topic: str
    why: Literal["before", "this", "after", "own"]


def todays_step(standing: Standing, weeks_topic: str, own: str = "") -> TodaysStep:
    """A child's step of the week's topic. The topic of their own level overrules it."""
    if own and not is_next(own):
        return TodaysStep(own, "own")
    return TodaysStep(*step_for(standing, weeks_topic))


def todays_game(topic: str, day: date, steps: Iterable[str] = ()) -> TodaysGame:
    """The games that can play the topic, and the most of the children's `steps`, take turns."""
    able, steps = [game for game in games() if game.best_for and own_topic(game, topic)], set(steps)
    played = [sum(bool(own_topic(game, step)) for step in steps) for game in able]
    able = [game for game, count in zip(able, played, strict=True) if count == max(played)]
    game = able[day.toordinal() % len(able)]
    return TodaysGame(game.name, game.topic_preset, {**game.short_game, "topic": topic})


def todays_mix(game: Definition, standing: Standing, step: str, day: date, random: Random) -> str:
    """A seat's topic: questions on its step, and those of its reviews that the game can play."""
    questions = todays_questions(standing, step, QUESTIONS, random, day.toordinal())
    played = [one for one in questions if own_topic(game, topic_of_questions([one]))]
    return topic_of_questions(played) if played else own_topic(game, step)


def daily_game() -> Definition | None:
    return next((game for game in games() if game.daily), None)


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
    """Remember the class and the grade that the teacher chose for the warm-up."""
    listed = todays_class(store, now) if group is None else Children(store).of_class(group)[0].group
    GradeStore(store).choose(listed or NO_CLASS, grade, now)


def todays_plan(store: Store, day: date, now: float) -> Plan:
    """The plan for playing today's game on devices, where each child taps their name."""
    game, group = daily_game(), todays_class(store, now)
    if game is None or game.daily is None:
        raise Refusal("no_such_game")
    preset, options = game.daily(grade_of(store, group, now), day.isoformat())
    return Plan(game.name, [] if group is None else None, None, (), preset, options, group)


def todays_table(store: Store, day: date, now: float) -> Table:
    """Resume or begin today's game on one screen, and close any from earlier days.

    The first seat is for what the class works out together. Each child then has a seat.
    """
    plan, today = todays_plan(store, day, now), f"{TODAY}{day}/"
    group = todays_class(store, now)
    for row in GameStore(store).open_games():
        if row.seed.startswith(TODAY) and not row.seed.startswith(today):
            GameStore(store).close_game(row.id, now)
    names = [child.label for child in Children(store).of_class(group)] if group else []
    names, everyone = names if len(names) < MOST_PLAYERS else [], NAMES["everyone"]
    players = [everyone] * (same_name(everyone) not in map(same_name, names)) + names
    seed = today + class_key(group)
    return open_table(store, plan._replace(players=players), seed=seed, resume=True)
