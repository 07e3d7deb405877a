import ast
import json
import re
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import nbformat
import pytest
from click.testing import CliRunner
from hypothesis import assume, given
from hypothesis import strategies as st

import mathdice_widgets
from mathdice_widgets import (
    Activity,
    Balance,
    FactFamily,
    KlasheChances,
    MathDiceError,
    MathsChart,
    ScoreChart,
    Steps,
    TenFrame,
)
from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.classroom.lessons import cells_of, notebooks_folder
from mathdice_widgets.cli import main
from mathdice_widgets.engine.protocol import Attempt, Result
from mathdice_widgets.engine.registry import stored_as
from mathdice_widgets.games.klashe.sessions import chance_of_a_klashe
from mathdice_widgets.maths.entries import read_entry
from mathdice_widgets.maths.equations.working import lines_of, value_of
from mathdice_widgets.maths.work import read_work
from mathdice_widgets.progress.tallies import tally
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.entries import EntryStore
from mathdice_widgets.storage.old_tries import work_stored_as
from tests.support.comms import ask, play

LESSONS = sorted((notebooks_folder() / "lessons").glob("*.ipynb"))


@pytest.mark.parametrize("file", LESSONS, ids=lambda file: file.stem)
def test_a_lesson_has_its_parts_and_runs_on_the_public_api(file):
    notebook = nbformat.read(file, 4)
    nbformat.validate(notebook)
    text = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    for part in (
        "Goal:",
        "Common Core:",
        "## Warm-up",
        "## Discuss",
        "## Exit question",
        "Easier:",
        "Harder:",
    ):
        assert part in text
    assert "## The game" in text or "## Together" in text
    assert sum(map(int, re.findall(r"## .*\((\d+) minutes\)", text))) == 30
    names = {}
    for cell in (cell for cell in notebook.cells if cell.cell_type == "code"):
        assert (cell.outputs, cell.execution_count) == ([], None)
        tree = ast.parse(cell.source)
        assert len(tree.body) <= (5 if "Desk()" in cell.source else 3)
        for node in (node for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)):
            assert {name.name for name in node.names} <= set(mathdice_widgets.__all__)
        exec(cell.source, names)


@pytest.mark.parametrize(
    ("game", "options", "preset"),
    [("quiz", {"pace": "teacher"}, "together"), ("quiz", {}, "check"), ("klashe", {}, "rulebook")],
)
def test_an_activity_asks_its_own_questions_and_does_not_show_them_first(game, options, preset):
    own = {"own" if game == "klashe" else "questions": ["38 + 25", "6 × 7", "52 − 27"]}
    activity, players = Activity(game, **own, **options), [] if options else ["A", "B"]
    menu = activity.children[0]
    assert menu._view["only"]["preset"] == preset
    assert "38" not in str(menu._view["only"])
    ask(menu, {"type": "Begin", "players": players, "computers": [], **menu._view["only"]})
    asked = activity.children[0]._session.table.settings.own.questions
    assert [one.key for one in asked] == ["63", "42", "25"]


def test_a_lessons_five_lines_of_pandas_find_the_least_known_facts(store):
    fill_with_a_demo(store)
    *lines, last = cells_of("11-many-ways-to-multiply.ipynb")[-1].source.splitlines()
    names = {"Desk": lambda: mathdice_widgets.Desk(data_dir=store.folder)}
    exec("\n".join(lines), names)
    shares = eval(last, names)["share_who_know"]
    assert (len(lines), len(shares)) == (4, 5)
    assert all("×" in fact for fact in shares.index)
    assert shares.max() <= names["by_fact"]["share_who_know"].median()


def test_copying_the_lessons_keeps_a_teachers_edits(tmp_path):
    def copy(folder):
        return CliRunner().invoke(main, ["lessons", str(folder)], catch_exceptions=False)

    assert copy(tmp_path / "mine").stdout.count("Copied") == len(LESSONS) + 1  # And the template.
    edited, lost = (tmp_path / "mine" / file.name for file in LESSONS[:2])
    edited.write_text("my edits")
    lost.unlink()
    assert copy(tmp_path / "mine").stdout.count("Kept") == len(LESSONS)
    assert (edited.read_text(), lost.read_bytes()) == ("my edits", LESSONS[1].read_bytes())
    assert copy(edited).exit_code == 2


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("2+3×4", "2 + [3 × 4] times; [2 + 12] left; [14] answer"),
        ("12−4+2", "[12 − 4] + 2 left; [8 + 2] left; [10] answer"),
        ("(18-6)÷3+1", "([18 − 6]) ÷ 3 + 1 brackets; [12 ÷ 3] + 1 times; [4 + 1] left; [5] answer"),
        ("1-7:2", "1 − [7 ÷ 2] times; [1 − 7⁄2] left; [−5⁄2] answer"),
        ("−3−4", "[−3 − 4] subtract; [−7] answer"),
        ("2--3", "[2 − (−3)] subtract_negative; [5] answer"),
        ("(-3)×(-4)", "[−3 × (−4)] same_signs; [12] answer"),
        ("-(2-5)", "−([2 − 5]) brackets; [−(−3)] opposite; [3] answer"),
        ("-(3-3)", "−([3 − 3]) brackets; [0] answer"),
        ("-3²", "−[3²] power_then_sign; −([3 × 3]) factors; [−9] answer"),
        ("(-3)**2", "[(−3)²] power; [(−3) × (−3)] factors; [9] answer"),
        ("8/2^2", "8 ÷ [2²] powers_first; 8 ÷ ([2 × 2]) factors; [8 ÷ 4] left; [2] answer"),
        ("2^3^2", "[2^3²] exponent; [2⁹] power; [512] answer"),
        ("(1/2)^7", "([1 ÷ 2])⁷ brackets; [(1⁄2)⁷] power; [1⁄128] answer"),
        (".1+1/5", "0.1 + [1 ÷ 5] times; [0.1 + 0.2] left; [0.3] answer"),
    ],
)
def test_steps(text, steps):
    assert "; ".join(f"{a}[{b}]{c} {why}" for a, b, c, why, _ in lines_of(text)) == steps


def by_python(text):
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", text)
    text = re.sub(r"\d+⁄\d+", r"(\g<0>)", text)
    text = text.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−×÷⁄", "-0123456789-*//")).replace("^", "**")
    return eval(re.sub(r"[\d.]+", r"F('\g<0>')", text), {"F": Fraction})


@given(
    st.recursive(
        st.integers(-3, 12).map(str) | st.sampled_from(["0.5", "1.25"]),
        lambda inner: st.tuples(
            st.tuples(inner, st.sampled_from("+-*/"), inner).map("".join),
            st.sampled_from(["{}", "{}", "({})", "-({})", "({})^2", "({})^-1", "({}^3)"]),
        ).map(lambda made: made[1].format(made[0])),
        max_leaves=6,
    )
)
def test_every_line_of_the_steps_has_the_calculations_value(text):
    assume(len(text) <= 40 and "---" not in text)
    try:
        expected = by_python(text)
    except ZeroDivisionError:
        with pytest.raises(Refusal, match=r"divide_by_zero|zero_to_a_negative"):
            value_of(text)
    else:
        assert str(value_of(text)) == str(expected)
        assert {by_python("".join(line[:3])) for line in lines_of(text)} == {expected}


def test_a_warm_up_has_keys_for_what_it_begins_with_and_speaks_its_language():
    plain, german = Balance("8 + 4", 12), Balance("0,5", "2⁻¹", language="de")
    assert (plain._view["keys"], german._view["keys"]) == ("+-*/", "+-*/()^.")
    assert german._view["sides"] == ["0,5", "2^-1"]
    assert german._view["weighed"]["values"] == ["0,5", "0,5"]
    for half_typed, value in [("2^", "2"), ("3×(−", "3"), ("1−(−2", "3"), ("0,", "0"), ("−", "0")]:
        assert ask(german, {"type": "Weigh", "left": half_typed, "right": ""})["values"][0] == value
    assert "200 digits" in ask(plain, {"type": "Weigh", "left": "9^9^9", "right": ""})["refused"]


def test_a_number_line_is_for_a_lesson_on_negatives_and_for_hops_that_fit():
    def hop(steps, text):
        return ask(steps, {"type": "Work", "text": text})["lines"][0]["hop"]

    signed = Steps("−3 − 4")
    assert hop(signed, "2-5") == {"start": 2, "end": -3, "labels": ["2", "5", "−3"]}
    assert hop(signed, "2-500") is hop(signed, "2*-5") is hop(Steps(), "2-5") is None


def test_the_balance_tips_and_weighs_what_is_half_typed():
    balance = Balance()
    weighed = [
        ask(balance, {"type": "Weigh", "left": "8+4", "right": right})
        for right in ("12+5", "7+5", "7+", "", "1/0")
    ]
    assert [one.get("relation") for one in weighed] == ["<", "=", ">", ">", None]
    assert weighed[0]["tilt"] > weighed[1]["tilt"] == 0 > weighed[2]["tilt"]


def test_a_family_of_doubles_is_smaller():
    family = FactFamily(6, 5, operation="×")
    ask(family, {"type": "Choose", "place": 1, "by": 1})
    ask(family, {"type": "Reveal", "which": 1})
    assert family._view["facts"] == [None, "36 ÷ 6 = 6"]


@pytest.mark.parametrize("players", [2, 3])
def test_exact_chances_agree_with_listing_every_game(players):
    rolls = [Fraction(max(a, b), min(a, b)) for a, b in product(range(1, 5), repeat=2)]
    ties = [answers.count(max(answers)) > 1 for answers in product(rolls, repeat=players)]
    assert chance_of_a_klashe("/", players, sides=4) == Fraction(sum(ties), len(ties))


def test_the_exact_chances_wait_until_they_are_asked_for():
    chances = KlasheChances()
    ask(chances, {"type": "Simulate", "games": 10})
    assert "Exact" not in str(chances._view)
    ask(chances, {"type": "ShowExact"})
    rates, wins = chances._view["sections"]
    assert [row[2] for row in rates["rows"]][:2] == ["5.6", "10.5"]
    assert sum(float(row[1]) for row in wins["rows"]) == 100


def test_starting_again_keeps_the_prediction():
    chances = KlasheChances(language="de")
    ask(chances, {"type": "Predict", "guess": "add"})
    ask(chances, {"type": "Simulate", "games": 1})
    assert [row[1] for row in chances._view["sections"][1]["rows"]].count("100,0") == 1
    ask(chances, {"type": "StartAgain"})
    assert chances._view == {"guess": "add", "games": 0, "most": None, "sections": []}


def test_a_chart_shows_a_try_before_anybody_scores_but_gives_no_answer_away():
    activity = Activity("equation_dice")
    begin = {"game": "equation_dice", "computers": [], "preset": "rulebook", "options": {}}
    ask(activity.children[0], {"type": "Begin", "players": ["Ana", "Ben"], **begin})
    for followed in (activity, mathdice_widgets.EquationDice(["Cy", "Di"])):
        board = activity.children[0] if followed is activity else followed
        operations, families = MathsChart(followed), MathsChart(followed, by="family")
        play(board, "Roll", dice="722364")
        play(board, "Enter", 0, text="4+2=7")
        assert operations._view["rows"] == [["Adding", "0", "1"]]
        play(board, "Enter", 0, text="4+2=6")
        assert (operations._view["rows"], families._view["rows"]) == ([["Adding", "1", "1"]], [])


@pytest.mark.parametrize(
    ("game", "by", "text", "standard", "kind"),
    [
        ("ten_tower", "pair", "3 + 5 = 10", "K.OA.A.4", "3 + 7"),
        ("klashe", "pair", "3 + 5 = 10", "1.OA.C.6", "3 + 5"),
        ("equation_dice", "pair", "9 = 3 + 5", "1.OA.C.6", "3 + 5"),
        ("equation_dice", "operation", "3 = 7 ÷ 2", "5.NF.B.3", "Dividing"),
        ("equation_dice", "operation", "−3 + (−4) = 7", "7.NS.A.1", "Adding"),
        ("equation_dice", "operation", "2⁻¹ = −2", "8.EE.A.1", "Powers"),
        ("equation_dice", "shape", "2³ = 6", "6.EE.A.1", "Like 4 + 2 = 6"),
        ("equation_dice", "shape", "−1 = −3 − 4", "7.NS.A.1", "Like 6 = 4 + 2"),
        ("equation_dice", "steps", "4 × (−2) = 8", "7.NS.A.2", "One step"),
        ("equation_dice", "signs", "−3 − 4 = −1", "7.NS.A.1", "Subtracting a positive"),
        ("equation_dice", "signs", "−1 = 3 − (−4)", "7.NS.A.1", "Subtracting a negative"),
        ("klashe", "operation", "1/2+1/3=2/5", "5.NF.A.1", "Adding"),
        ("klashe", "signs", "(-3)*(-4)=-12", "7.NS.A.2", "× or ÷ with the same signs"),
        ("equation_dice", "power", "2³ + 1 = 7", "6.EE.A.1", "Cubes"),
        ("equation_dice", "power", "2¹⁰ = 20", "6.EE.A.1", "Higher powers"),
        ("equation_dice", "power", "9^0.5 = 4.5", "6.EE.A.1", "Other exponents"),
        ("klashe", "shape", "7 ÷ 2 = 3.4", "5.NF.B.3", "Like 4 + 2 = 6"),
        ("klashe", "shape", "7 ÷ 2 = 3 1/3", "5.NF.B.3", "Like 4 + 2 = 6"),
    ],
)
def test_a_wrong_try_is_charted_as_what_was_asked(
    monkeypatch, store, game, by, text, standard, kind
):
    work = read_work(*json.loads(work_stored_as(game, text, "", "wrong"))[:3])
    monkeypatch.setattr(
        EntryStore,
        "attempts",
        lambda *_: [Attempt(0, text, Result.WRONG, True, standard, work=work)],
    )
    table = SimpleNamespace(id="", store=store, game=stored_as(game).rules)
    assert tally(table, by) == {(kind, False): 1}


@pytest.mark.parametrize("text", ["2³ + 1 = 9", "1.0 = 1", "−3 + 5 = 2", "3² = 9"])
def test_only_whole_numbers_make_a_fact_family(monkeypatch, store, text):
    work = read_entry(text).work
    monkeypatch.setattr(
        EntryStore,
        "attempts",
        lambda *_: [Attempt(0, text, Result.RIGHT, True, "6.EE.A.1", work=work)],
    )
    table = SimpleNamespace(id="", store=store, game=stored_as("equation_dice").rules)
    assert tally(table, "family") == {}


def test_charts_follow_an_activity_and_name_nobody():
    activity = Activity("equation_dice", preset="Grade 5", rounds=1)
    charts = {by: MathsChart(activity, by=by) for by in ("shape", "operation", "family", "steps")}
    scores = ScoreChart(activity)
    assert activity.results().empty
    menu = activity.children[0]
    assert menu._view["only"] == {
        "game": "equation_dice",
        "preset": "grade5",
        "options": {"rounds": 1},
    }
    ask(
        menu,
        {
            "type": "Begin",
            "game": "equation_dice",
            "players": ["Ana"],
            "computers": [],
            "preset": "rulebook",
            "options": {},
        },
    )
    board = activity.children[0]
    play(board, "Roll", dice="722364")
    for text in ("4+2=6", "6-2=4", "24=6*4", "2+3*4=20", "(7-3)*6=24", "Ana"):
        play(board, "Enter", 0, text=text)
    play(board, "EndRound")
    rows = {by: [" ".join(row) for row in chart._view["rows"]] for by, chart in charts.items()}
    assert rows == {
        "shape": ["Like 4 + 2 = 6 3 1", "Like 6 = 4 + 2 1 0"],
        "operation": ["Multiplying 2 1", "Adding 1 1", "Subtracting 2 0"],
        "family": ["2 + 4 = 6 2 0", "4 × 6 = 24 1 0"],
        "steps": ["One step 3 0", "+ or − mixed with × or ÷ 0 1", "With brackets 1 0"],
    }
    assert scores.points == {"Ana": [4]}


@pytest.mark.parametrize(
    "make",
    [
        lambda: TenFrame(11),
        lambda: TenFrame(make=7),
        lambda: FactFamily(0, 3),
        lambda: FactFamily(operation="-"),
        lambda: Balance("3 = 3"),
        lambda: Steps("2 +"),
        lambda: KlasheChances(9),
        lambda: MathsChart("a game"),
        lambda: MathsChart(Activity("klashe"), by="shapes"),
        lambda: Activity("klashe", crads=3),
    ],
)
def test_a_bad_argument_gets_a_sentence(make):
    with pytest.raises(MathDiceError, match=r"[.?]$"):
        make()


def test_the_heavier_pan_never_has_less_on_it():
    def blocks(left, right):
        return Balance(left, right)._view["weighed"]["blocks"]

    assert (blocks("2⁵", "5²"), blocks("2⁴", "4²")) == ([None, None], [16, 16])
