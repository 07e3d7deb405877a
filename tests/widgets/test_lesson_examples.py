"""Each lesson's own examples, played in its own game at every grade that it names."""

import math
import re

import nbformat
import pytest

from mathdice_widgets import MathsChart
from mathdice_widgets.classroom.lessons import lessons, notebooks_folder
from mathdice_widgets.engine.registry import game_called
from mathdice_widgets.games.klashe.sessions import chance_of_a_klashe
from mathdice_widgets.games.ten_tower.rules.cubes import fits, numbers_for
from mathdice_widgets.maths.equations.working import value_of
from mathdice_widgets.maths.topics import read_topic
from tests.support.comms import ask, play

OLDEST = 7
NUMBER = r"\(*−?\d+\)*[⁰¹²³⁴-⁹]*"
CALCULATION = rf"{NUMBER}(?: [+−×÷] {NUMBER})*"


def cells(file, kind):
    notebook = nbformat.read(notebooks_folder() / "lessons" / file, 4)
    return [cell.source for cell in notebook.cells if cell.cell_type == kind]


def text_of(file):
    return "\n".join(cells(file, "markdown"))


def grades_of(file):
    """As in "Kindergarten to grade 1", "Grade 6" and "Grade 5 and up"."""
    named = re.search(r"\*\*((?:Grade|Kindergarten).*?)\*\* · about", text_of(file))[1]
    ends = [int(one) for one in re.findall(r"\d", named.replace("Kindergarten", "0"))]
    last = OLDEST if named.endswith("and up") else ends[-1]
    return [f"grade{grade}" if grade else "kindergarten" for grade in range(ends[0], last + 1)]


def taught(game):
    def is_played(file):
        return any(f'game = Activity("{game}"' in code for code in cells(file, "code"))

    files = [lesson.file for lesson in lessons() if is_played(lesson.file)]
    return [(file, grade) for file in files for grade in grades_of(file)]


def begun(file, grade):
    """The lesson's game with that grade tapped, as its page of choices begins it."""
    names = {}
    for code in cells(file, "code"):
        exec(code, names)
    menu = names["game"].children[0]
    only = menu._view["only"]
    begin = {"game": only["game"], "preset": grade, "options": only["options"], "computers": []}
    assert "refused" not in ask(menu, {"type": "Begin", "players": ["Ana", "Ben"], **begin})
    return names["game"]


def settings_of(activity):
    return activity.children[0]._session.table.settings


def equations_in(file):
    """The true ones in its text, and what its warm-up works out. "Harder" changes the game."""
    text = re.sub(r"## Easier.*?(?=\n## |\Z)", "", text_of(file), flags=re.S)
    pairs = re.findall(rf"(?<![□=] )(?<![+−×÷] )({CALCULATION}) = ({CALCULATION})(?! [=+])", text)
    worked = re.findall(rf"\*\*({CALCULATION})\*\*", text)
    worked += re.findall(r'(?:Steps|Balance)\("(.*?)"', "\n".join(cells(file, "code")))
    pairs += [(one, str(value_of(one))) for one in worked if not one.isdigit()]
    return [f"{left} = {right}" for left, right in pairs if value_of(left) == value_of(right)]


def dice_for(equation, free_answer):
    digits = equation.translate(str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹", "0123456789"))
    needed = re.findall(r"\d", digits.partition("=")[0] if free_answer else digits)
    return "".join(needed).ljust(6, needed[0])


def test_every_lesson_that_names_a_grade_is_played_here():
    played = {file for game in ("equation_dice", "klashe", "ten_tower") for file, _ in taught(game)}
    assert played == {lesson.file for lesson in lessons() if lesson.game not in ("", "Quiz")}


@pytest.mark.parametrize(("file", "grade"), taught("equation_dice"))
def test_equation_dice_takes_a_lessons_equations(file, grade):
    activity = begun(file, grade)
    board, chart, settings = activity.children[0], MathsChart(activity), settings_of(activity)
    examples = equations_in(file)
    if settings.needs_power:  # The game says that it wants one.
        examples = [one for one in examples if re.search("[⁰¹²³⁴-⁹]", one)]
    assert examples
    for equation in examples:
        play(board, "Roll", dice=dice_for(equation, settings.answer_is_free))
        said = play(board, "Enter", 0, text=equation)
        assert board._view["play"]["places"]["0"]["count"] == 1, (equation, said)
        ask(board, {"type": "Again", "game": board._view["id"]})
    assert sum(int(right) for _, right, _ in chart._view["rows"]) >= len(examples)


@pytest.mark.parametrize(("file", "grade"), taught("ten_tower"))
def test_ten_tower_has_the_warm_ups_pairs(file, grade):
    make = settings_of(begun(file, grade)).make
    tried = re.search(r"Try (.*?)\.", text_of(file))[1]
    for number in map(int, re.findall(r"\d+", tried)):
        assert number in numbers_for(make)
        assert [one for one in numbers_for(make) if fits(number, one, make)] == [10 - number]


@pytest.mark.parametrize(("file", "grade"), taught("klashe"))
def test_klashe_asks_a_lessons_facts_or_has_the_chances_that_it_states(file, grade):
    settings, text = settings_of(begun(file, grade)), text_of(file)
    if settings.topic:
        asked = {(fact.a, fact.sign, fact.b) for fact in read_topic(settings.topic).questions}
        named = re.findall(r"(\d+) ([×÷]) (\d+)", text)
        assert named
        assert {(int(a), "*" if sign == "×" else "/", int(b)) for a, sign, b in named} <= asked
        return
    rulebook = game_called("klashe").rules.configure("rulebook", {"cards": settings.cards}, ())
    assert settings == rulebook  # The game that the computers play.
    ties = [chance_of_a_klashe(sign, 2, settings.sides) for sign in settings.operations]
    assert "About half of classes see none" in text
    assert math.isclose((1 - sum(ties) / len(ties)) ** settings.cards, 0.5, abs_tol=0.1)
