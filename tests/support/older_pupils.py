"""Simulated children who work with fractions, decimals, powers and negatives.

Their questions and answers owe nothing to the product. They are either asked, as in Klashe, or
choose what their dice allow, as in Equation Dice and Number Hunt.
"""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from random import Random
from statistics import mean
from typing import NamedTuple

from tests.support import pupils
from tests.support.pupils import DAY, TODAY

MISCONCEPTIONS = {
    "tops_and_bottoms": "fractions +",
    "bigger_denominator": "fractions <",
    "longer_decimal": "decimals <",
    "power_as_times": "powers ^",
    "negative_subtraction": "signed -",
    "sign_of_product": "signed *",
}
"""The kind of question in which each shows."""
KINDS = (*MISCONCEPTIONS.values(), "fractions *", "decimals +", "signed +", "signed <")
WAYS = ("asked", "Equation Dice", "Number Hunt")
IN_A_HUNT = ("powers ^", "signed -", "signed *", "signed +")
"""The rest need a comparison, or don't come to a whole number."""


class Question(NamedTuple):
    form: str
    right: object
    believed: object = None
    """What its misconception gives, where that is wrong."""
    slips: tuple = ()


@dataclass(frozen=True)
class Older:
    way: str
    slips: float
    days: int
    misconception: str = ""
    chances: int = 0
    guesses: bool = False
    """At every comparison."""


def _relation(a, b):
    return "<" if a < b else ">" if a > b else "="


def _compared(one, other, truth, believed):
    wrong = tuple(sign for sign in "<><>=" if sign != truth)
    return Question(
        f"{one}{{}}{other}", truth, None if believed in (truth, "=") else believed, wrong
    )


def _of_fractions(random, sign):
    b, d = random.randint(2, 9), random.randint(2, 9)
    a, c = random.randint(1, b - 1), random.randint(1, d - 1)
    one, other = Fraction(a, b), Fraction(c, d)
    if sign == "<":
        return _compared(f"{a}/{b}", f"{c}/{d}", _relation(one, other), _relation(b, d))
    right = one + other if sign == "+" else one * other
    slips = (right + Fraction(1, b * d), right + Fraction(2, b * d), f"{a + c}/{b * d + 1}")
    added = f"{a + c}/{b + d}"
    if sign == "*":
        return Question(f"({a}/{b})*({c}/{d})={{}}", right, None, slips)
    return Question(f"{a}/{b}+{c}/{d}={{}}", right, added, (*slips, added))


def _of_decimals(random, sign):
    a, b = random.randint(1, 9), random.randint(1, 9)
    if sign == "+":
        return Question(f"0.{a}+0.{b}={{}}", (a + b) / 10, None, ((a + b + 1) / 10, (a + b) / 100))
    one, other = random.sample([f"0.{a}", f"0.{b}{random.randint(0, 9)}"], 2)
    truth = _relation(Fraction(one), Fraction(other))
    return _compared(one, other, truth, _relation(len(one), len(other)))


def _of_signed(random, sign):
    signs = random.choice([(-1, 1), (-1, -1), (1, -1), *[(1, 1)] * (sign == "-")])
    a, b = (one * random.randint(1 + (sign == "*"), 9) for one in signs)
    if sign == "<":
        return _compared(a, b, _relation(a, b), "=")
    right = {"+": a + b, "-": a - b, "*": a * b}[sign]
    believed = -right if sign == "*" else None
    if sign == "-" and a < 0 < b:
        believed = random.choice([-a - b, -right, a + b])
    near = (a, -b) if sign == "*" else (1, -1, 2)
    # A dropped minus sign is the commonest slip of all.
    slips = (*(right + out for out in near), *[-right] * 2 * bool(right))
    return Question(f"{a}{sign}{b if b > 0 else f'({b})'}={{}}", right, believed, slips)


def _of_powers(random, _):
    a, b = random.randint(2, 9), random.choice([2, 2, 2, 3, 3, 4])
    slips = (a**b + 1, a**b - a, a ** (b + 1), *[a * b] * (a * b != a**b))
    return Question(f"{a}^{b}={{}}", a**b, a * b if a * b != a**b else None, slips)


_ASK = {
    "fractions": _of_fractions,
    "decimals": _of_decimals,
    "signed": _of_signed,
    "powers": _of_powers,
}


def _entry(random, child, kind):
    """And whether it was a chance for the child's misconception."""
    numbers, sign = kind.split()
    question = _ASK[numbers](random, sign)
    is_chance = MISCONCEPTIONS.get(child.misconception) == kind and question.believed is not None
    if sign == "<" and child.guesses:
        given = random.choice("<>")
    elif is_chance and random.random() < 0.6:
        given = question.believed
    elif random.random() < child.slips:
        given = random.choice(question.slips)
    else:
        given = question.right
    return question.form.format(given), is_chance


@cache
def _rolls():
    random, dice = Random(0), ["123456"] * 3 + ["012789"] * 3
    return [Counter(map(random.choice, dice)) for _ in range(40)]


@cache
def _share_of_rolls(dice):
    needed = Counter(dice)
    return mean(all(roll[digit] >= needed[digit] for digit in needed) for roll in _rolls())


def _fits(random, way, entry):
    """A child sends only what the dice allow, for the answer that they believe."""
    if way == "asked":
        return True
    left, _, answer = entry.replace("0.", ".").partition("=")
    if way == "Number Hunt":
        return -9 <= int(answer) <= 30
    needed = Counter(filter(str.isdigit, left)) | Counter(filter(str.isdigit, answer))
    return random.random() < 4 * _share_of_rolls("".join(sorted(needed.elements())))


def _sent(random, child, kind):
    while True:
        entry, is_chance = _entry(random, child, kind)
        if _fits(random, child.way, entry):
            return entry, is_chance


def play(random, child, until=TODAY, tries=120):
    """Rows of when, entry and seconds: a few kinds of question, among as many on whole numbers."""
    kinds = IN_A_HUNT if child.way == "Number Hunt" else KINDS
    own, entries, chances = MISCONCEPTIONS.get(child.misconception), [], 0
    while chances < child.chances:
        entry, is_chance = _sent(random, child, own)
        entries.append(entry)
        chances += is_chance
    others = random.sample([kind for kind in kinds if kind != own], random.randint(1, 3))
    others += ["fractions <", "decimals <"] * child.guesses
    while len(entries) < tries:
        entries.append(_sent(random, child, random.choice(others))[0])
    random.shuffle(entries)
    whole = pupils.pupil(random, "four operations", days=child.days, timed=False)
    rows = pupils.play(random, whole, len(entries), until)
    return rows + [(at + 5, entry, None) for (at, *_), entry in zip(rows, entries, strict=True)]


def cases(seed, count):
    """As `pupils.cases`, with a way of playing in place of a mix."""
    random = Random(seed)
    ways = [
        (misconception, way)
        for misconception, kind in MISCONCEPTIONS.items()
        for way in WAYS
        if way != "Number Hunt" or kind in IN_A_HUNT
    ]
    for number in range(count):
        misconception, way = ways[number % len(ways)]
        sound = Older(way, random.uniform(0.05, 0.08), random.choice([1, 14, 42, 84]))
        muddled = replace(sound, misconception=misconception, chances=random.randint(15, 40))
        yield "secure", way, play(random, sound), None
        yield "careless", way, play(random, replace(sound, slips=random.uniform(0.15, 0.25))), None
        guesser = replace(sound, way=WAYS[number % 2], guesses=True)
        yield "guesser", guesser.way, play(random, guesser), None
        rows = play(random, muddled)
        yield "misconception", f"{misconception}, {way}", rows, misconception
        yield "nothing else", way, rows, misconception
        brief = replace(muddled, days=min(sound.days, 42), chances=muddled.chances // 2)
        then = play(random, brief, TODAY - random.randint(170, 240) * DAY, 60)
        yield (
            "outgrown",
            way,
            then + play(random, replace(sound, days=brief.days), tries=60),
            misconception,
        )


def as_wanted(line, found, true):
    if line == "misconception":
        return true in found
    return true not in found if line == "outgrown" else set(found) <= {true}
