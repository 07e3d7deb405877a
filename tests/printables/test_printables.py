import re
from itertools import combinations

import pytest
from bs4 import BeautifulSoup
from click.testing import CliRunner

from mathdice_widgets import check
from mathdice_widgets.classroom.papers import CheckSheet, CheckSort
from mathdice_widgets.cli import main
from mathdice_widgets.games.equation_dice.rules.settings import PRESETS, configure
from mathdice_widgets.games.equation_dice.worksheets import exercises
from mathdice_widgets.games.quiz.printables import sheet
from mathdice_widgets.maths.equations.notation import EVERYTHING
from mathdice_widgets.printables.catalogue import printable
from mathdice_widgets.storage.language import in_language


@pytest.mark.parametrize("preset", PRESETS)
def test_a_worksheets_key_is_right_and_each_box_has_one_answer(preset):
    for roll, puzzles, others in exercises(PRESETS[preset], 1) + exercises(PRESETS[preset], 2):
        assert {check(key, roll, preset=preset).verdict for key in others} == {"correct"}
        for key, answer in puzzles:
            assert check(key.replace("□", answer), roll, preset=preset).verdict == "correct"
            fits = [
                number
                for number in {answer, *map(str, range(-20, 101))}
                if check(key.replace("□", number), roll, **EVERYTHING._asdict()).verdict
                not in ("not_true", "divide_by_zero")
            ]
            assert fits == [answer], key
        if PRESETS[preset].powers:
            assert any("^" in key for key in [*dict(puzzles), *others])
        else:
            assert any("(" in key for key, _ in puzzles) == PRESETS[preset].brackets


def steps_of(side):
    """Worked from left to right, as a child does who hasn't met the order of operations."""
    value, *rest = re.split("([-+*/])", side)
    for sign, number in zip(rest[::2], rest[1::2], strict=True):
        yield int(value), sign, int(number), (value := eval(f"{value}{sign}{number}"))


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_a_worksheet_and_its_key_keep_to_their_grade(grade):
    sheets = [one for seed in range(2) for one in exercises(PRESETS[f"grade{grade}"], seed)]
    for _, puzzles, others in sheets:
        assert (len(puzzles), len(others)) == (4, 8)
        for key in [key.replace("□", answer) for key, answer in puzzles] + others:
            for side in key.split("="):
                steps = list(steps_of(side))
                assert not steps or steps[-1][3] == eval(side), key
                for a, sign, b, made in steps:
                    assert made == int(made) > 0, key
                    if grade <= 2:
                        assert sign in "+-", key
                        assert max(a, made) <= (20 if grade == 1 else 100), key
                    elif grade == 3 and sign in "*/":
                        assert max(b, a if sign == "*" else made) <= 10, key
                    elif sign == "/":
                        assert a <= 100 or b <= 10, key


@pytest.mark.parametrize("what", ["rules", "worksheet", "cards"])
def test_a_page_has_its_own_languages_signs_whichever_was_printed_before(what):
    def signs(language):
        with in_language(language):
            text = BeautifulSoup(printable(what, "grade3"), "html.parser").get_text()
        return set(text) & set("×÷·")

    english, german, again = map(signs, ["en", "de", "en"])
    assert (english, german) == (again, {"·"})
    assert english >= {"×", "÷"}


def test_a_seed_gives_one_worksheet():
    assert printable("worksheet", seed=7) == printable("worksheet", seed="7")
    assert exercises(PRESETS["grade2"], 7) != exercises(PRESETS["grade2"], 8)


@pytest.mark.parametrize(("topic", "compares"), [("fractions", True), ("fractions:+", False)])
def test_a_worksheet_says_when_a_box_takes_a_sign(topic, compares):
    assert ("write &lt;, = or &gt;." in printable("worksheet", topic=topic, seed=1)) == compares


def test_the_cards_are_the_games_deck():
    html = printable("cards")
    assert (
        html.count("face round multiply"),
        html.count("face round"),
        html.count("← Switch"),
    ) == (10, 40, 8)


def test_print_from_the_command_line(tmp_path, monkeypatch):
    def run(*arguments):
        return CliRunner().invoke(main, ["print", *arguments], catch_exceptions=False).exit_code

    monkeypatch.chdir(tmp_path)
    assert run("rules", "--game", "Ten Tower", "--language", "de") == 0
    html = (tmp_path / "mathdice-rules.html").read_text("utf-8")
    assert re.findall("<h1>(.*?)<", html) == ["Zehnerturm"]
    bad = [
        ["rules"],
        ["cards", "-o", "a.pdf"],
        ["worksheet", "--preset", "x"],
        ["cards", "--language", "x"],
        ["cards", "--questions", "10"],
        ["quiz", "--questions", "0"],
        ["quiz", "--questions", "51"],
        ["quiz", "--preset", "mtc", "--questions", "10"],
    ]
    assert [run(*call) for call in bad] == [2] * len(bad)
    assert run("quiz", "--topic", "times:7", "--questions", "10", "--language", "en") == 0
    ten = CheckSheet(CheckSort("check", "times:7", 10), "1")
    assert len(ten.questions()) == 10
    assert (tmp_path / "mathdice-quiz.html").read_text("utf-8") == sheet(ten.sort.settings(), 1)


TOPICS = [
    *(f"pairs:{total}" for total in (5, 6, 10, 20, 100)),
    *(f"{kind}:{table}" for kind in ("times", "divide") for table in (1, 2, 7, 11, 12)),
    *("times:0", "times:3 divide:3", "add:5 subtract:5", "carry:30", "borrow:100"),
    *("facts:7*8,56/7,3+?=10", "compare", "balance", "order"),
]


@pytest.mark.parametrize(
    ("preset", "topic"), [*((one, "") for one in PRESETS), *(("grade2", one) for one in TOPICS)]
)
def test_no_line_of_a_sheet_has_the_answer_to_another(preset, topic):
    def numbers(key, answer):
        return sorted(re.findall(r"(?:(?<![\d)])-)?[\d.]+", key.replace("□", answer)))

    for seed in range(2):
        sheet = exercises(configure(preset, {"topic": topic}), seed)
        assert all(len(set(puzzles)) == len(puzzles) > 0 for _, puzzles, _ in sheet)
        page = [puzzle for _, puzzles, _ in sheet for puzzle in puzzles]
        if topic.startswith("pairs"):
            assert all(re.fullmatch(r"\d+\+□=\d+", key) for key, _ in page)
            continue
        for one, other in combinations(page, 2):
            adding = [bool(re.search("[-+]", key)) for key, _ in (one, other)]
            if numbers(*one) == numbers(*other) and adding[0] == adding[1]:
                partners = "+□=" in one.key and "+□=" in other.key
                assert one.answer == other.answer or partners, (one, other)
        if topic in ("times:7", "divide:11"):  # The title has that number.
            table = topic.partition(":")[2]
            assert all(table in key for key, _ in page)


@pytest.mark.parametrize("option", ["powers", "negatives", "decimals"])
@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_a_sheet_with_more_notation_keeps_to_its_grades_numbers(grade, option):
    mark = {"powers": r"\^", "negatives": r"(?<![\d)])-", "decimals": r"\."}[option]
    for _, puzzles, others in exercises(configure(f"grade{grade}", {option: True}), 1):
        solved = [key.replace("□", answer) for key, answer in puzzles]
        assert len(solved) == 4
        assert re.search(mark, solved[0])
        numbers = re.findall(r"[\d.]+", " ".join(solved + others))
        assert max(map(float, numbers)) <= (20 if grade == 1 else 100)
