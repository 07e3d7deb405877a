"""The written methods: adding, subtracting, multiplying and dividing in columns."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import (
    ColumnRow,
    Columns,
    Picture,
    digit_cells,
    place_headings,
)
from mathdice_widgets.maths.questions import Question, simplest
from mathdice_widgets.maths.strategies import (
    Step,
    Strategy,
    Way,
    in_whole_numbers,
    last_step,
    place_parts,
    reading_step,
    sentence,
    step,
    sum_step,
)
from mathdice_widgets.reasons import Reason

_SIGNS = {"+": "+", "-": "−", "*": "×"}


class _Page:
    """A calculation in columns. It keeps a picture of itself from before each step.

    Its lists of digits begin with the column on the right.
    """

    def __init__(self, question: Question, top: int, bottom: int, decimals: int = 0) -> None:
        self.question, self.decimals = question, decimals
        self.top, self.bottom, self.result = (
            [int(digit) for digit in reversed(str(number).zfill(decimals + 1))]
            for number in (top, bottom, int(question.value * 10**decimals))
        )
        self.width = max(len(self.top), len(self.bottom), len(self.result))
        self.small: dict[int, int] = {}
        """What has been carried into each column, or what an exchange has left in it."""
        self._steps: list[Step] = []
        self._pictures: list[Picture] = []

    def ask(self, asked: Step, column: int, beside: bool = False) -> None:
        """The column that stands out is the one `beside` it, where a step exchanges."""
        self._steps.append(asked)
        self._pictures.append(self._picture(column, column + beside))

    def way(self) -> Way:
        pictures = [*self._pictures, *[self._picture(self.width, self.width)] * 2]
        return Way([*self._steps, reading_step(self.question)], pictures.__getitem__)

    def _cells(self, digits: Sequence[object]) -> list[str]:
        return [str(digits[n]) if n < len(digits) else "" for n in range(self.width)][::-1]

    def _picture(self, column: int, active: int) -> Picture:
        last, sign = self.width - 1, self.question.sign
        crossed = [last - n for n in self.small] if sign == "-" else []
        rows = [
            place_headings(self.width, self.decimals),
            ColumnRow(self._cells([self.small.get(n, "") for n in range(self.width)]), "small"),
            ColumnRow(self._cells(self.top), crossed=crossed),
            ColumnRow(self._cells(self.bottom), sign=_SIGNS[sign]),
            ColumnRow(self._cells(self.result[:column]), "answer"),
        ]
        return Columns(rows, self.decimals, last - active if active <= last else None)


class InColumns(Strategy):
    name = "columns"
    words = Sentences(
        "strategies",
        {
            "strategy_columns": "Work in columns",
            "step_line_up": "Line up the points, and fill gaps with 0. Start with {place}.",
            "step_add_carried": "Add {place}, with the 1 that you carried.",
            "step_exchange": "{a} is too few to take {b}. Look at {place}: you have {c}. Exchange one. How many stay?",
            "step_take_exchanged": "The one that you exchanged is ten here. Subtract {place}.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        left, right = question.left, question.right
        if question.sign not in ("+", "-") or question.gap or question.value < 0:
            return
        if question.numbers not in ("", "decimals") or min(left.top, right.top) < 0:
            return
        decimals = max(left.places, right.places)
        top, bottom = (int(one.value * 10**decimals) for one in (left, right))
        if decimals or (max(top, bottom) > 20 and (min(top, bottom) >= 10 or top + bottom > 100)):
            page = _Page(question, top, bottom, decimals)
            (_add if question.sign == "+" else _subtract)(page)
            steps, picture = page.way()
            if left.places != right.places and steps[0].say.code.endswith("_place"):
                lined_up = Reason("step_line_up", steps[0].say.details)
                steps = [steps[0]._replace(say=lined_up), *steps[1:]]
            yield Way(steps, picture)

    def rank_for(self, question: Question) -> int:
        return 24 if max(question.a, question.b) > 100 or question.numbers else 40


def _add(page: _Page) -> None:
    for column in range(max(len(page.top), len(page.bottom))):
        digits = [row[column] for row in (page.top, page.bottom) if column < len(row)]
        terms = digits + [1] * (column in page.small)
        code = "step_add_carried" if column in page.small else "step_add_place"
        if len(terms) > 1:
            page.ask(sum_step(terms, sentence(code, place=column - page.decimals)), column)
        if sum(terms) > 9:
            page.small[column + 1] = 1


def _subtract(page: _Page) -> None:
    for column, taken in enumerate(page.bottom):
        has, code = page.small.get(column, page.top[column]), "step_take_place"
        if has < taken:
            # Across zeros, 403 has 40 tens, and exchanging one of them leaves 39.
            lender = next(n for n in range(column + 1, page.width) if page.top[n])
            held = page.top[lender] * 10 ** (lender - column - 1)
            say = sentence("step_exchange", has, taken, held, place=column + 1 - page.decimals)
            page.ask(step(held, "-", 1, say), column, True)
            page.small |= dict.fromkeys(range(column + 1, lender), 9)
            page.small |= {lender: page.top[lender] - 1, column: has + 10}
            has, code = has + 10, "step_take_exchanged"
        if has or column < len(page.result):
            page.ask(step(has, "-", taken, sentence(code, place=column - page.decimals)), column)


class ShortMultiplication(Strategy):
    name, rank = "short_multiplication", 40
    words = Sentences(
        "strategies",
        {
            "strategy_short_multiplication": "Multiply in columns",
            "step_times_place": "Multiply {place}.",
            "step_add_the_carry": "Add the {a} that you carried.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        by, top = sorted((question.a, question.b))
        if not in_whole_numbers(question, "*") or not 1 < by < 10 or top <= 12:
            return
        page = _Page(question, top, by)
        for column, digit in enumerate(page.top):
            page.ask(step(digit, "*", by, sentence("step_times_place", place=column)), column)
            if carried := page.small.get(column, 0):
                page.ask(
                    step(digit * by, "+", carried, sentence("step_add_the_carry", carried)), column
                )
            if digit * by + carried > 9:
                page.small[column + 1] = (digit * by + carried) // 10
        yield page.way()


class LongMultiplication(Strategy):
    name, rank = "long_multiplication", 35
    words = Sentences(
        "strategies",
        {
            "strategy_long_multiplication": "Long multiplication",
            "step_row_of": "Multiply {a} by the {b} of {c}.",
            "step_add_rows": "Add the rows.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        by, top = sorted((question.a, question.b))
        parts = place_parts(by)[::-1] if in_whole_numbers(question, "*") else []
        if len(parts) < 2 or top <= 12:
            return
        products, width = [top * part for part in parts], len(str(question.c))
        steps = [step(top, "*", part, sentence("step_row_of", top, part, by)) for part in parts]

        def picture(at: int) -> Picture:
            rows = [ColumnRow(digit_cells(top, width)), ColumnRow(digit_cells(by, width), sign="×")]
            for row, number in enumerate([*products, question.c][: at + 1]):
                ruled = row in (0, len(products))
                found = ColumnRow(digit_cells(number, width), "answer" if ruled else "number")
                blank = ColumnRow([""] * width, "asked")
                rows.append(replace(found if row < at else blank, sign="" if ruled else "+"))
            return Columns(rows)

        yield Way([*steps, sum_step(products, sentence("step_add_rows"))], picture)


class ShortDivision(Strategy):
    name, rank = "short_division", 35
    words = Sentences(
        "strategies",
        {
            "strategy_short_division": "Divide digit by digit",
            "step_divide_digit": "How many {b}s are in {a}?",
            "step_most_that_fits": "In {a}, the most that divides by {b} is {c}. How many {b}s is that?",
            "step_none_fit": "{a} is less than {b}, so all of it is left over. How many {b}s fit?",
            "step_pass_on": "How many are left over? They join the next digit.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, _, b, *_ = question
        if not in_whole_numbers(question, "/") or b < 2 or question.c <= 12:
            return
        digits, steps, stages, left = str(a), list[Step](), list[tuple[int, int]](), 0
        passed = [""] * len(digits)
        for column, digit in enumerate(digits):
            passed[column], here = str(left or ""), left * 10 + int(digit)
            left = here % b
            if here < b and not steps:
                continue
            code = "step_most_that_fits" if left else "step_divide_digit"
            code = "step_none_fit" if 0 < here < b else code
            steps.append(step(here - left, "/", b, sentence(code, here, b, here - left)))
            stages.append((column, column))
            if left and here > b:
                code = "step_pass_on" if column + 1 < len(digits) else "step_left_over"
                steps.append(step(here, "-", here - left, sentence(code)))
                stages.append((column, column + 1))
        stages += [(len(digits), len(digits))] * 2
        result = digit_cells(question.c, len(digits))

        def picture(at: int) -> Picture:
            column, found = stages[at]
            rows = [
                ColumnRow([cell * (n < found) for n, cell in enumerate(result)]),
                ColumnRow([cell * (n <= column) for n, cell in enumerate(passed)], "small"),
                ColumnRow(list(digits), "divided", str(b)),
            ]
            return Columns(rows, 0, column if column < len(digits) else None)

        rest = f"{question.c} + {simplest(question.value - question.c)}"
        last = last_step(question, "step_with_remainder", rest) if left else reading_step(question)
        yield Way([*steps, last], picture)
