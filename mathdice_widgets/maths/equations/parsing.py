"""Read an equation as a child writes it. The text is only ever matched, never evaluated."""

import re
from functools import lru_cache

from mathdice_widgets.maths.equations.notation import (
    LOWERED,
    MAX_LENGTH,
    OPERATIONS,
    OVER,
    RAISED,
    RELATIONS,
    TO_PLAIN,
    WHOLE_NUMBERS,
    Calculation,
    Equation,
    Expression,
    Minus,
    Notation,
    Number,
    printed,
    with_bars,
)
from mathdice_widgets.maths.numerals import SKIP, aligned, doubtful_marks, without_thousands
from mathdice_widgets.reasons import Refusal, Span

_TOKEN = re.compile(rf"\.?[0-9][0-9.,{SKIP}]*(?<!{SKIP})|⁻?[{RAISED[:10]}]+|[^\s{SKIP}]")
_STRANGER = re.compile(rf"[^0-9+\-*/=<>()\s{SKIP}]")
_TWO_STARS = re.compile(r"(?<!\*)\*\*(?!\*)")
_DECIMAL = re.compile(r"[0-9]*\.?[0-9]+")
_UNSEEN, _UNSEEN_IN_DECIMALS = re.compile(f"[.,{SKIP}]"), re.compile(SKIP)
_TO_LOWERED = str.maketrans(RAISED, LOWERED)
_SIGNS = frozenset(OPERATIONS + RELATIONS + "^")
_NOT_AFTER_A_MINUS = _SIGNS | {"", ")"}
_RAISED_SIGN = re.compile(r"[⁻⁺](?=\.?[0-9])")


@lru_cache(maxsize=256)  # An entry is read to be judged, and again for the gradebook.
def parse(text: str, notation: Notation = WHOLE_NUMBERS) -> Equation:
    """Read one equation, or raise a `Refusal` that points at the first place that can't be read."""
    if len(text) > MAX_LENGTH:
        raise Refusal("too_long", limit=MAX_LENGTH)
    # Only a keyboard's stars make a power. Two × signs are a double tap.
    typed = aligned(_TWO_STARS.sub(f"^{SKIP}", text))
    text = typed.translate(TO_PLAIN)
    bars = {bar.start() for bar in re.finditer(OVER, with_bars(typed))}
    if any(notation):
        text = text.replace("{", "(").replace("}", ")")
    if notation.negatives:
        text = _RAISED_SIGN.sub(lambda sign: "-" if sign[0] == "⁻" else " ", text)
    if notation.decimals:
        text = without_thousands(text)
    doubtful = () if notation.decimals else tuple(doubtful_marks(text))
    known = ("^" + RAISED) * notation.powers + "." * notation.decimals
    for stranger in _STRANGER.finditer(text):
        if stranger.start() not in doubtful and stranger[0] not in known:
            raise _refuse_stranger(stranger, notation)
    return _Parser(text, notation, bars).equation(doubtful)


def _refuse_stranger(match: re.Match[str], notation: Notation) -> Refusal:
    character = match.group()
    if character in ".,٫":
        return Refusal("use_a_point" if notation.decimals else "decimal", match.span())
    if character in "^" + RAISED:
        return Refusal("power", match.span())
    if character.isalpha():
        return Refusal("letter", match.span())
    if not character.isprintable():
        return Refusal("invisible", match.span())
    return Refusal("strange_sign", match.span(), sign=character)


class _Parser:
    """Recursive descent. `MAX_LENGTH` bounds its depth, at four calls to a bracket."""

    def __init__(self, text: str, notation: Notation, bars: set[int]) -> None:
        """`bars` are the places of the strokes that make fractions, as in 1/2 ÷ 1/4."""
        self.text, self.notation, self.bars = text, notation, bars
        self.tokens = [(one[0], one.span()) for one in _TOKEN.finditer(text)]
        unseen = _UNSEEN_IN_DECIMALS if notation.decimals else _UNSEEN
        if unseen.search(text):
            self.tokens = [(unseen.sub("", token), span) for token, span in self.tokens]
        self.tokens.append(("", (len(text), len(text))))
        self.at, self.under_a_bar = 0, False
        self.used = dict.fromkeys(Notation._fields, False)

    def equation(self, doubtful: tuple[int, ...]) -> Equation:
        if len(self.tokens) == 1:
            raise Refusal("empty")
        sides = [self.sum()]
        relations = []
        while (token := self.tokens[self.at])[0] in ("=", "<", ">"):
            relations.append(token)
            self.at += 1
            sides.append(self.sum())
        if token[0]:
            raise self.missing_sign()
        if not relations:
            raise Refusal("no_relation", sides[0].span)
        if len(relations) > 1:
            raise Refusal("chained", relations[1][1])
        text = self.text.translate(_TO_LOWERED) if self.used["powers"] else self.text
        return Equation(sides[0], relations[0][0], sides[1], text, doubtful, Notation(**self.used))

    def since(self, start: int) -> Span:
        return start, self.tokens[self.at - 1][1][1]

    def sum(self) -> Expression:
        token, (start, _) = self.tokens[self.at]
        if token == "+" and self.notation.negatives and self.tokens[self.at + 1][0] not in _SIGNS:
            self.at += 1  # Textbooks write (+3) beside (−3).
        left = self.product()
        while (operation := self.tokens[self.at][0]) in ("+", "-"):
            self.at += 1
            left = Calculation(operation, left, self.product(), self.since(start))
        return left

    def product(self) -> Expression:
        start = self.tokens[self.at][1][0]
        left, operation = self.fraction(), ""
        while True:
            token = self.tokens[self.at][0]
            if token in ("*", "/"):
                operation = token
                self.at += 1
            # Books disagree about 6 ÷ 2(1 + 2), so that needs its sign.
            elif token == "(" and any(self.notation) and operation != "/" and not self.under_a_bar:
                operation = "*"
            else:
                return left
            left = Calculation(operation, left, self.fraction(), self.since(start))

    def fraction(self) -> Expression:
        start = self.tokens[self.at][1][0]
        top, barred = self.factor(), False
        while self.tokens[self.at][1][0] in self.bars:
            self.at += 1
            top, barred = (
                Calculation("/", top, self.factor(), self.since(start), fraction=True),
                True,
            )
        self.under_a_bar = barred
        return top

    def factor(self) -> Expression:
        """Read a factor. A power is worked out before a minus sign, so −2² is −(2²)."""
        token, span = self.tokens[self.at]
        if token == "-" and self.tokens[self.at + 1][0] not in _NOT_AFTER_A_MINUS:
            self.use_a_minus(span)
            self.at += 1
            return Minus(self.factor(), self.since(span[0]))
        if token == "(":
            self.at += 1
            base = self.sum()
            self.close_bracket(span)
        else:
            base = self.number()
        exponent = self.exponent()
        return Calculation("^", base, exponent, self.since(span[0])) if exponent else base

    def use_a_minus(self, span: Span) -> None:
        if not self.notation.negatives:
            raise Refusal("negative", span)
        self.used["negatives"] = True

    def close_bracket(self, opening: Span) -> None:
        closer = self.tokens[self.at][0]
        if closer in ("", "=", "<", ">"):
            raise Refusal("bracket_not_closed", opening)
        if closer != ")":
            raise self.missing_sign()
        self.at += 1

    def number(self) -> Number:
        token, span = self.tokens[self.at]
        if not token or token[0] not in "0123456789.":
            raise self.missing_number()
        if not token.isdigit():
            if not _DECIMAL.fullmatch(token):
                raise Refusal("stray_point", span)
            self.used["decimals"] = True
        if token[0] == "0" and token[1:2].isdigit():
            raise Refusal("leading_zero", (span[0], span[0] + 1))
        self.at += 1
        return Number("0" * (token[0] == ".") + token, span)

    def exponent(self) -> Expression | None:
        token, (start, end) = self.tokens[self.at]
        if token != "^" and not (token and token[-1] in RAISED[:10]):
            return None
        self.used["powers"] = True
        self.at += 1
        if token == "^":
            return self.factor()
        digits = token.removeprefix("⁻").translate(_TO_LOWERED)
        number = Number(digits, (end - len(digits), end))
        if digits != str(int(digits)):
            raise Refusal("leading_zero", (number.span[0], number.span[0] + 1))
        if token[0] != "⁻":
            return number
        self.use_a_minus((start, start + 1))
        return Minus(number, (start, end))

    def missing_number(self) -> Refusal:
        token, span = self.tokens[self.at]
        before, before_span = self.tokens[self.at - 1]
        if before == "^":
            return Refusal("exponent_missing", before_span)
        if token in _SIGNS and before in _SIGNS:
            return Refusal("two_signs", (before_span[0], span[1]))
        if token and token[0] in RAISED:
            return Refusal("number_before", span, sign=token)
        if token in _SIGNS or self.at == 0:
            return Refusal("number_before", span, sign=printed(token).strip())
        return Refusal("number_after", before_span, sign=printed(before).strip())

    def missing_sign(self) -> Refusal:
        token, span = self.tokens[self.at]
        before, before_span = self.tokens[self.at - 1]
        if token == ")":
            return Refusal("bracket_not_opened", span)
        if token == ".":
            return Refusal("stray_point", span)
        code = "gap_in_number" if token.isdecimal() and before.isdecimal() else "sign_between"
        return Refusal(code, (before_span[0], span[1]))
