"""What happens by itself: the dice, the card, computer players, the reveal and the end."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mathdice_widgets.engine.protocol import Chance, Outcome, Strength, pick
from mathdice_widgets.engine.standings import highest, totals
from mathdice_widgets.games.klashe.rules import cards, dealing, earning, moves, referee
from mathdice_widgets.games.klashe.rules.state import Phase, State
from mathdice_widgets.maths.answers import slip

ROBOT_ROLLS_AFTER = 0.7
DICE_SETTLE = 1.3
DRUM_ROLL = 0.7
SHORTEST_REVEAL = 1.5
"""In seconds, as the others are. One quick finger can't take the reveal from the rest."""


class Skill(NamedTuple):
    seconds: float
    misses: float
    costly_misses: float
    """Where points are earned, its misses are what give a child a chance."""


SKILLS = {
    Strength.EASY: Skill(6, 0.3, 0.45),
    Strength.MEDIUM: Skill(4, 0.1, 0.2),
    Strength.HARD: Skill(2, 0, 0.05),
}

Due = tuple[float, Callable[[State, int, Chance], moves.Event], int]
"""When, what, and for which seat."""


def next_due(state: State) -> Due | None:
    if state.phase is Phase.ANSWERING:
        return _while_answering(state)
    if state.phase is Phase.ROLLING:
        return _while_rolling(state)
    if state.outcome:
        return None
    if state.number in (state.settings.cards, state.last_card) and not state.tied:
        return state.since, _finish, 0
    if not (state.next_wanted or all(state.seats)):
        return None
    if state.phase is Phase.READY:
        return state.since, _begin_throw if state.deck else _shuffle, 0
    return state.since + SHORTEST_REVEAL, _begin_throw, 0


def _while_rolling(state: State) -> Due | None:
    only_stars = state.earning and state.klashes
    due: Due | None = (state.moved_at + DICE_SETTLE, _reveal if only_stars else _turn_card, 0)
    robot = None
    for seat in state.playing:
        place = state.places[seat]
        if not place.rolled:
            if place.shaken:
                return state.since, _roll, seat
            due = None
            if robot is None and state.seats[seat]:
                robot = seat
    return due if robot is None else (state.since + ROBOT_ROLLS_AFTER, _roll, robot)


def _while_answering(state: State) -> Due | None:
    people, soonest, robot = False, 0.0, None
    for seat in state.playing:
        if not state.places[seat].ends:
            strength = state.seats[seat]
            if strength is None:
                people = True
            elif robot is None or SKILLS[strength].seconds < soonest:
                soonest, robot = SKILLS[strength].seconds, seat
    if robot is None:
        return None if people else (state.moved_at + DRUM_ROLL, _reveal, 0)
    # Nobody is kept waiting for a robot, once there has been time to see the card.
    return state.since + (soonest if people else DICE_SETTLE), _robot_answers, robot


def _shuffle(state: State, _: int, chance: Chance) -> moves.Event:
    return moves.Shuffled(cards.deck(state.settings, chance("deck")))


def _begin_throw(state: State, _: int, chance: Chance) -> moves.Event:
    if state.tied or not state.will_earn:
        return moves.ThrowBegun()
    return moves.ThrowBegun(dealing.deal(state, chance(f"deal {state.number}")))


def _turn_card(*_: object) -> moves.Event:
    return moves.CardTurned()


def _chance_for(state: State, what: str, seat: int, chance: Chance) -> Random:
    return chance(f"{what} {state.number} {state.klashes} {seat}")


def _roll(state: State, seat: int, chance: Chance) -> moves.Event:
    random = _chance_for(state, "roll", seat, chance)
    if state.earning:
        return moves.StarsRolled(seat, pick(random, earning.STARS))
    return moves.Rolled(seat, cards.roll(state.settings, state.card, random))


def _robot_answers(state: State, seat: int, chance: Chance) -> moves.Event:
    place, strength = state.places[seat], state.seats[seat]
    assert strength
    question = place.question(state.card)
    misses = SKILLS[strength].costly_misses if state.earning else SKILLS[strength].misses
    text = question.solution
    if not place.misses and _chance_for(state, "slip", seat, chance).random() < misses:
        text = slip(question)
    return referee.answer(state, seat, text)


def _reveal(state: State, *_: object) -> moves.Event:
    if state.earning:
        return earning.reveal(state)
    card = state.card
    held = {
        seat: dice
        for seat in state.playing
        if (dice := state.places[seat].dice) and state.places[seat].ends != "forfeit"
    }
    ranks = {seat: cards.rank(card.operation, dice) for seat, dice in held.items()}
    best = max(ranks.values(), default=0)
    top = tuple(seat for seat, rank in ranks.items() if rank == best)
    if len(top) != 1:
        return moves.Revealed(top)
    dice = held[top[0]]
    whole = cards.asked(card.operation, dice).c
    return moves.Revealed(top, *cards.worth(state.settings, card, state.klashes, dice, whole))


def _finish(state: State, *_: object) -> moves.Event:
    return moves.Finished(Outcome(highest(totals(state.points, len(state.seats))), "last_card"))
