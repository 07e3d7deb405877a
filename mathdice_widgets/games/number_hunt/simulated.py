"""How simulated children play Number Hunt, for the demo class and the tests."""

from collections.abc import Iterator

from mathdice_widgets.engine.protocol import Simulated
from mathdice_widgets.games.number_hunt.rules import moves
from mathdice_widgets.games.number_hunt.rules.rolling import board_of
from mathdice_widgets.games.number_hunt.rules.state import State


def children_play(state: State, children: Simulated) -> Iterator[tuple[moves.Move, int | None]]:
    """Yield the children's moves. They miss one number, so that the teacher ends the hunt."""
    if not state.dice:
        yield moves.Roll(), None
        return
    ways, hunted = board_of(state.dice, state.settings), state.dark[:-1]
    for seat, strength in enumerate(state.seats):
        for number in () if strength else children.random.sample(hunted, min(3, len(hunted))):
            yield moves.Enter(f"{ways[number]}={number + 3 * children.slips(seat)}"), seat
    yield moves.EndHunt(), None
