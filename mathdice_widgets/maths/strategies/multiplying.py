"""Strategies for multiplying whole numbers, on arrays and the area model."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import (
    LARGEST_TABLE,
    Area,
    Array,
    Picture,
    Run,
    Shade,
    once_answered,
    rectangle,
)
from mathdice_widgets.maths.questions import Question
from mathdice_widgets.maths.strategies import (
    Step,
    Strategy,
    Way,
    in_whole_numbers,
    last_step,
    place_parts,
    sentence,
    step,
    sum_step,
)

_MOST_CELLS = 8
_MOST_ADDED_AT_ONCE = 4


class _Groups:
    """A product as so many rows of one size. Its steps keep the question's order of factors."""

    def __init__(self, count: int, size: int, count_first: bool) -> None:
        self.count, self.size, self._count_first = count, size, count_first

    def rows(self, count: int, code: str) -> Step:
        a, b = (count, self.size) if self._count_first else (self.size, count)
        return step(a, "*", b, sentence(code, count, self.size))

    def picture(
        self, *bands: tuple[int, int | None], taken: bool = False
    ) -> Callable[[int], Picture]:
        """Each band is its rows, and the step that asks for its dots, if one does."""

        def draw(at: int) -> Picture:
            runs = []
            for place, (rows, asked) in enumerate(bands):
                dots = rows * self.size
                text = str(dots) * (at > 0) if asked is None else once_answered(dots, asked, at)
                shade: Shade = "faint" if not text else "other" if place % 2 else "one"
                runs.append(Run(rows, "taken" if taken and place and at else shade, text))
            sides = [str(run.count) for run in runs]
            if self.size > LARGEST_TABLE:
                return Area([str(self.size)], sides, [[run.label] for run in runs])
            return Array(self.size, runs, sides=sides)

        return draw


def _groupings(question: Question, largest: int = LARGEST_TABLE) -> Iterator[_Groups]:
    """With each factor as the count of rows, the smaller first."""
    a, _, b, *_ = question
    if in_whole_numbers(question, "*") and min(a, b) > 1 and max(a, b) <= largest:
        for count in sorted({a, b}):
            if count <= LARGEST_TABLE:
                yield _Groups(count, a + b - count, count == a)


class ZeroOrOne(Strategy):
    name, rank = "zero_or_one", 0
    words = Sentences(
        "strategies",
        {
            "strategy_zero_or_one": "Think of groups",
            "step_empty_groups": "Think of plates with nothing on them. How much is there?",
            "step_one_group": "There is just one group of {a}. How many is that?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        count, size = sorted((question.a, question.b))
        if not in_whole_numbers(question, "*") or count > 1:
            return
        plates = Array(0, [Run(size or 1, "asked")])
        group = Question(1, "*", size)
        say = sentence("step_one_group", size) if count else sentence("step_empty_groups")
        yield Way(
            [last_step(question)._replace(say=say)],
            lambda at: rectangle(group, bool(at)) if count else plates,
        )


class SkipCount(Strategy):
    name, rank = "skip_count", 40
    words = Sentences(
        "strategies",
        {
            "strategy_skip_count": "Add row by row",
            "step_two_rows": "How many are in two rows of {a}?",
            "step_another_row": "Add one more row.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        for groups in _groupings(question):
            if 2 < groups.count <= 5:
                yield _row_by_row(groups.count, groups.size)


def _row_by_row(count: int, size: int) -> Way:
    steps = [step(size, "+", size, sentence("step_two_rows", size))]
    steps += [step(n * size, "+", size, sentence("step_another_row")) for n in range(2, count)]

    def picture(at: int) -> Picture:
        done = min(at + 1, count)
        runs = [Run(done, "one", str(done * size)), Run(1, "other", str(size))]
        runs = [*runs[: 1 + (done < count)], Run(max(count - done - 1, 0), "faint")]
        runs = [run for run in runs if run.count]
        return Array(size, runs, sides=[str(run.count) * bool(run.label) for run in runs])

    return Way(steps, picture)


class Double(Strategy):
    name, rank = "double", 15
    words = Sentences(
        "strategies",
        {
            "strategy_double": "Double, and double again",
            "step_double": "Double {a}.",
            "step_double_again": "That was {a} rows. Double it to get {b} rows.",
            "step_half_the_rows": "Start with half of the rows: {a} rows of {b}.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        for groups in _groupings(question, 99):
            count, size = groups.count, groups.size
            if count in (2, 4, 8) and (size <= LARGEST_TABLE or count == 4):
                yield _doubling(groups, 1, [])
            if count in (6, 8, 12) and size <= LARGEST_TABLE:
                yield _doubling(groups, count // 2, [groups.rows(count // 2, "step_half_the_rows")])

    def rank_for(self, question: Question) -> int:
        if max(question.a, question.b) > LARGEST_TABLE:
            return 35
        return 5 if 2 in (question.a, question.b) else self.rank + 10 * (4 not in question[:3])


def _doubling(groups: _Groups, rows: int, steps: list[Step]) -> Way:
    size, stages = groups.size, [groups.picture((rows, 0), (rows, None))(0)] * len(steps)
    while rows < groups.count:
        say = (
            sentence("step_double_again", rows, 2 * rows)
            if steps
            else sentence("step_double", size)
        )
        steps.append(step(rows * size, "+", rows * size, say))
        stages.append(groups.picture((rows, None), (rows, None))(1))
        rows *= 2
    return Way(steps, [*stages, groups.picture((rows, None))(1)].__getitem__)


class HalfOfTen(Strategy):
    name, rank = "half_of_ten", 12
    words = Sentences(
        "strategies",
        {
            "strategy_half_of_ten": "Half of ten times",
            "step_known_rows": "Start with {a} rows of {b}.",
            "step_half_of_ten": "Five rows are half of that.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        for groups in _groupings(question):
            if groups.count == 5 and groups.size != 10:
                half = step(10 * groups.size, "/", 2, sentence("step_half_of_ten"))
                stages = groups.picture((10, 0)), groups.picture((5, 1), (5, 3))
                steps = [groups.rows(10, "step_known_rows"), half]
                yield Way(steps, [stages[0](0), stages[1](1), stages[1](2)].__getitem__)


class AddAGroup(Strategy):
    name, rank = "add_a_group", 18
    words = Sentences("strategies", {"strategy_add_a_group": "Add one more row"})

    def ways(self, question: Question) -> Iterator[Way]:
        for groups in _groupings(question):
            if (known := groups.count - 1) > 1:
                more = step(known * groups.size, "+", groups.size, sentence("step_another_row"))
                steps = [groups.rows(known, "step_known_rows"), more]
                yield Way(steps, groups.picture((known, 0), (1, None)))


class TakeAGroup(Strategy):
    name, rank = "take_a_group", 19
    words = Sentences(
        "strategies",
        {
            "strategy_take_a_group": "Take one row away",
            "step_one_row_less": "That is one row too many. Take it away.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        for groups in _groupings(question):
            count, size = groups.count, groups.size
            if 3 < count < 10:
                less = step((count + 1) * size, "-", size, sentence("step_one_row_less"))
                after = groups.picture((count, 1), (1, None), taken=True)
                stages = [groups.picture((count + 1, 0))(0), after(1), after(2)]
                yield Way([groups.rows(count + 1, "step_known_rows"), less], stages.__getitem__)

    def rank_for(self, question: Question) -> int:
        return 16 if 9 in (question.a, question.b) else self.rank


class BreakApart(Strategy):
    name, rank = "break_apart", 20
    words = Sentences(
        "strategies",
        {"strategy_break_apart": "Break it apart", "step_other_rows": "Now the other {a} rows."},
    )

    def ways(self, question: Question) -> Iterator[Way]:
        for groups in _groupings(question):
            first = 10 if groups.count > 10 else 5
            if (rest := groups.count - first) > 1 and rest != first:
                steps = [
                    groups.rows(first, "step_known_rows"),
                    groups.rows(rest, "step_other_rows"),
                ]
                steps.append(sum_step([first * groups.size, rest * groups.size]))
                yield Way(steps, groups.picture((first, 0), (rest, 1)))


class AreaModel(Strategy):
    name, rank = "area_model", 30
    words = Sentences(
        "strategies",
        {
            "strategy_area_model": "Split it into boxes",
            "step_first_box": "Split each number by its places. Fill in the first box.",
            "step_next_box": "Now the next box.",
            "step_add_row_of_boxes": "Add up the boxes beside the {a}.",
            "step_add_boxes": "Add up the boxes.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        small, large = sorted((question.a, question.b))
        if not in_whole_numbers(question, "*") or small < 2 or large <= LARGEST_TABLE:
            return
        tops, sides = place_parts(large), place_parts(small)
        if not 1 < len(tops) * len(sides) <= _MOST_CELLS:
            return
        steps = [
            step(top, "*", side, sentence("step_next_box" if place else "step_first_box"))
            for place, (side, top) in enumerate(product(sides, tops))
        ]
        boxes = [one.question.c for one in steps]

        def picture(at: int) -> Picture:
            cells = [once_answered(box, place, at) for place, box in enumerate(boxes)]
            rows = [cells[start : start + len(tops)] for start in range(0, len(cells), len(tops))]
            return Area(_texts(tops), _texts(sides), rows)

        if len(boxes) > _MOST_ADDED_AT_ONCE and min(len(tops), len(sides)) > 1:
            steps += [
                sum_step([top * side for top in tops], sentence("step_add_row_of_boxes", side))
                for side in sides
            ]
            last = sum_step([large * side for side in sides], sentence("step_add_rows"))
        else:
            last = sum_step(boxes, sentence("step_add_boxes"))
        yield Way([*steps, last], picture)

    def rank_for(self, question: Question) -> int:
        return self.rank if len(str(question.a)) * len(str(question.b)) <= 4 else 40


def _texts(numbers: Sequence[object]) -> list[str]:
    return list(map(str, numbers))
