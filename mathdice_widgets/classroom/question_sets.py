"""A teacher's saved sets of questions. Where a topic is asked for, a set is `set:` and its id.

Plans and set-ups store that text, so they follow a set's changes. A game is given the questions
themselves, so no change alters a game that has begun.
"""

import re
from collections.abc import Collection, Mapping
from itertools import count
from typing import NamedTuple

import msgspec
from msgspec import Struct

from mathdice_widgets.classroom.seating import LONGEST_NAME, read_name, same_name
from mathdice_widgets.locales import sentence
from mathdice_widgets.maths.own_lines import read_line
from mathdice_widgets.maths.own_questions import OwnQuestion, QuestionSet
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.reasons import Refusal, excerpt
from mathdice_widgets.storage.people import new_id
from mathdice_widgets.storage.question_sets import SetRow, SetStore
from mathdice_widgets.storage.store import Store

VERSION = 1
MOST_SETS = 300
_MARK = "set:"
_NOT_IN_A_NAME = re.compile(r"[\n|\t.?]")


class _Stored(Struct, forbid_unknown_fields=True):
    version: int
    questions: tuple[OwnQuestion, ...]


class SavedSet(NamedTuple):
    topic: str
    name: str
    size: int


def is_set(topic: object) -> bool:
    return isinstance(topic, str) and topic.startswith(_MARK)


def saved_sets(store: Store) -> list[SavedSet]:
    """In the order of first saving. A restore can bring a namesake, which is given a number."""
    found, taken = [], set[str]()
    for topic, name, size in SetStore(store).listed():
        found.append(SavedSet(topic, _free_name(name, taken), size))
        taken.add(same_name(found[-1].name))
    return found


def _free_name(name: str, taken: Collection[str]) -> str:
    endings = ("" if number == 1 else f" ({number})" for number in count(1))
    names = (name[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(one for one in names if same_name(one) not in taken)


def question_set(store: Store, topic: str) -> QuestionSet:
    """A set as it is today. One that was deleted is found while a plan or a set-up has it."""
    row = SetStore(store).get(topic)
    if row is None or not row.size:
        raise Refusal("no_such_set")
    try:
        stored = msgspec.json.decode(row.questions, type=_Stored)
    except msgspec.DecodeError:
        raise Refusal("newer_set") from None
    if stored.version > VERSION:
        raise Refusal("newer_set")
    name = next((one.name for one in saved_sets(store) if one.topic == topic), row.name)
    return QuestionSet(name, stored.questions)


def title_of(store: Store, topic: str) -> str:
    """A set's name, or any other topic's title."""
    if not is_set(topic):
        return topic_title(topic)
    row = SetStore(store).get(topic)
    names = (one.name for one in saved_sets(store) if one.topic == topic)
    return next(names, row.name if row else "") or sentence("deleted_set")


def with_set(store: Store, options: Mapping[str, object]) -> Mapping[str, object]:
    """A game's options, with a saved set as `own` if its `topic` or its `questions` names one."""
    if is_set(topic := options.get("topic")):
        return with_own(options, question_set(store, str(topic)))
    name = options.get("questions")
    if isinstance(name, str) and (called(store, name) or _is_only_a_name(name)):
        return with_own(options, set_called(store, name), "questions")
    return options


def _is_only_a_name(text: str) -> bool:
    """Whether it can be neither a question nor a file's name, as Week 4 can't."""
    if not text or _NOT_IN_A_NAME.search(text):
        return False
    try:
        read_line([text])
    except Refusal as refusal:
        return refusal.reason.code == "line_needs_an_answer" or not re.search(r"\d", text)
    return False


def with_own(
    options: Mapping[str, object], own: QuestionSet, in_place_of: str = "topic"
) -> dict[str, object]:
    return {**{name: one for name, one in options.items() if name != in_place_of}, "own": own}


def called(store: Store, name: str) -> SavedSet | None:
    return next((one for one in saved_sets(store) if same_name(one.name) == same_name(name)), None)


def set_called(store: Store, name: str) -> QuestionSet:
    if found := called(store, name):
        return question_set(store, found.topic)
    known = ", ".join(one.name for one in saved_sets(store))
    raise Refusal("unknown_set" if known else "no_sets", name=excerpt(name), known=known)


def name_of(own: QuestionSet) -> str:
    if isinstance(own.name, str) and not same_name(own.name):
        raise Refusal("set_needs_name")
    return read_name(own.name)


def save_set(store: Store, own: QuestionSet, topic: str | None = None) -> str:
    """Save a new set, or change the one at `topic`, and return its topic.

    Saving the same again changes nothing. A name that other questions have is refused.
    """
    name, questions, sets = name_of(own), _encoded(own), SetStore(store)
    with store.transaction():
        if (namesake := called(store, name)) and namesake.topic != topic:
            if topic is None and namesake.topic in sets.holding(questions):
                return namesake.topic
            raise Refusal("set_name_taken", name=namesake.name)
        old = sets.get(topic) if topic else None
        if (old is None or old.deleted) and len(sets.listed()) >= MOST_SETS:
            raise Refusal("too_many_sets", limit=MOST_SETS)
        old = old or SetRow(_MARK + new_id(), 0, False, "", 0, "")
        new = SetRow(old.topic, old.changes, False, name, len(own.questions), questions)
        if new != old:
            sets.put(new._replace(changes=old.changes + 1))
        sets.sweep()
    return new.topic


def replace_set(store: Store, own: QuestionSet) -> str:
    """Save a set in place of any that has its name."""
    with store.transaction():
        old = called(store, name_of(own))
        return save_set(store, own, old.topic if old else None)


def same_questions(store: Store, own: QuestionSet) -> str | None:
    """The topic of a saved set that has just these questions, whatever its name."""
    return next(iter(SetStore(store).holding(_encoded(own))), None)


def take_in_set(store: Store, own: QuestionSet) -> str:
    """Keep a colleague's set, unless it is here already. It never replaces a namesake."""
    with store.transaction():
        name = _free_name(own.name, {same_name(one.name) for one in saved_sets(store)})
        return same_questions(store, own) or save_set(store, QuestionSet(name, own.questions))


def _encoded(own: QuestionSet) -> str:
    return msgspec.json.encode(_Stored(VERSION, own.questions)).decode()
