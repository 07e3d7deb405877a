"""How simulated children play."""

from collections.abc import Iterator

from mathdice_widgets.engine.protocol import Simulated
from mathdice_widgets.games.klashe.rules import moves
from mathdice_widgets.games.klashe.rules.state import Phase, State


def children_play(state: State, children: Simulated) -> Iterator[tuple[moves.Move, int | None]]:
    if state.phase in (Phase.READY, Phase.REVEAL):
        yield moves.Next(), None
    for seat in (seat for seat in state.waiting_for if not state.seats[seat]):
        place = state.places[seat]
        if not place.rolled:
            yield moves.Roll(), seat
            continue
        question = place.question(state.card)
        given = question.answer if place.shown else children.answer(seat, question)
        yield moves.Answer(question.written(given)), seat
