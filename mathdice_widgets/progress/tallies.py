"""Count a game's right and wrong tries by kind of maths, for `MathsChart`. No child is named."""

import re
from collections import Counter
from collections.abc import Callable

from mathdice_widgets.classroom.table import Table
from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.locales import local_signs
from mathdice_widgets.maths import standards
from mathdice_widgets.maths.equations.notation import (
    LOWERED,
    OVER,
    RAISED,
    plain,
    printed,
    printed_entry,
)
from mathdice_widgets.progress.words import TALLY_WORDS
from mathdice_widgets.storage.entries import EntryStore

MOST_KINDS = 10
_NEGATIVE = "~"
"""Replaces the minus sign of a negative number, so that it isn't mistaken for subtraction."""
_SIGNED_KINDS = {
    ("+", False): "kind_add_positive",
    ("+", True): "kind_add_negative",
    ("-", False): "kind_subtract_positive",
    ("-", True): "kind_subtract_negative",
}
_EXPONENTS = {
    "0": "kind_small_power",
    "1": "kind_small_power",
    "2": "kind_square",
    "3": "kind_cube",
}


def _pair(text: str, attempt: Attempt) -> list[str]:
    added = re.fullmatch(r"(\d+\+\d+)=[\d.,]+|\d+=(\d+\+\d+)", text)
    return [printed(added[1] or added[2])] if added else []


def _wanted_pair(text: str, attempt: Attempt) -> list[str]:
    """Return the pair that was needed: trying 3 + 6 to make 10 is a wrong try at 3 + 7."""
    facing, _, total = map(int, re.findall(r"\d+", text))
    return [f"{facing} + {total - facing}"]


def _operation(text: str, attempt: Attempt) -> list[str]:
    names = {"+": "kind_add", "-": "kind_subtract", "*": "kind_multiply", "/": "kind_divide"}
    names["^"] = "kind_power"
    return [TALLY_WORDS[name] for sign, name in names.items() if sign in text]


def _shape(text: str, attempt: Attempt) -> list[str]:
    if "=" not in text:
        return [TALLY_WORDS["kind_comparison"]]
    sides = tuple(bool(re.search("[-+*/^]", side)) for side in text.split("="))
    shapes = {
        (True, False): "kind_answer_last",
        (False, True): "kind_answer_first",
        (True, True): "kind_both_sides",
        (False, False): "kind_same",
    }
    return [TALLY_WORDS[shapes[sides[0], sides[1]] if len(sides) == 2 else "kind_chain"]]


def _family(text: str, attempt: Attempt) -> list[str]:
    numbers, signs = re.findall(r"\d+", text), re.findall(r"[-+*/]", text)
    if attempt.result is not Result.RIGHT or "=" not in text or len(numbers) != 3:
        return []
    if re.search(f"[.^{_NEGATIVE}]", text):
        return []
    a, b, c = sorted(map(int, numbers))
    sign = "+" if signs[0] in "+-" else "*"
    fact = f"{c}*0=0" if sign == "*" and a == 0 else f"{a}{sign}{b}={c}"
    return [local_signs(printed(fact))]


def _steps(text: str, attempt: Attempt) -> list[str]:
    sides = re.split("[=<>]", text)
    if "(" in text:
        kind = "kind_brackets"
    elif "^" in text:
        kind = "kind_with_power"
    elif any(re.search("[-+]", side) and re.search("[*/]", side) for side in sides):
        kind = "kind_mixed"
    else:
        several = any(len(re.findall("[-+*/]", side)) > 1 for side in sides)
        kind = "kind_several" if several else "kind_single"
    return [TALLY_WORDS[kind]]


def _signs(text: str, attempt: Attempt) -> list[str]:
    """Sort a try by the signs of its two numbers, such as "Subtracting a negative"."""
    number = rf"({_NEGATIVE}?)[\d.]+"
    if re.fullmatch(f"{number}[<=>]{number}", text):
        return [TALLY_WORDS["kind_comparison"]]
    steps = [re.fullmatch(f"{number}([-+*/]){number}", side) for side in re.split("[=<>]", text)]
    kinds = [
        _SIGNED_KINDS.get((sign, bool(second)))
        or ("kind_same_signs" if first == second else "kind_different_signs")
        for first, sign, second in (step.groups() for step in steps if step)
    ]
    return [TALLY_WORDS[kind] for kind in dict.fromkeys(kinds or ["kind_longer"])]


def _power(text: str, attempt: Attempt) -> list[str]:
    kinds = [
        _EXPONENTS.get(whole, "kind_higher_power" if whole else "kind_other_power")
        for whole in re.findall(r"\^(\d+(?![\d.^]))?", text)
    ]
    return [TALLY_WORDS[kind] for kind in dict.fromkeys(kinds or ["kind_no_power"])]


SORTINGS: dict[str, tuple[str, Callable[[str, Attempt], list[str]]]] = {
    "pair": ("by_pair_title", _pair),
    "operation": ("by_operation_title", _operation),
    "shape": ("by_shape_title", _shape),
    "family": ("by_family_title", _family),
    "steps": ("by_steps_title", _steps),
    "signs": ("by_signs_title", _signs),
    "power": ("by_power_title", _power),
}
"""For each way of sorting tries: the chart's title, and a function that gives a try's kinds."""


def _spelt(attempt: Attempt) -> str:
    """Rewrite a try in ASCII for the functions above.

    A fraction, or the answer to a division that isn't exact, is replaced by a decimal, so that it
    counts as one number and not as an operation.
    """
    text = re.sub(rf"\d+{OVER}\d+", "0.5", printed_entry(attempt.text))  # So is any fraction.
    text = "".join(plain(text).split())
    text = re.sub(f"[{RAISED}]+", r"^\g<0>", text).translate(str.maketrans(RAISED, LOWERED))
    text = re.sub(r"(?<![\d)])-", _NEGATIVE, text)
    text = re.sub(rf"\(({_NEGATIVE}[\d.]+)\)", r"\1", text)
    uneven = attempt.standard == standards.FRACTIONS or standards.has_remainder(text)
    return re.sub(r"^(\d+/\d+)=.*", r"\1=0.0", text) if uneven else text


def tally(table: Table, by: str) -> Counter[tuple[str, bool]]:
    """Count a table's tries by their kind, and by whether they were right."""
    kinds_of = _wanted_pair if by == "pair" and table.game.gives_the_total else SORTINGS[by][1]
    return Counter(
        (kind, attempt.result is Result.RIGHT)
        for attempt in EntryStore(table.store).attempts(table.id)
        if attempt.discussable
        for kind in kinds_of(_spelt(attempt), attempt)
    )
