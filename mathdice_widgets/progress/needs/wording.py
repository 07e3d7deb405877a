"""Say what a need is, why it is named, and what to do about it."""

from babel.numbers import format_decimal

from mathdice_widgets.locales.catalogues import language
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.topics import topic_title
from mathdice_widgets.progress.needs.weighing import Need
from mathdice_widgets.progress.needs.words import NEED_WORDS


def title_of(name: str) -> str:
    """
    >>> title_of("times_7"), title_of("lost_carry")
    ('7 times table', 'A lost carry')
    """
    if record := MISCONCEPTIONS.get(name):
        return record.title
    kind, _, number = name.partition("_")
    return topic_title(f"{kind}:{number}") if number.isdigit() else str(NEED_WORDS[name])


def tip_for(name: str) -> str:
    if record := MISCONCEPTIONS.get(name):
        return record.tip
    return str(NEED_WORDS["tip_" + name.rstrip("_0123456789")])


def practised_in(topic: str) -> str:
    """Name the maths in a need's practice game. Powers are the only need that has no topic."""
    return topic_title(topic) if topic else str(NEED_WORDS["on_powers"])


def evidence_for(need: Need) -> str:
    record = MISCONCEPTIONS.get(need.name)
    word = "right_but_slow" if need.slow_only else "shown" if record and record.rates else "wrong"
    said = [NEED_WORDS[word].format(wrong=need.wrong, tried=need.tried)]
    if need.seconds:
        seconds, usual = (format_decimal(one, "0.#", locale=language()) for one in need.seconds)
        said.append(NEED_WORDS["slow"].format(seconds=seconds, usual=usual))
    return "; ".join(said)
