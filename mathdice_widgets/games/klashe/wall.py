"""A table's card on a room's wall. Its sums are in no seat's order, and nobody is waited for."""

from collections.abc import Sequence

from mathdice_widgets.engine.views import View
from mathdice_widgets.games.klashe.rules.state import Phase, State
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.questions import GAP, Question, in_order
from mathdice_widgets.reasons import Reason


class SumOnTheWall(View):
    question: str
    """With □ where the answer goes."""
    highest: bool
    solution: str | None


class CardOnTheWall(View):
    phase: Phase
    sign: str
    """Empty if it isn't shown, or the players have different ones."""
    switch: bool
    sums: list[SumOnTheWall]
    players: int
    klashes: int
    """How many ties there have been on this card."""
    rivals: tuple[int, ...]
    """The seats in the Klashe."""
    winner: int | None


def table_view(state: State, ranking: bool, discreet: bool) -> CardOnTheWall:
    phase, klashes = state.phase, state.klashes + state.tied
    if discreet and klashes and phase is Phase.ANSWERING:
        phase = Phase.ROLLING  # A Klashe of stars has no such phase.
    face_up = phase in (Phase.ANSWERING, Phase.REVEAL)
    questions = _asked(state) if face_up and not discreet else []
    signs = {one.sign for one in questions}
    highest = state.throws[-1].result.highest if phase is Phase.REVEAL else ()
    # Where a miss can lose a card, to say who has won or tied is to say who missed.
    named = not state.settings.miss_forfeits
    by_luck = bool(state.klashes) or not (state.earning or discreet)
    return CardOnTheWall(
        phase=phase,
        sign=signs.pop() if len(signs) == 1 else "",
        switch=face_up and state.card.switch,
        sums=_sums(state, questions),
        players=len(state.playing),
        klashes=klashes,
        rivals=(highest if state.tied else state.playing) if klashes and named else (),
        winner=highest[0] if ranking and named and by_luck and len(highest) == 1 else None,
    )


def _asked(state: State) -> list[Question]:
    if state.phase is Phase.REVEAL:
        places = [place for place in state.throws[-1].places if place.ends]
    else:
        places = [state.places[seat] for seat in state.playing]
    return sorted((place.question(state.card) for place in places if place.dice), key=in_order)


def _sums(state: State, questions: list[Question]) -> list[SumOnTheWall]:
    revealed = state.phase is Phase.REVEAL
    ranked = questions if revealed and not state.earning else []
    best = max((one.value for one in ranked), default=None)
    return [
        SumOnTheWall(
            local_signs(one.shown(GAP)),
            one.value == best,
            local_signs(one.solution) if revealed else None,
        )
        for one in questions
    ]


def class_progress(states: Sequence[State]) -> Reason | None:
    played = sum(state.throws[-1].number for state in states if state.throws)
    cards = sum(state.last_card or state.settings.cards for state in states)
    return Reason("cards_played", {"played": played, "cards": cards}) if played else None
