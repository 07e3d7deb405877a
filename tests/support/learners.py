"""Simulated children who answer number facts, and tries written straight to a store.

Their sense of what is hard is not the model's: it goes by the size of the numbers, with a weak
table and a quirk for each fact.
"""

import math
from collections import Counter
from random import Random

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.work import work_on
from mathdice_widgets.progress.learner import QUICK_SECONDS, Learner
from mathdice_widgets.progress.next_facts import choose
from mathdice_widgets.progress.tries import Try
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.games import GameRow, GameStore, MoveRow
from mathdice_widgets.storage.people import Seat, new_id
from mathdice_widgets.storage.tries import TryMark

DAY = 86400
SLIPS = 0.04
ABILITIES = {"struggling": -0.7, "middling": 0.6, "able": 2.0, "secure": 4.5}
"""The log-odds of knowing a fact of middling size."""


class Answerer:
    def __init__(self, ability, seed):
        self.ability, self.seed, self.random = ability, seed, Random(seed)
        self.weak, self.practised = self.random.randrange(3, 10), Counter()

    def knowing(self, fact):
        a, b = sorted((fact.a if fact.sign in "+*" else fact.value, fact.b))
        if fact.sign in "+-":
            hard = 0.45 * a + 0.12 * b - 2.8
        else:
            hard = -2.5 if {a, b} & {1, 10} else 1.5 * math.log(a * b / 24) - (5 in (a, b))
        quirk = Random(f"{self.seed} {fact.key}").gauss(0, 0.7) - (self.weak in (a, b))
        return 1 / (1 + math.exp(hard - self.ability - quirk - 0.3 * self.practised[fact.key]))

    def answer(self, fact, at):
        knowing = self.knowing(fact)
        right = self.random.random() < knowing * (1 - SLIPS)
        self.practised[fact.key] += 1
        seconds = round(self.random.lognormvariate(math.log(2.5 + 12 * (1 - knowing)), 0.3), 1)
        return Try(at, "", right, fact, seconds)


def games_of(child, topic, games, count=16, *, by_chance=False, start=0):
    """Each game's tries, with a game every other day."""
    learner, among, random = Learner(), read_topic(topic), Random(child.seed)
    for game in range(games):
        now = start + 2 * game * DAY
        if by_chance:
            facts = random.choices(among.questions, k=count)
        else:
            facts = choose(learner, among, count, random, now)
        tries = [child.answer(fact, now + 20 * place) for place, fact in enumerate(facts)]
        for one in tries:
            learn(learner, one)
        yield tries


def share_right(games):
    tries = [one.right for game in games for one in game]
    return sum(tries) / len(tries)


def store_tries(store, who, tries, game="klashe", challenge=None, settings="{}"):
    """As one game, played by a `Child` or a `Person`."""
    row = GameRow(
        new_id(), game, settings, "1", tries[0].at, (Seat(who.name, id=who.id),), challenge
    )
    with store.transaction():
        GameStore(store).add_game(row)
        GameStore(store).close_game(row.id, tries[-1].at)
        for number, (at, _, right, fact, seconds, *_) in enumerate(tries):
            text = printed(f"{fact.a}{fact.sign}{fact.b}={fact.value + (not right)}")
            result = Result.RIGHT if right else Result.WRONG
            work = work_on(fact, fact.answer + (not right))
            attempt = Attempt(0, text, result, True, "3.OA.C.7", fact.key, "", seconds, work)
            move = MoveRow(number, None, who.id, 0, at, "")
            EntryStore(store).add_attempt(row.id, game, move, attempt)


def learn(learner, one):
    """Give a learner one more try, marked as the database marks it."""
    if not one.right:
        mark = TryMark.MISSED
    elif one.seconds is None:
        mark = TryMark.CHOSEN if one.chosen else TryMark.UNTIMED
    else:
        mark = TryMark.QUICK if one.seconds <= QUICK_SECONDS else TryMark.SLOW
    if one.fact:
        learner.remember(one.fact.key, learner.marks.get(one.fact.key, "") + mark, one.at)
