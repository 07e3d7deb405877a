"""A made-up class that has played for six weeks, through the real engine and tables."""

import time
from collections.abc import Iterator
from random import Random

from mathdice_widgets.classroom import demo_pupils
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.demo_pupils import ADDING, FIRST_TABLES, PUPILS, WEEKS, Pupil
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rewards.animals import ANIMALS, choose_animal
from mathdice_widgets.classroom.rewards.goals import class_goal, monday_of, start_of
from mathdice_widgets.classroom.table import Screen
from mathdice_widgets.engine.registry import games
from mathdice_widgets.locales import sentence
from mathdice_widgets.maths.questions import Exact, Question
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.store import Store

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
        return demo_pupils.slips(self._pupil(seat), self.week, self.random)

    def answer(self, seat: int, fact: Question) -> Exact:
        given, seconds = demo_pupils.answer(self._pupil(seat), fact, self.week, self.random)
        self._now = self._asked_at + seconds
        return given

    def false_equations(self, seat: int) -> list[str]:
        return demo_pupils.false_equations(self._pupil(seat), self.random)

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
            for number, plan in enumerate(_plans(group, week)):
                _Lesson(store, plan, week, began + number * 1200, random).play()
            class_goal(store, group, began)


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
