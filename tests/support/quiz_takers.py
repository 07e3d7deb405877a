"""Simulated children who answer 8 to 16 questions at one sitting, as untidily as real ones do.

Their questions and answers owe nothing to the product. A wrong answer is a near miss, a muddle of
the question's digits, a wrong method, a question mark or a blank. A right one may be unreduced, a
mixed number or a decimal.
"""

import csv
import io
from decimal import Decimal
from fractions import Fraction
from operator import add, mul, sub, truediv
from random import Random
from typing import NamedTuple

SIGNS = {"+": add, "−": sub, "×": mul, "÷": truediv}
REGIONS = [
    f"{numbers} {signs}"
    for numbers in ("facts", "large", "fractions", "decimals")
    for signs in (*SIGNS, "".join(SIGNS))
]
MISCONCEPTIONS = {
    "tops_and_bottoms": "fractions +−",
    "keeps_denominator": "fractions ×",
    "lined_up_right": "decimals +",
    "misplaced_point": "decimals ×",
    "lost_carry": "large +",
    "smaller_from_larger": "large −",
    "wrong_operation": "facts ×",
}
"""The region in which each shows."""


class Asked(NamedTuple):
    numbers: str
    left: str
    sign: str
    right: str

    @property
    def values(self):
        return [sum(map(Fraction, one.split())) for one in (self.left, self.right)]

    @property
    def answer(self):
        return SIGNS[self.sign](*self.values)


def _decimal(value):
    return f"{Decimal(value.numerator) / value.denominator:f}"


def _fraction(random, bottom):
    proper = f"{random.randint(1, bottom - 1)}/{bottom}"
    whole = random.randint(2, 5)
    return random.choices([proper, f"{whole} {proper}", str(whole)], [8, 1, 1])[0]


def _operands(random, numbers, sign):
    if numbers == "fractions":
        bottom = random.randint(2, 9)
        other = random.choice([bottom, random.randint(2, 9)])
        return f"{random.randint(1, bottom - 1)}/{bottom}", _fraction(random, other)
    if numbers == "decimals":
        a = Fraction(random.randint(11, 999), random.choice([10, 100, 100, 1000]))
        b = Fraction(random.randint(2, 99), random.choice([1, 10, 10, 100]))
    elif numbers == "facts":
        a, b = random.randint(2, 10), random.randint(2, 10)
    else:
        a = random.randint(101, 10 ** random.choice([3, 4]) - 1)
        b = random.randint(101, 999) if sign in "+−" else random.randint(3, 49)
    a = a * b if sign == "÷" else a + b if sign == "−" else a
    return _decimal(Fraction(a)), _decimal(Fraction(b))


def _ask(random, region):
    numbers, signs = region.split()
    while True:
        sign = random.choice(signs)
        left, right = _operands(random, numbers, sign)
        asked = Asked(numbers, left, sign, right)
        if asked.answer > 0 and (numbers != "decimals" or "." in left + right):
            return asked


def _written(random, asked, value):
    if asked.numbers != "fractions":
        return _decimal(value).removeprefix(random.choice(["", "0"]) * (0 < value < 1))
    top, bottom = value.as_integer_ratio()
    ways = [str(value), f"{2 * top}/{2 * bottom}"]
    ways += [f"{top // bottom} {top % bottom}/{bottom}"] * (top > bottom > 1)
    return random.choice(ways + [_decimal(value)] * (1000 % bottom == 0))


def _by_method(name, asked):
    """What a child with this misconception writes, or None where it doesn't apply."""
    numbers, left, sign, right = asked
    if name not in MISCONCEPTIONS or MISCONCEPTIONS[name].split()[0] != numbers:
        return None
    if sign not in MISCONCEPTIONS[name].split()[1]:
        return None
    if numbers == "fractions":
        if " " in right or "/" not in right:
            return None
        (a, b), (c, d) = (map(int, one.split("/")) for one in (left, right))
        if name == "keeps_denominator":
            return f"{a * c}/{b}" if b == d else None
        top, bottom = SIGNS[sign](a, c), SIGNS[sign](b, d)
        return f"{top}/{bottom}" if min(top, bottom) > 0 else None
    a, b = (int(one.replace(".", "")) for one in (left, right))
    if numbers == "decimals":
        places = max(len(one.partition(".")[2]) for one in (left, right))
        return _decimal(Fraction(SIGNS[sign](a, b), 10**places))
    if name == "wrong_operation":
        return str(a + b)
    columns = zip(left.zfill(5), right.zfill(5), strict=True)
    return str(int("".join(str(abs(SIGNS[sign](int(x), int(y))) % 10) for x, y in columns)))


def _is_wrong(asked, given):
    try:
        return sum(map(Fraction, given.split())) != asked.answer
    except (ValueError, ZeroDivisionError):
        return True


def _wrong(random, asked):
    """An error of any sort."""
    unit = Fraction(1, asked.answer.denominator if asked.numbers == "fractions" else 1)
    while True:
        near = abs(asked.answer + unit * random.choice([-10, -2, -1, 1, 2, 3, 10]))
        digits = "".join(filter(str.isdigit, asked.left + asked.right))
        muddle = str(int("".join(random.choices(digits, k=random.randint(1, 3)))))
        if asked.numbers == "fractions":
            muddle = f"{random.choice(digits)}/{random.randint(0, 20)}"
        method = random.choice([_by_method(name, asked) for name in MISCONCEPTIONS])
        ways = [_written(random, asked, near), muddle, method, "?", ""]
        [given] = random.choices(ways, [8, 6, 20, 1, 1])
        if given is not None and _is_wrong(asked, given):
            return given


def _quiz(random, region, marks, misconception=""):
    """Each question and its answer. A mark is "right", "wrong" or "shown"."""
    rows = []
    for mark in random.sample(marks, len(marks)):
        asked = _ask(random, region)
        while mark == "shown" and not (
            (given := _by_method(misconception, asked)) and _is_wrong(asked, given)
        ):
            asked = _ask(random, region)
        if mark != "shown":
            wrong = mark == "wrong"
            given = _wrong(random, asked) if wrong else _written(random, asked, asked.answer)
        rows.append((" ".join(asked[1:]), given))
    return rows


def cases(seed, count):
    """For each line of the benchmark: its name, the region, the rows and the misconception."""
    random = Random(seed)
    for number in range(count):
        region, asked = REGIONS[number % len(REGIONS)], random.randint(8, 16)
        for line, wrong in {
            "half wrong": (asked + 1) // 2,
            "mostly right": asked // 8,
            "even odds": sum(random.random() < 1 / 2 for _ in range(asked)),
            "good odds": sum(random.random() < 1 / 8 for _ in range(asked)),
        }.items():
            marks = ["wrong"] * wrong + ["right"] * (asked - wrong)
            yield line, region, _quiz(random, region, marks), None
        name = list(MISCONCEPTIONS)[number % len(MISCONCEPTIONS)]
        region, others = MISCONCEPTIONS[name], random.choice([0, 0.25, 0.5])
        region = random.choice([region, region.split()[0] + " +−×÷"])
        marks = ["wrong" if random.random() < others else "right" for _ in range(asked - 4)]
        yield "four times", name, _quiz(random, region, [*marks, *["shown"] * 4], name), name


def as_a_file(quizzes, dated):
    """The children are named by their places in `quizzes`."""
    text, when = io.StringIO(), ["2026-11-16"] * dated
    writer = csv.writer(text)
    writer.writerow(["Child", "Question", "Answer", *["When"] * dated])
    writer.writerows([child, *row, *when] for child, rows in enumerate(quizzes) for row in rows)
    return text.getvalue().encode()


def as_wanted(line, found, true):
    if line == "four times":
        return true in found
    return bool(found) == (line in ("half wrong", "even odds"))
