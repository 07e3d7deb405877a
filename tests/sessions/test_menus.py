import pytest

from mathdice_widgets.classroom.homework.codes import make_challenge, read_challenge, title_of
from mathdice_widgets.engine.registry import games, stored_as
from mathdice_widgets.printables.catalogue import printable
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.menus import topic_reading

TAPPED = [
    *["times:3,4,8", "times:12 divide:12 to:12", "next", "next times:7"],
    *[f"add:{most} subtract:{most}" for most in (10, 20, 100)],
    *[f"pairs:{total}" for total in (5, 10, 20, 100)],
    *["add:10", "subtract:100", "carry:100", "borrow:100", "compare", "balance", "order"],
]


@pytest.mark.parametrize("topic", TAPPED)
def test_a_game_that_is_offered_for_a_topic_takes_it_and_the_others_refuse_it(topic):
    why_not = topic_reading(topic, homework=False).why_not
    assert len(why_not) < len(games())
    for game in games():
        try:
            settings = game.rules.configure(game.topic_preset, {"topic": topic}, ())
        except Refusal:
            assert game.name in why_not
        else:
            assert game.name not in why_not
            assert settings.topic == topic


@pytest.mark.parametrize("game", games(), ids=lambda game: game.name)
def test_an_option_that_is_shown_beside_a_topic_has_the_value_that_is_played(game):
    shown = {option.name for option in game.menu().options} - {"teams", *game.topic_decides}
    usual = game.rules.configure(game.topic_preset, {}, ())
    for topic in TAPPED:
        if game.name not in topic_reading(topic, homework=False).why_not:
            played = game.rules.configure(game.topic_preset, {"topic": topic}, ())
            assert [name for name in shown if getattr(played, name) != getattr(usual, name)] == []


def test_a_worksheet_is_not_of_each_childs_next_facts():
    with pytest.raises(Refusal, match="next_is_not_on_paper"):
        printable("worksheet", "grade3", topic="next times:7")


@pytest.mark.parametrize("game", games(), ids=lambda game: game.name)
def test_what_a_topic_stands_in_for_is_on_the_menu(game):
    menu = game.menu()
    assert game.topic_preset in [preset.id for preset in menu.presets]
    assert set(game.topic_decides) <= {option.name for option in menu.options}


@pytest.mark.parametrize(
    ("topic", "code"),
    [("next times:7", "next_is_no_homework"), ("facts:7*8", "list_is_no_homework")],
)
def test_a_topic_that_no_code_carries_says_so_for_homework_alone(topic, code):
    assert topic_reading(topic, homework=True).why_not["klashe"].code == code
    assert "klashe" not in topic_reading(topic, homework=False).why_not


def test_a_challenge_is_named_for_its_topic_and_not_for_a_grade():
    settings = stored_as("klashe").rules.configure("grade1", {"topic": "times:3,4,8"}, ())
    challenge = read_challenge(make_challenge("klashe", settings).code)
    assert title_of(challenge) == "Klashe: 3, 4 and 8 times tables"
