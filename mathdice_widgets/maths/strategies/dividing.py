"""Strategies for dividing whole numbers."""

from collections.abc import Iterator

from mathdice_widgets.locales.catalogues import Sentences
from mathdice_widgets.maths.pictures import (
    LARGEST_TABLE,
    UNKNOWN,
    Area,
    Array,
    Bar,
    Bars,
    Picture,
    Run,
    Shade,
    once_answered,
    rectangle,
)
from mathdice_widgets.maths.questions import Form, Numeral, Question, simplest
from mathdice_widgets.maths.strategies import (
    Step,
    Strategy,
    Way,
    gap_step,
    in_whole_numbers,
    is_basic,
    last_step,
    place_parts,
    sentence,
    step,
    sum_step,
)


def _as_division(question: Question) -> Question | None:
    """6 × □ = 42 is worked out as 42 ÷ 6 is."""
    if question.gap and question.sign == "*" and question.a:
        question = question.undone
    return question if in_whole_numbers(question, "/") else None


def _in_chunks(division: Question, chunks: list[int], found: int, asks_rows: bool) -> Picture:
    """The dividend in rows of the divisor, when the first few chunks of rows have been `found`.

    The next step asks for the rows in one more chunk, or else for how much is left.
    """
    a, _, b, *_ = division
    taken = chunks[: found + asks_rows]
    counts = [once_answered(rows, place, found) for place, rows in enumerate(taken)]
    amounts, rest = [str(rows * b) for rows in taken], a - sum(taken) * b
    if max(b, division.c) <= LARGEST_TABLE:
        shades: list[Shade] = ["one", "other"]
        runs = [Run(rows, shades[n % 2], amounts[n]) for n, rows in enumerate(taken)]
        later = [Run(rest // b, "faint", UNKNOWN * (not asks_rows and not a % b))] * (rest >= b)
        return Array(b, runs + later, a % b, counts)
    left = "" if asks_rows else str(rest) if found > len(chunks) else UNKNOWN
    return Area(counts + [""] * bool(rest), [str(b)], [amounts + [left] * bool(rest)])


class CountRows(Strategy):
    name, rank = "count_rows", 60
    words = Sentences(
        "strategies",
        {
            "strategy_count_rows": "Count the rows",
            "step_count_rows": "How many rows of {a} make {b}?",
            "step_share_nothing": "There is nothing to share. How much does each get?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        division = _as_division(question)
        if not division or division.a % division.b:
            return
        a, _, b, *_ = division
        if is_basic(division) or b in (1, a) or not a:
            say = sentence("step_count_rows", b, a) if a else sentence("step_share_nothing")
            empty = Array(0, [Run(min(b, LARGEST_TABLE), "asked")])
            yield Way(
                [Step(question, say)], lambda at: rectangle(division, bool(at)) if a else empty
            )


class ThinkMultiplication(Strategy):
    name, rank = "think_multiplication", 15
    words = Sentences(
        "strategies",
        {
            "strategy_think_multiplication": "Think of multiplying",
            "step_times_what": "{a} times what makes {b}?",
            "step_so_how_many": "So how many {a}s are in {b}?",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, _, b, *_ = question
        if in_whole_numbers(question, "/") and a and not a % b and question.c < 13 and b > 1:
            steps = [
                gap_step(b, "*", a // b, sentence("step_times_what", b, a)),
                Step(question, sentence("step_so_how_many", b, a)),
            ]
            yield Way(steps, lambda at: rectangle(question, at > 1))


class Halve(Strategy):
    name, rank = "halve", 28
    words = Sentences(
        "strategies",
        {
            "strategy_halve": "Halve, and halve again",
            "step_halve": "Halve {a}.",
            "step_halve_again": "Halve it again, to make {a} equal parts.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, _, b, *_ = question
        if in_whole_numbers(question, "/") and b in (4, 8) and 0 < a <= 200 and not a % b:
            cuts = [cut for cut in (2, 4, 8) if cut <= b]
            says = [sentence("step_halve", a), *(sentence("step_halve_again", n) for n in cuts[1:])]
            steps = [step(a * 2 // cut, "/", 2, say) for cut, say in zip(cuts, says, strict=True)]

            def picture(at: int) -> Picture:
                parts = [
                    (cut, once_answered(a // cut, n, at)) for n, cut in enumerate(cuts[: at + 1])
                ]
                return Bars([Bar(n, [Run(1, "one")], each=each, whole=str(a)) for n, each in parts])

            yield Way(steps, picture)


class Chunking(Strategy):
    name, rank = "chunking", 30
    words = Sentences(
        "strategies",
        {
            "strategy_chunking": "Take off chunks",
            "step_chunk": "Take a chunk of {a} from {b}. How many {c}s are in the chunk?",
            "step_last_chunk": "How many {a}s are in that?",
            "step_still_to_go": "How much is still to be divided?",
            "step_add_chunks": "How many {a}s is that in all?",
            "step_left_over": "How many are left over?",
            "step_with_remainder": "Write how many times it fits, then r, then what is left over.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        division = _as_division(question)
        if not division or division.b < 2 or not division.c:
            return
        (left, _, b, *_), whole = division, division.c
        chunks = list(map(int, place_parts(whole)))
        if len(chunks) == 1 and not left % b:
            if not 2 < whole < 10:
                return
            chunks = [5, whole - 5] if whole > 5 else [2, whole - 2]
        steps, found = list[Step](), list[int]()
        for place, rows in enumerate(chunks):
            taken = rows * b
            say = sentence("step_chunk", taken, left, b)
            steps.append(
                step(taken, "/", b, say if taken < left else sentence("step_last_chunk", b))
            )
            found.append(place)
            if taken < left:
                code = "step_still_to_go" if place + 1 < len(chunks) else "step_left_over"
                steps.append(step(left, "-", taken, sentence(code)))
                found.append(place + 1)
            left -= taken
        if len(chunks) > 1:
            steps.append(sum_step(chunks, sentence("step_add_chunks", b)))
        if left:
            working = f"{whole} + {simplest(division.value - whole)}"
            steps.append(last_step(question, "step_with_remainder", working))

        def picture(at: int) -> Picture:
            if at >= len(found):
                return _in_chunks(division, chunks, len(chunks) + 1, False)
            return _in_chunks(division, chunks, found[at], steps[at].question.sign == "/")

        yield Way(steps, picture)


class ShareAsFraction(Strategy):
    name, rank = "share_as_fraction", 30
    words = Sentences(
        "strategies",
        {
            "strategy_share_as_fraction": "Share each whole",
            "step_share_one": "Share 1 whole between {a}. What fraction does each get?",
            "step_share_all": "Each gets that much from every whole, and there are {a}.",
        },
    )

    def ways(self, question: Question) -> Iterator[Way]:
        a, _, b, *_ = question
        if in_whole_numbers(question, "/") and 0 < a < b:
            steps = [step(1, "/", b, sentence("step_share_one", b))]
            piece = Numeral(1, b, Form.FRACTION)
            steps += [step(a, "*", piece, sentence("step_share_all", a))] * (a > 1)
            one, each = Bar(b, [Run(1, "one")]), Bar(b, [Run(a, "one")])
            yield Way(steps, lambda at: Bars([one] * a if at and a < 5 else [each if at else one]))
