"""Where a child stands in each strand, how tries move them, and what Today asks them.

Nothing here reads a record or a clock, so a child's own device can do the same. A day is a date's
ordinal. docs/reference/model.md has the rules.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from itertools import chain, cycle, groupby, islice
from operator import attrgetter
from random import Random
from typing import Literal, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.maths.placing import (
    FEWEST_QUESTIONS,
    Answer,
    draws,
    is_babyish,
    is_stuck,
    ladder,
    place,
    place_of,
)
from mathdice_widgets.maths.questions import Question, read_fact
from mathdice_widgets.maths.topics import KINDS, read_topic
from mathdice_widgets.maths.topics.curriculum import Rung, rungs_in
from mathdice_widgets.maths.topics.kinds import Strand, between

RESTS = (1, 3, 7, 14, 30)
"""The days until a review, by how many in a row have gone well."""
MOST_FACTS = 6
"""How many missed facts are kept for review. Older ones are forgotten, so that none pile up."""
REACH = 2
"""How many steps above their own a child may try the week's topic."""
T = TypeVar("T")

ON_THE_STEP = 0.6

_FEWEST, _FEWEST_FAR_ABOVE = 4, 6
"""The tries at a rung in one day that say anything about it."""
_SHOWN, _SHAKY, _TOO_HARD = 0.8, 0.55, 0.25
_PUT_RIGHT = 3
"""A missed fact leaves the reviews when it has been right on this many days."""
_LONGEST_FALL = 3
_REVIEWED = 4
"""A strand's review comes from this many rungs below the child's own."""


class Tried(NamedTuple):
    day: int
    question: Question
    right: bool
    unaided: bool = True
    """Whether it was a first try, with no hint before it."""
    finding_out: bool = False


class Basis(IntEnum):
    """What a child's rung in a strand rests on."""

    AGE = 0
    GUESS = 1
    """Their answers in other strands, or at rungs that were too hard."""
    SEEN = 2


class Footing(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A child's place in one strand. It is stored, so rungs are held as their `_code`."""

    rung: int
    """The rung to learn next, or 0 past the last."""
    basis: Basis = Basis.AGE
    reviewed: int = 0
    """The last day on which an earlier rung was tried."""
    run: int = 0
    shown: int = 0
    """A rung that has been shown on one day, which was `shown_on`."""
    shown_on: int = 0
    hard: int = 0
    """A higher rung that has proved too hard for now."""


class Missed(Struct, frozen=True, array_like=True):
    fact: str
    day: int
    """When it was last tried."""
    run: int = 0


class Standing(Struct, frozen=True, array_like=True, omit_defaults=True):
    """`Standing(age)` is a child with no tries. It travels in links: add fields only at the end."""

    age: int
    """At the start of the school year."""
    footings: tuple[Footing, ...] = ()
    """In the order of `Strand`."""
    missed: tuple[Missed, ...] = ()

    def footing(self, strand: Strand) -> Footing:
        if (index := _STRANDS[strand]) < len(self.footings):
            return self.footings[index]
        return Footing(_code(strand, ladder(strand).height_at(self.age)))

    def height(self, strand: Strand) -> int:
        """How many of the strand's rungs the child has."""
        height = _heights(strand).get(self.footing(strand).rung)
        return ladder(strand).height_at(self.age) if height is None else height

    def rung(self, strand: Strand) -> Rung:
        """The rung to teach next, or the last if the child has them all."""
        return ladder(strand).rung_at(self.height(strand))

    def is_seen(self, strand: Strand) -> bool:
        """Whether the child's own answers in this strand put them there."""
        return self.footing(strand).basis is Basis.SEEN

    def has(self, rung: Rung) -> bool:
        """Whether the child is past it. What is no step of a strand holds nobody up."""
        height = _height_of(rung)
        return height is None or not rung.strand or height < self.height(rung.strand)


_STRANDS = {strand: index for index, strand in enumerate(Strand)}


def _code(strand: Strand, height: int) -> int:
    """A number for a rung that stays the same when other rungs are added."""
    rungs = ladder(strand).rungs[height : height + 1]
    return next((1 + (one.kind.code_id or 0) + 256 * one.stage.number for one in rungs), 0)


@KINDS.cached
def _heights(strand: Strand) -> dict[int, int]:
    return {_code(strand, height): height for height in range(len(ladder(strand).years))}


def _height_of(rung: Rung) -> int | None:
    return ladder(rung.strand).heights.get(rung.topic) if rung.strand else None


def advance(standing: Standing, tries: Iterable[Tried]) -> Standing:
    """The standing after more tries, oldest first. Give all of a day's tries together."""
    for (day, finding_out), some in groupby(tries, key=attrgetter("day", "finding_out")):
        if finding_out:
            answers = [Answer(one.question, one.right) for one in some if one.unaided]
            standing = _found_out(standing, answers)
        else:
            standing = _practised(standing, day, list(some))
    return standing


def _found_out(standing: Standing, answers: Sequence[Answer]) -> Standing:
    """A strand with too few answers is only guessed at, and a guess replaces nothing better."""
    asked = Counter(found[0] for one in answers if (found := place_of(one.question)))
    if asked.total() < _FEWEST:
        return standing
    finished = len(answers) >= FEWEST_QUESTIONS or is_stuck(standing.age, answers)
    footings = []
    for strand, height in place(standing.age, answers).items():
        if asked[strand] >= _FEWEST or (finished and asked[strand]):
            footings.append(Footing(_code(strand, height), Basis.SEEN))
        elif standing.is_seen(strand):
            footings.append(standing.footing(strand))
        else:
            footings.append(Footing(_code(strand, height), Basis.GUESS))
    return replace(standing, footings=tuple(footings))


def _practised(standing: Standing, day: int, tries: Sequence[Tried]) -> Standing:
    helped = {one.question for one in tries if not one.unaided}
    if helped:
        helped.difference_update(one.question for one in tries if one.unaided)
    marks: dict[Strand, list[tuple[int, Question, bool]]] = defaultdict(list)
    for _, question, right, unaided, _ in tries:
        if found := place_of(question):
            strand, height = found
            if unaided:
                marks[strand].append((height, question, right))
            # Help with an earlier rung may be one of the steps of a harder question.
            elif question in helped and height >= standing.height(strand):
                marks[strand].append((height, question, False))
                helped.remove(question)
    footings = [*standing.footings[: len(_STRANDS)]]
    footings += map(standing.footing, islice(_STRANDS, len(footings), None))
    for strand, own in marks.items():
        index = _STRANDS[strand]
        footings[index] = _moved(strand, footings[index], standing.height(strand), day, own)
    return Standing(standing.age, tuple(footings), _still_missed(standing.missed, day, tries))


def _moved(
    strand: Strand, was: Footing, own: int, day: int, marks: list[tuple[int, Question, bool]]
) -> Footing:
    """One day's move in one strand."""
    if (earlier := [right for height, _, right in marks if height < own]) and day > was.reviewed:
        run = min(was.run + 1, len(RESTS) - 1) if sum(earlier) >= _SHOWN * len(earlier) else 0
        was = replace(was, reviewed=day, run=run)
    if len(marks) < _FEWEST or not (shares := _shares_right(strand, own, marks)):
        return was
    shown = [
        height for height, share in shares.items() if share >= _SHOWN and height >= own - REACH
    ]
    best = max(shown, default=-1)
    too_hard = [height for height, share in shares.items() if share <= _TOO_HARD and height > best]
    if too_hard and min(too_hard) <= own:
        return _back(strand, was, own, min(too_hard))
    if shaky := [height for height, share in shares.items() if share < _SHAKY and height > own]:
        was = replace(was, hard=_code(strand, min(shaky)))
    if best < (own if was.basis is Basis.SEEN else 0):
        return was
    before = _heights(strand).get(was.shown, own) if was.shown else None
    if before is None or day <= was.shown_on:
        return replace(was, shown=_code(strand, max(best, before or 0)), shown_on=day)
    height = max(own, min(best, before) + 1)
    on = Footing(_code(strand, height), Basis.SEEN, day)
    return replace(on, shown=_code(strand, best), shown_on=day) if best >= height else on


def _back(strand: Strand, was: Footing, own: int, failed: int) -> Footing:
    """A child goes back further from a rung that was only assumed."""
    steps = ladder(strand)
    if was.basis is Basis.SEEN:
        height, basis = max(min(failed, own - 1), own - _LONGEST_FALL), Basis.SEEN
    else:
        height, basis = min(steps.height_at(steps.years[failed] - 0.75), failed - 1), Basis.GUESS
    height = max(height, 0)
    hard = _code(strand, max(failed, height + 1))
    return Footing(_code(strand, height), basis if height else Basis.SEEN, was.reviewed, hard=hard)


def _shares_right(
    strand: Strand, own: int, marks: list[tuple[int, Question, bool]]
) -> dict[int, float]:
    """The share of right answers at each height that was tried often enough.

    Rungs overlap: 3 × 7 is first met in the 3s, but it also counts for a child who is on the 7s.
    """
    rungs, shares = ladder(strand).rungs, {}
    tried: dict[int, list[bool]] = defaultdict(list)
    for height, _, right in marks:
        tried[height].append(right)
    if own < len(rungs) and _is_mostly_review(strand, own):
        tried.setdefault(own, [])
    for height, rights in tried.items():
        if own <= height <= own + REACH:
            rights = [right for _, question, right in marks if _holds(strand, height, question)]
        far = height > own + REACH
        if len(rights) >= (_FEWEST_FAR_ABOVE if far else _FEWEST):
            share = sum(rights) / len(rights)
            # Knowing one times table says little about those before it.
            if not (far and rungs[height].kind.table_sign and share >= _SHOWN):
                shares[height] = share
    return shares


@KINDS.cached
def _holds(strand: Strand, height: int, question: Question) -> bool:
    return ladder(strand).rungs[height].holds(question)


@KINDS.cached
def _is_mostly_review(strand: Strand, height: int) -> bool:
    """Whether earlier rungs could ask most of this rung's questions."""
    some = list(draws(ladder(strand).rungs[height].topic, Random(0), 0))
    return 3 * sum(place_of(one) == (strand, height) for one in some) < len(some)


def _still_missed(was: Sequence[Missed], day: int, tries: Sequence[Tried]) -> tuple[Missed, ...]:
    missed = {one.fact: one for one in was}
    for _, question, right, unaided, _ in tries:
        if not (unaided and (key := _fact_key(question))):
            continue
        if not right:
            missed.pop(key, None)
            missed[key] = Missed(key, day)
        elif (old := missed.get(key)) and old.day < day:
            missed[key] = Missed(key, day, old.run + 1)
    return tuple(one for one in missed.values() if one.run < _PUT_RIGHT)[-MOST_FACTS:]


@KINDS.cached
def _fact_key(question: Question) -> str:
    return question.key if question.is_fact else ""


class ChildsStep(NamedTuple):
    topic: str
    why: Literal["before", "this", "after"]
    """Whether it comes before the week's topic, is part of it, or comes after it."""


def step_for(standing: Standing, weeks_topic: str) -> ChildsStep:
    """A child's step of the week's topic. Nobody leaves that topic on their age alone."""
    wanted: dict[Strand, list[int]] = defaultdict(list)
    rungs = rungs_in(weeks_topic)
    for rung in rungs:
        if rung.strand and (height := _height_of(rung)) is not None:
            wanted[rung.strand].append(height)
    steps = [_step_in(standing, strand, sorted(heights)) for strand, heights in wanted.items()]
    for why in ("before", "this", "after"):
        if topics := [step.topic for step in steps if step.why == why]:
            whole = why != "before" and sum(map(len, wanted.values())) < _parts_in(weeks_topic)
            if not whole:
                return ChildsStep(str(read_topic(" ".join(topics))), why)
    return ChildsStep(weeks_topic, "this")


def _parts_in(topic: str) -> int:
    return sum(len(values) for _, values in read_topic(topic).parts)


def _step_in(standing: Standing, strand: Strand, heights: list[int]) -> ChildsStep:
    steps, own, footing = ladder(strand), standing.height(strand), standing.footing(strand)
    reach = {
        Basis.AGE: len(steps.rungs),
        Basis.GUESS: max(own + REACH, steps.height_at(steps.years[own] + 1)),
        Basis.SEEN: own + REACH,
    }[footing.basis]
    if footing.hard:
        reach = max(own, min(reach, _heights(strand).get(footing.hard, reach) - 1))
    left = [height for height in heights if height >= own or footing.basis is not Basis.SEEN]
    if not left:
        topic = steps.rung_at(own).topic
        return ChildsStep(topic, "this" if steps.heights[topic] in heights else "after")
    if left[0] > reach:
        return ChildsStep(steps.rungs[own].topic, "this" if own > heights[0] else "before")
    return ChildsStep(
        steps.rungs[next((one for one in left if one >= own), left[-1])].topic, "this"
    )


def due(standing: Standing, day: int) -> tuple[list[Question], list[Strand]]:
    """The missed facts and the strands that are due for review, the longest waiting first."""
    missed = sorted(standing.missed, key=lambda one: one.day)
    facts = (read_fact(one.fact) for one in missed if day >= one.day + _rest(one.run))
    waits = {
        strand: footing.reviewed + _rest(footing.run)
        for strand in Strand
        if (footing := standing.footing(strand)).basis is Basis.SEEN and standing.height(strand)
    }
    return (
        [fact for fact in facts if fact and _is_within_reach(standing, fact)],
        sorted((strand for strand in waits if waits[strand] <= day), key=waits.__getitem__),
    )


def _rest(run: int) -> int:
    return RESTS[min(max(run, 0), len(RESTS) - 1)]


def _is_within_reach(standing: Standing, fact: Question) -> bool:
    found = place_of(fact)
    return not (is_babyish(fact, standing.age) or (found and found[1] > standing.height(found[0])))


def todays_questions(
    standing: Standing, topic: str, count: int, random: Random, day: int
) -> list[Question]:
    """Mostly questions on `topic`, which is the child's step, with reviews spread between them.

    It begins with a review, as the easier. It is empty for a topic that deals no questions.
    """
    reviews = todays_reviews(standing, topic, count - round(count * ON_THE_STEP), random, day)
    steps = _fresh([topic] * (count - len(reviews)), reviews, standing.age, random)
    return spread(reviews, steps) if steps else []


def todays_reviews(
    standing: Standing, topic: str, count: int, random: Random, day: int
) -> list[Question]:
    """What is due, and then what leads up to the topic. There may be fewer than `count`."""
    facts, strands = due(standing, day)
    missed = facts[: count // 3]
    earlier = islice(_to_review(standing, topic, strands, random), count - len(missed))
    return [*_fresh(earlier, missed, standing.age, random), *missed]


def _fresh(topics: Iterable[str], had: list[Question], age: int, random: Random) -> list[Question]:
    """A question from each topic that deals any, and if possible a new one."""
    asked, found = {one.key for one in had}, []
    for topic in topics:
        new = (one for one in draws(topic, random, age) if one.key not in asked)
        if question := next(chain(new, draws(topic, random, age)), None):
            asked.add(question.key)
            found.append(question)
    return found


def spread(reviews: Sequence[T], others: Sequence[T]) -> list[T]:
    """
    >>> "".join(spread("ab", "1234"))
    'a12b34'
    """
    turns = [
        (place / len(some), one) for some in (reviews, others) for place, one in enumerate(some)
    ]
    return [one for _, one in sorted(turns, key=lambda turn: turn[0])]


def _to_review(
    standing: Standing, topic: str, strands: list[Strand], random: Random
) -> Iterator[str]:
    """Topics for reviews: one from each strand that is due, and then what leads up to the step."""
    below = [(strand, standing.height(strand)) for strand in strands]
    leading = [
        (rung.strand, min(height, standing.height(rung.strand)))
        for rung in rungs_in(topic)
        if rung.strand and (height := _height_of(rung)) is not None
    ]
    for strand, height in chain(below, cycle([one for one in leading if one[1]] or below)):
        # The rung just below may itself be new, so it is left out where there are others.
        lowest, highest = max(height - _REVIEWED, 0), max(height - 2, 0)
        yield ladder(strand).rungs[between(random, lowest, highest)].topic
