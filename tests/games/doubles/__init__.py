"""A whole game that the package knows nothing of: double the number, and three right ones win."""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from mathdice_widgets.engine import menus
from mathdice_widgets.engine.abilities import SmallTables
from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.engine.options import configured
from mathdice_widgets.engine.protocol import Attempt, Game, Outcome, Result, Tagged, pick
from mathdice_widgets.engine.seats import Skip, Skipped, judge_skip, person_at
from mathdice_widgets.engine.views import View
from mathdice_widgets.locales.catalogues import Sentences, Words
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.work import work_on
from mathdice_widgets.reasons import Feedback, Reason, Refusal

WORDS = Words("screens", {"title": "Doubles", "blurb": "Twice as much!", "double": "Double"}, None)
Sentences("sentences", {"doubles_left": "{count} to go"}, None)
SEATS = range(2, 5)


class Settings(Struct, frozen=True):
    target: int = 3


PRESETS = {"rulebook": Settings()}


class Begin(Tagged, frozen=True):
    pass


class Say(Tagged, frozen=True):
    answer: int


class Drawn(Tagged, frozen=True):
    number: int


class Said(Tagged, frozen=True):
    seat: int
    number: int
    answer: int


class State(Struct, frozen=True):
    settings: Settings
    seats: tuple
    begun: bool = False
    number: int | None = None
    since: float = 0
    turn: int = 0
    points: tuple = ()
    away: frozenset = frozenset()

    @property
    def totals(self):
        return [sum(row[seat] for row in self.points) for seat in range(len(self.seats))]

    @property
    def outcome(self):
        won = [seat for seat, total in enumerate(self.totals) if total >= self.settings.target]
        return Outcome(tuple(won), "target") if won else None


class DoublesView(View):
    number: int | None


class Doubles(Game, SmallTables):
    settings_type, goal_each, seat_counts, opening_move = Settings, 2, SEATS, Begin()
    move_type, event_type = Begin | Say | Skip, Begin | Drawn | Said | Skipped
    result_columns = {"round": "int64", "points": "int64"}  # noqa: RUF012

    def configure(self, preset, options, seats):
        return configured(PRESETS, preset, options, {"target": "a number"})

    def start(self, settings, seats):
        return State(settings, seats, begun=all(seats))

    def judge(self, state, seat, move):
        if isinstance(move, Skip):
            return judge_skip(state.seats, seat, move)
        if isinstance(move, Begin) and not state.begun:
            return move
        if isinstance(move, Begin) or state.number is None:
            raise Refusal("not_now")
        return Said(person_at(state.seats, seat), state.number, move.answer)

    def apply(self, state, event, at):
        match event:
            case Begin():
                return replace(state, begun=True)
            case Skipped():
                return replace(state, away=event.among(state.away))
            case Drawn(number):
                return replace(state, number=number, since=at, turn=state.turn + 1)
            case Said(seat, number, answer) if answer == 2 * number:
                row = [int(each == seat) for each in range(len(state.seats))]
                return replace(state, number=None, turn=state.turn + 1, points=(*state.points, row))
        return state

    def next_due(self, state):
        if state.outcome or not state.begun:
            return None
        turn, number = str(state.turn), state.number
        if number is None:
            return state.since, lambda chance: Drawn(pick(chance(turn), range(1, 11)))
        if robots := [seat for seat, strength in enumerate(state.seats) if strength]:
            return state.since + 30, lambda chance: Said(
                pick(chance(turn), robots), number, 2 * number
            )
        return None

    def attempt(self, event):
        if not isinstance(event, Said):
            return None
        result = Result.RIGHT if event.answer == 2 * event.number else Result.WRONG
        text = f"{event.number} + {event.number} = {event.answer}"
        work = work_on(Question(event.number, "+", event.number), event.answer)
        return Attempt.of(event.seat, text, result, True, "2.OA.B.2", work)

    def feedback(self, event):
        right = isinstance(event, Said) and event.answer == 2 * event.number
        return Feedback("yes", Reason("correct")) if right else None

    def view(self, state, seat):
        return DoublesView(state.number)

    def result_rows(self, state):
        rounds = enumerate(state.points, 1)
        return [{"seat": row.index(1), "round": number, "points": 1} for number, row in rounds]

    def progress(self, state):
        return Reason("doubles_left", {"count": state.settings.target - max(state.totals)})

    def waiting_for(self, state):
        return [seat for seat, level in enumerate(state.seats) if state.number and not level]

    def children_play(self, state, children):
        if not state.begun:
            yield Begin(), None
        for seat in self.waiting_for(state)[:1]:
            yield Say(2 * state.number + children.slips(seat)), seat


def menu():
    options = [menus.Options(Words("menu", {"target": "To win"}, None)).steps("target", TARGETS)]
    blurbs = Words("presets", {"rulebook": "The first to three."}, None)
    return menus.menu(menus.at_a_small_table(SEATS), "together", PRESETS, blurbs, options)


TARGETS = menus.numbers(1, 3, 5)
DOUBLES = Definition(
    name="doubles",
    aliases=("twice",),
    folder=Path(__file__).parent,
    words=WORDS,
    load_rules=Doubles,
    menu=menu,
)
