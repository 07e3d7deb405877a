"""A made-up class that has played for six weeks, through the real engine and tables.

It began with a Find out and a plan, and a check was taken in the first week and again in the last.
"""

import time
from collections.abc import Iterator
from datetime import date
from random import Random
from typing import NamedTuple

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rewards.animals import ANIMALS, choose_animal
from mathdice_widgets.classroom.rewards.goals import class_goal, monday_of, start_of
from mathdice_widgets.classroom.table import Screen
from mathdice_widgets.classroom.term import change_term, propose
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales import sentence
from mathdice_widgets.maths.questions import Exact, Question
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import rung_of
from mathdice_widgets.storage.levels import LevelStore, OwnLevel
from mathdice_widgets.storage.store import Store

WEEKS = 6
AGE = 8
ADDING, FIRST_TABLES, LATER_TABLES = "add:20", "times:3,4,8", "times:6,7,9"


class Pupil(NamedTuple):
    level: OwnLevel
    seconds: float
    """For a fact that they know, in the first week."""
    slips: float = 0.05
    weak_table: int = 0
    weak_until: int = WEEKS
    counts_up: bool = False
    """Their weak table is right, but slow."""
    loses_carries: bool = False
    left_to_right: bool = False
    joins: int = 0


PUPILS = {
    "Amara": Pupil(OwnLevel(LATER_TABLES), 2.4),
    "Bruno": Pupil(OwnLevel(LATER_TABLES), 3, weak_table=7),
    "Chloé": Pupil(OwnLevel(LATER_TABLES, language="fr"), 2.8, weak_table=7, counts_up=True),
    "Dev": Pupil(OwnLevel(ADDING, more_time=True, pictures=True), 7, slips=0.55),
    "Elif": Pupil(OwnLevel(LATER_TABLES), 2.6, left_to_right=True),
    "Finn": Pupil(OwnLevel(FIRST_TABLES), 3.4, weak_table=8, weak_until=3),
    "Grace": Pupil(OwnLevel(FIRST_TABLES), 2.5),
    "Hugo": Pupil(OwnLevel(ADDING, aloud=True), 5, loses_carries=True),
    "Imani": Pupil(OwnLevel(FIRST_TABLES), 3, joins=WEEKS - 1),
    "Jonas": Pupil(OwnLevel(ADDING, pictures=True), 5.5, loses_carries=True),
    "Keiko": Pupil(OwnLevel(FIRST_TABLES), 3.2, left_to_right=True),
    "Luca": Pupil(OwnLevel(ADDING), 4),
}


_DAY = 86400
_FAMILIES = "facts:3*4,4*3,12/3,12/4"
_OWN_DEVICE = Screen(since=0, shared=False)


class _Lesson:
    """One table's game, on a clock of its own."""

    def __init__(self, store: Store, plan: Plan, week: int, at: float, random: Random) -> None:
        self.week, self.random = week, random
        self._now = self._asked_at = at
        self._table = open_table(store, plan, seed=random.random(), clock=lambda: self._now)

    def _pupil(self, seat: int) -> Pupil:
        return PUPILS[self._table.seats[seat].name]

    def slips(self, seat: int) -> bool:
        """Everybody grows a little surer."""
        return self.random.random() < self._pupil(seat).slips * (1 - self.week / 20)

    def answer(self, seat: int, fact: Question) -> Exact:
        """What a pupil says. The clock moves on by the time that they take."""
        pupil, week, random = self._pupil(seat), self.week, self.random
        seconds = pupil.seconds * (1 - week / 14) * random.lognormvariate(0, 0.25)
        weak = fact.sign == "*" and pupil.weak_table in (fact.a, fact.b) and week < pupil.weak_until
        self._now = self._asked_at + seconds * (3 if weak else 1)
        carries = fact.sign == "+" and fact.a % 10 + fact.b % 10 >= 10 and max(fact.a, fact.b) > 10
        if carries and pupil.loses_carries and random.random() < 0.7:
            return fact.answer - 10
        if self.slips(seat) or (weak and not pupil.counts_up and random.random() < 0.55):
            out = random.choice((fact.a, fact.b) if fact.sign == "*" else (1, 1, 2))
            wrong = fact.answer + random.choice((-1, 1)) * max(out, 1)
            return max(wrong, -wrong)
        return fact.answer

    def false_equations(self, seat: int) -> list[str]:
        a, b, c = self.random.sample(range(2, 8), 3)
        return [f"{a}+{b}*{c}={(a + b) * c}"] if self._pupil(seat).left_to_right else []

    def play(self) -> None:
        table, game = self._table, self._table.game
        while not game.outcome(table.state):
            for move, seat in game.children_play(table.state, self):
                turn = game.turn(table.state)
                table.play(move, seat, screen=_OWN_DEVICE if self._now > self._asked_at else None)
                if game.turn(table.state) != turn:
                    self._asked_at = self._now
            if not game.waiting_for(table.state) and (due := game.due(table.state)) is not None:
                table.skip_to(due)
                self._asked_at = self._now


class _Quiz(_Lesson):
    """Its answers aren't timed. A pupil misses what is past their level, or not yet practised."""

    def answer(self, seat: int, fact: Question) -> Exact:
        level, rung = self._pupil(seat).level.topic, rung_of(fact)
        too_hard = rung and rung.age > (AGE - 2 if level == ADDING else AGE)
        is_new = level == FIRST_TABLES and not self.week and fact.sign == "*"
        misses = too_hard or (is_new and self.random.random() < 0.55) or self.slips(seat)
        return fact.answer + 3 if misses else fact.answer


def fill_with_a_demo(store: Store) -> None:
    group, random, now = sentence("demo_class"), Random(1), time.time()
    with store.transaction():
        store.set_setting("demo", True)
        Children(store).add(group, [(name, None) for name in PUPILS])
        for child in Children(store).of_class(group):
            LevelStore(store).set(child.id, PUPILS[child.name].level, now - WEEKS * 7 * _DAY)
        for place, child in enumerate(Children(store).of_class(group)):
            choose_animal(store, child.id, place * 19 % ANIMALS, now)
        latest = max(now - 2 * _DAY, min(start_of(monday_of(now)), now - _DAY / 4))
        for week in range(WEEKS):
            began = latest - (WEEKS - 1 - week) * 7 * _DAY
            for number, plan in enumerate(_quizzes(group, week)):
                _Quiz(store, plan, week, began - 2400 + number * 1200, Random(week)).play()
            for number, plan in enumerate(_plans(group, week)):
                _Lesson(store, plan, week, began + number * 1200, random).play()
            class_goal(store, group, began)
        first_day = date.fromtimestamp(latest - (WEEKS - 1) * 7 * _DAY)
        change_term(store, group, lambda _: propose(AGE, [], first_day))


def _quizzes(group: str, week: int) -> Iterator[Plan]:
    present = [name for name, pupil in PUPILS.items() if not pupil.joins]
    if week == 0:
        yield Plan("quiz", present, None, (), "find_out", {"age": AGE}, group, one_topic=True)
    if week in (0, WEEKS - 1):
        names = [name for name in present if PUPILS[name].level.topic != ADDING]
        options = {"topic": FIRST_TABLES, "questions": 25}
        yield Plan("quiz", names, None, (), "check", options, group, one_topic=True)


def _plans(group: str, week: int) -> Iterator[Plan]:
    """Each level mostly plays its own topic."""
    for level in dict.fromkeys(pupil.level.topic for pupil in PUPILS.values()):
        names = [
            name
            for name, pupil in PUPILS.items()
            if pupil.level.topic == level and pupil.joins <= week
        ]
        topics = [level]
        if level == ADDING:
            topics = [level, "pairs:10"] if week < 2 else [level] if week < 5 else ["carry:100"]
        elif week >= 4:
            topics.append("order")
        if level == FIRST_TABLES and week == WEEKS - 1:
            topics.append(_FAMILIES)
        for topic in topics:
            [content] = set(read_topic(topic).contents)
            players = [name for name in names if topic != _FAMILIES or not PUPILS[name].joins]
            for game in games():
                if game.demo and content in game.best_for:
                    preset, options = game.demo
                    options = {**options, "topic": topic}
                    yield Plan(game.name, players, None, (), preset, options, group, one_topic=True)
