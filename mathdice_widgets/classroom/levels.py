"""A child's own topic and supports, and what they come to where children share a seat or screen."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from mathdice_widgets.engine.abilities import TakesLevels
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.maths.topics import LIMITS, Topic, read_topic
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.levels import OwnLevel


def own_topic(definition: Definition, topic: str) -> str:
    """The topic, or "" if this game can't play it."""
    if topic and definition.check_topic:
        with suppress(Refusal):
            definition.check_topic(read_topic(topic))
            return topic
    return ""


def topic_of(settings: object) -> str:
    return str(getattr(settings, "topic", ""))


def seat_topic(definition: Definition, settings: object, levels: Iterable[OwnLevel]) -> str:
    """A team plays all of its members' topics. One who has none brings the game's."""
    games = topic_of(settings)
    topics = sorted({own_topic(definition, level.topic) or games for level in levels} - {""})
    if len(topics) > 1:
        return own_topic(definition, _mixed(topics)) or games
    return topics[0] if topics else games


def _mixed(topics: Sequence[str]) -> str:
    """Where they differ in how far they go, the least."""
    numbers: dict[str, set[int]] = {}
    for topic in map(read_topic, topics):
        for kind, own in topic.parts:
            numbers.setdefault(kind, set()).update(own)
    parts = [(kind, sorted(own)[: 1 if kind in LIMITS else None]) for kind, own in numbers.items()]
    listed = dict.fromkeys(fact for topic in topics for fact in read_topic(topic).listed)
    try:
        return str(read_topic(str(Topic(tuple((k, tuple(n)) for k, n in parts), tuple(listed)))))
    except Refusal:  # It is too long, or has parts that don't go together.
        return ""


def has_one_topic_a_table(definition: Definition) -> bool:
    return isinstance(definition.rules, TakesLevels) and not definition.rules.topic_per_seat


def table_settings(definition: Definition, settings: Any, levels: Iterable[OwnLevel]) -> Any:
    """Where a table has one topic, it is the one that all who sit there share, if they do."""
    game, topics = definition.rules, {own_topic(definition, level.topic) for level in levels}
    if not isinstance(game, TakesLevels) or game.topic_per_seat or len(topics) != 1 or "" in topics:
        return settings
    return game.on_topic(settings, topics.pop())


def at_one_screen(levels: Sequence[OwnLevel]) -> OwnLevel:
    """It reads aloud if anyone needs that, and changes language only if that suits them all."""
    languages = {level.language for level in levels}
    language = languages.pop() if len(languages) == 1 else ""
    return OwnLevel(aloud=any(level.aloud for level in levels), language=language)
