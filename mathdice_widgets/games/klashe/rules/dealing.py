"""Choose each seat's question from its topic.

A seat draws from a bag: it meets every fact before any comes round again. What is left in the bag
is worked out from the cards played, so the log needs only the deals. A stage that is too large to
list puts a few new questions into the bag for each deal.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import pick
from mathdice_widgets.games.klashe.rules import cards
from mathdice_widgets.games.klashe.rules.moves import Deal
from mathdice_widgets.games.klashe.rules.settings import can_deal
from mathdice_widgets.games.klashe.rules.state import OWN, Place, State
from mathdice_widgets.maths import steps
from mathdice_widgets.maths.own_questions import like
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import is_basic
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.lists import is_reviews

T = TypeVar("T")

BACK_AFTER = 3
"""A missed fact is asked again this many cards later."""
_LOOKED_AT = 20
"""How many of a topic's questions to try, to find one with the same first strategy."""
_SAMPLES = 8
"""How many questions to make up, so that one is likely to be new to the table."""


def deal(state: State, random: Random) -> tuple[Deal, ...]:
    """Deal the next card's questions. Fixed ones go first, and the rest try to match their sign."""
    seats = range(len(state.seats))
    settled = {seat: _own_dice(state, random) for seat in seats if not state.topic_of(seat)}
    for seat in settled:
        settled[seat] = _due_back(state, seat, set(), random) or settled[seat]
    for choose in (
        partial(_due_back, random=random),
        partial(_from_the_set, random=random),
        _from_the_list,
    ):
        for seat in seats:
            taken = {one.key for one in settled.values()}
            if seat not in settled and (one := choose(state, seat, taken)):
                settled[seat] = one
    deals = dict(sorted(settled.items()))
    for seat in seats:
        if seat not in deals:
            deals[seat] = _from_the_bag(state, seat, list(deals.values()), random)
    return tuple(deals[seat] for seat in seats)


def _played(state: State, seat: int) -> list[tuple[int, Deal, Place]]:
    """The (card number, deal, place) of each question a seat has answered on its present topic."""
    topic = state.topic_of(seat)
    places = ((throw.number, throw.places[seat]) for throw in state.throws)
    return [
        (at, one.deal, one)
        for at, one in places
        if one.deal and one.was_asked and one.topic == topic
    ]


def _own_dice(state: State, random: Random) -> Deal:
    card = state.deck[state.number]
    return Deal(cards.asked(card.operation, cards.roll(state.settings, card, random)))


def _due_back(state: State, seat: int, taken: set[str], random: Random) -> Deal | None:
    """Each miss comes back once, so that a child who is struggling still meets new facts.

    After the steps a similar question comes instead, even to a seat that has no topic.
    """
    played, on_a_topic = _played(state, seat), state.topic_of(seat)
    missed = [
        (at, one, place.taught)
        for at, one, place in played
        if (place.taught or (place.misses and on_a_topic)) and not one.again
    ]
    repeats = sum(one.again for _, one, _ in played)
    for at, one, taught in missed[repeats : repeats + 1]:
        if state.number + 1 < at + BACK_AFTER:
            break
        if taught and state.topic_of(seat) == OWN:
            if one.own and (other := like(one.own, random)):
                return Deal(other.question, one.key, again=True, own=other)
        elif taught and one.question:
            question = _similar(state, seat, one.question, taken, random)
            return Deal(question, question.key if on_a_topic else "", again=True)
        if one.key not in taken:
            return replace(one, again=True)
    return None


def _similar(
    state: State, seat: int, question: Question, taken: set[str], random: Random
) -> Question:
    topic = read_topic(state.topic_of(seat))
    among = [one for one in steps.neighbours(question) if topic.holds(one)]
    if topic and not (among and is_basic(question)):
        listed = [pick(random, topic.questions) for _ in range(_LOOKED_AT) if topic.questions]
        strand, found = topic.strand(question), topic.sample(random, _LOOKED_AT) + listed
        among = [one for one in found if topic.strand(one) == strand] + among
    return steps.similar(question, [one for one in among if one.key not in taken])


def _from_the_set(state: State, seat: int, taken: set[str], random: Random) -> Deal | None:
    """The bag holds the teacher's own questions and, in Today, the child's reviews."""
    if not (own := state.settings.own) or state.topic_of(seat) != OWN:
        return None
    level = state.levels[seat].topic
    reviews = read_topic(level).listed if is_reviews(level) else ()
    bag = {one.key: Deal(one, one.key) for one in reviews}
    listed = {f"{OWN} {at}": at for at, one in enumerate(own.questions) if can_deal(one)}
    mine = Counter(one.key for _, one, _ in _played(state, seat) if not one.again)
    seen = Counter(one.deal.key for throw in state.throws for one in throw.places if one.deal)
    left = _fewest([*bag, *listed], mine.__getitem__)
    key = pick(random, _fewest(_fewest(left, taken.__contains__), seen.__getitem__))
    if key in bag:
        return bag[key]
    chosen = replace(own.questions[listed[key]], picture=None)
    return Deal(chosen.question, key, own=chosen, listed=listed[key])


def _from_the_list(state: State, seat: int, taken: set[str]) -> Deal | None:
    """Take the next listed question that no other seat has. Any that is passed over waits."""
    topic = read_topic(state.topic_of(seat))
    listed, only_a_list = list(topic.listed), all(kind.is_list for kind in topic.kinds)
    if len(listed) < len(state.deck):  # Everybody gets through it, so they can start far apart.
        sharing = [
            one for one in range(len(state.seats)) if state.topic_of(one) == state.topic_of(seat)
        ]
        start = sharing.index(seat) * len(listed) // len(sharing)
        listed = listed[start:] + listed[:start]
    asked = [one.question for _, one, _ in _played(state, seat) if one.question and not one.again]
    waiting = listed * (len(asked) // len(listed) + 2) if only_a_list else listed
    for met in asked:
        if met in waiting:
            waiting.remove(met)
    free = [fact for fact in waiting if fact.key not in taken] or waiting * only_a_list
    return Deal(free[0], free[0].key) if free else None


def _from_the_bag(state: State, seat: int, beside: list[Deal], random: Random) -> Deal:
    topic = read_topic(state.topic_of(seat))
    bag = {one.key: [one] for one in topic.sample(random, _SAMPLES)}
    bag.update(_bag(state.topic_of(seat), state.settings.missing_factor))
    mine = [one for _, one, _ in _played(state, seat) if not one.again]
    times_met = Counter(one.key for one in mine)
    left = _fewest(bag, lambda key: times_met.get(key, 0))

    # The signs take turns, so that a small part of a topic isn't lost among a large one.
    strands = list(dict.fromkeys(topic.strand(bag[key][0]) for key in left))
    theirs = (topic.strand(one.question) for one in beside if one.question)
    shared = [one for one in theirs if one in strands]
    turns = Counter(topic.strand(one.question) for one in mine if one.question)
    strand = shared[0] if shared else pick(random, _fewest(strands, turns.__getitem__))

    # A neighbour's question could be copied, and one that the table has had teaches less.
    earlier = [place.deal for throw in state.throws for place in throw.places if place.deal]
    keys, ways = Counter(one.key for one in earlier), Counter(one.question for one in earlier)
    keys.update({one.key: len(earlier) + 1 for one in beside})
    left = [key for key in left if topic.strand(bag[key][0]) == strand]
    key = pick(random, _fewest(left, lambda key: keys.get(key, 0)))
    return Deal(pick(random, _fewest(bag[key], ways.__getitem__)), key)


def _fewest(items: Iterable[T], count: Callable[[T], int]) -> list[T]:
    counts = {item: count(item) for item in items}
    least = min(counts.values())
    return [item for item, times in counts.items() if times == least]


@lru_cache(maxsize=64)
def _bag(text: str, missing_factor: bool) -> Mapping[str, list[Question]]:
    """Each fact's key, and the ways to ask it, such as 4 × 8 and 8 × 4."""
    topic = read_topic(text)
    tables = set() if topic.tables("/") else set(topic.tables("*")) - {0}
    bag: dict[str, list[Question]] = {}
    for question in topic.questions:
        ways = bag.setdefault(question.key, [])
        with_a_gap = missing_factor and question.is_fact
        if with_a_gap and question.sign == "/":
            ways.append(Question(question.b, "*", question.c, gap=True))
            continue
        ways.append(question)
        if with_a_gap and question.sign == "*" and question.a in tables:
            ways.append(question._replace(gap=True))
    return bag
