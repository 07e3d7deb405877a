"""Klashe's events that no person causes: the dice, robots' answers, the points and the end."""

from functools import partial
from random import Random
from typing import NamedTuple

from mathdice_widgets.engine.protocol import Chance, Due, Finished, Outcome, Strength, pick
from mathdice_widgets.engine.standings import highest, totals
from mathdice_widgets.games.klashe.rules import cards, dealing, moves, referee
from mathdice_widgets.games.klashe.rules.state import NOT_ASKED, Phase, State
from mathdice_widgets.maths.answers import slip
from mathdice_widgets.maths.own_questions import FALSE, TRUE
from mathdice_widgets.maths.steps import effort

ROBOT_ROLLS_AFTER = 0.7
DICE_SETTLE = 1.3
DRUM_ROLL = 0.7
SHORTEST_REVEAL = 1.5
"""These are seconds. A reveal lasts at least this long, so one quick tap can't hide it."""
STEPS_PATIENCE = 5
"""How many seconds the others wait for a child who is in the steps."""
READING = 2
"""How many facts' time a robot takes to read a question in words."""
STARS = range(1, 7)
MOST_BONUS = 3


class Skill(NamedTuple):
    seconds: float
    misses: float
    costly_misses: float
    """Its chance of a miss on a topic. This is higher, so that a child can win."""


SKILLS = {
    Strength.EASY: Skill(6, 0.3, 0.45),
    Strength.MEDIUM: Skill(4, 0.1, 0.2),
    Strength.HARD: Skill(2, 0, 0.05),
}

_Due = Due[moves.Event]


def next_due(state: State) -> _Due | None:
    if state.phase is Phase.ANSWERING:
        return _while_answering(state)
    if state.phase is Phase.ROLLING:
        return _while_rolling(state)
    if state.outcome:
        return None
    if state.number in (state.settings.cards, state.last_card) and not state.tied:
        winners = highest(totals(state.points, len(state.seats)))
        return state.since, lambda _: Finished(Outcome(winners, "last_card"))
    if not (state.next_wanted or all(state.seats)):
        return None
    if not state.deck:
        return state.since, lambda chance: moves.Shuffled(
            cards.deck(state.settings, chance("deck"))
        )
    pause = 0 if state.phase is Phase.READY else _pause(state, SHORTEST_REVEAL)
    return state.since + pause, partial(_begin_throw, state)


def _pause(state: State, seconds: float) -> float:
    """A pause lets a table of people keep together, so a child alone with robots has none."""
    return 0 if state.seats.count(None) == 1 else seconds


def _while_rolling(state: State) -> _Due | None:
    if not (waiting := state.waiting_for):
        only_stars = state.earning and state.klashes
        return (
            state.moved_at + _pause(state, DICE_SETTLE),
            lambda _: _reveal(state) if only_stars else moves.CardTurned(),
        )
    if shaken := [seat for seat in waiting if state.places[seat].shaken]:
        return state.since, partial(_roll, state, shaken[0])
    # Dice roll by themselves for a child in the steps, so that nobody can tell.
    own = [seat for seat in waiting if state.seats[seat] or seat in state.not_waited_for]
    pause = _pause(state, ROBOT_ROLLS_AFTER) if own == waiting else ROBOT_ROLLS_AFTER
    return (state.since + pause, partial(_roll, state, own[0])) if own else None


def _while_answering(state: State) -> _Due | None:
    if not (waiting := state.waiting_for):
        return state.moved_at + _pause(state, DRUM_ROLL), lambda _: _reveal(state)
    busy = tuple(seat for seat in state.not_waited_for if seat in waiting)
    if not (waiting := [seat for seat in waiting if seat not in busy]):
        just_begun = any(state.places[seat].taught for seat in busy)
        patience = STEPS_PATIENCE if just_begun else DICE_SETTLE
        return state.moved_at + patience, lambda _: moves.WentOn(busy)
    robots = [(SKILLS[robot].seconds, seat) for seat in waiting if (robot := state.seats[seat])]
    if not robots:
        return None
    seconds, seat = min(robots)
    # Once the people have answered, a robot waits only long enough for the card to be seen.
    if len(robots) < len(waiting):
        place = state.places[seat]
        question = place.question(state.card)
        seconds *= (effort(question) if question else 1) + READING * place.in_words
    else:
        seconds = _pause(state, DICE_SETTLE)
    return state.since + seconds, partial(_robot_answers, state, seat)


def _begin_throw(state: State, chance: Chance) -> moves.Event:
    if state.tied or not state.will_earn:
        return moves.ThrowBegun()
    return moves.ThrowBegun(dealing.deal(state, chance(f"deal {state.number}")))


def _chance_for(state: State, what: str, seat: int, chance: Chance) -> Random:
    return chance(f"{what} {state.number} {state.klashes} {seat}")


def _roll(state: State, seat: int, chance: Chance) -> moves.Event:
    random = _chance_for(state, "roll", seat, chance)
    if state.earning:
        return moves.StarsRolled(seat, pick(random, STARS))
    return moves.Rolled(seat, cards.roll(state.settings, state.card, random))


def _robot_answers(state: State, seat: int, chance: Chance) -> moves.Event:
    place, strength = state.places[seat], state.seats[seat]
    assert strength
    question = place.question(state.card)
    misses = SKILLS[strength].costly_misses if state.earning else SKILLS[strength].misses
    text = place.solution(state.card)
    if not place.misses and _chance_for(state, "slip", seat, chance).random() < misses:
        text = slip(question) if question else _wrong(text)
    return referee.answer(state, seat, text)


def _wrong(key: str) -> str:
    others = {TRUE: FALSE, FALSE: TRUE, "<": ">", ">": "<", "=": "<", "1": "2"}
    return others.get(key, "1")


def _reveal(state: State) -> moves.Event:
    if state.earning:
        return _reveal_stars(state)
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


def star_bonus(switch: bool, klashes: int) -> int:
    return min(1 + switch + klashes, MOST_BONUS)


def _reveal_stars(state: State) -> moves.Revealed:
    """Score a throw on a topic. Stars count only for those who had no miss and no steps."""
    places = state.places
    stars = {
        seat: places[seat].stars
        for seat in state.playing
        if state.settings.whiteboards
        or not (places[seat].misses or places[seat].taught or places[seat].ends == NOT_ASKED)
    }
    most = max(stars.values(), default=0)
    top = tuple(seat for seat, count in stars.items() if count == most)
    points = star_bonus(state.card.switch, state.klashes) if len(top) == 1 else 0
    return moves.Revealed(top, points, earned=tuple(one.earned(state.settings) for one in places))
