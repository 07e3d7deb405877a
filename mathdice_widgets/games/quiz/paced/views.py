"""What the wall, a device and the console are sent of a quiz at the teacher's pace.

The wall gets counts and no seats. A device gets its own answer, and nobody else's or the key.
"""

from collections.abc import Iterable

from mathdice_widgets.engine.views import View
from mathdice_widgets.engine.whiteboard_views import Likely, likely_views
from mathdice_widgets.engine.whiteboards import ALL_RIGHT
from mathdice_widgets.games.quiz.paced import referee, talk_views, tallies, teaching
from mathdice_widgets.games.quiz.paced.moves import Onward
from mathdice_widgets.games.quiz.paced.rounds import Lesson, Round
from mathdice_widgets.games.quiz.paced.teaching import Slide
from mathdice_widgets.games.quiz.question_views import QuizQuestion, question_view
from mathdice_widgets.games.quiz.rules.state import State
from mathdice_widgets.games.quiz.words import WORDS
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.own_questions import FALSE, TRUE
from mathdice_widgets.reasons import Reason

FEWEST_TO_CHART = 3
"""With fewer answers than this, a chart would tell the room what somebody put."""
FEWEST_IN_A_BAR = 2
"""The one child who put something else isn't pointed at, even as "Other"."""
MOST_BARS, LONGEST_BAR = 5, 12


class AnswerBar(View):
    answer: str
    """To send back in `Teach`. It is empty for the rare answers, and for "I don't know yet"."""
    shown: str
    count: int
    before: int | None = None
    """How many gave it on the last try at the same question."""
    right: bool = False


class Shift(View):
    """How many were right on the last try, and on this one."""

    before: int
    before_of: int
    now: int
    now_of: int


class Reveals(View):
    bars: list[AnswerBar]
    all_differ: bool
    """There are answers enough for a chart, but none that makes a bar."""
    solved: str | None
    shift: Shift | None
    has_steps: bool
    teaches: bool
    """Whether tapping a bar shows something. It is the same for all, so that none stands out."""
    ways_on: list[Onward]


class OnWall(View):
    answered: int
    expected: int
    slide: Slide | None
    reveals: Reveals | None
    whiteboards: bool
    likely: list[Likely]
    """What the teacher may see on whiteboards, once they are up."""


class OwnResponse(View):
    given: str | None
    """None until there is one, and empty for "I don't know yet"."""
    count: int
    may_respond: bool
    right: bool | None
    """Only once the teacher has marked the right answer."""


class PacedView(View):
    round: int
    number: int
    count: int
    why: Onward
    question: QuizQuestion
    revealed: bool
    wall: OnWall | None
    own: OwnResponse | None
    talk: talk_views.TalkView | None


class AnswerGroup(View):
    answer: str
    shown: str
    right: bool
    seats: list[int]
    misconception: str
    tip: str
    shows: Reason | None
    """What tapping it would ask on the wall, if it has a picture."""


class Recap(View):
    title: str
    right: list[tuple[int, int]]
    """For each try, how many were right and how many answered."""


class PacedPanel(View):
    solved: str
    groups: list[AnswerGroup]
    waiting: list[int]
    shift: Shift | None
    recap: list[Recap]
    """It is empty until the end."""
    talk: talk_views.TalkPanel | None


def paced_view(state: State, seat: int | None) -> PacedView | None:
    """For a seat's own device or, with None, for the wall."""
    if not (lesson := state.lesson):
        return None
    now, seat = lesson.now, None if state.settings.whiteboards else seat
    return PacedView(
        round=len(lesson.rounds),
        number=now.number + 1,
        count=len(lesson.paper),
        why=now.why,
        question=question_view(now.question),
        revealed=now.revealed,
        wall=_on_wall(state, lesson) if seat is None else None,
        own=None if seat is None else _own(now, seat),
        talk=talk_views.view(now, seat),
    )


def _own(now: Round, seat: int) -> OwnResponse:
    given = now.of_seat(seat)
    text = given[-1].text if given else None
    right = given[-1].right if text and now.marked else None
    shown = text and (_shown(text) if text in (TRUE, FALSE) else text)
    return OwnResponse(shown, len(given), referee.may_respond(now, seat), right)


def _waiting(state: State, now: Round) -> list[int]:
    gone = state.away | now.heard.keys()
    return [seat for seat, robot in enumerate(state.seats) if not robot and seat not in gone]


def _on_wall(state: State, lesson: Lesson) -> OnWall:
    now = lesson.now
    answered = len(now.heard)
    held_up = state.settings.whiteboards and now.revealed and not now.is_a_talk
    return OnWall(
        answered=answered,
        expected=answered + len(_waiting(state, now)),
        slide=teaching.slide(now.question, now.showing) if now.showing else None,
        reveals=_reveals(lesson) if now.revealed else None,
        whiteboards=state.settings.whiteboards,
        likely=likely_views(now.question, now.boards) if held_up else [],
    )


def _reveals(lesson: Lesson) -> Reveals:
    now, shift = lesson.now, _shift(lesson)
    is_a_crowd = shift and min(shift.before_of, shift.now_of) >= FEWEST_TO_CHART
    own = now.question
    has_steps = not now.is_a_talk and teaching.has_steps(own)
    return Reveals(
        bars=_bars(lesson) if len(now.standing) >= FEWEST_TO_CHART else [],
        all_differ=len(now.standing) >= FEWEST_TO_CHART and not _common(now),
        solved=_solved(now) if now.marked or ALL_RIGHT in now.boards.seen else None,
        shift=shift if now.marked and is_a_crowd else None,
        has_steps=has_steps,
        teaches=has_steps or any(teaching.doubt(own, one) for one in (TRUE, FALSE)),
        ways_on=referee.ways_on(now),
    )


def _common(now: Round) -> list[tallies.Group]:
    """The right answer is treated like any other until it is marked, so that nothing betrays it."""
    found = tallies.groups(now) if len(now.standing) >= FEWEST_TO_CHART else []
    fit = (one for one in found if len(one.answer) <= LONGEST_BAR)
    return [one for one in fit if len(one.seats) >= FEWEST_IN_A_BAR][:MOST_BARS]


def _bars(lesson: Lesson) -> list[AnswerBar]:
    now, common = lesson.now, _common(lesson.now)
    if now.marked and not any(one.right for one in common):
        right = [seat for seat, one in now.standing.items() if one.right]
        common.append(tallies.Group(now.question.key, True, right, "right"))
    earlier = _common(lesson.before) if lesson.before and now.why == "again" else []
    before = {one.value: len(one.seats) for one in earlier}
    bars = [
        AnswerBar(
            one.answer,
            _shown(one.answer),
            len(one.seats),
            before.get(one.value),
            one.right and now.marked,
        )
        for one in sorted(common, key=lambda one: (not one.answer, one.answer == FALSE))
    ]
    rare = len(now.standing) - sum(one.count for one in bars) if bars else 0
    return bars + [AnswerBar("", WORDS["other_answers"], rare)] * (rare >= FEWEST_IN_A_BAR)


def _shown(answer: str) -> str:
    words = {"": "dont_know", TRUE: "it_is_true", FALSE: "it_is_false"}
    return WORDS[words[answer]] if answer in words else local_signs(answer)


def _solved(now: Round) -> str:
    own = now.question
    if own.ask == "true_or_false":
        return _shown(own.key)
    return local_signs(own.solved() if own.calculation else own.solution)


def _shift(lesson: Lesson) -> Shift | None:
    now, before = lesson.now, lesson.before
    if before is None or now.is_a_talk:
        return None
    return Shift(before.right, len(before.standing), now.right, len(now.standing))


def panel(state: State) -> PacedPanel | None:
    """The console follows the answers as they arrive, so the teacher can plan the discussion."""
    if not (lesson := state.lesson):
        return None
    now = lesson.now
    groups = [_group(now, one) for one in tallies.groups(now)]
    recap = list(_recap(lesson)) if state.outcome else []
    return PacedPanel(
        _solved(now), groups, _waiting(state, now), _shift(lesson), recap, talk_views.panel(now)
    )


def _group(now: Round, group: tallies.Group) -> AnswerGroup:
    wrong = "" if group.right else group.answer
    fits, doubt = teaching.misconception(now.question, wrong), teaching.doubt(now.question, wrong)
    title, tip = (fits.title, fits.tip) if fits else ("", "")
    shown = _shown(group.answer)
    return AnswerGroup(
        group.answer, shown, group.right, group.seats, title, tip, doubt and doubt.ask()
    )


def _recap(lesson: Lesson) -> Iterable[Recap]:
    for number, own in enumerate(lesson.paper[: lesson.now.number + 1]):
        tries = [one for one in lesson.rounds if one.number == number and one.heard]
        maths = local_signs(own.maths)
        maths = WORDS["make_number"].format(number=maths) if own.ask == "make" else maths
        title = " ".join(filter(None, (own.words, maths))) or own.key
        yield Recap(title, [(one.right, len(one.heard)) for one in tries])
