import pytest

from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.equation_dice.rules.checking import judge
from mathdice_widgets.games.klashe.rules import moves as klashe
from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.games.ten_tower.rules.moves import Missed, Stacked
from mathdice_widgets.locales import say
from mathdice_widgets.maths.equations.rules import Rules
from tests.support.stories import Story

SHOWN = [
    ("3+4=7+2=9", "running_equals", "3 + 4 = 7, 7 + 2 = 9"),
    ("8+4=12+5", "answer_next", "8 + 4 = 12, 12 + 5 = 17"),
    ("2+3×4=20", "left_to_right", "3 × 4 = 12, 2 + 12 = 14"),
    ("7<3", "reversed_sign", "7 > 3"),
    ("2−6=4", "reversed_order", "2 − 6 = −4"),
    ("2÷6=3", "reversed_order", "2 ÷ 6 = 1⁄3"),
    ("42−17=35", "smaller_from_larger", "42 − 17 = 25"),
    ("27+6=23", "lost_carry", "27 + 6 = 33"),
    ("6+7=12", "off_by_one", "6 + 7 = 13"),
    ("7×8=48", "neighbour_fact", "7 × 8 = 56"),
    ("48=7×8", "neighbour_fact", "= 56"),
    ("6×3=9", "wrong_operation", "6 × 3 = 18"),
    ("7×0=7", "times_zero", "7 × 0 = 0"),
    ("1/2+1/3=2/5", "tops_and_bottoms", "1⁄2 + 1⁄3 = 5⁄6"),
    ("1/5+2/5=3/10", "tops_and_bottoms", ": 1⁄5 + 2⁄5 = 3⁄5"),
    ("1/3>1/2", "bigger_denominator", "1⁄3 < 1⁄2"),
    ("0.25>0.5", "longer_decimal", "0.25 < 0.5"),
    ("0.50>0.5", "longer_decimal", "0.50 = 0.5"),
    ("2³=6", "power_as_times", "2³ = 2 × 2 × 2 = 8."),
    ("-3-4=-1", "negative_subtraction", "−3 − 4 = −7"),
    ("7=-3-4", "negative_subtraction", "−3 − 4 = −7"),
    ("-3×(-4)=-12", "sign_of_product", "−3 × (−4) = 12"),
    ("76+58=124", "lost_carry", "76 + 58 = 134"),
    ("3×4<2+5", "reversed_sign", "3 × 4 = 12, 2 + 5 = 7, 12 > 7."),
]


@pytest.mark.parametrize(("entry", "kind", "steps"), SHOWN)
def test_a_misconception_gets_a_question_and_then_its_steps(entry, kind, steps):
    judgement = judge(entry, "123456", Rules(negatives=True, powers=True, decimals=True))
    assert judgement.misconception == kind
    assert say(judgement.reason).endswith("?")
    assert steps in say(judgement.values)


@pytest.mark.parametrize(
    "entry", ["4+3=7", "4+3=21", "3+4=7=4+3", "3<3", "4+=", "9+9=18", "1/0=1=2"]
)
def test_nothing_is_read_into_other_entries(entry):
    assert judge(entry, "123456").misconception == ""


def attempts_of(*entries):
    story = Story("equation_dice", 1)
    story.play(moves.Roll("722364"))
    events = [story.play(moves.Enter(e) if isinstance(e, str) else e, 0) for e in entries]
    return list(filter(None, map(story.game.attempt, events)))


@pytest.mark.parametrize(
    ("entry", "result", "standard", "fact"),
    [
        ("4+2=6", "right", "1.OA.C.6", "2+4"),
        ("7+6=14", "wrong", "2.OA.B.2", "6+7"),
        ("7+2=6+3", "right", "1.OA.D.7", "3+6"),
        ("3+4=7+2=9", "wrong", "1.OA.D.7", ""),
        ("26<37", "right", "1.NBT.B.3", ""),
        ("23+4=27", "right", "2.NBT.B.5", "4+23"),
        ("6*4=24", "right", "3.OA.C.7", "4*6"),
        ("(7-3)*6=24", "right", "5.OA.A.1", "4*6"),
        ("7/2=3", "wrong", "3.OA.C.7", ""),
        ("7+2=9", "other", "1.OA.C.6", "2+7"),
        ("4++2", "slip", "", ""),
    ],
)
def test_an_entry_is_tagged(entry, result, standard, fact):
    [attempt] = attempts_of(entry)
    assert (attempt.result, attempt.standard, attempt.fact) == (result, standard, fact)


def test_only_a_first_try_without_help_is_unaided():
    tries = attempts_of("4+2=7", "4+2=6", "7-3=4", moves.AskHint(), "6*4=24", "6/2=3")
    assert [one.unaided for one in tries] == [True, False, True, False, True]


def test_klashe_asks_about_a_neighbouring_fact():
    story = Story("klashe")
    dealt = [klashe.Shuffled((Card("*"),) * 40), klashe.ThrowBegun()]
    for event in [*dealt, klashe.Rolled(0, (7, 8)), klashe.Rolled(1, (1, 2)), klashe.CardTurned()]:
        story.happen(event)
    wrong = story.play(klashe.Answer("48"), 0)
    assert say(story.game.feedback(wrong).reason) == "48 is 6 × 8. How is 7 × 8 different?"
    story.play(klashe.AskHint(), 0)
    first, second = map(story.game.attempt, [wrong, story.play(klashe.Answer("56"), 0)])
    assert (first.misconception, first.fact, first.unaided, second.unaided) == (
        "neighbour_fact",
        "7*8",
        True,
        False,
    )


def test_a_wild_shows_nothing_about_pairs():
    attempt = Story("ten_tower").game.attempt
    events = [Stacked(0, 1, 0, 3, 7), Stacked(0, 1, 0, 3, 7, wild=True), Missed(0, 3, 6, 10)]
    assert [(one.result, one.standard, one.misconception) for one in map(attempt, events)] == [
        ("right", "K.OA.A.4", ""),
        ("other", "K.OA.A.4", ""),
        ("wrong", "K.OA.A.4", "off_by_one"),
    ]
