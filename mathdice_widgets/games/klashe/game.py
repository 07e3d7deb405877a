"""Klashe's implementation of the `Game` protocol. The rules themselves are in `rules/`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import astuple, replace

from mathdice_widgets.classroom.question_lists import with_own_questions
from mathdice_widgets.engine import own_questions
from mathdice_widgets.engine.abilities import (
    Asks,
    Counted,
    Homework,
    LastCall,
    SmallTables,
    TakesLevels,
)
from mathdice_widgets.engine.protocol import Attempt, Seats, Simulated
from mathdice_widgets.engine.seats import LevelSet
from mathdice_widgets.engine.teaching import StepMove, Stepped, Teaches
from mathdice_widgets.engine.whiteboards import OnWhiteboards, Sighting
from mathdice_widgets.games.klashe import views
from mathdice_widgets.games.klashe.rules import automatic, moves, referee
from mathdice_widgets.games.klashe.rules.cards import ALL_NAMES, NAMES, PUZZLE
from mathdice_widgets.games.klashe.rules.settings import SEATS, Settings, configure
from mathdice_widgets.games.klashe.rules.state import (
    NOT_ASKED,
    Phase,
    State,
    apply,
    back_in,
    start,
    taught,
)
from mathdice_widgets.games.klashe.words import WORDS
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.questions import Question


class KlasheGame(
    Teaches[Settings, State],
    SmallTables[State],
    LastCall,
    Homework[State],
    Counted[State],
    Asks[State],
    TakesLevels[State],
    OnWhiteboards[State],
):
    settings_type = Settings
    move_type = moves.Move | StepMove
    event_type = moves.Event | Stepped[moves.Event]
    seat_counts = SEATS
    unfair_moves = (moves.LastCard,)
    goal_each = 20
    asks_one_question = True
    opening_move = moves.Next()
    last_call_word = "last_card"
    result_columns: Mapping[str, str] = {
        "round": "int64",
        "klashes": "int64",
        "operation": "str",
        "switch": "bool",
        "question": "str",
        "answer": "str",
        "first_try": "bool",
        "wrong_tries": "int64",
        "points": "int64",
        "total": "int64",
    }

    def configure(self, preset: object, options: Mapping[str, object], seats: Seats) -> Settings:
        read = dict(with_own_questions(options))
        if read.get("own"):
            read.pop("questions", None)
        return configure(preset, read)

    start = staticmethod(start)
    next_due = staticmethod(automatic.next_due)
    judge_own = staticmethod(referee.judge_move)
    feedback_own = staticmethod(referee.feedback)
    view = staticmethod(views.view)
    own_view = staticmethod(views.own_view)
    table_view = staticmethod(views.table_view)
    shows_a_level = staticmethod(views.shows_a_level)
    class_progress = staticmethod(views.class_progress)
    apply_own = staticmethod(apply)
    reopened = staticmethod(back_in)
    to_teach = staticmethod(referee.to_teach)
    opened_by = staticmethod(referee.opened_by)
    without_steps = staticmethod(referee.show_working)
    taught = staticmethod(taught)

    def attempt_own(self, event: moves.Event) -> Attempt | None:
        if not (isinstance(event, moves.Answered) and event.own and not event.question):
            return referee.attempt(event)
        if event.copied or not (event.mark.is_miss or event.mark is Mark.CORRECT):
            return None
        unaided = not event.helped
        return own_questions.attempt(event.seat, event.own, event.text, event.mark, unaided=unaided)

    def last_move(
        self, state: State, seat: int, question: Question, text: str
    ) -> moves.Move | None:
        place = state.places[seat]
        text = place.own.key if place.own and not place.own.question else text
        return moves.Answer(text) if place.taught else None

    def lingers(self, state: State) -> bool:
        """The last answer of a card reveals it at once."""
        return state.phase is Phase.REVEAL

    def parts_of_class(self, preset: object, options: Mapping[str, Any]) -> list[str]:
        in_halves = "whiteboards" in options and self.configure(preset, options, ()).whiteboards
        return [WORDS["left_half"], WORDS["right_half"]] if in_halves else []

    def sighting(self, state: State, seat: int) -> Sighting:
        place = state.places[seat]
        return Sighting(place.as_own(state.card), bool(place.boards.before) or place.taught)

    def on_devices(self, settings: Settings) -> Settings:
        return replace(settings, whiteboards=False)

    def level_of(self, state: State, seat: int) -> LevelSet:
        return state.levels[seat]

    def points_tell_accuracy(self, state: State) -> bool:
        return state.will_earn

    def last_call(self, last: bool) -> moves.Move:
        return moves.LastCard(last)

    def wiped_own(self, event: moves.Event) -> Any:
        """Blank a deleted child's last answer, but keep it, because the card waits for it."""
        if isinstance(event, moves.Answered) and event.ends:
            seat, _, operation, dice, mark, helped, ends, *_ = astuple(event)
            blank = moves.Answered(seat, "", operation, dice, mark, helped, ends)
            return replace(blank, dealt=event.dealt, own=event.own)
        return super().wiped_own(event)

    def waiting_for(self, state: State) -> list[int]:
        return state.waiting_for

    def result_rows(self, state: State) -> Iterator[dict[str, Any]]:
        for throw in state.throws:
            for seat, place in enumerate(throw.places):
                if place.dice is None or not place.ends:
                    continue
                question = place.question(throw.card)
                # A Klashe of stars asks nothing, so its bonus goes in its card's row.
                card = [one for one in state.throws if one.number == throw.number]
                points = sum(one.points(seat) for one in (card if place.deal else [throw]))
                if place.ends == NOT_ASKED and not points:
                    continue
                yield {
                    "seat": seat,
                    "round": throw.number,
                    "klashes": throw.klashes,
                    "operation": _name_of(question),
                    "switch": throw.card.switch,
                    "question": place.own.title if place.own else question and question.shown(),
                    "answer": views.solved(place, throw.card),
                    "first_try": place.unaided,
                    "wrong_tries": place.misses,
                    "points": points,
                }

    def counts(self, state: State) -> dict[str, int]:
        counts = Counter(
            {f"{name}_{what}": 0 for name in NAMES.values() for what in ("cards", "klashes")}
        )
        for throw in state.throws:
            deals = [place.deal for place in throw.places if place.deal]
            if not throw.klashes:
                name = _name_of(deals[0].question) if deals else ALL_NAMES[throw.card.operation]
                counts[f"{name}_cards"] += 1
                counts[f"{name}_klashes"] += len(throw.result.highest) > 1
        return counts

    def rates(self, counts: Mapping[str, int]) -> dict[str, dict[str, float]]:
        names = [name for name in ALL_NAMES.values() if counts.get(f"{name}_cards")]
        return {"klashe_rate": {n: counts[f"{n}_klashes"] / counts[f"{n}_cards"] for n in names}}

    def questions(self, state: State) -> list[Question]:
        return [
            question
            for throw in state.throws
            for place in throw.places
            if place.was_asked and (question := place.question(throw.card))
        ]

    def children_play_own(
        self, state: State, children: Simulated
    ) -> Iterator[tuple[moves.Move, int | None]]:
        if state.phase in (Phase.READY, Phase.REVEAL):
            yield moves.Next(), None
        for seat in (seat for seat in state.waiting_for if not state.seats[seat]):
            place = state.places[seat]
            if not place.rolled:
                yield moves.Roll(), seat
                continue
            if not (question := place.question(state.card)):
                yield moves.Answer(place.solution(state.card)), seat
                continue
            given = question.answer if place.shown else children.answer(seat, question)
            yield moves.Answer(question.written(given)), seat


def _name_of(question: Question | None) -> str:
    return ALL_NAMES[question.sign] if question else PUZZLE


GAME = KlasheGame()
