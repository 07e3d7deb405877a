"""Digits as keyboards, phones and word processors write them.

Unicode's own normalisation won't do: it reads 2² as 22.
"""

import re
import unicodedata

SKIP = "\u2060"
"""Holds the place of a character that adds nothing to a number."""

_SPELLINGS = {
    # Variation selectors, the keycap, joiners, the soft hyphen and direction marks.
    # U+202E is no mere mark: it shows 24 as 42.
    SKIP: "\ufe0e\ufe0f\u20e3\u200c\u200d\ufeff\u00ad"
    "\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u2066\u2067\u2068\u2069",
    " ": "\u200b",
    ".": "．",
    ",": "，",
}
_TO_PLAIN = {ord(form): sign for sign, forms in _SPELLINGS.items() for form in forms}
_UNUSUAL = re.compile(r"[,'\x80-\U0010ffff]|\.(?!\d\d?(?!\d))")
_OTHER_DIGIT = re.compile(r"[^\D0-9]")
_THREE_DIGITS = re.compile(rf"\d{SKIP}*\d{SKIP}*\d")
_CLOSING_STOP = re.compile(rf"(?<![.,])[.。۔।](?=[\s{SKIP}]*\Z)")
# An ordinary space is none of the separators: it keeps two numbers apart.
_GROUPED = re.compile(
    rf"(?<![\d.,٫{SKIP}]){SKIP}*[1-9]{SKIP}*(?:\d{SKIP}*){{0,2}}"
    rf"(?P<separator>[.,'’٬\u00a0\u202f\u2009])(?:\d{SKIP}*){{3}}"
    rf"(?P<more>(?:(?P=separator)(?:\d{SKIP}*){{3}})*)(?![.,٫{SKIP}]*\d)"
)
_COMMA_GROUPS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])")
_SPACED_GROUPS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:['’\u00a0\u202f\u2009]\d{3})+(?=\.\d)")
_DOT_GROUPS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?=,\d)")
_DOUBTFUL_DOT_GROUPS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\d)")


def aligned(text: str) -> str:
    """ASCII digits, character for character, so that a place here is a place in `text`.

    A lone dot or comma before three digits stays, since it may be a decimal point.
    """
    if not _UNUSUAL.search(text):
        return text
    text = _OTHER_DIGIT.sub(lambda digit: str(unicodedata.decimal(digit[0])), text)
    text = _CLOSING_STOP.sub(SKIP, text.translate(_TO_PLAIN))
    return _GROUPED.sub(_ungrouped, text) if _THREE_DIGITS.search(text) else text


def _ungrouped(number: re.Match[str]) -> str:
    doubtful = number["separator"] in ".," and not number["more"]
    return number[0] if doubtful else number[0].replace(number["separator"], SKIP)


def doubtful_marks(text: str) -> list[int]:
    """The places, in aligned text, of dots and commas that may separate thousands or decimals."""
    grouped = _GROUPED.finditer(text) if "." in text or "," in text else ()
    return [number.start("separator") for number in grouped]


def plain_digits(text: str) -> str:
    """
    >>> plain_digits("٤٢ and 1'000.")
    '42 and 1000'
    """
    return aligned(text).replace(SKIP, "")


def without_thousands(text: str) -> str:
    """For aligned text in which a dot is a decimal point: the commas of 1,000.5 add nothing."""
    if text.isascii() and "," not in text and "'" not in text:
        return text
    text = _SPACED_GROUPS.sub(lambda number: re.sub(r"\D", SKIP, number[0]), text.replace("٫", "."))
    return _COMMA_GROUPS.sub(lambda number: number[0].replace(",", SKIP), text)


def with_points(text: str, thousands: bool = False) -> str:
    """Respell, character for character, what was typed where decimals have a comma.

    A dot is a decimal point there too, unless it can only separate thousands, or may and
    `thousands` are wanted.

    >>> plain_digits(with_points("0,5 + 1.125 + 1.000,5"))
    '0.5 + 1.125 + 1000.5'
    """
    groups = _DOUBTFUL_DOT_GROUPS if thousands else _DOT_GROUPS
    text = groups.sub(lambda number: number[0].replace(".", SKIP), text)
    return text.replace(",", ".").replace("，", ".")
