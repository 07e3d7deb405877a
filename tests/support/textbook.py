"""Made-up calculations of the sorts that a Common Core textbook series sets in each grade.

In a pattern, `3-9` is any whole number in that range, and `20-90:10` goes up in tens. `f` is a
fraction, `i` an improper one and `m` a mixed number, and `F` and `M` share one denominator. `9.2`
is a decimal with two places, whose whole part is at most 9. With `÷÷`, the first number is the
quotient, so the division comes out.
"""

from decimal import Decimal

from tests.support.notation import value_of

GRADES = {
    1: "0-10 + 0-10; 1-9 + 1-9; 0-10 − 0-10; 10-20 − 0-10; 10-20 − 10-20; 10-19 + 0-9;"
    "10-90:10 + 10-90:10; 10-90:10 − 10-90:10; 10-89 + 1-9; 1-9 + 10-89; 10-60 + 10-30:10;"
    "10-90:10 + 0-9; 10-49 + 10-49",
    2: "0-10 + 0-10; 0-20 − 0-10; 10-99 + 1-9; 10-99 + 10-99; 10-99 − 1-9; 10-100 − 10-99;"
    "100-699 + 100-299; 100-899 + 10-99; 100-999 − 100-999; 100-999 − 10-99;"
    "100-900:100 − 10-899; 100-899 + 100-100",
    3: "0-10 × 0-10; 0-12 × 0-12; 0-10 ÷÷ 1-10; 1-12 ÷÷ 1-12; 10-90:10 × 1-9; 2-9 × 10-90:10;"
    "11-19 × 2-9; 100-999 + 100-999; 100-999 − 10-999; 10-99 + 0-99; 10-990:10 + 10-990:10",
    4: "1000-499999 + 1000-499999; 1000-999999 − 1000-99999; 10000-900000:10000 − 1000-99999;"
    "2-9 × 10-99; 100-999 × 2-9; 2-9 × 1000-9999; 2-9 × 100-9000:100; 10-99 × 10-99;"
    "10-90:10 × 10-99; 10-99 ÷ 2-9; 100-999 ÷ 2-9; 1000-9999 ÷ 2-9; 10-900:10 ÷÷ 2-9; F + F;"
    "F − F; 1-1 − f; M + M; M − M; 2-9 − m; 2-12 × f; 2-9 × m; 0.1 + 0.2",
    5: "100-9999 × 2-9; 10-999 × 10-99; 1000-9999 × 10-99; 100-999 × 100-999; 100-9999 ÷ 2-9;"
    "100-9999 ÷ 11-99; 2-99 ÷÷ 11-99; 1-9 ÷ 2-12; 99.1 + 9.2; 9.2 + 9.2; 99.2 − 9.1; 1-50 − 9.2;"
    "9.3 + 9.2; 9.2 × 10-10; 9.3 × 100-100; 9.2 × 1000-1000; 10-999 × 0.1; 99.1 ÷ 100-100;"
    "9.2 × 2-9; 11-99 × 9.2; 9.1 × 9.1; 0.2 × 0.1; 99.2 × 9.1; 9.2 ÷÷ 2-9; 9.1 ÷÷ 11-99;"
    "2-99 ÷÷ 0.2; 9.1 ÷÷ 9.1; f + f; f − f; m + m; m − m; m − f; f × 2-40; f × f; m × m; f × m;"
    "2-12 ÷ f; f ÷ 2-12",
    6: "1000-99999 ÷ 11-99; 11-999 ÷÷ 11-99; 2-99 ÷÷ 100-999; 99.3 + 99.2; 999.1 − 99.3;"
    "1-99 + 9.3; 99.2 × 9.2; 9.3 × 2-99; 0.2 × 0.2; 99.2 ÷÷ 2-99; 99.1 ÷÷ 9.2; 9.2 ÷÷ 0.1;"
    "1-99 ÷÷ 0.3; f × f; i × f; m × m; m × 2-20; f ÷ f; i ÷ f; m ÷ f; m ÷ m; f ÷ m; 1-20 ÷ m;"
    "m ÷ 2-12; m + f; i + i",
}
_BOTTOMS = (2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 16, 20, 100)


def questions_for(grade, each, random):
    """Up to `each` different questions of every sort."""
    made = (_question(one, random) for one in GRADES[grade].split(";") for _ in range(each))
    return list(dict.fromkeys(made))


def _question(pattern, random):
    left, sign, right = pattern.split()
    shared = random.choice(_BOTTOMS)
    a, b = (_number(one, shared, random) for one in (left, right))
    if sign == "÷÷":
        return f"{(Decimal(a) * Decimal(b)).normalize():f} ÷ {b}"
    return f"{b} − {a}" if sign == "−" and value_of(a) < value_of(b) else f"{a} {sign} {b}"


def _number(sort, shared, random):
    if "-" in sort:
        low, high, *step = map(int, sort.replace(":", "-").split("-"))
        return str(random.randrange(low, high + 1, *step))
    if "." in sort:
        most, places = map(int, sort.split("."))
        return f"{random.randint(0, most)}.{random.randrange(1, 10**places):0{places}}"
    bottom = shared if sort.isupper() else random.choice(_BOTTOMS[:-1])
    top = random.randrange(1, bottom) + bottom * (sort == "i")
    return f"{random.randint(1, 12)} " * (sort in "mM") + f"{top}/{bottom}"
