"""Whatever is registered, played at random."""

import json

import pytest

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.registry import games, registered, stored_as
from mathdice_widgets.locales import spoken
from mathdice_widgets.storage.people import Seat
from tests.games.doubles import DOUBLES
from tests.support.random_play import any_table, random_play

with registered(DOUBLES):
    GAMES = games()


def class_together(store, game, random, clock):
    """It is played on devices, so no way to play on one screen leads to it."""
    own = ["38 + 25", "3 + 4 × 5", "7 ÷ 2", "1/2 + 1/4", ("How many legs has a cat?", "4")]
    asked = [{"own": own}, {"topic": "times:7", "questions": 4}, {"age": 11, "questions": 4}]
    settings = game.rules.configure("check", {"pace": "teacher", **random.choice(asked)}, ())
    seats = tuple(Seat(name, id=name) for name in ("Ana", "Ben", "Cy", "Dee"))
    return Table.create(store, game.name, settings, seats, str(random.random()), clock)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("game", "opened"),
    [
        *(pytest.param(game, any_table, id=game.name) for game in GAMES),
        pytest.param(stored_as("quiz"), class_together, id="together"),
    ],
)
def test_a_game_ends_and_its_log_replays_to_the_same_state(store, game, opened, seed):
    rules = game.rules
    with registered(DOUBLES):
        for table, seat in random_play(store, game, seed, opened):
            json.dumps(spoken([rules.view(table.state, None), rules.own_view(table.state, seat)]))
        assert Table(store, table.id).state == table.state
    scored = sum(row["points"] for row in rules.results(table.state))
    assert scored == sum(map(sum, rules.points(table.state)))
