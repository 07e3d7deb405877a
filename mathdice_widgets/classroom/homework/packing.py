"""Pack data into a link, and choose what of a teacher's own set a link can take home."""

import base64
import zlib
from bisect import bisect
from typing import TypeVar

import msgspec

from mathdice_widgets.engine.definition import Definition
from mathdice_widgets.maths.own_questions import (
    LONGEST_LINE,
    MOST_QUESTIONS,
    QuestionSet,
    for_one,
)
from mathdice_widgets.reasons import Reason, Refusal

T = TypeVar("T")

LONGEST_LINK = 16_000
"""The characters after the `#`. Browsers take more, but few ways of sending a link do."""
MOST_UNPACKED_BYTES = 400_000


def pack(what: object) -> str:
    """Capitals and digits take the least room in a QR code, and no mail service changes them."""
    return base64.b32encode(zlib.compress(msgspec.json.encode(what), 9)).decode().rstrip("=")


def unpack(signs: str, kind: type[T]) -> T:
    """Raises ValueError if it is cut short, changed or too large."""
    unzip = zlib.decompressobj()
    try:
        zipped = base64.b32decode(signs.upper() + "A" * (-len(signs) % 8))
        data = unzip.decompress(zipped, MOST_UNPACKED_BYTES)
        if unzip.eof:  # Its checksum comes last.
            return msgspec.json.decode(data, type=kind)
    except (zlib.error, RecursionError):
        pass
    raise ValueError(signs)


def fits_a_link(what: object) -> bool:
    """It leaves room for the link's other parts."""
    is_small = len(msgspec.json.encode(what)) <= MOST_UNPACKED_BYTES
    return is_small and len(pack(what)) <= LONGEST_LINK - 200


def for_home(own: QuestionSet) -> QuestionSet:
    """No link has room for a picture, and a question may make no sense without its own."""
    return QuestionSet(own.name, tuple(one for one in for_one(own.questions) if not one.picture))


def pictures_left(own: QuestionSet) -> Reason | None:
    count = sum(bool(one.picture) for one in own.questions)
    return Reason("pictures_stay", {"name": own.name, "count": count}) if count else None


def set_to_send(game: Definition, own: QuestionSet) -> QuestionSet:
    """What a single task in this game asks of a set."""
    if not (asked := tuple(filter(game.deals_own, for_home(own).questions))):
        raise Refusal("set_has_nothing_for_home", name=own.name)

    def is_too_long(count: int) -> bool:
        return not fits_a_link(QuestionSet(own.name, asked[:count]))

    if is_too_long(len(asked)):
        room = bisect(range(1, len(asked)), False, key=is_too_long)
        raise Refusal("set_too_long_for_a_link", name=own.name, count=room)
    return QuestionSet(own.name, asked)


def check_sent(own: QuestionSet) -> None:
    """Raise ValueError for a set in a link that no teacher's MathDice would have sent."""
    texts = [own.name, *(text for one in own.questions for text in (one.words, one.key, one.unit))]
    try:
        is_marked = all(one.worked or one.key for one in own.questions)
    except Refusal:
        is_marked = False
    is_small = 0 < len(own.questions) <= MOST_QUESTIONS and max(map(len, texts)) <= LONGEST_LINE
    if not (is_marked and is_small and own == for_home(own)):
        raise ValueError(own.name)
