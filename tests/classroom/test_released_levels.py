"""A game that a release stored carries on with its children's levels."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from mathdice_widgets.classroom.game_log import SeatLevel
from mathdice_widgets.classroom.levels import set_levels
from mathdice_widgets.classroom.plans import rematch
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.store import Store
from tests.released.release import RELEASES, SECOND

FACTS = "facts:1*3,3*2,5*3"
# The released file has no game with levels. These rows are in the form that 9934a8e wrote them:
# Ana has her next facts, pictures and more time, and Ben had more time and has lost it again.
# The teacher then gave it back to him by hand.
ROWS = [
    ("level 0 {} more time", '{"type":"TimeGiven","seat":0}'),
    ("level 1 {} more time", '{"type":"TimeGiven","seat":1}'),
    (
        "level 0 {} topic b81d33be4aea",
        '{"type":"Tailored","seat":0,"topic":"next times:3","pictures":true}',
    ),
    ("level 1 {} topic f06b559d973e", '{"type":"Tailored","seat":1,"topic":"times:2"}'),
    ("level 0 {} next facts", f'{{"type":"Tailored","seat":0,"topic":"{FACTS}","pictures":true}}'),
    ("level 1 {} usual time", '{"type":"TimeGiven","seat":1,"given":false}'),
    ("a tap", '{"type":"TimeGiven","seat":1}'),
]


@pytest.fixture
def table(tmp_path):
    """9934a8e's unfinished game of Equation Dice, with those rows added before it is migrated."""
    file = shutil.copyfile(SECOND / "mathdice.sqlite3", tmp_path / "mathdice.sqlite3")
    with closing(sqlite3.connect(file)) as db, db:
        [(game, length, at, made_at)] = db.execute(
            "SELECT id, count(*), max(game_time), max(made_at) FROM games"
            " JOIN moves ON game_id = id WHERE game = 'equation_dice' AND closed_at IS NULL"
        )
        for number, (move_id, event) in enumerate(ROWS, length):
            row = (game, number, move_id.format(number), at, made_at, event)
            db.execute("INSERT INTO moves VALUES (?, ?, ?, NULL, ?, ?, ?, NULL)", row)
        (ana,), (ben,) = db.execute(
            "SELECT name_id FROM seats WHERE game_id = ? ORDER BY seat", [game]
        )
        levels = [(ana, "next times:3", 1, 1), (ben, "times:2", 0, 0)]
        db.executemany("INSERT OR REPLACE INTO levels VALUES (?, ?, ?, ?, 0, '', 1)", levels)
    with closing(Store(tmp_path)) as store:
        yield Table(store, game)


def test_the_levels_in_a_log_are_read_and_not_given_again(table):
    length = table.position.length
    BoardSession(table)
    assert table.position.length == length
    assert table.position.levels == {
        0: SeatLevel("next times:3", pictures=True, more_time=True, people=table.seats[0].people),
        1: SeatLevel("times:2"),
    }
    assert [table.game.level_of(table.state, seat).topic for seat in (0, 1)] == [FACTS, "times:2"]
    assert table.state.more_time == {0, 1}


def test_a_level_in_a_log_can_be_taken_away_and_time_given_by_hand_stays(table):
    assert rematch(table).state.more_time == {1}
    set_levels(table.store, table.seats[0].people, {"topic": "", "more_time": False})
    BoardSession(table)
    assert (table.game.level_of(table.state, 0).topic, table.state.more_time) == ("", {1})


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_each_unfinished_game_takes_a_new_level_and_keeps_its_points(release, tmp_path):
    shutil.copyfile(release / "mathdice.sqlite3", tmp_path / "mathdice.sqlite3")
    with closing(Store(tmp_path)) as store:
        tables = [Table(store, row.id) for row in GameStore(store).open_games()]
        tables = [table for table in tables if table.definition.name != "number_hunt"]
        assert len(tables) > 1
        for table in tables:
            points = table.game.points(table.state)
            set_levels(store, table.seats[0].people, {"pictures": True})
            BoardSession(table)
            opened = Table(store, table.id)
            assert opened.game.level_of(opened.state, 0).pictures
            assert opened.game.points(opened.state) == points
