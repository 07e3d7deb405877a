"""The data for choosing what to play: each game's menu of options, and the topic picker."""

from msgspec.structs import asdict

from mathdice_widgets.classroom.homework.codes import check_homework_topic
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.menus import Menu, topic_card
from mathdice_widgets.engine.registry import games
from mathdice_widgets.maths.topics import Topic, read_topic, topic_title
from mathdice_widgets.maths.topics.offers import TopicOffer
from mathdice_widgets.maths.topics.search import search
from mathdice_widgets.reasons import Reason, Refusal
from mathdice_widgets.sessions.requests import FoundTopics, TopicReading


class GameMenu(Menu):
    game: str
    title: str
    blurb: str
    topic_preset: str
    topic_decides: tuple[str, ...]


def game_menu(game: Definition, menu: Menu) -> GameMenu:
    return GameMenu(
        **asdict(menu),
        game=game.name,
        title=game.title,
        blurb=game.words["blurb"],
        topic_preset=game.topic_preset,
        topic_decides=game.topic_decides,
    )


def topic_reading(text: str, homework: bool) -> TopicReading:
    """Parse a topic, and return its title and the reason why any game can't play it."""
    topic = read_topic(text)
    why_not = {game.name: why for game in games() if (why := _why_not(game, topic, homework))}
    maths = Topic(tuple(part for part in topic.parts if not part[0].per_child))
    card = topic_card(TopicOffer.of(str(maths))) if maths else None
    return TopicReading(str(topic), topic_title(text), why_not, card, {})


def found_topics(text: str, grade: int) -> FoundTopics:
    return FoundTopics([topic_card(offer) for offer in search(text, grade)])


def _why_not(game: Definition, topic: Topic, homework: bool) -> Reason | None:
    if not topic:
        return None
    if not game.check_topic:
        return Reason("game_takes_no_topic", {"game": game.title})
    try:
        if homework:
            check_homework_topic(topic)
        game.check_topic(topic)
    except Refusal as refusal:
        return refusal.reason
    return None
