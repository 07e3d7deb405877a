"""Choose a child's next questions, so that about four answers in five are right."""

import time
from collections import Counter
from random import Random

from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import Topic, read_topic
from mathdice_widgets.progress.histories import histories
from mathdice_widgets.progress.learner import Learner, State
from mathdice_widgets.storage.store import Store
from mathdice_widgets.storage.tries import TryMark

AIM = 0.8
GAP = 3
"""How many other questions come before a fact is asked again."""
RESTS = (0, 0.5, 2.5, 6.5, 13.5, 29.5)
"""The days before a fact is due, by how many right answers in a row it has had."""
STAGES = ("add:20", "subtract:20", "times:2-10", "divide:2-10")
"""What `next` alone chooses among."""

_DAY = 86400
_MET = 5
_MOVE_ON = 0.8
_GENTLE, _ACQUAINTED = 0.14, 16
"""With no record the aim is this much higher, until so many of the facts have been tried."""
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
    """In the order to ask them. A game may stop early, so any start of the list is balanced too."""
    learner = histories(store, [child_id])[child_id].learner()
    return choose(learner, among, count, random, time.time())


def choose(
    learner: Learner, among: Topic, count: int, random: Random, now: float
) -> list[Question]:
    ways: dict[str, list[Question]] = {}
    narrowed = any(not kind.per_child for kind in among.kinds)
    for fact in (narrowed and among.questions) or _reached(learner):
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


def _reached(learner: Learner) -> list[Question]:
    """The stages that the child has met, and the one after any that is nearly all known."""
    facts: list[Question] = []
    ready = False
    for stage in map(read_topic, STAGES):
        states = Counter(map(learner.state_of, stage.keys))
        if ready or len(stage.keys) - states[State.UNSEEN] >= _MET:
            facts += stage.questions
        ready = states[State.KNOWN] + states[State.FLUENT] >= _MOVE_ON * len(stage.keys)
    return facts or list(read_topic(STAGES[0]).questions)


def _run(learner: Learner, key: str) -> int | None:
    """Right answers since the last miss or hint. None for a fact that was never tried."""
    marks = learner.marks.get(key, "").replace(TryMark.HELPED, TryMark.MISSED)
    return len(marks.rpartition(TryMark.MISSED)[2]) if marks else None


def _urgency(learner: Learner, key: str, ease: float, luck: float, now: float) -> tuple[int, float]:
    """Missed facts that are due, then new ones and others that are due, then those at rest."""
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
    """The most wanted fact whenever the list can afford it, and an easy one to save up for it.

    `eases` has the most wanted first, and says how far above the aim each one's chance is.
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
