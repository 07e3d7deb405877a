import msgspec
import pytest

from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.engine.menus import topic_menu
from mathdice_widgets.maths.topics import read_topic
from mathdice_widgets.maths.topics.curriculum import every_rung
from mathdice_widgets.maths.topics.offers import MAIN_WORK, STARTING_AGE, TopicOffer
from mathdice_widgets.progress.needs.finding import stored_needs
from mathdice_widgets.progress.selection import Selection
from mathdice_widgets.sessions import suggestions
from mathdice_widgets.sessions.suggestions import SuggestTopics, suggest
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    fill_with_a_demo(store := open_store(tmp_path_factory.mktemp("demo")))
    return store


def needed(store, private, **asked):
    cards = suggest(store, SuggestTopics(**asked), private=private).cards
    assert len({card.topic for card in cards}) == 5
    return [card.topic for card in cards if card.needed]


def test_every_stage_is_on_a_card_with_an_example():
    cards = [card for strand in topic_menu().strands for card in strand.cards]
    assert {rung.topic for rung in every_rung()} <= {card.topic for card in cards}
    assert all(card.example and str(read_topic(card.topic)) == card.topic for card in cards)


def test_each_grades_cards_are_taught_at_about_its_age():
    for grade, topics in enumerate(MAIN_WORK):
        for topic in topics:
            assert str(read_topic(topic)) == topic
            assert abs(TopicOffer.of(topic).ages[0] - STARTING_AGE - grade) <= 1


def test_the_cards_suit_the_class_unless_a_grade_is_chosen(tmp_path):
    store = open_store(tmp_path)
    assert suggest(store, SuggestTopics(), private=False).grade == 3
    add_class(store, group="Year 6")
    [child, *_] = add_class(store, group="CP").values()
    assert suggest(store, SuggestTopics(group="Year 6"), private=False).grade == 5
    assert suggest(store, SuggestTopics(group="Year 6", grade=0), private=False).grade == 0
    assert suggest(store, SuggestTopics(people=[child.id]), private=True).grade == 1
    assert needed(store, False, group="A class that has gone") == []


def test_one_card_is_for_the_game_that_was_tapped(tmp_path):
    cards = suggest(open_store(tmp_path), SuggestTopics(game="ten_tower"), private=False).cards
    assert [card.topic.startswith("pairs:") for card in cards].count(True) == 1


def test_needs_come_first_and_name_nobody(demo, monkeypatch):
    monkeypatch.setattr(suggestions, "FEWEST_IN_PUBLIC", 2)  # The demo's groups are pairs.
    reply = suggest(demo, SuggestTopics(), private=False)
    assert reply.cards[0].needed
    sent = msgspec.json.encode(reply).decode()
    assert not any(child.label in sent for child in Selection(demo).children.values())


def test_a_few_childrens_needs_are_shown_only_behind_the_pin(demo, monkeypatch):
    found = stored_needs(Selection(demo)).items()
    who, need = next((who, one.needs[0]) for who, one in found if one.needs and one.needs[0].topic)
    assert str(read_topic(need.topic)) in needed(demo, True, people=[who])
    assert needed(demo, False, people=[who]) == needed(demo, False)
    monkeypatch.setattr(suggestions, "FEWEST_IN_PUBLIC", 4)
    assert needed(demo, False) == []
