import pytest
from msgspec.structs import replace

from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.games.klashe import views
from mathdice_widgets.games.klashe.rules.cards import Card
from tests.support.random_play import random_play


def with_other_secrets(state, seat):
    shown = state.number - (state.phase == "rolling" and not state.klashes)
    if state.phase != "reveal":
        assert all(place.solution is None for place in views.view(state, seat).places)
    deck = state.deck[:shown] + (Card("?"),) * (len(state.deck) - shown)
    return replace(state, deck=deck)


@pytest.mark.parametrize("seed", range(6))
def test_a_view_stays_the_same_when_what_its_seat_may_not_know_changes(store, seed):
    for table, seat in random_play(store, stored_as("klashe"), seed):
        seen = table.game.view(table.state, seat)
        assert seen == table.game.view(with_other_secrets(table.state, seat), seat)
