"""A game that is only registered turns up everywhere."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner

import mathdice_widgets
from mathdice_widgets import Activity, Desk, Home, MathDiceError, Room, simulate
from mathdice_widgets.cli import main
from mathdice_widgets.engine.registry import game_called, games, registered
from mathdice_widgets.server.pupil_page import game_script, page
from mathdice_widgets.sessions.room import orders
from mathdice_widgets.web.old_browsers import guarded_widget
from tests.games.doubles import DOUBLES
from tests.support.classes import Lesson
from tests.support.comms import ask, play
from tests.support.desks import add_class

PACKAGE = Path(mathdice_widgets.__file__).parent


@pytest.fixture
def doubles():
    with registered(DOUBLES):
        yield


def test_it_is_on_the_home_screen_and_its_tries_reach_the_desk(doubles, store):
    add_class(store, ["Ana", "Ben"])
    home = Home()
    [menu] = home.children
    assert menu._view["games"][-1]["title"] == "Doubles"
    assert ask(menu, {"type": "FetchPart", "game": "doubles", "part": "tile"})["script"] is None
    choice = {"players": ["Ana", "Ben"], "computers": [], "preset": "rulebook", "class_name": "3B"}
    ask(menu, {"type": "Begin", "game": "doubles", "options": {"target": 1}, **choice})
    [board] = home.children
    assert board._esm == guarded_widget(DOUBLES.bundle("board.js").read_text())
    play(board, "Begin")
    assert play(board, "Say", 1, answer=2 * board._view["play"]["number"])["tone"] == "yes"
    assert board.winners == ("Ben",)

    desk = Desk()
    assert desk.entries()[["Child", "Game", "Result"]].to_numpy().tolist() == [
        ["Ben", "Doubles", "right"]
    ]
    scores = ask(
        desk.children[0], {"type": "Look", "tab": "progress", "filters": {"game": "doubles"}}
    )
    assert {"value": "doubles", "label": "Doubles"} in scores["games"]
    asked = {"type": "ReadScores", "filters": {"game": "doubles"}}
    points = ask(desk.children[0], asked)["sections"][1]
    assert (points["head"][1], points["rows"]) == (
        "Doubles",
        [["Ana", "0", "1"], ["Ben", "1", "1"]],
    )


def test_it_is_played_in_a_room(doubles, data_dir):
    lesson = Lesson(data_dir, "doubles", target=1)
    devices = lesson.fill(5)
    lesson.deal()
    lesson.order(orders.StartTables())
    assert [table["progress"] for table in lesson.wall["tables"]] == ["1 to go"] * 2
    for device in devices[:2]:
        device.play("Say", answer=2 * device.view["play"]["number"])
    assert (lesson.wall["over"], lesson.wall["total_words"]) == (True, "2 points")


def test_the_pupils_page_does_not_grow_with_it():
    before = page.__wrapped__()
    with registered(DOUBLES):
        assert page.__wrapped__() == before
    assert b'"double":"Double"' in game_script(DOUBLES).plain


def test_it_is_simulated(doubles):
    assert simulate("doubles", games=5)["finished"].all()
    printed = CliRunner().invoke(main, ["simulate", "twice", "--games", "5", "--json"]).stdout
    assert sum(json.loads(printed)["wins"]) == 5


def test_its_games_do_no_harm_when_it_has_gone(store):
    with registered(DOUBLES):
        home = Home()
        choice = {"players": ["Ana"], "computers": [], "preset": "rulebook", "options": {}}
        ask(home.children[0], {"type": "Begin", "game": "doubles", **choice})
        play(home.children[0], "Begin")
        assert len(Home().children[0]._view["unfinished"]) == 1
    assert Home().children[0]._view["unfinished"] == []


def test_two_games_cannot_share_a_name():
    with pytest.raises(ValueError, match="tower"), registered(replace(DOUBLES, aliases=("Tower",))):
        pass


@pytest.mark.parametrize("game", games(), ids=lambda game: game.name)
def test_every_place_takes_each_of_a_games_names(game, store):
    for name in (game.name, game.title, *game.aliases):
        assert game_called(name) is game
        assert Room(name, port=0)._view["game"] == game.name
        assert Activity(name).children[0]._view["only"]["game"] == game.name
        assert len(simulate(name, players=3, games=1)) == 1
        for call in (["export", "--game", name], ["simulate", name, "--players=3", "--games=1"]):
            assert CliRunner().invoke(main, call).exit_code == 0
    with pytest.raises(MathDiceError, match=f"Did you mean {game.name}"):
        simulate(game.name[:-1])


def test_only_the_registry_the_api_and_readers_of_old_data_name_klashe_or_ten_tower():
    named = re.compile(r"klashe|ten.?tower", re.IGNORECASE)
    outside = [
        file.relative_to(PACKAGE)
        for file in PACKAGE.rglob("*")
        if file.suffix in (".py", ".js", ".css", ".html", ".po", ".j2")
        and not named.search(str(file.relative_to(PACKAGE)))
        and not file.name.endswith(".d.ts")
        # A game that can't play a topic may say which one can.
        and not (file.match("games/*/words.py") or file.match("games/*/locales/*"))
        and named.search(file.read_text("utf-8"))
    ]
    assert sorted(file.as_posix() for file in outside) == [
        "__init__.py",
        "classroom/homework/code_version_1.py",
        "engine/registry.py",
        "storage/migration_2.py",
        "storage/old_tries.py",
    ]
