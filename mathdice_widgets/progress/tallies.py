"""Count a game's right and wrong tries by kind of maths, for `MathsChart`. No child is named."""

from collections import Counter
from collections.abc import Callable

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.protocol import Result
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths.equations.notation import printed
from mathdice_widgets.maths.questions import COMPARE, RELATION_OF
from mathdice_widgets.maths.work import Outline, Work
from mathdice_widgets.progress.words import TALLY_WORDS
from mathdice_widgets.storage.entries import EntryStore

MOST_KINDS = 10
_SIGNED_KINDS = {
    ("+", False): "kind_add_positive",
    ("+", True): "kind_add_negative",
    ("-", False): "kind_subtract_positive",
    ("-", True): "kind_subtract_negative",
}
_EXPONENTS = dict.fromkeys("01", "kind_small_power") | {"2": "kind_square", "3": "kind_cube"}


def _outline(work: Work) -> Outline:
    """Return a made-up equation's outline, or the one that a question with its answer has."""
    if work.outline or not (asked := work.question):
        return work.outline or Outline("", ())
    if asked.sign == COMPARE:
        return Outline(RELATION_OF[int(work.answer or 0)], ("", ""))
    return Outline("=", (asked.sign, ""), negatives=((asked.a < 0, asked.b < 0),))


def _pair(work: Work, right: bool) -> list[str]:
    """When the total is given, trying 3 + 6 to make 10 counts as a wrong try at 3 + 7."""
    asked = work.question
    return [f"{asked.a} + {asked.b}"] if asked and asked.sign == "+" and not work.numbers else []


def _operation(work: Work, right: bool) -> list[str]:
    names = {"+": "kind_add", "-": "kind_subtract", "*": "kind_multiply", "/": "kind_divide"}
    names["^"] = "kind_power"
    used = "".join(_outline(work).signs)
    return [TALLY_WORDS[name] for sign, name in names.items() if sign in used]


def _shape(work: Work, right: bool) -> list[str]:
    outline = _outline(work)
    if "=" not in outline.relations:
        return [TALLY_WORDS["kind_comparison"]]
    shapes: dict[tuple[bool, ...], str] = {
        (True, False): "kind_answer_last",
        (False, True): "kind_answer_first",
        (True, True): "kind_both_sides",
        (False, False): "kind_same",
    }
    return [TALLY_WORDS[shapes.get(tuple(map(bool, outline.signs)), "kind_chain")]]


def _family(work: Work, right: bool) -> list[str]:
    asked = work.question
    if not (right and asked) or work.numbers or asked.sign == COMPARE or asked.value != asked.c:
        return []
    a, b, c = sorted((asked.a, asked.b, asked.c))
    sign = "+" if asked.sign in "+-" else "*"
    fact = f"{c}*0=0" if sign == "*" and a == 0 else f"{a}{sign}{b}={c}"
    return [local_signs(printed(fact))]


def _steps(work: Work, right: bool) -> list[str]:
    outline = _outline(work)
    if outline.brackets:
        kind = "kind_brackets"
    elif outline.exponents:
        kind = "kind_with_power"
    elif any({*side} & {"+", "-"} and {*side} & {"*", "/"} for side in outline.signs):
        kind = "kind_mixed"
    else:
        kind = "kind_several" if any(len(side) > 1 for side in outline.signs) else "kind_single"
    return [TALLY_WORDS[kind]]


def _signs(work: Work, right: bool) -> list[str]:
    """Sort a try by the signs of its two numbers, such as "Subtracting a negative"."""
    outline = _outline(work)
    if outline.signs == ("", ""):
        return [TALLY_WORDS["kind_comparison"]]
    signs = [side for side in outline.signs if len(side) == 1]
    negatives = outline.negatives or ((False, False),) * len(signs)
    kinds = [
        _SIGNED_KINDS.get((sign, second))
        or ("kind_same_signs" if first == second else "kind_different_signs")
        for sign, (first, second) in zip(signs, negatives, strict=True)
        if sign != "^"
    ]
    return [TALLY_WORDS[kind] for kind in dict.fromkeys(kinds or ["kind_longer"])]


def _power(work: Work, right: bool) -> list[str]:
    kinds = [
        _EXPONENTS.get(digits, "kind_higher_power" if digits else "kind_other_power")
        for digits in _outline(work).exponents
    ]
    return [TALLY_WORDS[kind] for kind in dict.fromkeys(kinds or ["kind_no_power"])]


SORTINGS: dict[str, tuple[str, Callable[[Work, bool], list[str]]]] = {
    "pair": ("by_pair_title", _pair),
    "operation": ("by_operation_title", _operation),
    "shape": ("by_shape_title", _shape),
    "family": ("by_family_title", _family),
    "steps": ("by_steps_title", _steps),
    "signs": ("by_signs_title", _signs),
    "power": ("by_power_title", _power),
}
"""For each way of sorting tries: the chart's title, and a function that gives a try's kinds."""


def tally(table: Table, by: str) -> Counter[tuple[str, bool]]:
    """Count a table's tries by their kind, and by whether they were right."""
    return Counter(
        (kind, attempt.result is Result.RIGHT)
        for attempt in EntryStore(table.store).attempts(table.id)
        if attempt.discussable and (attempt.work.question or attempt.work.outline)
        for kind in SORTINGS[by][1](attempt.work, attempt.result is Result.RIGHT)
    )
