"""Turn one line of a teacher's list into a question, and a question back into a line."""

import math
import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from mathdice_widgets.maths.amounts import read_amount, read_remainder, without_money
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.calculations import plain_numbers, printed_calculation, worked
from mathdice_widgets.maths.equations.notation import RELATIONS
from mathdice_widgets.maths.own_questions import (
    FALSE,
    LONGEST_LINE,
    TRUE,
    Ask,
    OwnQuestion,
    mark,
)
from mathdice_widgets.maths.questions import GAP, Exact, numeral, quotient, simplest
from mathdice_widgets.maths.talk.prompts import checked
from mathdice_widgets.reasons import Refusal

LEADS: dict[Ask, str] = {"ways": "Number talk", "true_or_false": "True or false", "make": "Make"}
_LEADS: dict[Ask, str] = {
    "ways": r"(?:number )?talk|ways|rechenkonferenz|rechenwege?|caminos|chemins",
    "true_or_false": r"true ?(?:or|/) ?false|(?:wahr|richtig) oder falsch|verdadero o falso"
    r"|vrai ou faux",
    "make": r"make|mache?|bilde|erreiche|haz|forma|fais|fabrique",
    "answer": r"what(?: is|['’]s)|work out|calculate|find|solve|round|compare|complete"
    r"|(?:was|wie ?viel) ist|(?:be)?rechne|¿?cuánto es|calcul[ae]|combien font",
}
_MANY_WAYS = re.compile(r" in (?:as many|different|many) .*|[.!]$", re.IGNORECASE)
_TRUTHS = dict.fromkeys(("true", "t", "yes", "wahr", "richtig", "verdadero", "vrai"), TRUE)
_TRUTHS |= dict.fromkeys(("w", "v", "ja", "sí", "si", "oui"), TRUE)
_TRUTHS |= dict.fromkeys(("false", "f", "no", "falsch", "falso", "faux", "nein", "non"), FALSE)
_LOOSE_DASH = re.compile(r"\s*[-–—]\s+(?=[\d(])")
"""It may be a bullet or a minus sign, and only the other lines can tell which."""
_NUMBERING = re.compile(
    r"^(?:[•◦▪‣·]|[-–—*](?= )|\(?[a-z]\)|[a-z]\.(?= )|\d{1,3}\)|\d{1,3}\.(?= )"
    r"|\(\d{1,3}\)(?= [^-+−x×*÷/:=])|(?:q|question) ?\d{1,3}[.:)]?(?= )) ?",
    re.IGNORECASE,
)
_UNIT = r"[$£€¢%]|°[CF]?|[^\W\d_²³]{1,20}[²³]?(?:[ /][^\W\d_²³]{1,20}[²³]?){0,2}"
_WITH_A_UNIT = re.compile(rf"([$£€]?) ?([-−]?[\d.][\d ./⁄]*?)( ?(?:{_UNIT}))?\.?")
_MEASURE = re.compile(r"[$£€](?= ?\d)|(?<=\d) ?(?:[$£€¢]|(?:[kcm]?m|[km]?g|m?l|p|ct|min|h)\b)")
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d(?:[ T][\d:]+)?|\d\d?([./])\d\d?\1(?:19|20)\d\d|\d\d?(?:-|\. )[A-Z][a-zä]{2}"
    r"|[A-Z][a-z]{2}-\d\d|\d\d?:\d\d:00(?: [AP]M)?|\d+ days?, [\d:]+"
)
_FORMULA = re.compile(r"=(?:…|.*[A-Z](?:\$?\d|\().*)")
_NO_CALCULATION = re.compile(r"[a-wyz%$£€√]|(?:[,;] .*){2}|(?:^|[-+=(] ?)x|x ?[-+=)]")
"""With its answer, this is asked as it stands: algebra, a root, a sequence or mixed units."""
_PARTED = re.compile(r"\d(?: [.,] ?|[.,] )\d")
"""With a space beside it, a point or a comma is no part of a number."""
_MONEY = re.compile("[$£€]")
_FRACTION = re.compile(r"(\d+)/(\d+)")
_TIME = re.compile(r"[012]?\d:[0-5]\d(?: ?[ap]\.?m\.?)?")
_WORD = re.compile(r"[^\W\d_]{2}|[^\W\d_\x00-\u024f]")


def read_line(cells: Sequence[str], comma: bool = False) -> OwnQuestion:
    """The cells are a calculation and perhaps its answer, or words and then one or both of those.

    With `comma`, 1,250 is a decimal. It raises a `Refusal` that says what is wrong.

    >>> read_line(["2. Six boxes of 4 eggs cost", "6 x £1.50", "£9"]).solution
    '£9'
    """
    first, *rest = [" ".join(cell.split()) for cell in cells]
    rest = [cell for cell in rest if cell]
    if max(map(len, (first, *rest))) > LONGEST_LINE:
        raise Refusal("line_too_long", limit=LONGEST_LINE)
    if any(_DATE.fullmatch(cell) for cell in (first, *rest)):
        raise Refusal("line_is_a_date")
    if any(_FORMULA.fullmatch(cell) for cell in (first, *rest)):
        raise Refusal("line_is_a_formula")
    if _LOOSE_DASH.match(first):
        raise Refusal("line_loose_dash")
    first = _NUMBERING.sub("", first)
    if not first and rest:
        first, *rest = rest
    if rest and (ask := _lead_alone(first)):
        first, rest = f"{LEADS.get(ask, '')} {rest[0]}".strip(), rest[1:]
    if len(rest) > 2:
        raise Refusal("line_too_many_parts")
    try:
        own = _calculation(first, comma)
    except Refusal as refusal:
        if not _has_words(first, refusal) and not (rest and _NO_CALCULATION.search(first)):
            raise
        return _in_words(first, rest, comma)
    if len(rest) > 1:  # A calculation, its working and its answer must all agree.
        return _keyed(own, _in_words(first, rest, comma).solution, False)
    return _keyed(own, rest[0], comma) if rest else own


def as_line(own: OwnQuestion) -> str:
    """What `read_line` would read, split at its bars, as this question without its picture."""
    lead = LEADS.get(own.ask, "")
    maths = f"{lead}{':' * (own.ask != 'make')} {own.calculation}" if lead else own.calculation
    usual = own.calculation and not own.unit and (lead or worked(own.calculation).key == own.key)
    parts = (own.words, own.calculation and maths, "" if usual else own.solution)
    return " | ".join(filter(None, parts))


def _lead_alone(text: str) -> Ask | None:
    return next(
        (ask for ask, lead in _LEADS.items() if re.fullmatch(f"(?i:{lead})[:?]?", text)), None
    )


def _has_words(text: str, refusal: Refusal) -> bool:
    return refusal.reason.code in ("line_unreadable", "line_brackets", "line_two_gaps") and bool(
        _WORD.search(text)
    )


def _in_words(words: str, rest: list[str], comma: bool) -> OwnQuestion:
    if not rest:
        for stop in reversed(list(re.finditer("[?:.] ", words))):
            head, tail = words[: stop.end()].strip(), words[stop.end() :]
            if _DATE.fullmatch(tail):
                break
            if _WORD.search(head) and not _WORD.search(tail) and re.search(r"\d", tail):
                return _in_words(head, [re.sub(r"^\(([^()]*)\)$", r"\1", tail)], comma)
        raise Refusal("line_needs_an_answer")
    if _TIME.fullmatch(rest[0].lower()):
        raise Refusal("line_is_a_time")
    stroke = _FRACTION.fullmatch(rest[0])
    divides = stroke and int(stroke[2]) and not int(stroke[1]) % int(stroke[2])
    if len(rest) == 1 and not divides and (own := _answer(rest[0], comma)):
        return replace(own, words=words)
    try:
        own = _calculation(rest[0], comma)
    except Refusal as refusal:
        if len(rest) == 2 and _answer(rest[0], comma) and not _answer(rest[1], comma):
            return _in_words(words, rest[::-1], comma)
        is_measure = refusal.reason.code == "line_mixed_units" and not re.search("[-+−]", rest[0])
        is_no_answer = is_measure or ", " in rest[0] or _has_words(rest[0], refusal)
        raise Refusal("line_bad_answer") if is_no_answer else refusal from None
    own = replace(own, words=words)
    if rest[1:]:
        return _keyed(own, rest[1], comma)
    return _as_money(own) if _MONEY.search(words) and " r " in own.key else own


def _as_money(own: OwnQuestion) -> OwnQuestion:
    """£10 shared by 4 is 2.50, and not 2 r 2. £10 spent on £4 toys is for a key to settle."""
    value = worked(own.calculation).value
    is_shared = len(_MONEY.findall(own.words)) == 1 and (100 * value).denominator == 1
    return replace(own, key=f"{float(value):.2f}") if is_shared else own


def _is_a_number(calculation: str) -> bool:
    return " + " not in calculation and bool(read_amount(calculation))


def _is_solved(text: str) -> bool:
    return text.count("=") == 1 and GAP not in printed_calculation(text)


def _calculation(text: str, comma: bool) -> OwnQuestion:
    ask: Ask = "answer"
    for kind, lead in _LEADS.items():
        if found := re.match(rf"(?i:{lead})(?![^\W\d])\s?[:?]?\s?", text):
            ask, text = kind, text[found.end() :]
            text = text if text.endswith(("= ?", "=?")) else text.rstrip("?. ")
            break
    if ask == "make":
        target = _answer(_MANY_WAYS.sub("", text), comma)
        if not target or target.unit or not read_amount(target.key):
            raise Refusal("line_unreadable")
        return checked(OwnQuestion(calculation=target.key, key=target.key, ask=ask))
    asked, equals, key = text.rpartition("=")
    if equals and asked and ask != "true_or_false" and _answer(key, comma) and _is_solved(text):
        are_fractions = all(_FRACTION.fullmatch(side.strip()) for side in (asked, key))
        if not are_fractions and not _is_a_number(printed_calculation(asked, comma)):
            return _keyed(checked(replace(_bare(asked, comma), ask=ask)), key, comma)
    own = _bare(text, comma)
    is_statement = own.key in (TRUE, FALSE)
    if ask != "answer" and is_statement != (ask == "true_or_false"):
        raise Refusal("line_not_a_statement" if ask == "true_or_false" else "line_unreadable")
    return checked(replace(own, ask="true_or_false" if is_statement else ask))


def _bare(text: str, comma: bool) -> OwnQuestion:
    """A calculation, whose numbers may all be in one unit."""
    if _PARTED.search(text):
        raise Refusal("line_unreadable")
    units = {one.strip() for one in _MEASURE.findall(text)}
    unit = units.pop() if len(units) == 1 else ""
    bare = _MEASURE.sub("", text) if unit else without_money(text)
    if units == {"$", "¢"}:
        unit = "$"
    elif units:
        raise Refusal("line_mixed_units")
    calculation = printed_calculation(bare, comma)
    if _is_a_number(calculation):
        raise Refusal("line_only_a_number")
    own = OwnQuestion(calculation=calculation, key=worked(calculation).key)
    # A length times a length isn't a length, and a length divided by one is a plain number.
    adds = not re.search("[×÷]", calculation) or len(_MEASURE.findall(text)) == 1
    if not unit or not adds or own.key in (TRUE, FALSE, *RELATIONS):
        return own
    in_front = bool(re.search(rf"{re.escape(unit)} ?\d", text)) and unit in "$£€"
    value = worked(calculation).value
    key = simplest(value, decimal=True).shown if " r " in own.key else own.key
    return _in_unit(replace(own, key=key), unit + GAP if in_front else f"{GAP} {unit}")


def _in_unit(own: OwnQuestion, unit: str) -> OwnQuestion:
    """Money has two decimal places, or none."""
    short = _MONEY.search(unit) and re.search(r"\.\d$", own.key)
    return replace(own, unit=unit, key=own.key + "0" * bool(short))


def _answer(text: str, comma: bool) -> OwnQuestion | None:
    """None unless it is only an answer: a number with any unit, a sign, or true or false."""
    text = plain_numbers(text.strip().removeprefix("="), comma)
    if truth := _TRUTHS.get(text.lower()):
        return OwnQuestion(key=truth, ask="true_or_false")
    if text in tuple(RELATIONS):
        return OwnQuestion(key=text)
    if len(text) > 60:
        return None
    if parts := read_remainder(text):
        return OwnQuestion(key="{} r {}".format(*parts))
    if not (found := _WITH_A_UNIT.fullmatch(text)) or not read_amount(found[2]):
        return None
    if printed_calculation(found[3] or "").strip() in tuple("²³×÷+−"):
        return None
    unit = f"{found[1]}{GAP}{found[3] or ''}"
    return _in_unit(OwnQuestion(key=numeral(found[2]).shown), "" if unit == GAP else unit)


def _keyed(own: OwnQuestion, text: str, comma: bool) -> OwnQuestion:
    """The teacher's key gives the answer its form and its unit, if it agrees."""
    given = _answer(text, comma)
    if not given:
        raise Refusal("line_is_a_formula" if text.startswith("=") else "line_bad_answer")
    # The calculation shows whether 1.250 is over a thousand.
    for one in (given, _answer(text, not comma) or given):
        if mark(one.key, own) is Mark.CORRECT:
            return _in_unit(replace(own, key=one.key), one.unit or own.unit)
    with suppress(ValueError):
        value, number = worked(own.calculation).value, numeral(given.key)
        if number.places > 8 and -1 < (number.value - value) * 10**8 < 1:
            return own  # A spreadsheet worked it out.
        if "%" in given.unit and number.value == 100 * value:
            return replace(given, words=own.words or f"{own.calculation} = {GAP}%")
        if own.words and own.ask == "answer" and number.value in _in_the_story(own, given.unit):
            return replace(given, words=own.title)
    if own.ask == "true_or_false":
        raise Refusal("line_is_true" if own.key == TRUE else "line_is_false")
    raise Refusal("line_key_disagrees", fact=own.solved(), given=text.strip())


def _in_the_story(own: OwnQuestion, unit: str) -> list[Exact]:
    """What else the words may ask for: full boxes, boxes needed, what is left, or pence as pounds.

    The calculation isn't kept then, since its steps would end at another answer.
    """
    question, value = own.question, worked(own.calculation).value
    if question and question.has_remainder:
        return [math.floor(value), math.ceil(value), question.a % question.b]
    in_cents = _MONEY.search(unit) and re.search(r"\d ?(?:¢|(?:p|ct?|[cC]ents?)\b)", own.words)
    return [quotient(value, 100)] if in_cents else []
