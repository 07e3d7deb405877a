"""`topic=` means the same wherever a game is made."""

import json

import pytest
from click.testing import CliRunner

import mathdice_widgets
from mathdice_widgets import Activity, Desk, MathDiceError, Room, simulate
from mathdice_widgets.classroom.homework.codes import read_challenge
from mathdice_widgets.cli import main
from mathdice_widgets.locales import in_words
from mathdice_widgets.sessions.desk.tasks import MakeChallenge
from tests.support.comms import ask

WIDGETS = {"equation_dice": "EquationDice", "klashe": "Klashe", "ten_tower": "TenTower"}
PLAYERS = ["Ana", "Ben"]


def _topic_at(table_widget):
    return json.loads(table_widget._store.query("SELECT settings FROM games")[-1][0])["topic"]


def as_a_widget(game, topic):
    return _topic_at(getattr(mathdice_widgets, WIDGETS[game])(PLAYERS, topic=topic))


def as_an_activity(game, topic):
    activity = Activity(game, topic=topic)
    menu = activity.children[0]
    ask(menu, {"type": "Begin", "players": PLAYERS, "computers": [], **menu._view["only"]})
    return _topic_at(activity)


def in_a_room(game, topic):
    room = Room(game, topic=topic, port=0)
    played = room._session.room.settings.topic
    room.close()
    return played


def as_homework(game, topic):
    [screen] = Desk().children
    with in_words():
        screen._session.handle(MakeChallenge(game, "rulebook", {"topic": topic}), "1")
    [(code,)] = screen._session._store.query("SELECT code FROM challenges")
    return read_challenge(code).settings.topic


def in_a_simulation(game, topic):
    return simulate(game, games=2, topic=topic).to_dict()


def at_the_command_line(game, topic):
    result = CliRunner().invoke(
        main, ["simulate", game, "--games", "2", "--json", "--topic", topic]
    )
    if result.exit_code == 2:
        raise MathDiceError(result.stderr)
    return json.loads(result.stdout)


MAKERS = [as_a_widget, as_an_activity, in_a_room, as_homework]
PLAYABLE = [
    ("equation_dice", "Times 8, 3-4", "times:3,4,8"),
    ("klashe", "divide:6 times:7", "times:7 divide:6"),
    ("ten_tower", "pairs 12", "pairs:12"),
    ("ten_tower", "pairs:100", "pairs:100"),
]


@pytest.mark.parametrize("make", MAKERS)
@pytest.mark.parametrize(("game", "typed", "stored"), PLAYABLE)
def test_a_topic_reaches_the_game(make, game, typed, stored):
    assert make(game, typed) == stored


@pytest.mark.parametrize(("game", "typed", "stored"), PLAYABLE[1:3])
def test_a_topic_reaches_a_simulation(game, typed, stored):
    assert (
        in_a_simulation(game, typed) == in_a_simulation(game, stored) != in_a_simulation(game, "")
    )
    assert at_the_command_line(game, typed)["finished"] == 2


@pytest.mark.parametrize("make", [*MAKERS, in_a_simulation, at_the_command_line])
@pytest.mark.parametrize(
    ("game", "topic", "advice"),
    [
        ("equation_dice", "tims:3", "Try times:3,4,8"),
        ("klashe", "times:13", "from 0 to 12"),
        ("klashe", "compare", "Equation Dice"),
        ("ten_tower", "pairs:21", "5 to 20, or 100"),
        ("ten_tower", "times:7", "only pairs.*Klashe"),
    ],
)
def test_a_topic_that_will_not_do_gets_one_that_would(make, game, topic, advice):
    with pytest.raises(MathDiceError, match=advice):
        make(game, topic)
