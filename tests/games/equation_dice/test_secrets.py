import pytest
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import with_item
from mathdice_widgets.engine.registry import stored_as
from tests.support.random_play import random_play


def with_other_secrets(state, seat):
    if state.phase != "writing" or len(state.seats) == 1:
        return state
    other = (seat + 1) % len(state.seats)
    place = state.places[other]
    written = tuple(replace(found, key="0=0") for found in place.sheet.written)
    sheet = replace(place.sheet, written=written, hint=None, values=None)
    return replace(state, places=with_item(state.places, other, replace(place, sheet=sheet)))


@pytest.mark.parametrize("seed", range(6))
def test_a_view_stays_the_same_when_what_its_seat_may_not_know_changes(store, seed):
    for table, seat in random_play(store, stored_as("equation_dice"), seed):
        seen = table.game.view(table.state, seat)
        other = with_other_secrets(table.state, seat)
        assert seen == table.game.view(other, seat)
        assert table.game.wall_view(table.state, True) == table.game.wall_view(other, True)
