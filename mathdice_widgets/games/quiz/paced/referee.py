"""Judge the moves of a quiz at the teacher's pace. Nothing waits for a clock or for everybody."""

from collections.abc import Iterator
from random import Random
from typing import Any, assert_never

from msgspec.structs import replace

from mathdice_widgets.engine.protocol import Chance, Due, Finished, Outcome, Simulated
from mathdice_widgets.engine.seats import person_at, require_teacher
from mathdice_widgets.engine.whiteboards import See
from mathdice_widgets.games.quiz.paced import moves, no_devices, talk, tallies, teaching
from mathdice_widgets.games.quiz.paced.rounds import Lesson, Round
from mathdice_widgets.games.quiz.rules import papers
from mathdice_widgets.games.quiz.rules.state import State
from mathdice_widgets.maths import own_questions
from mathdice_widgets.maths.answers import LONGEST_ANSWER, Mark
from mathdice_widgets.maths.own_questions import OwnQuestion
from mathdice_widgets.reasons import Refusal, storable

MOST_CHANGES = 2


def next_due(state: State) -> Due[moves.Opened] | None:
    def deal(chance: Chance) -> moves.Opened:
        paper = papers.deal(state.settings, chance(papers.chance_label(0)))
        return moves.Opened(tuple(map(OwnQuestion.of, paper)))

    return None if state.lesson or state.outcome else (0, deal)


def judge(state: State, seat: int | None, move: moves.Move) -> moves.Event | Finished:
    if state.outcome:
        raise Refusal("quiz_is_over")
    if not (lesson := state.lesson):
        raise Refusal("not_now")
    now = lesson.now
    if isinstance(move, moves.Respond if state.settings.whiteboards else See):
        raise Refusal("not_now")
    if isinstance(move, moves.Share):
        by_teacher = seat is None or state.settings.whiteboards
        return talk.share(now, None if by_teacher else person_at(state.seats, seat), move.text)
    if now.is_a_talk and isinstance(move, moves.Respond | moves.MarkRight | moves.Teach):
        raise Refusal("not_now")
    if isinstance(move, moves.Respond):
        return _respond(now, person_at(state.seats, seat), move.text)
    require_teacher(seat)
    if isinstance(move, moves.ShowWay):
        return talk.show(now, move.number, move.on)
    if now.revealed == isinstance(move, moves.Reveal | moves.SkipQuestion):
        raise Refusal("not_now")
    match move:
        case moves.Reveal():
            return moves.Revealed()
        case moves.MarkRight():
            return moves.MarkedRight()
        case moves.Teach():
            return _teach(now.question, move)
        case See():
            return no_devices.see(now, move)
        case moves.GoOn(to):
            return _go_on(lesson, to)
        case moves.SkipQuestion():
            return _next(lesson)
    assert_never(move)


def may_respond(now: Round, seat: int) -> bool:
    """A child may change their mind until the reveal, though only the first answer is unaided."""
    return not now.revealed and len(now.of_seat(seat)) <= MOST_CHANGES


def _respond(now: Round, seat: int, typed: str) -> moves.Responded:
    own, earlier = now.question, now.of_seat(seat)
    text = storable(typed, LONGEST_ANSWER + 1).strip()
    if now.revealed:
        raise Refusal("too_late")
    if not may_respond(now, seat) or (earlier and earlier[-1].text == text):
        raise Refusal("answered_already")
    mark = own_questions.mark(text, own)
    own_questions.require_readable(text, own, mark)
    helped = now.helped or bool(earlier)
    return moves.Responded(seat, replace(own, picture=None), text, mark, helped)


def _teach(own: OwnQuestion, move: moves.Teach) -> moves.Taught | moves.MarkedRight:
    """The wall doesn't know which answer is right, so choosing that one marks it."""
    answer = storable(move.answer, LONGEST_ANSWER + 1)
    if move.step is None:
        if not answer:
            return moves.Taught()
        if (mark := own_questions.mark(answer, own)) is Mark.CORRECT:
            return moves.MarkedRight()
        if mark.is_miss and teaching.doubt(own, answer):
            return moves.Taught(tallies.spelt(own, answer))
    if not teaching.has_steps(own):
        raise Refusal("nothing_to_teach")
    way = move.way % teaching.ways(own)
    step = max(0, min(move.step or 0, last := teaching.last_step(own, way)))
    return moves.Taught(step=step, way=way, tells=step == last)


def ways_on(now: Round) -> list[moves.Onward]:
    """Once the answer has been shown, the same question would only be copied."""
    alike = bool(now.question.calculation) and now.question.ask != "make"
    open_: dict[moves.Onward, bool] = {
        "again": not (now.marked or now.is_a_talk),
        "similar": alike,
        "next": True,
    }
    return [way for way, is_open in open_.items() if is_open and now.revealed]


def _next(lesson: Lesson) -> moves.WentOn | Finished:
    return Finished(Outcome((), "all_done")) if lesson.is_last else moves.WentOn("next")


def _go_on(lesson: Lesson, to: moves.Onward) -> moves.WentOn | Finished:
    if to not in ways_on(lesson.now):
        raise Refusal("not_now")
    if to != "similar":
        return _next(lesson) if to == "next" else moves.WentOn(to)
    first = lesson.paper[lesson.now.number]
    random = Random(f"{first.calculation}/{len(lesson.rounds)}")
    used = [*lesson.paper, *(one.question for one in lesson.rounds)]
    if not (other := own_questions.like(first, random, used)):
        raise Refusal("none_like_it")
    return moves.WentOn(to, other)


def children_play(state: State, children: Simulated) -> Iterator[tuple[Any, int | None]]:
    """Their teacher teaches to the commonest wrong answer, and then has them try once more."""
    if not (lesson := state.lesson):
        return
    now = lesson.now
    if state.settings.whiteboards:
        yield from no_devices.class_plays(now, children)
    elif not now.revealed:
        for seat, robot in enumerate(state.seats):
            if robot or seat in now.heard:
                continue
            if now.is_a_talk:
                yield moves.Share(talk.simulated_way(now, seat)), seat
            else:
                yield moves.Respond(simulated_answer(now.question, seat, children)), seat
        yield moves.Reveal(), None
    elif now.why != "next" or now.marked or now.is_a_talk or now.right == len(now.standing):
        yield moves.GoOn(), None
    else:
        wrong = next(one.answer for one in tallies.groups(now) if not one.right)
        if teaching.doubt(now.question, wrong):
            yield moves.Teach(wrong), None
        yield moves.GoOn("again"), None


def simulated_answer(own: OwnQuestion, seat: int, children: Simulated) -> str:
    if question := own.question:
        return question.written(children.answer(seat, question))
    return "" if children.slips(seat) else own.key
