"""First work with fractions, negative numbers and tenths. Each question is small enough to draw."""

import math
from collections.abc import Iterable, Iterator
from itertools import permutations, product

from mathdice_widgets.locales.catalogues import Sentences, Words
from mathdice_widgets.maths.questions import COMPARE, Form, Numeral, Question
from mathdice_widgets.maths.topics.kinds import Strand, TopicKind, TopicStage, items_in
from mathdice_widgets.reasons import Refusal

WORDS = Words(
    "topic_signs",
    {
        "comparing": "comparing",
        "adding": "adding",
        "subtracting": "subtracting",
        "multiplying": "multiplying",
    },
)
SENTENCES = Sentences(
    "topics",
    {"topic_signs": "Write {kind} by itself, or with some of the signs {allowed}, as in {kind}:<+"},
)
_SIGNS = "<+-*"
_COMPARING, _ADDING, _SUBTRACTING, _MULTIPLYING = range(len(_SIGNS))


class SignKind(TopicKind):
    """A kind with a stage for each sign. It is written with the signs, as in `tenths:+-`."""

    code_radix, separator = 2 ** len(_SIGNS), ""

    def pairs(self, sign: str) -> Iterator[tuple[Numeral, Numeral]]:
        raise NotImplementedError

    def questions(self, stage: int) -> Iterator[Question]:
        return (Question.of(a, _SIGNS[stage], b) for a, b in self.pairs(_SIGNS[stage]))

    def sign_of(self, stage: int) -> str:
        return _SIGNS[stage]

    def read(self, typed: str) -> Iterable[int]:
        allowed = [_SIGNS[stage] for stage in self.every_stage]
        signs = set("".join(items_in(typed)).replace(">", "<") or allowed)
        if not signs <= set(allowed):
            raise Refusal("topic_signs", kind=self.name, allowed=" ".join(allowed))
        return map(_SIGNS.index, signs)

    def spell(self, value: int) -> str:
        return _SIGNS[value]

    def stage_title(self, stage: int) -> str:
        return str(list(WORDS.values())[stage])


class Fractions(SignKind):
    name, code_id, rank, strand = "fractions", 12, 120, Strand.FRACTIONS
    words = Words("topic_fractions", {"title": "Fractions"})
    stages = (
        TopicStage(
            _COMPARING, "1/3 ? 1/2", "4.NF.A.2", "6F3", after="compare_fractions:3", review=True
        ),
        TopicStage(_ADDING, "1/2 + 1/3", "5.NF.A.1", "6F4", after="add_fractions:6", review=True),
        TopicStage(
            _MULTIPLYING, "1/2 * 3/4", "5.NF.B.4", "6F5", after="multiply_fractions:1", review=True
        ),
    )
    _most_pieces = 24
    """In a bar that shows both fractions in pieces of one size."""

    def pairs(self, sign: str) -> Iterator[tuple[Numeral, Numeral]]:
        bottoms = (2, 3, 4, 5, 6) if sign == "*" else (2, 3, 4, 5, 6, 8, 10, 12)
        proper = [Numeral(top, one, Form.FRACTION) for one in bottoms for top in range(1, one)]
        lowest = [one for one in proper if math.gcd(one.top, one.bottom) == 1]
        for a, b in product(lowest, repeat=2):
            can_be_drawn = sign == "*" or math.lcm(a.bottom, b.bottom) <= self._most_pieces
            if can_be_drawn and (sign != COMPARE or a.bottom != b.bottom):
                yield a, b
        if sign == COMPARE:
            yield from ((a, b) for a, b in permutations(proper, 2) if a.value == b.value)

    def standard(self, question: Question) -> str:
        alike = question.a_unit == question.b_unit
        if alike and self.holds(_ADDING, question):
            return "4.NF.B.3"
        return super().standard(question)


class Signed(SignKind):
    name, code_id, rank, strand = "signed", 13, 130, Strand.NEGATIVES
    words = Words(
        "topic_signed",
        {"title": "Negative numbers", "search": "integers, directed numbers, signed numbers"},
    )
    stages = (
        TopicStage(_COMPARING, "-5 ? -2", "6.NS.C.7", "5N5", after="compare_numbers:2"),
        TopicStage(_ADDING, "-3 + 5", "7.NS.A.1", "KS3", after="signed:<"),
        TopicStage(_SUBTRACTING, "-3 - 4", "7.NS.A.1", "KS3", after="signed:+"),
        TopicStage(_MULTIPLYING, "-3 * 4", "7.NS.A.2", "KS3", after="times:2-10 signed:+"),
    )

    def pairs(self, sign: str) -> Iterator[tuple[Numeral, Numeral]]:
        faces = range(2 if sign == "*" else 1, 10)
        for a, b in product([*faces, *(-face for face in faces)], repeat=2):
            if sign == COMPARE:  # Two negatives, or one against a positive of much its size.
                asked = (max(a, b) < 0 and a != b) or (a * b < 0 and abs(a + b) <= 1)
            else:
                asked = min(a, b) < 0 or (sign == "-" and a < b)
            if asked:
                yield Numeral(a), Numeral(b)


class Tenths(SignKind):
    name, code_id, rank, strand = "tenths", 14, 140, Strand.DECIMALS
    words = Words("topic_tenths", {"title": "Tenths"})
    stages = (
        TopicStage(
            _COMPARING, "0.25 ? 0.3", "4.NF.C.7", "4F8", after="decimal_places:1", review=True
        ),
        TopicStage(_ADDING, "0.7 + 0.5", "5.NBT.B.7", "4F10", after="add:20 tenths:<", review=True),
        TopicStage(
            _SUBTRACTING,
            "1.2 - 0.5",
            "5.NBT.B.7",
            "4F10",
            after="subtract:20 tenths:+",
            review=True,
        ),
        TopicStage(
            _MULTIPLYING, "0.3 * 0.4", "5.NBT.B.7", "KS3", after="times:2-10 tenths:+", review=True
        ),
    )

    def pairs(self, sign: str) -> Iterator[tuple[Numeral, Numeral]]:
        def tenths(count: int) -> Numeral:
            return Numeral(count, 10, Form.DECIMAL)

        if sign != COMPARE:
            for a, b in product(range(1, 10), repeat=2):
                yield tenths(a + b if sign == "-" else a), tenths(b)
            return
        # The longer decimal is the smaller a little more often than not, and sometimes the same.
        for count, more in product(range(1, 10), (-5, -18, -12, -8, -1, 0, 2, 5, 13)):
            if 0 < (hundredths := 10 * count + more) < 100:
                short, long = tenths(count), Numeral(hundredths, 100, Form.DECIMAL)
                yield from ((short, long), (long, short))
