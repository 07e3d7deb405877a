"""Work out what a child has learned and should practise, for the page that goes to their family."""

from collections.abc import Iterable
from typing import NamedTuple

from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics import LIMITS, read_topic
from mathdice_widgets.progress.histories import History
from mathdice_widgets.progress.learner import Learner, State, weigh
from mathdice_widgets.progress.relatives import kin

FEW_FACTS = 10


class FactProgress(NamedTuple):
    """A child's progress with number facts.

    In each list, the facts most worth mentioning are first.
    """

    learner: Learner
    known: list[Question]
    overcome: list[Question]
    """Mostly missed at some time in the period, and known now."""
    quicker: list[Question]
    """Slow at some time in the period, and fluent now."""
    tables: list[int]
    """The times tables that are known from end to end."""
    tricky: list[Question]
    slow: list[Question]
    ahead: list[Question]
    """The easiest that are not yet known, of the kinds that the child has met."""

    @property
    def is_early(self) -> bool:
        return len(self.learner.marks) < FEW_FACTS


def fact_progress(history: History, since: float) -> FactProgress:
    learner = history.learner()
    facts = _hardest_first(learner.marks)
    states = {fact: learner.state(fact) for fact in facts}
    known = [fact for fact in facts if states[fact] in (State.KNOWN, State.FLUENT)]
    before = {fact: set(map(weigh, history.stages(fact.key, since))) for fact in known}
    overcome = [fact for fact in known if any(2 * one.misses > one.tries for one in before[fact])]
    fluent = [fact for fact in known if states[fact] is State.FLUENT and fact not in overcome]
    keys = {fact.key for fact in known}
    missed = (
        fact
        for fact in facts
        if states[fact] is State.LEARNING and weigh(learner.marks[fact.key]).misses
    )
    return FactProgress(
        learner=learner,
        known=known,
        overcome=overcome,
        quicker=[fact for fact in fluent if any(one.slow for one in before[fact])],
        tables=[table for table in range(2, 13) if read_topic(f"times:{table}").keys <= keys],
        tricky=sorted(missed, key=learner.chance),
        slow=[fact for fact in known if learner.works_out(fact.key)],
        ahead=_ahead(known, keys),
    )


def _hardest_first(keys: Iterable[str]) -> list[Question]:
    found = filter(None, map(kin, keys))
    return [one.fact for one in sorted(found, key=lambda one: (-one.usual_misses, one.fact))]


def _ahead(known: list[Question], keys: set[str]) -> list[Question]:
    """Suggest unknown facts to try next, starting with those just harder than the middle one of the
    known facts. A child who knows 7 × 8 is then not offered 1 × 1 first.
    """
    if not known:
        return []
    middle = known[len(known) // 2]
    topics = {"+": "add:20", "-": "subtract:20", "*": "times:2-10", "/": "divide:2-10"}
    if middle.gap and middle.value in LIMITS["pairs"]:
        topics["+"] = f"pairs:{middle.value}"
    ranked = _hardest_first(read_topic(topics[middle.sign]).keys - keys | {middle.key})
    place = ranked.index(middle)
    return ranked[:place][::-1] + ranked[place + 1 :]
