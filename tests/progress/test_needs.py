from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from mathdice_widgets.locales.catalogues import LANGUAGES, speaking
from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.maths.misconceptions import MISCONCEPTIONS
from mathdice_widgets.maths.questions import read_question
from mathdice_widgets.maths.topics.curriculum import every_rung, topic_of
from mathdice_widgets.maths.topics.kinds import Content, SampledKind
from mathdice_widgets.maths.work import work_on
from mathdice_widgets.progress.needs.advice import practice_for, tip_for, title_of
from mathdice_widgets.progress.needs.files import read_tries
from mathdice_widgets.progress.needs.finding import find_needs
from mathdice_widgets.progress.needs.strands import FAMILIES, STRANDS
from mathdice_widgets.progress.tries import Try
from tests.support import older_pupils, quiz_takers
from tests.support.pupils import DAY, TODAY, as_wanted, cases, finding_of, needs_of, play, pupil


def child(mix="four operations", seed=1, **traits):
    random = Random(seed)
    return play(random, pupil(random, mix, **traits))


def test_the_advice_is_true_of_simulated_children():
    met = Counter()
    for line, _, rows, true in cases("quick", 20):
        met[line] += as_wanted(line, needs_of(rows), true)
    assert met["secure"] >= 19
    assert min(met["weak table"], met["misconception"], met["outgrown"], met["large tables"]) >= 18
    assert min(met["untimed table"], met["slow table"], met["weak everywhere"]) >= 16


@pytest.mark.parametrize(
    ("entry", "right", "shown", "passed"),
    [
        ("7 × 8 = 54", False, "", "wrong_operation"),
        ("15=7x8", False, "wrong_operation", ""),
        ("7 · 0 = 7", False, "times_zero", ""),
        ("2 + 3 × 4 = 20", False, "left_to_right", ""),
        ("14 = 2 + 3 * 4", True, "", "left_to_right"),
        ("2 × 3 + 4 = 10", True, "", ""),
        ("(2 + 3) × 4 = 20", True, "", ""),
        ("68 + 57 = 115", False, "lost_carry", ""),
        ("68 + 57 = 15", False, "lost_carry", ""),
        ("21 + 34 = 45", False, "", "wrong_operation"),
        ("52 − 17 = 45", False, "smaller_from_larger", "reversed_order"),
        ("2 : 8 = 4", False, "reversed_order", ""),
        ("3 − 8 = −5", True, "", "reversed_order wrong_operation"),
        ("8 + 4 = 12 + 5", False, "answer_next", ""),
        ("8 + 4 = 7 + 5", True, "", "answer_next running_equals"),
        ("3 + 4 = 7 + 2 = 9", False, "running_equals", ""),
        ("26 < 19", False, "reversed_sign", ""),
        ("5 + 1 = 4", False, "", ""),
        ("17 ÷ 5 = 3 r 2", True, "", "reversed_order wrong_operation"),
        ("7 : 2 = 3,5", True, "", "reversed_order wrong_operation"),
        ("7 ÷ 2 = 3 1/3", False, "", "reversed_order wrong_operation"),
        ("7 ÷ 0 = 0", False, "", ""),
        ("2 + 6 ÷ 4 = 2", False, "left_to_right", ""),
        ("87 × 21 = 1.827", True, "", "lost_zero_in_product wrong_operation"),
        ("1.125 + 1 = 2.125", True, "", "lined_up_right misplaced_point"),
        ("1/2+1/3=2/5", False, "tops_and_bottoms", ""),
        ("1/2 + 2/3 = 1 1/6", True, "", "tops_and_bottoms tops_unchanged"),
        ("3/5 − 1/5 = 2/0", False, "tops_and_bottoms", ""),
        ("1/2+1/2=1/4", False, "", "tops_and_bottoms"),
        ("1/3>1/2", False, "bigger_denominator", ""),
        ("1/2>3/4", False, "", ""),
        ("1/2=2/4", True, "", "bigger_denominator"),
        ("0,25 > 0,3", False, "longer_decimal", ""),
        ("0.35 < 0.3", False, "", ""),
        ("−5 > −2", False, "", ""),
        ("2³ = 6", False, "power_as_times", ""),
        ("8 = 2**3", True, "", "power_as_times"),
        ("2² = 4", True, "", ""),
        ("8^(2/3) = 4", True, "", ""),
        ("−3 − 4 = 7", False, "negative_subtraction", ""),
        ("(-3)*(-4)=-12", False, "sign_of_product", ""),
        ("−2 + 3 × 4 = 4", False, "", ""),
    ],
)
def test_an_entry_says_what_it_showed_and_what_it_could_have(entry, right, shown, passed):
    reading = read_entry(entry)
    kinds = [
        " ".join(chance.name for chance in reading.work.chances if chance.shown == wanted)
        for wanted in (True, False)
    ]
    assert (reading.right, *kinds) == (right, shown, passed)


@pytest.mark.parametrize(
    "entry",
    ["", "56", "7 × 8 =", "7 × 8 = ?", "absent", "1+" * 200 + "1=2", "9^9^9=1", "0^0=1", "2^0.5=1"],
)
def test_what_is_no_equation_is_not_read(entry):
    assert read_entry(entry) is None


def test_the_advice_is_true_of_older_simulated_children():
    met = Counter()
    for line, _, rows, true in older_pupils.cases("quick", 15):
        # A table may be blamed by chance, as it would be with none of the other tries.
        anyway = needs_of([row for row in rows if not read_entry(row[1]).work.numbers])
        met[line] += older_pupils.as_wanted(line, {*needs_of(rows)} - {*anyway}, true)
    assert len(met) == 6
    assert min(met.values()) >= 14


def rows_of(entries, laps):
    return [(TODAY + number, entry, None) for number, entry in enumerate(entries.split() * laps)]


def test_a_guesser_is_told_from_a_child_who_goes_by_length():
    misled = "0.25>0.3 0.4<0.38 0.15<0.2 "
    assert needs_of(rows_of(misled + "0.35>0.3 0.4<0.45", 8)) == ["longer_decimal"]
    assert needs_of(rows_of(misled + "0.35>0.3 0.4>0.45", 8)) == []


def test_trouble_past_whole_numbers_is_no_whole_number_need_and_no_clean_bill():
    wrong = rows_of("3-8=-5 2-9=-7 -5>-2 1/2>3/4 0.35<0.3 -3*4=-12", 8)
    sound = [(at + 100, entry, None) for at, entry, _ in rows_of("7*8=56 9-4=5 26>19", 40)]
    assert finding_of(wrong + sound)[:2] == ([], False)
    assert finding_of(sound).secure


def test_trouble_with_fractions_hides_no_lost_carry():
    rows = rows_of("1/2+1/3=1/7 1/4+1/3=1/9 1/5+1/2=1/9 38+25=53 7+2=9 6+3=9 4+4=8", 6)
    assert needs_of(rows) == ["add_fractions", "lost_carry"]


def test_the_sign_of_a_product_may_go_wrong_only_with_two_negatives():
    assert needs_of(rows_of("-3*4=-12 5*(-2)=-10 -6*2=-12 -3*(-4)=-12", 6)) == ["sign_of_product"]


def test_the_sevens_explain_seven_eights():
    rows = [
        (TODAY + 100 * a + b + 2000 * lap, f"{a} × {b} = {a * b + (7 in (a, b))}", None)
        for lap in range(4)
        for a, b in [(7, 8), (8, 7), (7, 8), (7, 6), (3, 7), (8, 3), (4, 8), (3, 4), (6, 4), (5, 6)]
    ]
    assert needs_of(rows) == ["times_7"]


def test_two_weak_tables_are_both_named():
    assert sorted(needs_of(child("many tables", weak=(6, 8)))) == ["times_6", "times_8"]


def test_division_counts_towards_its_table():
    random = Random(1)
    divider = replace(pupil(random, "many tables", weak=(7,), weak_in="/"), asked={"/": 1})
    assert needs_of(play(random, divider)) == ["times_7"]


@pytest.mark.parametrize(
    ("kind", "need"),
    [
        ("+", "add_20"),
        ("-", "subtract_20"),
        ("pairs", "pairs_10"),
        ("carry", "add_100"),
        ("*", "times_tables"),
        ("/", "dividing"),
    ],
)
def test_a_weak_strand_is_one_need_and_its_slips_are_no_misconception(kind, need):
    asked = dict.fromkeys(["+", "-", "pairs", "carry", "*", "/"], 1)
    random = Random(2)
    weak = replace(pupil(random, "many tables", weak_kinds=(kind,)), asked=asked)
    assert needs_of(play(random, weak)) == [need]


def test_counting_on_from_the_wrong_number_is_told_from_weak_adding():
    sums = [(a, b) for a in range(4, 10) for b in range(2, 9)]
    rows = [(TODAY + n, f"{a} + {b} = {a + b - n % 2}", None) for n, (a, b) in enumerate(sums)]
    assert needs_of(rows) == ["off_by_one"]


def test_neither_the_order_of_rows_nor_the_year_nor_one_mistyped_year_matters():
    rows = [(at // DAY * DAY, *rest) for at, *rest in child(weak=(4,), days=42)]
    found = finding_of(rows)
    assert [need.name for need in found.needs] == ["times_4"]
    assert finding_of(Random(1).sample(rows, len(rows))) == found
    assert finding_of([(at - 400 * DAY, *rest) for at, *rest in rows]) == found
    assert needs_of([*rows, (TODAY + 3650 * DAY, "2 + 2 = 4", None)]) == ["times_4"]


def test_a_need_that_has_just_begun_is_named():
    random = Random(3)
    sound = pupil(random, "many tables", days=42)
    before = play(random, sound, 300, TODAY - 60 * DAY)
    assert needs_of(before + play(random, replace(sound, weak=(9,)), 120)) == ["times_9"]


def test_nobody_is_called_secure_on_too_little():
    right = [(TODAY + number, "4 + 3 = 7", None) for number in range(40)]
    long_ago = [(at - 200 * DAY, *rest) for at, *rest in right]
    assert [finding_of(rows).secure for rows in (right, right[1:], long_ago + right[:5], [])] == [
        True,
        *[False] * 3,
    ]
    twice = [(TODAY + 50, "2 + 3 × 4 = 20", None), (TODAY + 51, "1 + 2 × 6 = 18", None)]
    assert finding_of(right + twice)[:2] == ([], False)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_need_has_a_title_and_a_tip_of_its_own(language):
    names = [*MISCONCEPTIONS, *STRANDS, *{*FAMILIES.values()}, "times_7", "times_large"]
    with speaking(language):
        assert len({title_of(name) for name in names}) == len(names)
        assert all(map(tip_for, names))


@pytest.mark.parametrize("dated", [True, False])
def test_the_advice_is_true_of_short_untidy_records(dated):
    children, met = list(quiz_takers.cases("quick", 40)), Counter()
    tries = read_tries(quiz_takers.as_a_file([rows for _, _, rows, _ in children], dated))
    for (line, _, _, true), found in zip(children, tries.findings().values(), strict=True):
        met[line] += quiz_takers.as_wanted(line, [need.name for need in found.needs], true)
    assert min(met["half wrong"], met["mostly right"]) >= 38
    assert met["four times"] >= 34


def test_half_wrong_at_any_stage_is_a_need_with_a_title_a_tip_and_a_game():
    random = Random(1)
    for rung in every_rung():
        if rung.kind.content is not Content.QUESTIONS or not isinstance(rung.kind, SampledKind):
            continue
        asked = [rung.kind.sample(rung.stage.number, random) for _ in range(10)]
        if any(one.sign == "<" for one in asked):
            continue
        tries = (
            Try(at, str(one), at % 2 == 0, work=work_on(one, None if at % 2 else one.answer))
            for at, one in enumerate(asked)
        )
        needs = find_needs(tries).needs
        assert needs, rung.topic
        for need in needs:
            assert all((title_of(need.name), tip_for(need.name), practice_for(*need[:2])))


def test_a_need_starts_at_the_stage_where_the_trouble_does():
    alike = "1/5+2/5=3/5 2/7+3/7=5/7 1/9+4/9=5/9 3/8+2/8=5/8 "
    [need] = finding_of(rows_of(alike + "1/2+1/3=1 1/4+2/3=7 2/5+1/2=3 1/3+1/5=2", 1)).needs
    assert (need.name, need.topic) == ("add_fractions", topic_of(read_question("1/2+1/3")))


def test_a_short_quiz_counts_within_a_long_record():
    quiz = rows_of("0.4*0.2=7 0.3*0.3=0.09 1.5*0.2=9 0.6*0.7=0.42", 2)
    assert needs_of(child(days=14) + quiz) == ["multiply_decimals"]


def test_four_showings_are_enough_until_a_later_day_is_free_of_them():
    shown = rows_of("38+25=53 47+16=53 29+14=33 56+27=73 38+24=62 18+17=35 19+25=44 26+17=43", 1)
    mended = [(at + 2 * DAY, *rest) for at, *rest in rows_of("38+25=63 47+16=63 29+14=43", 4)]
    assert (needs_of(shown), needs_of(shown + mended)) == (["lost_carry"], [])


def test_weakness_at_only_the_largest_facts_is_no_single_table():
    small = [f"{a}*{b}={a * b}" for a in range(2, 6) for b in range(2, 6)]
    large = [f"{a}*{b}={a * b + (a < b) * 3}" for a in range(6, 10) for b in range(6, 10) if a != b]
    assert needs_of(rows_of(" ".join(small + large), 3)) == ["times_large"]


def test_four_slips_in_sixteen_chances_name_a_misconception_only_in_a_short_record():
    entries = [f"-{n}-1={1 - n if n % 4 == 0 else -n - 1}" for n in range(2, 18)]

    def named(entries):
        return "negative_subtraction" in needs_of([(at, e, None) for at, e in enumerate(entries)])

    careless = [f"-{n}+1={1 - n + 2 * (n % 4 == 0)}" for n in range(2, 62)]
    assert named(entries)
    assert not named(careless + entries)


def test_a_wrong_equals_sign_is_no_evidence_of_guessing():
    shown = [f"1/{n}>1/{n - 1}" for n in range(3, 10)] * 2
    controls = [f"{n}/{n + 1}{'=>'[n % 2]}1/2" for n in range(2, 9)] * 2
    entries = [entry for pair in zip(shown, controls, strict=True) for entry in pair]
    assert "bigger_denominator" in needs_of([(at, e, None) for at, e in enumerate(entries)])
