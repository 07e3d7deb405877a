"""A round in which children share ways: a number talk, or a number to make."""

from typing import NamedTuple

from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.games.quiz.paced.moves import Shared, WaysShown
from mathdice_widgets.games.quiz.paced.rounds import Round
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.talk.judging import Method, judge_way
from mathdice_widgets.maths.talk.lines import LONGEST
from mathdice_widgets.maths.talk.prompts import Prompt
from mathdice_widgets.maths.work import read_work
from mathdice_widgets.reasons import Refusal, storable

MOST_WAYS = {"ways": 3, "make": 20}
MOST_TRIES = 40
SIDE_BY_SIDE = 2


class Alike(NamedTuple):
    """The entries that are one way. It is spelt as the first of them was."""

    number: int
    method: Method
    seats: list[int]
    by_teacher: bool


def ways(now: Round) -> list[Alike]:
    """In the order that they were found."""
    found: dict[str, list[Shared]] = {}
    methods: dict[str, Method] = {}
    for one in now.shared:
        if one.method:
            methods.setdefault(one.method.key, one.method)
            found.setdefault(one.method.key, []).append(one)
    seats = ([one.seat for one in alike] for alike in found.values())
    return [
        Alike(number, method, [seat for seat in who if seat is not None], None in who)
        for number, (method, who) in enumerate(zip(methods.values(), seats, strict=True))
    ]


def of_seat(now: Round, seat: int | None) -> list[Shared]:
    return [one for one in now.shared if one.seat == seat]


def may_share(now: Round, seat: int) -> bool:
    tries = of_seat(now, seat)
    has_room = sum(bool(one.method) for one in tries) < MOST_WAYS[now.question.ask]
    return not now.revealed and has_room and len(tries) < MOST_TRIES


def share(now: Round, seat: int | None, typed: str) -> Shared:
    """With no seat, the teacher enters a way that a child has told the class."""
    if not now.is_a_talk:
        raise Refusal("not_now")
    if seat is not None and not may_share(now, seat):
        raise Refusal("too_late" if now.revealed else "answered_already")
    prompt, earlier = Prompt.of(now.question), of_seat(now, seat)
    text = storable(typed, LONGEST + 1).strip()
    said = judge_way(prompt, text)
    told = said.feedback
    if told.tone == "help" or (seat is None and not said.method):
        raise Refusal(told.reason.code, None, **told.reason.details)
    method = said.method
    if method and any(one.method and one.method.key == method.key for one in earlier):
        raise Refusal("talk_again")
    # A number talk is one question, however often it is tried. A way may be copied from the wall.
    first = all(one.text != text for one in earlier) if prompt.ask == "make" else not earlier
    counts = first and seat is not None and not now.taught
    tried = (said.entry, bool(said.correct), *said.work.stored())
    return Shared(
        seat,
        text,
        told.reason,
        method,
        said.picture,
        said.misconception,
        tried if counts and said.correct is not None else None,
        helped=now.helped or bool(prompt.ask == "make" and earlier and not earlier[-1].method),
        shows=_with(now, method.key) if method and seat is None else None,
    )


def _with(now: Round, key: str) -> tuple[str, ...]:
    return (*(one for one in now.ways_shown if one != key), key)[-SIDE_BY_SIDE:]


def show(now: Round, number: int, on: bool) -> WaysShown:
    """A third way takes the place of the one that has been up longer."""
    if number not in range(len(found := ways(now))):
        raise Refusal("not_now")
    key = found[number].method.key
    others = tuple(one for one in now.ways_shown if one != key)
    return WaysShown(_with(now, key) if on else others)


def simulated_way(now: Round, seat: int) -> str:
    prompt, jump = Prompt.of(now.question), seat % 3 + 1
    return f"{prompt.written(prompt.value + 1)} + {jump} − {jump + 1}"


def attempt(event: Shared) -> Attempt | None:
    if not event.tried or event.seat is None:
        return None
    entry, right, *stored = event.tried
    work = read_work(*stored)
    standard = standards.of_question(work.question) if work.question else ""
    result = Result.RIGHT if right else Result.WRONG
    return Attempt.of(event.seat, entry, result, not event.helped, standard, work)
