"""Every strategy, on questions of every shape. SymPy checks each step."""

import re
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import msgspec
import pytest
import sympy

from mathdice_widgets.engine.step_views import steps_view
from mathdice_widgets.locales import say, spoken
from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.maths import answers, steps
from mathdice_widgets.maths.answers import Mark
from mathdice_widgets.maths.pictures import label
from mathdice_widgets.maths.questions import Question, read_question
from mathdice_widgets.maths.strategies import STRATEGIES, offers, place_parts


def whole(random):
    digits = [random.choice("0012345678899") for _ in range(random.choice([1, 1, 2, 2, 3, 4, 6]))]
    return str(int("".join(digits)))


def decimal(random):
    return f"{whole(random)[:2]}.{''.join(random.choices('01234567895', k=random.randint(1, 3)))}"


def fraction(random):
    bottom = random.choice([2, 3, 4, 5, 6, 8, 9, 10, 12, 100])
    return f"{random.randint(1, bottom + 2)}/{bottom}"


def mixed(random):
    bottom = random.choice([2, 3, 4, 5, 6, 8, 12])
    return f"{random.randint(1, 12)} {random.randint(1, bottom - 1)}/{bottom}"


def any_questions():
    random = Random(1)
    for a, b in product(range(13), repeat=2):
        yield from (f"{a}+{b}", f"{a + b}-{b}", f"{a}*{b}", f"{a}+?={a + b}", f"{a}?{b}")
        yield from (f"{a * b}/{b}", f"{b}*?={a * b}", f"{a + b}-?={b}") if b else ()
        yield from (f"(-{a}){sign}({b - 6})" for sign in "+-*?" if a and b != 6)
    for one, other in product([whole, whole, decimal, fraction, mixed], repeat=2):
        for sign in "+−×÷?" * 16:
            yield f"{one(random)} {sign} {other(random)}"
    for _ in range(40):
        cut, part = random.randint(1, 6), read_question(f"{fraction(random)}+0").left
        yield f"{part} = ?/{part.bottom * cut}"
        yield f"{part.top * cut}/{part.bottom * cut} = ?/{part.bottom}"
        yield f"{mixed(random)} = ?/120"
        yield f"{part} of {part.bottom * cut}"
        yield f"{random.choice([1, 5, 10, 15, 17, 20, 25, 50, 75, 120])}% of {whole(random)}0"
        yield f"{whole(random)} ~ {10 ** random.randint(1, 3)}"
        yield f"{decimal(random)} ~ {random.choice(['1', '0.1'])}"
        yield f"{decimal(random)} {random.choice('×÷')} {10 ** random.randint(1, 3)}"
        yield f"{random.randint(1, 99)} + ? = 100"
        yield from (f"{cut}0 + ? = 100", f"{cut}0 × 300")
        yield f"{cut * 7 * 10 ** random.randint(1, 3)} ÷ 70"


def can_be_taught(question):
    below_zero = question and question.sign == "-" and question.value < 0
    return question and not (below_zero and not question.in_ones)


QUESTIONS = list(filter(can_be_taught, map(read_question, dict.fromkeys(any_questions()))))


NUMBER = cache(sympy.Rational)


@cache
def value_of(side):
    """Read by SymPy alone, with nothing of ours."""
    side = re.sub(r"(\d+) (\d+/\d+)", r"(\1+\2)", side)
    side = re.sub(r"\d+/\d+", r"(\g<0>)", side).translate(str.maketrans("×÷−", "*/-"))
    assert re.fullmatch(r"[-+*/(). \d]+", side), side
    return eval(re.sub(r"[\d.]+", r"number('\g<0>')", side), {"number": NUMBER})


@pytest.fixture(scope="module")
def offered():
    return [(question, offer) for question in QUESTIONS for offer in offers(question)]


def test_every_question_has_a_strategy_and_every_strategy_a_question(offered):
    assert [str(one) for one in QUESTIONS if not offers(one)] == []
    assert {offer.strategy.name for _, offer in offered} == set(STRATEGIES)
    assert all(read_question(str(one)) == one == read_question(one.shown()) for one in QUESTIONS)


def test_every_step_is_true_and_the_last_gives_the_answer(offered):
    lines = set()
    for question, (_, _, way) in offered:
        assert way.steps[-1].question.answer == question.answer, question
        for step in way.steps:
            last = step is way.steps[-1]
            line = steps.equation(step, question, last)
            lines.add((line, question.answer if last and step.question.sign != "<" else None))
    for line, answer in lines:
        left, relation, right = re.split(" ([<=>]) ", line)
        left, right = value_of(left), value_of(right)
        assert {"<": left < right, "=": left == right, ">": left > right}[relation], line
        assert answer is None or Fraction(right.p, right.q) == answer, line


def test_a_step_never_brings_in_numbers_that_are_harder_than_the_questions(offered):
    found = []
    for question, (_, _, way) in offered:
        for step in way.steps:
            harder = {step.question.numbers} - {"", question.numbers}
            pointed = question.answers_in_decimals or "." in str(question)
            allowed = {"decimals", "fractions"} if pointed else set()
            shares = question.sign == "/" and question.value < 1
            if not (harder <= allowed or shares):
                found.append((str(question), str(step.question)))
    assert found == []


def test_every_step_can_be_answered_on_its_own_keys_and_has_a_picture(offered):
    for question, (strategy, variant, _) in offered:
        walk = steps.Walk(question, ((strategy.name, variant),))
        while not walk.finished:
            view = steps_view(walk)
            right = (question if walk.on_the_last else walk.step.question).solution
            typed = right.replace("⁄", "/").replace("−", "-").replace(" r ", "r")
            assert set(typed) <= set("0123456789" + view.keys), (str(question), view.asked)
            assert steps.mark(walk, typed) is Mark.CORRECT, (str(question), view.asked)
            assert view.picture
            assert view.asked.count("□") == 1
            walk = steps.after(walk, Mark.CORRECT)
        assert steps_view(walk).solution == question.shown(question.solution)


def printed_in(picture):
    """Every number that a picture's data has written in it. A row of columns is one number."""
    if isinstance(picture, str):
        return set(re.findall(r"\d[\d.]*(?:(?: \d+)?⁄\d+)?", picture.replace("?⁄", "0⁄")))
    if isinstance(picture, list | tuple):
        return set().union(*map(printed_in, picture))
    if not isinstance(picture, dict):
        return set()
    if picture.get("kind") == "columns":
        rows = [row["cells"] for row in picture["rows"] if row["role"] not in ("heading", "small")]
        point = len(rows[0]) - picture["decimals"]
        return {f"{''.join(row[:point])}.{''.join(row[point:])}".rstrip(".") for row in rows}
    return printed_in(list(picture.values()))


def test_no_picture_prints_the_answer_that_its_step_asks_for(offered):
    """Unless the child has been given that number, or has found it or each of its digits."""
    found = []
    for question, (strategy, _, way) in offered:
        known = printed_in(
            ["0", question.shown(), *map(label, place_parts(abs(question.left.value)))]
        )
        known |= printed_in(list(map(label, place_parts(abs(question.right.value)))))
        for at, step in enumerate(way.steps):
            known |= printed_in([steps.asked(step), *map(str, step.say.details.values())])
            answer = step.question.solution.lstrip("−")
            shown = printed_in(msgspec.to_builtins(way.picture(at)))
            if answer in shown - known and step.say.code != "step_read":
                found.append((strategy.name, str(question), steps.asked(step)))
            known |= {answer, answer[-1]}
        assert "'?'" not in repr(way.picture(len(way.steps))), (strategy.name, str(question))
    assert found == []


def test_no_sentence_puts_a_plural_after_one(offered):
    reasons = {repr(step.say): step.say for _, offer in offered for step in offer.way.steps}
    said = (say(one) for one in reasons.values() if "1" in one.details.values())
    plural = r"(?<![\d.⁄])1 (rows|pieces|wholes|times|equal parts)"
    assert [text for text in said if re.search(plural, text)] == []


def test_four_digits_by_two_have_two_ways_and_no_long_sum():
    ways = [offer.way for offer in offers(read_question("3456 × 27"))]
    assert len(ways) >= 2
    sums = [step.working for way in ways for step in way.steps if step.asks_working]
    assert max(len(one.split(" + ")) for one in sums) <= 4


def test_a_child_who_misses_everything_comes_to_the_end_and_enters_the_answer():
    for question in QUESTIONS[::5]:
        walk, misses = steps.begin(question), 0
        while not walk.told:
            assert steps_view(walk).told is None
            walk, misses = steps.after(walk, Mark.WRONG), misses + 1
            assert misses < 150
        assert steps.after(walk, Mark.WRONG) == walk
        assert steps_view(walk).told == question.solution
        assert steps.after(walk, steps.mark(walk, question.solution)).finished


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_is_filled_in(offered, language):
    each = {step.say.code: step.say for _, offer in offered for step in offer.way.steps}
    with speaking(language):
        for reason in [*each.values(), *(one.title for one in STRATEGIES.values())]:
            assert not re.search(r"[{}_]", say(reason))
    codes = {code for one in STRATEGIES.values() for code in one.words if code.startswith("step_")}
    assert codes - set(each) == set()


def test_the_hard_facts_have_two_strategies_or_more():
    for a, b in product(range(6, 10), repeat=2):
        for asked in (f"{a}+{b}", f"{a + b}-{b}", f"{a}*{b}", f"{a * b}/{b}"):
            assert sum(len(one.way.steps) > 1 for one in offers(read_question(asked))) >= 2, asked


def lines_of(text, knows=None):
    question = read_question(text)
    first = offers(question, knows)[0].way.steps
    return [steps.equation(step, question, step is first[-1]) for step in first]


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        ("8 + 5", "8 + 2 = 10, 10 + 3 = 13"),
        ("38 + 25", "30 + 20 = 50, 8 + 5 = 13, 50 + 13 = 63"),
        ("7 + 8", "7 + 7 = 14, 14 + 1 = 15"),
        ("7 × 8", "5 × 8 = 40, 2 × 8 = 16, 40 + 16 = 56"),
        ("23 × 4", "20 × 4 = 80, 3 × 4 = 12, 80 + 12 = 92"),
        ("1/2 + 1/3", "1/2 = 3/6, 1/3 = 2/6, 3 + 2 = 5, 5 × 1/6 = 5/6"),
        ("3456 ~ 1000", "3000 + 500 = 3500, 3456 < 3500, 3456 − 456 = 3000"),
        ("35% of 60", "60 ÷ 10 = 6, 6 ÷ 2 = 3, 7 × 3 = 21"),
        ("-3 + 8", "8 − 3 = 5, −3 + 8 = 5"),
        ("403 − 167", "40 − 1 = 39, 13 − 7 = 6, 9 − 6 = 3, 3 − 1 = 2, 200 + 30 + 6 = 236"),
    ],
)
def test_the_first_way_for_a_child_of_whom_nothing_is_known(question, lines):
    assert ", ".join(lines_of(question)) == lines


@pytest.mark.parametrize("known", ["7*7", "8*8", "4*7", "6*8"])
def test_the_first_way_leans_on_what_this_child_knows(known):
    def knows(question):
        return None if question.sign != "*" else 0.95 if question.key == known else 0.3

    assert read_question(lines_of("7 × 8", knows)[0].partition("=")[0]).key == known


@pytest.mark.parametrize(
    ("question", "said"),
    [("1003 − 467", "the tens: you have 100."), ("5.2 − 1.7", "the ones: you have 5.")],
)
def test_an_exchange_names_what_is_exchanged(question, said):
    assert said in say(steps.along((("columns", 0),), read_question(question)).step.say)


def test_a_missed_step_is_broken_down_once_and_then_shown():
    walk = steps.begin(Question(23, "*", 7))
    walk = steps.after(walk, steps.mark(walk, "27"))
    view = spoken(steps_view(walk))
    assert (view["broken"], view["asked"]) == ("20 × 7 = □", "2 × 7 = □")
    assert steps.after(walk, steps.mark(walk, "what?")) == walk
    walk = steps.after(walk, steps.mark(walk, "9"))
    view = spoken(steps_view(walk))
    assert view["done"] == [{"line": "2 × 7 = 14", "shown": True, "smaller": True}]
    walk = steps.after(walk, steps.mark(walk, "140"))
    assert steps_view(walk).asked == "3 × 7 = □"


def test_another_way_starts_afresh_and_comes_round_again():
    walk = first = steps.begin(Question(7, "*", 8))
    titles = set()
    for _ in range(steps.MOST_WAYS):
        titles.add(steps_view(walk).title.code)
        walk = steps.another_way(steps.after(walk, Mark.CORRECT))
    assert (len(titles), walk) == (steps.MOST_WAYS, first)


def test_a_remainder_is_entered_as_a_child_writes_it():
    question = read_question("17 ÷ 5")
    assert (question.solution, answers.keys_for(question)) == ("3 r 2", "r")
