"""How simulated children play Ten Tower, for the demo class and the tests."""

from collections.abc import Iterator

from mathdice_widgets.engine.protocol import Simulated
from mathdice_widgets.games.ten_tower.rules import moves, referee
from mathdice_widgets.games.ten_tower.rules.cubes import SIDES, numbers_for
from mathdice_widgets.games.ten_tower.rules.state import State


def children_play(state: State, children: Simulated) -> Iterator[tuple[moves.Move, int | None]]:
    if not state.started:
        yield moves.Start(), None
    people = [seat for seat in referee.waiting_for(state) if not state.seats[seat]]
    if people and state.whole_class and state.whose is None:
        yield moves.Pick(), None
    elif people:
        cube, side = state.fitting(seat := people[0])[0]
        named = numbers_for(state.settings.make)[1]
        yield moves.Stack(cube, (side + children.slips(seat)) % SIDES, named=named), seat
