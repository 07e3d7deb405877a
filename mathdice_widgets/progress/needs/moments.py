"""Read a column of dates and times, as people and spreadsheets write them in our languages."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Final

from babel.dates import get_day_names, get_month_names
from dateutil import parser

from mathdice_widgets.locales.catalogues import LANGUAGES

_YEAR_LAST = re.compile(r"(?<![\d:./-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{2,4})\b")
_DAY_NUMBER = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_DAY_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3}|[.,]\d+)?")
_MISLEADING = re.compile(r"(?:GMT|UTC)(?=[-+])|\(.*\)|^mar\.?,? (?=\d+ (?:de )?[^\W\d]{3})")
"""dateutil would take GMT+1 to be an hour behind, and a Spanish or French Tuesday to be March."""
_HALF_OF_THE_DAY = re.compile(r"\b([ap])\. ?m\.", re.IGNORECASE)
_UNSTATED = datetime(2000, 1, 1)
_WIDTHS: Final = ("wide", "abbreviated")


class _Names(parser.parserinfo):  # type: ignore[misc]
    MONTHS = [  # noqa: RUF012 - dateutil's own attribute
        tuple(
            get_month_names(width, locale=code)[month].lower().rstrip(".")
            for code in LANGUAGES
            for width in _WIDTHS
        )
        for month in range(1, 13)
    ]
    WEEKDAYS = ()
    AMPM = [("am",), ("pm",)]  # noqa: RUF012
    JUMP = [  # noqa: RUF012
        *parser.parserinfo.JUMP,
        *("um", "uhr", "den", "de", "del", "a", "la", "las", "à", "le", "er"),
        *(
            name.rstrip(".")
            for code in LANGUAGES
            for width in _WIDTHS
            for name in get_day_names(width, locale=code).values()
            if name.lower().rstrip(".") != "mar"
        ),
    ]


_NAMES = _Names()


def read_moments(texts: Collection[str], day_first: bool) -> dict[str, float]:
    """Return the time in seconds of each text that can be read."""
    moments = {}
    for text in texts:
        with suppress(ValueError, ArithmeticError):
            moment = _moment(text, day_first)
            moments[text] = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return moments


def day_comes_first(texts: Collection[str]) -> bool | str:
    """Tell from a whole column how to read 01/02/2026. If it can't be told, return such a date."""
    dates = [found for text in texts if (found := _YEAR_LAST.search(text))]
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    month_first = any(int(date[3]) > 12 for date in dates)
    if day_first == month_first and len({date.group(1, 3, 4) for date in dates}) > 1:
        return min(dates, key=lambda date: (int(date[1]) == int(date[3]), date[0]))[0]
    return not month_first


def _moment(text: str, day_first: bool) -> datetime:
    with suppress(ValueError):  # The commonest spelling, read a hundred times as fast.
        return datetime.fromisoformat(text)
    if _DAY_NUMBER.fullmatch(text):
        return _DAY_ZERO + timedelta(days=float(text.replace(",", ".")))
    if found := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(found[1]), UTC)
    moment: datetime = parser.parse(
        _HALF_OF_THE_DAY.sub(r"\1m", _MISLEADING.sub("", text)),
        _NAMES,
        default=_UNSTATED,
        dayfirst=day_first and bool(_YEAR_LAST.search(text)),
        tzinfos=lambda _, offset: offset,  # A zone that is only named is passed over.
    )
    return moment
