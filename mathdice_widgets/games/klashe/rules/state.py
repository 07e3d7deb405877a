"""The state of a game of Klashe, and how each event changes it."""

from enum import StrEnum
from typing import Any, assert_never

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Finished, Outcome, Seats, with_item
from mathdice_widgets.engine.seats import LevelSet, Skipped
from mathdice_widgets.engine.teaching import InSteps, Stepped, working
from mathdice_widgets.engine.whiteboards import Boards, Seen
from mathdice_widgets.games.klashe.rules import cards, moves
from mathdice_widgets.games.klashe.rules.cards import Card, Dice, asked, dice_for
from mathdice_widgets.games.klashe.rules.settings import Settings
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.topics.lists import is_reviews
from mathdice_widgets.reasons import Reason


class Phase(StrEnum):
    READY = "ready"
    ROLLING = "rolling"
    ANSWERING = "answering"
    REVEAL = "reveal"


WENT_ON = IN_STEPS, LEFT_STEPS, NOT_ASKED = "in_steps", "left_steps", "not_asked"
"""The child was in this question's steps, has since given those up, or was in an earlier one's."""

OWN = "own"
"""In place of a topic, for a seat that is dealt the teacher's own questions."""


class Place(Struct, frozen=True):
    """One seat in one throw."""

    shaken: bool = False
    dice: Dice | None = None
    passed_by: int | None = None
    """Whose dice these were, before a Switch."""
    misses: int = 0
    ends: str = ""
    """As in `Answered`. If the table went on instead, it is one of `WENT_ON`."""
    last_miss: str = ""
    steps: Reason | None = None
    hinted: bool = False
    deal: moves.Deal | None = None
    topic: str = ""
    """The topic that the deal came from."""
    stars: int = 0
    shown: bool = False
    """They have been told the answer."""
    taught: bool = False
    """They opened this question's steps."""
    boards: Boards = Boards()

    @property
    def was_asked(self) -> bool:
        """Whether the child met this question, and it is over."""
        return self.ends not in ("", NOT_ASKED)

    def earned(self, settings: Settings) -> int:
        """On a topic. A child who is still in the steps has the points already."""
        if settings.whiteboards:
            return cards.FIRST_TIME if self.ends else 0
        if self.ends in ("", LEFT_STEPS, NOT_ASKED) or (settings.miss_forfeits and self.misses):
            return 0
        if self.shown:
            return cards.COPIED
        if self.misses or self.taught:
            return cards.CORRECTED
        return cards.HINTED if self.hinted else cards.FIRST_TIME

    @property
    def rolled(self) -> bool:
        return bool(self.dice or self.stars)

    @property
    def unaided(self) -> bool:
        return not (self.misses or self.hinted)

    @property
    def own(self) -> OwnQuestion | None:
        return self.deal.own if self.deal else None

    @property
    def in_words(self) -> bool:
        """Whether the child has still to find the calculation, so that nothing may show it."""
        helped = self.hinted or self.taught or self.shown
        return bool(self.own and not self.own.maths) and not helped

    def question(self, card: Card) -> Question | None:
        if self.deal:
            return self.deal.question
        assert self.dice
        return asked(card.operation, self.dice)

    def as_own(self, card: Card) -> OwnQuestion:
        question = self.question(card)
        return self.own or (OwnQuestion.of(question) if question else OwnQuestion())

    def solution(self, card: Card) -> str:
        question = self.question(card)
        return question.solution if question else self.own.key if self.own else ""


class Throw(Struct, frozen=True):
    """One roll of everybody's dice, revealed. A card with a Klashe has several."""

    number: int
    card: Card
    klashes: int
    places: tuple[Place, ...]
    result: moves.Revealed

    def points(self, seat: int) -> int:
        result = self.result
        won = result.points if result.highest == (seat,) else 0
        return won + result.earned[seat] if result.earned else won


class State(Struct, frozen=True):
    settings: Settings
    seats: Seats
    places: tuple[Place, ...]
    levels: tuple[LevelSet, ...]
    earning: bool = False
    """Whether right answers earn points, as on a topic. Once true, it stays true."""
    deck: tuple[Card, ...] = ()
    phase: Phase = Phase.READY
    since: float = 0
    """When this phase began."""
    moved_at: float = 0
    """When somebody last rolled or answered."""
    turn: int = 0
    number: int = 0
    """The card being played for, from 1."""
    klashes: int = 0
    playing: tuple[int, ...] = ()
    away: frozenset[int] = frozenset()
    next_wanted: bool = False
    last_card: int | None = None
    throws: tuple[Throw, ...] = ()
    outcome: Outcome | None = None
    in_steps: InSteps = ()
    boards_up: bool = False

    @property
    def card(self) -> Card:
        """The current card. Views must hide it until it is turned."""
        return self.deck[self.number - 1]

    @property
    def topic(self) -> str:
        return OWN if self.settings.own else self.settings.topic

    def topic_of(self, seat: int) -> str:
        level = self.levels[seat].topic
        return OWN if self.settings.own and is_reviews(level) else level or self.topic

    @property
    def will_earn(self) -> bool:
        """Whether right answers will earn points on the next card."""
        on_a_topic = any(map(self.topic_of, range(len(self.seats))))
        return self.earning or on_a_topic or any(one.among_levels for one in self.levels)

    @property
    def tied(self) -> bool:
        return self.phase is Phase.REVEAL and len(self.throws[-1].result.highest) > 1

    @property
    def waiting_for(self) -> list[int]:
        if self.phase is Phase.ROLLING:
            return [seat for seat in self.playing if not self.places[seat].rolled]
        working = self.playing if self.phase is Phase.ANSWERING else ()
        return [seat for seat in working if not self.places[seat].ends]

    @property
    def not_waited_for(self) -> list[int]:
        """The seats that are in the steps, if anybody else at the table would be kept waiting."""
        if self.settings.whiteboards or not (busy := working(self)):
            return []
        people = {seat for seat, robot in enumerate(self.seats) if not robot}
        return busy if people.difference(busy, self.away) else []

    @property
    def points(self) -> list[list[int]]:
        """A row for each card. A tie leaves none, unless answers have earned something."""
        rows: dict[int, list[int]] = {}
        for throw in self.throws:
            if throw.result.earned or len(throw.result.highest) < 2:
                row = rows.setdefault(throw.number, [0] * len(self.seats))
                for seat in range(len(row)):
                    row[seat] += throw.points(seat)
        return list(rows.values())


def start(settings: Settings, seats: Seats) -> State:
    return State(settings, seats, (Place(),) * len(seats), tuple(map(LevelSet, range(len(seats)))))


def apply(state: State, event: moves.Event, at: float) -> State:
    match event:
        case moves.Answered():
            place = state.places[event.seat]
            misses = place.misses + event.mark.is_miss
            shown = place.shown or event.shows
            place = replace(place, misses=misses, ends=event.ends, steps=event.steps, shown=shown)
            place = replace(place, last_miss=event.text) if event.mark.is_miss else place
            return _put(back_in(state, event.seat) if event.ends else state, event.seat, place, at)
        case moves.HintGiven(seat):
            return _put(state, seat, replace(state.places[seat], hinted=True), at)
        case moves.StepsShown(seat):
            # The steps end in the answer.
            return _put(state, seat, replace(state.places[seat], shown=state.earning), at)
        case moves.WentOn(seats):
            for seat in seats:
                place = state.places[seat]
                ends = IN_STEPS if place.taught else NOT_ASKED
                state = _put(state, seat, replace(place, ends=ends, hinted=True), at)
            return state
        case moves.StarsRolled(seat, stars):
            place = state.places[seat]
            dice = dice_for(place.deal.question) if place.deal else None
            return _put(state, seat, replace(place, shaken=True, dice=dice, stars=stars), at)
        case moves.Rolled():
            return _put(state, event.seat, Place(True, event.dice), at)
        case moves.ThrowBegun():
            return _begin(Phase.ROLLING, _deal(_pick_up_dice(state), event.deals), at)
        case moves.CardTurned():
            passes = state.card.switch and not state.klashes
            return _begin(Phase.ANSWERING, _pass_left(state) if passes else state, at)
        case moves.Revealed():
            throw = Throw(state.number, state.card, state.klashes, state.places, event)
            return _begin(Phase.REVEAL, replace(state, throws=(*state.throws, throw)), at)
        case moves.DiceShaken(seat):
            return _put(state, seat, replace(state.places[seat], shaken=True), at)
        case moves.NextWanted():
            return replace(state, next_wanted=True)
        case moves.Shuffled(deck):
            return replace(state, deck=deck)
        case Skipped():
            return _skip(state, event)
        case LevelSet():
            return replace(state, levels=with_item(state.levels, event.seat, event))
        case moves.LastCardSet(card):
            return replace(state, last_card=card)
        case moves.HeldUp(up):
            places = tuple(replace(one, boards=one.boards.wiped_clean()) for one in state.places)
            return replace(state, places=places, boards_up=up, turn=state.turn + 1)
        case Seen(seat, seen):
            place = state.places[seat]
            boards = replace(place.boards, seen=seen)
            return _put(
                state, seat, replace(place, boards=boards, misses=int(boards.any_wrong)), at
            )
        case moves.AnswersShown():
            for seat in state.waiting_for:
                state = _put(state, seat, replace(state.places[seat], ends="shown"), at)
            return replace(state, in_steps=())
        case Finished(outcome):
            return replace(state, outcome=outcome)
    assert_never(event)


def taught(state: State, stepped: Stepped[Any], at: float) -> State:
    """Keep the steps' question up to date, and its points too if the table has gone on."""
    seat, walk = stepped.seat, stepped.walk
    if stepped.opens:
        return _put(state, seat, replace(state.places[seat], hinted=True, taught=True), at)

    def updated(place: Place) -> Place:
        if walk:
            return replace(place, shown=place.shown or walk.told)
        return replace(place, ends=LEFT_STEPS) if place.ends == IN_STEPS else place

    if state.outcome:
        return state
    if state.places[seat].taught:
        state = replace(state, places=with_item(state.places, seat, updated(state.places[seat])))
        if state.phase is not Phase.REVEAL:
            return state
    numbers = [number for number, throw in enumerate(state.throws) if throw.places[seat].taught]
    if not numbers:  # The child who opened the steps has been deleted.
        return state
    number = numbers[-1]
    throw = state.throws[number]
    place, result = updated(throw.places[seat]), throw.result
    if result.earned:
        result = replace(
            result, earned=with_item(result.earned, seat, place.earned(state.settings))
        )
    throw = replace(throw, places=with_item(throw.places, seat, place), result=result)
    return replace(state, throws=with_item(state.throws, number, throw))


def back_in(state: State, seat: int) -> State:
    """Put a skipped player back into the current card, if they already had a question."""
    if state.phase is not Phase.ANSWERING or not state.places[seat].dice:
        return state
    return replace(state, playing=tuple(sorted({*state.playing, seat})))


def _put(state: State, seat: int, place: Place, at: float) -> State:
    return replace(state, places=with_item(state.places, seat, place), moved_at=at)


def _begin(phase: Phase, state: State, at: float) -> State:
    return replace(
        state, phase=phase, since=at, moved_at=at, turn=state.turn + 1, next_wanted=False
    )


def _pick_up_dice(state: State) -> State:
    tied = state.tied
    seats = state.throws[-1].result.highest if tied else range(len(state.seats))
    return replace(
        state,
        places=(Place(),) * len(state.seats),
        boards_up=False,
        playing=tuple(seat for seat in seats if seat not in state.away),
        number=state.number + (not tied),
        klashes=state.klashes + 1 if tied else 0,
    )


def _deal(state: State, deals: tuple[moves.Deal, ...]) -> State:
    if not deals:
        return state
    places = tuple(Place(deal=deal, topic=state.topic_of(seat)) for seat, deal in enumerate(deals))
    return replace(state, places=places, earning=True)


def _pass_left(state: State) -> State:
    """Pass the dice left for a Switch. On a topic only the stars move, and not the questions."""
    places = list(state.places)
    for place, giver in enumerate(state.playing):
        taker, given = state.playing[place - 1], state.places[giver]
        taken = replace(places[taker], stars=given.stars) if state.earning else given
        places[taker] = replace(taken, passed_by=giver)
    return replace(state, places=tuple(places))


def _skip(state: State, event: Skipped) -> State:
    """A player who comes back joins the next card, or this one if it is still face down."""
    away = event.among(state.away)
    can_join = state.phase is Phase.ROLLING and not state.klashes
    seats = range(len(state.seats)) if can_join else state.playing
    return replace(state, away=away, playing=tuple(seat for seat in seats if seat not in away))
