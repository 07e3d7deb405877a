"""The data that Klashe's screens are sent. It never holds the next card, or an answer too soon."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from mathdice_widgets.engine.own_questions import OwnView, shown
from mathdice_widgets.engine.teaching import working
from mathdice_widgets.engine.views import View
from mathdice_widgets.engine.whiteboard_views import Likely, likely_views
from mathdice_widgets.engine.whiteboards import ALL_RIGHT
from mathdice_widgets.games.klashe.rules import referee
from mathdice_widgets.games.klashe.rules.automatic import star_bonus
from mathdice_widgets.games.klashe.rules.cards import (
    ALL_NAMES,
    CORRECTED,
    FIRST_TIME,
    NAMES,
    PUZZLE,
    Card,
    Dice,
    times,
)
from mathdice_widgets.games.klashe.rules.settings import left_out
from mathdice_widgets.games.klashe.rules.state import WENT_ON, Phase, Place, State
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths import own_questions
from mathdice_widgets.maths.answers import QUOTIENT_KEYS, keys_for, read_answer
from mathdice_widgets.maths.misconceptions import diagnose_answer
from mathdice_widgets.maths.pictures import Picture
from mathdice_widgets.maths.questions import GAP, Question, in_order, simplest
from mathdice_widgets.maths.strategies import offers
from mathdice_widgets.maths.written import SetOut, needs_working, set_out
from mathdice_widgets.reasons import Reason


class FaceUp(View):
    sign: str
    """Empty if the players have different ones."""
    name: str
    switch: bool


class Help(View):
    """One player's hint. It is part of the view so that a reload doesn't lose it."""

    words: Reason | None
    pictures: list[Picture]
    """The first step's picture, the one that fits a wrong answer, or both."""
    can_hint: bool
    """Whether there are steps to ask for."""


class Earning(View):
    first_time: int
    hinted: int
    bonus: int
    """What the most stars win now, or after the tie that has just been revealed."""


class ThrowerView(View):
    playing: bool
    skipped: bool
    rolled: bool
    covered: bool
    """Their question, its dice and its answer are left out, since those would tell their level."""
    dice: Dice | None
    faces: list[str]
    """What the dice show of a question that was dealt. A fraction takes two dice."""
    passed_by: int | None
    stars: int
    """0 until they are rolled, or may be seen."""
    question: str | None
    """With □ where the answer goes, unless that is at the end."""
    puzzle: OwnView | None
    """A teacher's own question, if it is more than a calculation to type the answer to."""
    keys: str
    """What the answer may need besides digits. A comparison needs only its three."""
    working: SetOut | None
    """How it is set out on squared paper, if it needs working."""
    help: Help | None
    earned: int | None
    answered: bool
    forfeit: bool
    solution: str | None
    likely: list[Likely]
    """What the teacher may see on this half's whiteboards, while they are up."""


class ThrowResult(View):
    highest: tuple[int, ...]
    points: int
    why: Reason | None


class Accuracy(View):
    asked: int
    right: int


class KlasheView(View):
    phase: Phase
    number: int
    cards: int
    cards_left: int
    last_card: bool
    sides: int
    card: FaceUp | None
    klashes: int
    times: int | None
    next_wanted: bool
    places: list[ThrowerView]
    result: ThrowResult | None
    earning: Earning | None
    accuracy: Accuracy | None
    """The child's own accuracy. It is sent only to a screen that they don't share."""
    whiteboards: bool
    boards_up: bool
    left_out: Reason | None
    """Before the game, those of the teacher's own questions that it won't deal."""


def view(state: State, seat: int | None) -> KlasheView:
    """The view for a shared screen. If children have levels, it hides each answered question."""
    seen = _view(state, seat)
    if seat is not None or not (state.earning and shows_a_level(state)):
        return seen
    return replace(seen, places=[_covered(one) if one.answered else one for one in seen.places])


def own_view(state: State, seat: int) -> KlasheView:
    """The view for one player's device. On a topic, it hides the other players' questions.

    It hides their stars too, unless those win, because a high roll that lost would reveal a miss.
    """
    seen = _view(state, seat)
    if not state.earning:
        return seen
    best = seen.result.highest if seen.result else ()
    places = [
        one
        if other == seat
        else replace(_covered(one), stars=one.stars * bool(state.klashes or other in best))
        for other, one in enumerate(seen.places)
    ]
    return replace(seen, places=places, card=seen.card and _face(state, [seat]))


def shows_a_level(state: State) -> bool:
    """Whether play reveals that a child has their own level, or had one earlier."""
    topic = state.topic
    topics = {one.topic for one in state.levels} | {place.topic for place in state.places}
    return bool(topics - {"", topic}) or (state.earning and not topic)


def _covered(seen: ThrowerView) -> ThrowerView:
    asked = replace(seen, question=None, puzzle=None, keys="", working=None, solution=None)
    return replace(asked, covered=True, dice=None, faces=[], forfeit=False)


def _view(state: State, seat: int | None) -> KlasheView:
    face_up = state.phase in (Phase.ANSWERING, Phase.REVEAL) or state.klashes > 0
    result = state.throws[-1].result if state.phase is Phase.REVEAL else None
    return KlasheView(
        phase=state.phase,
        number=state.number,
        cards=state.settings.cards,
        cards_left=state.settings.cards - max(state.number - (not face_up), 0),
        last_card=state.last_card is not None,
        sides=12 if state.earning else state.settings.sides,
        card=_face(state, range(len(state.seats))) if face_up else None,
        klashes=state.klashes,
        times=None if state.settings.flat_scoring else times(state.klashes + state.tied),
        next_wanted=state.next_wanted,
        places=[_thrower(state, one, seat in (None, one)) for one in range(len(state.seats))],
        result=ThrowResult(result.highest, result.points, result.why) if result else None,
        earning=_earning(state, face_up),
        accuracy=_accuracy(state, seat) if state.outcome and seat is not None else None,
        whiteboards=state.settings.whiteboards,
        boards_up=state.boards_up,
        left_out=left_out(state.settings.own) if state.phase is Phase.READY else None,
    )


def _face(state: State, seats: Iterable[int]) -> FaceUp:
    card = state.card
    if not state.earning:
        return FaceUp(card.operation, NAMES[card.operation], card.switch)
    if state.klashes:
        return FaceUp("", "stars", card.switch)
    held = (place for seat in seats if (place := state.places[seat]).dice)
    dealt = [None if _is_a_puzzle(place) else place.question(card) for place in held]
    signs = {one.sign if one else "" for one in dealt}
    sign = signs.pop() if len(signs) == 1 else ""
    return FaceUp(sign, ALL_NAMES.get(sign, PUZZLE if None in dealt else "own_sign"), card.switch)


def _is_a_puzzle(place: Place) -> bool:
    """Neither the dice nor the card can show it, or they would give its calculation away."""
    return bool(place.own and not (place.own.maths and place.own.question))


def _earning(state: State, face_up: bool) -> Earning | None:
    if not (state.will_earn if state.phase is Phase.READY else state.earning):
        return None
    bonus = star_bonus(face_up and state.card.switch, state.klashes + state.tied)
    return Earning(FIRST_TIME, CORRECTED, bonus)


def _thrower(state: State, seat: int, own: bool) -> ThrowerView:
    """`own` is whether this seat plays at the screen that is being drawn."""
    playing = seat in state.playing
    place = state.places[seat] if playing else Place()
    revealed = state.phase is Phase.REVEAL
    answering = state.phase is Phase.ANSWERING
    asked = bool(place.dice) and (revealed or answering)
    question = place.question(state.card) if asked else None
    over = place.ends in ("right", *WENT_ON)
    helps = asked and own and answering and not over and not state.seats[seat]
    is_told = revealed and not (own and seat in working(state))
    worked = question if helps and not place.in_words else None
    return ThrowerView(
        playing=playing,
        skipped=seat in state.away,
        rolled=place.rolled,
        covered=False,
        dice=None if _is_a_puzzle(place) else place.dice,
        faces=_faces(place),
        passed_by=place.passed_by,
        stars=place.stars,
        question=local_signs(_line(place, question, is_told)) if asked else None,
        puzzle=_puzzle(state, place) if asked else None,
        keys=_keys(question, place) if asked else "",
        working=set_out(worked) if worked and needs_working(worked) else None,
        help=_help(state, seat) if helps else None,
        earned=state.throws[-1].result.earned[seat] if own and revealed and place.deal else None,
        answered=bool(place.ends),
        forfeit=revealed and place.ends == "forfeit",
        solution=local_signs(solved(place, state.card)) if asked and is_told else None,
        likely=likely_views(place.as_own(state.card), place.boards)
        if playing and answering and state.boards_up
        else [],
    )


def _faces(place: Place) -> list[str]:
    if not (place.deal and place.dice):
        return []
    question = None if _is_a_puzzle(place) else place.deal.question
    return list(map(local_signs, question.faces)) if question else ["?", "?"]


def _line(place: Place, question: Question | None, is_told: bool) -> str:
    if not (own := place.own):
        return question.shown() if question else ""
    if own.ask == "true_or_false":
        return own.calculation or GAP
    # Help shows the calculation that the words come to.
    helped = own.calculation and (is_told or not place.in_words)
    return shown(replace(own, words="") if helped else own).asked


def _puzzle(state: State, place: Place) -> OwnView | None:
    if not (place.deal and (own := place.own)):
        return None
    listed, whole = place.deal.listed, state.settings.own
    seen = shown(whole.questions[listed] if whole and listed is not None else own)
    return seen if seen.words or seen.picture or seen.ask != "answer" else None


def _keys(question: Question | None, place: Place) -> str:
    """Rolled dice may not divide evenly, and the keys mustn't tell whether they do."""
    if place.own or not question:
        return own_questions.keys_for(place.own) if place.own else ""
    return QUOTIENT_KEYS if question.sign == "/" and not place.topic else keys_for(question)


def solved(place: Place, card: Card) -> str:
    question = place.question(card)
    return solution(question, place.topic) if question else place.solution(card)


def solution(question: Question, topic: str) -> str:
    """Rolled quotients are compared, so they are fractions: 7 ÷ 2 and 10 ÷ 3 are both 3 r 1."""
    rolled = question.sign == "/" and not topic
    return simplest(question.answer).shown if rolled else question.solution


def _help(state: State, seat: int) -> Help:
    """A miss adds to a hint that is showing, and never replaces it."""
    place = state.places[seat]
    question = place.question(state.card)
    ways = offers(question) if question else []
    first = [one.way.picture(0) for one in ways[:1]]
    if state.settings.whiteboards:
        return _help_for_a_half(state, place, first)
    if place.shown:
        return Help(referee.told_the_answer(question or place.own), first, False)
    if place.in_words or not question:
        has_steps = bool(ways or (place.own and own_questions.begin(place.own)))
        return Help(referee.nudge(place.own) if place.misses else None, [], has_steps)
    showing = first if place.hinted or state.levels[seat].pictures else []
    if place.unaided:
        return Help(None, showing, bool(ways))
    given = read_answer(question, place.last_miss) if place.misses else None
    found = diagnose_answer(question, given, place.last_miss)
    words = found.ask() if found and not place.hinted else referee.hint_for(question)
    why = found.picture if found else None
    return Help(words, [*showing, why] if why else first, bool(ways))


def _help_for_a_half(state: State, place: Place, first: list[Picture]) -> Help:
    """The picture of the misconception that was seen or, for a mere slip, the first step's."""
    question, boards = place.question(state.card), place.boards
    has_steps = bool(first) and (state.boards_up or bool(boards.before))
    if not (question and boards.any_wrong) or ALL_RIGHT in boards.seen:
        return Help(None, [], has_steps)
    given = read_answer(question, boards.to_teach) if boards.to_teach else None
    found = diagnose_answer(question, given, boards.to_teach)
    if found and found.picture:
        return Help(found.ask(), [found.picture], has_steps)
    return Help(referee.hint_for(question), first, has_steps)


def _accuracy(state: State, seat: int) -> Accuracy:
    asked = [throw.places[seat] for throw in state.throws if throw.places[seat].was_asked]
    return Accuracy(len(asked), sum(place.ends == "right" and place.unaided for place in asked))


class SumOnTheWall(View):
    question: str
    """With □ where the answer goes."""
    highest: bool
    solution: str | None


class CardOnTheWall(View):
    """A table's card on a room's wall. Its sums are sorted, so that none is traced to a child."""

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
    if any(map(_is_a_puzzle, places)):
        return []
    questions = (place.question(state.card) for place in places if place.dice)
    return sorted(filter(None, questions), key=in_order)


def _sums(state: State, questions: list[Question]) -> list[SumOnTheWall]:
    revealed = state.phase is Phase.REVEAL
    ranked = questions if revealed and not state.earning else []
    best = max((one.value for one in ranked), default=None)
    return [
        SumOnTheWall(
            local_signs(one.shown(GAP)),
            one.value == best,
            local_signs(solution(one, state.topic)) if revealed else None,
        )
        for one in questions
    ]


def class_progress(states: Sequence[State]) -> Reason | None:
    played = sum(state.throws[-1].number for state in states if state.throws)
    cards = sum(state.last_card or state.settings.cards for state in states)
    return Reason("cards_played", {"played": played, "cards": cards}) if played else None
