"""A column of dates and times, as people and spreadsheets write them."""

import re
from collections.abc import Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache

from babel.dates import get_month_names

from mathdice_widgets.locales.catalogues import LANGUAGES
from mathdice_widgets.reasons import Refusal, excerpt

_NUMBERS = re.compile(r"(\d{1,4})([-/.]) ?(\d{1,2})\2 ?(\d{1,4})\b,? ?(.*)")
_DAY_NUMBER = re.compile(r"[3-6]\d{4}(?:[.,]\d+)?")
_DAY_ZERO = datetime(1899, 12, 30, tzinfo=UTC)
_CLOCKS = ("", "%H:%M:%S", "%H:%M", "%I:%M:%S %p", "%I:%M %p", "%H:%M:%S.%f")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3}|[.,]\d+)?")
_ZONE = re.compile(r" (?:(?:GMT|UTC)(?:([-+])(\d\d?)(?::?(\d\d))?)?|[A-Z]{1,3}[TZ])$")
_CLOCK = re.compile(r"\d\d?:\d\d.*")


def read_moments(texts: Collection[str], day_first: bool | None = None) -> dict[str, float]:
    """Seconds, for those that can be read. The whole column says if 01/02 has its day first."""
    if day_first is None:
        day_first = _day_comes_first(texts)
    moments = {}
    for text in texts:
        with suppress(ValueError, OverflowError):
            moment = _moment(text, day_first)
            moments[text] = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    return moments


def _day_comes_first(texts: Collection[str]) -> bool:
    dates = [found for text in texts if (found := _NUMBERS.match(text)) and len(found[1]) < 3]
    day_first = any(int(date[1]) > 12 or date[2] == "." for date in dates)
    month_first = any(int(date[3]) > 12 for date in dates)
    if day_first == month_first and len({date.group(1, 3, 4) for date in dates}) > 1:
        raise Refusal("which_dates", value=excerpt(min(date[0] for date in dates)))
    return not month_first


def _moment(text: str, day_first: bool) -> datetime:
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    if _DAY_NUMBER.fullmatch(text):
        return _DAY_ZERO + timedelta(days=float(text.replace(",", ".")))
    if found := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(found[1]), UTC)
    if zone := _ZONE.search(text):  # One that is only named is passed over.
        ahead = timedelta(hours=int(zone[2] or 0), minutes=int(zone[3] or 0))
        return _moment(text[: zone.start()], day_first) - (-ahead if zone[1] == "-" else ahead)
    if found := _NUMBERS.fullmatch(text):
        text = f"{found[1]}/{found[3]}/{found[4]} {found[5]}"
        order, year = "%d/%m" if day_first else "%m/%d", "%Y" if len(found[4]) > 2 else "%y"
        day = "%Y/%m/%d" if len(found[1]) > 2 else f"{order}/{year}"
    else:
        text, day = _in_numbers(text), "%d/%m/%Y"
    for clock in _CLOCKS:
        with suppress(ValueError):
            return datetime.strptime(" ".join(text.split()), f"{day} {clock}".strip())
    raise ValueError(text)


def _in_numbers(text: str) -> str:
    """
    >>> _in_numbers("Montag, 16. November 2026 um 09:30"), _in_numbers("mar, 3 de feb de 26")
    ('16/11/2026 09:30', '3/2/2026 ')
    """
    clock = found[0] if (found := _CLOCK.search(text)) else ""
    words = re.findall(r"\d+|[^\W\d]+", text.removesuffix(clock).lower())
    *_, month = (_months()[word] for word in words if word in _months())
    day, year = filter(str.isdigit, words)
    return f"{day}/{month}/{year if len(year) > 2 else '20' + year} {clock}"


@cache
def _months() -> dict[str, int]:
    return {
        name.lower().rstrip("."): number
        for code in LANGUAGES
        for width in ("wide", "abbreviated")
        for number, name in get_month_names(width, locale=code).items()
    }
