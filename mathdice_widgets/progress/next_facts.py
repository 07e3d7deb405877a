"""Choose a child's next questions, so that about four answers in five are right."""

import time
from collections import Counter
from collections.abc import Callable, Collection
from datetime import date
from functools import partial
from itertools import chain, islice
from random import Random

from mathdice_widgets.classroom.levels import Sitting, is_next, own_topic, topic_of, who_sits_at
from mathdice_widgets.classroom.rooms.room import LiveRoom
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.classroom.today import (
    TodaysStep,
    class_topic,
    own_step,
    todays_mix,
    todays_step,
)
from mathdice_widgets.engine.abilities import TakesLevels
from mathdice_widgets.engine.seats import LevelSet, SetLevel
from mathdice_widgets.maths.placing import is_babyish, ladder
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.standing import Standing, due
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.maths.topics.curriculum import Rung
from mathdice_widgets.maths.topics.kinds import Content, Strand
from mathdice_widgets.maths.topics.lists import topic_of_questions
from mathdice_widgets.progress.ladder import ages, standings
from mathdice_widgets.progress.learner import Learner, State
from mathdice_widgets.progress.tries import histories
from mathdice_widgets.storage.children import ChildStore
from mathdice_widgets.storage.entries import OWN_STEPS
from mathdice_widgets.storage.levels import LevelStore
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import TryMark

AIM = 0.8
FACTS_A_LIST = 40
GAP = 3
"""How many other questions come before a fact is asked again."""
RESTS = (0, 0.5, 2.5, 6.5, 13.5, 29.5)
"""The days before a fact is due, by how many right answers in a row it has had."""

_DAY = 86400
_STRANDS = (Strand.ADDING, Strand.SUBTRACTING, Strand.MULTIPLYING, Strand.DIVIDING)
_LARGEST_TOTAL, _PAST_ADDING, _FEW_TABLES = 20, 7, 3
_GENTLE, _ACQUAINTED = 0.14, 16
"""For a new child the aim is higher by `_GENTLE`, falling until `_ACQUAINTED` facts are tried."""
_CORRECTED = 0.2
"""The share of a missed fact's misses that seeing its answer is taken to cure."""
_LEEWAY = 0.3
"""How far, in right answers, a list may fall behind its aim."""
_EASY = 0.06
"""How far above the aim a question must be to make up for a hard one."""
_MOST_WEIGHED = 300


def next_facts(
    store: Store, child_id: str, among: Topic, count: int, random: Random
) -> list[Question]:
    """Return a child's next questions in order. Any start of the list has the same balance."""
    learner = histories(store, [child_id])[child_id].learner()
    now = time.time()
    if all(kind.per_child for kind in among.kinds):
        among = facts_for(standings(store, [child_id], now)[child_id], date.today().toordinal())
    return choose(learner, among, count, random, now, ages(store, [child_id], now)[child_id])


def choose(
    learner: Learner, among: Topic, count: int, random: Random, now: float, age: int = 0
) -> list[Question]:
    ways: dict[str, list[Question]] = {}
    for fact in [one for one in among.questions if not is_babyish(one, age)] or among.questions:
        ways.setdefault(fact.key, []).append(fact)
    missed = {key for key in ways if _run(learner, key) == 0}
    chances = {key: learner.chance(facts[0]) for key, facts in ways.items()}
    chances |= {key: 1 - (1 - chances[key]) * (1 - _CORRECTED) for key in missed}
    strange = max(0, 1 - len(learner.marks.keys() & ways) / min(_ACQUAINTED, len(ways)))
    aim = AIM + _GENTLE * strange
    wanted = sorted(
        ways, key=lambda key: _urgency(learner, key, chances[key] - aim, random.random(), now)
    )
    easiest = sorted(wanted[_MOST_WEIGHED:], key=chances.__getitem__)[-count:]
    weighed = {key: chances[key] - aim for key in wanted[:_MOST_WEIGHED] + easiest}
    keys = _in_turn(weighed, missed, count)
    return [random.choice(ways[key]) for key in keys]


def facts_for(standing: Standing, day: int) -> Topic:
    """What `next` alone chooses among: the facts that a child has reached, and the next of them.

    A child who is well into the tables leaves adding to 20 behind, but for facts that they missed.
    """
    topics: dict[str, str] = {}
    for strand in _STRANDS:
        if strand in _STRANDS[:2] and _is_past_adding(standing, strand):
            continue
        for rung in ladder(strand).rungs:
            if rung.kind.content is Content.FACTS and rung.stage.number <= _LARGEST_TOTAL:
                if standing.has(rung) or not topics or _is_ready(standing, rung):
                    # Tables go together, but adding to 20 takes the place of adding to 10.
                    topics[rung.topic if rung.kind.table_sign else strand] = rung.topic
                if not standing.has(rung):
                    break
    missed = due(standing, day)[0]
    return read_topic(" ".join([*topics.values(), topic_of_questions(missed) if missed else ""]))


def _is_past_adding(standing: Standing, strand: Strand) -> bool:
    years = ladder(strand).years[standing.height(strand)]
    return years >= _PAST_ADDING and standing.height(Strand.MULTIPLYING) >= _FEW_TABLES


def _is_ready(standing: Standing, rung: Rung) -> bool:
    """Whether the child has the facts that it builds on. `next` deals nothing else."""
    return all(standing.has(one) for one in rung.before if one.kind.content is Content.FACTS)


def _run(learner: Learner, key: str) -> int | None:
    """Right answers since the last miss or hint. None for a fact that was never tried."""
    marks = learner.marks.get(key, "").replace(TryMark.HELPED, TryMark.MISSED)
    return len(marks.rpartition(TryMark.MISSED)[2]) if marks else None


def _urgency(learner: Learner, key: str, ease: float, luck: float, now: float) -> tuple[int, float]:
    """Sort missed facts first, then new ones and those that are due, then those not yet due."""
    near_the_aim = abs(ease) + 0.1 * luck
    if (run := _run(learner, key)) is None:
        return 1, near_the_aim
    days = (now - learner.last_tried[key]) / _DAY
    if run and days < RESTS[min(run, len(RESTS) - 1)]:
        return 3, ease + 0.1 * luck
    if run < min(len(learner.marks[key]), 3):
        return 0, bool(run) + 0.2 * luck - ease - min(days, 30) / 30
    return 2 if learner.state_of(key) is State.FLUENT else 1, near_the_aim


def _in_turn(eases: dict[str, float], missed: set[str], count: int) -> list[str]:
    """Order the facts so that the expected share of right answers stays near the aim.

    The most wanted fact comes next, unless it is too hard for that. Then an easy one does. `eases`
    has the most wanted first, and says how far above the aim each one's chance is.
    """
    keys: list[str] = []
    asked: Counter[str] = Counter()
    again: list[str] = []
    ahead, gap = 0.0, min(GAP, len(eases) - 1)
    while len(keys) < count:
        resting = keys[max(0, len(keys) - gap) :]
        free = [key for key in (*again, *eases) if key not in resting]
        key = min(free, key=lambda key: -1 if key in again else asked[key])
        if not keys or ahead + eases[key] < -_LEEWAY:
            key = max(free, key=lambda key: min(eases[key], _EASY) - _EASY * asked[key])
        if key in again:
            again.remove(key)
        elif key in missed and not asked[key]:
            again.append(key)
        keys.append(key)
        asked[key] += 1
        ahead += eases[key]
    return keys


def read_what_they_know(table: Table, seat: int, people: Collection[str]) -> None:
    """Let a seat's next steps lean on facts that all of its children know. It takes no lock."""
    learners = [history.learner() for history in histories(table.store, people).values()]

    def knows(fact: Question) -> float | None:
        return min((one.chance(fact) for one in learners if fact.key in one.marks), default=None)

    table.knows[seat] = knows


def choose_in_room(room: LiveRoom) -> None:
    for number, table in enumerate(room.tables):
        choose_next(table, partial(_sitting_now, room, number, table))


def _sitting_now(room: LiveRoom, number: int, table: Table) -> Sitting:
    room.follow()
    return who_sits_at(room, number) if table in room.tables[number : number + 1] else {}


def choose_next(table: Table, sitting: Callable[[], Sitting]) -> None:
    """Give each seat whose topic is `next` its own list of facts, since rules never see the model.

    The lists are chosen outside the write lock, so one is dropped if its seat changed meanwhile.
    """
    if not (waiting := _waiting(table)):
        return
    people = sitting()
    lists = {
        one: _list_for(table, one, list(people[one.seat]))
        for one in waiting
        if people.get(one.seat)
    }
    with table.store.transaction():
        table.follow()
        now, waiting = sitting(), _waiting(table)
        for one, topic in lists.items():
            if one in waiting and now.get(one.seat) == people[one.seat]:
                level = table.position.level_of(one.seat)
                table.apply_level(one.seat, level, SetLevel(one.seat, topic, one.pictures))


def _waiting(table: Table) -> list[LevelSet]:
    game = table.game
    if not isinstance(game, TakesLevels) or game.outcome(table.state):
        return []
    seats = (game.level_of(table.state, seat) for seat in range(len(table.seats)))
    return [one for one in seats if is_next(one.topic)]


def _list_for(table: Table, given: LevelSet, people: list[str]) -> str:
    """Return a seat's facts as a topic, or the game's own topic if it can't play them.

    A team gets one fact from each member in turn.
    """
    random, among = table.chance(f"next {given.seat}"), read_topic(given.topic)
    if table.seed.startswith(OWN_STEPS):
        return _todays_list(table, people, random)
    each = [next_facts(table.store, one, among, FACTS_A_LIST, random) for one in people]
    facts = tuple(islice(chain.from_iterable(zip(*each, strict=True)), FACTS_A_LIST))
    return own_topic(table.definition, topic_of_questions(facts))


def todays_steps(
    store: Store, child_ids: Collection[str], weeks_topic: str, now: float
) -> dict[str, TodaysStep]:
    stand, levels = standings(store, child_ids, now), LevelStore(store).of(child_ids)
    own = {one: own_step(levels[one], weeks_topic, date.fromtimestamp(now)) for one in stand}
    return {one: todays_step(stand[one], weeks_topic, own[one]) for one in stand}


def _todays_list(table: Table, people: list[str], random: Random) -> str:
    """A seat's step and reviews. Two children at one device take the step of the one behind."""
    game, topic, now = table.definition, topic_of(table.settings), table.clock()
    own, day = getattr(table.settings, "own", None), date.fromtimestamp(now)
    if own:  # A step that the teacher chose for this week names the plan's set.
        groups = (one.group for one in ChildStore(table.store).all() if one.id in people)
        topic = class_topic(table.store, next(groups, None), day, now)
    steps = todays_steps(table.store, people, topic, now)
    child = min(people, key=lambda one: ("before", "own", "this", "after").index(steps[one].why))
    standing = standings(table.store, [child], now)[child]
    step = "" if own and steps[child].why != "own" else own_topic(game, steps[child].topic)
    return todays_mix(game, standing, step or own or topic, day, random)
