"""The topic picker's first cards: what some children need, and then what suits their age."""

import time
from typing import Annotated

from msgspec import Meta, field

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.grades import grade_of
from mathdice_widgets.classroom.today import todays_class
from mathdice_widgets.engine.menus import FirstCards, first_cards
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.offers import MAIN_WORK, nearest_in_age
from mathdice_widgets.progress.needs.finding import LATEST, choose_groups, find_needs
from mathdice_widgets.progress.tries import latest_tries
from mathdice_widgets.sessions.levels import MOST_AT_ONCE
from mathdice_widgets.sessions.requests import Grade, Request
from mathdice_widgets.storage.store import Store

MOST_NEEDS = 2
MOST_CHILDREN = 40
"""Reading more children's tries than a class has would keep the screen's next request waiting."""
FEWEST_IN_PUBLIC = 3
"""Without the PIN, a need is shown only if this many children share it."""


class SuggestTopics(Request, frozen=True):
    reply = FirstCards
    group: Annotated[str, Meta(max_length=200)] | None = None
    """A class. Without one, it is the class that the home screen's warm-up is for."""
    people: Annotated[list[str], Meta(max_length=MOST_AT_ONCE)] = field(default_factory=list)
    """Some children, in place of a class. They count only behind the PIN."""
    grade: Grade | None = None
    """In place of the class's own."""
    game: str | None = None
    """One card will be of a topic that this game is best for."""


def suggest(store: Store, asked: SuggestTopics, *, private: bool) -> FirstCards:
    now, everyone, people = time.time(), Children(store).all(), set(asked.people)
    if private and people:
        children = [child for child in everyone if child.id in people]
        group = children[0].group if children else None
    else:
        group = asked.group or todays_class(store, now)
        children = [child for child in everyone if child.group == group]
    grade = grade_of(store, group, now) if asked.grade is None else asked.grade
    ids = [child.id for child in children[:MOST_CHILDREN]]
    needed = _needed(store, ids, 1 if private else FEWEST_IN_PUBLIC)
    return first_cards(grade, needed, _for_the_age(grade, needed, asked.game))


def _needed(store: Store, children: list[str], fewest: int) -> list[str]:
    found = {who: find_needs(own) for who, own in latest_tries(store, children, LATEST).items()}
    groups = choose_groups(found, dict.fromkeys(children, ""))
    shared = (one.topic for one in groups if one.topic and len(one.members) >= fewest)
    return list(dict.fromkeys(str(read_topic(topic)) for topic in shared))[:MOST_NEEDS]


def _for_the_age(grade: int, needed: list[str], game: str | None) -> list[str]:
    room = len(MAIN_WORK[grade]) - len(needed)
    topics = [topic for topic in MAIN_WORK[grade] if topic not in needed][:room]
    best_for = game_called(game).best_for if game else ()
    contents = {one for topic in needed + topics for one in read_topic(topic).contents}
    if contents.isdisjoint(best_for) and (own := nearest_in_age(best_for, grade)):
        topics.insert(-2, own.topic)  # Not last, since the chosen topic's card may take that place.
    return topics[:room]
