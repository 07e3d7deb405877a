"""How simulated children play."""

from collections.abc import Iterator

from mathdice_widgets.engine.protocol import Simulated
from mathdice_widgets.games.klashe.rules import answers, moves
from mathdice_widgets.games.klashe.rules.state import Phase, State
from mathdice_widgets.maths.problems import Problem


def children_play(state: State, children: Simulated) -> Iterator[tuple[moves.Move, int | None]]:
    if state.phase in (Phase.READY, Phase.REVEAL):
        yield moves.Next(), None
    for seat in (seat for seat in state.waiting_for if not state.seats[seat]):
        place = state.places[seat]
        if not place.rolled:
            yield moves.Roll(), seat
            continue
        fact = place.fact(state.card)
        if isinstance(fact, Problem):
            slips = not place.shown and children.slips(seat)
            yield moves.Answer(answers.slip(fact) if slips else answers.written(fact)), seat
            continue
        given = fact.answer if place.shown else children.answer(seat, fact)
        yield moves.Answer(answers.written(fact) if given == fact.answer else str(given)), seat
