"""Say what a need is, why it is named, and what to do about it."""

from babel.numbers import format_decimal

from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.maths.mistake_kinds import Kind
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.progress.needs.misconceptions import HABITS
from mathdice_widgets.progress.needs.weighing import Need
from mathdice_widgets.progress.needs.words import NEED_WORDS
from mathdice_widgets.progress.words import GRADEBOOK_WORDS

_TIPS = {
    "times": "tip_times",
    "times_tables": "tip_times_tables",
    "dividing": "tip_dividing",
    "add": "tip_add",
    "subtract": "tip_subtract",
    "pairs": "tip_pairs",
    "fractions": "tip_fractions",
    "off_by_one": "tip_off_by_one",
    "left_to_right": "tip_left_to_right",
    "lost_carry": "tip_lost_carry",
    "smaller_from_larger": "tip_smaller_from_larger",
    "running_equals": "tip_running_equals",
    "answer_next": "tip_answer_next",
    "reversed_sign": "tip_reversed_sign",
    "reversed_order": "tip_reversed_order",
    "times_zero": "tip_times_zero",
    "wrong_operation": "tip_wrong_operation",
    "tops_and_bottoms": "tip_tops_and_bottoms",
    "bigger_denominator": "tip_bigger_denominator",
    "longer_decimal": "tip_longer_decimal",
    "power_as_times": "tip_power_as_times",
    "negative_subtraction": "tip_negative_subtraction",
    "sign_of_product": "tip_sign_of_product",
}


def title_of(name: str) -> str:
    """
    >>> title_of("times_7"), title_of("lost_carry")
    ('7 times table', 'A lost carry')
    """
    kind, _, number = name.partition("_")
    if number.isdigit():
        return topic_title(f"{kind}:{number}")
    return str((NEED_WORDS if name in NEED_WORDS else GRADEBOOK_WORDS)[name])


def tip_for(name: str) -> str:
    kind, _, number = name.partition("_")
    return str(NEED_WORDS[_TIPS[kind if number.isdigit() else name]])


def practised_in(name: str, topic: str) -> str:
    """What its game is played on."""
    return str(NEED_WORDS["on_powers"]) if name == Kind.POWER_AS_TIMES else topic_title(topic)


def evidence_for(need: Need) -> str:
    word = "right_but_slow" if need.slow_only else "shown" if need.name in HABITS else "wrong"
    said = [NEED_WORDS[word].format(wrong=need.wrong, tried=need.tried)]
    if need.seconds:
        seconds, usual = (format_decimal(one, "0.#", locale=language()) for one in need.seconds)
        said.append(NEED_WORDS["slow"].format(seconds=seconds, usual=usual))
    return "; ".join(said)
