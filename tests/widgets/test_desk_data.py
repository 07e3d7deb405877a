"""The desk's DataFrames and every widget's figures, against what the screens show."""

from contextlib import closing
from datetime import date

import plotly.graph_objects as go
import pytest

from mathdice_widgets import (
    Desk,
    EquationDice,
    KlasheChances,
    MathDiceError,
    MathsChart,
    ScoreChart,
)
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.demo import fill_with_a_demo
from mathdice_widgets.classroom.papers import CheckSheet, CheckSort, save_marks
from mathdice_widgets.games.klashe.sessions import Simulate
from mathdice_widgets.progress.selection import Filters
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class, play_round

FRAMES = ("entries", "facts", "needs", "checks")
TIMES = CheckSheet(CheckSort("check", "times:6,7,8", 25), "7")


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with closing(open_store(tmp_path_factory.mktemp("demo"))) as store:
        fill_with_a_demo(store)
        with closing(Desk(data_dir=store.folder)) as desk:
            yield store, desk


def test_facts_agree_with_the_grids(demo):
    store, desk = demo
    facts = desk.facts()
    assert not facts.duplicated(["child", "fact"]).any()
    operations = {"multiplication": "multiply", "addition": "add", "pairs": "pair"}
    operations |= {"division": "divide", "subtraction": "subtract"}
    compared = 0
    for report in look(store, "progress", Filters()).grids:
        theirs = facts[facts.operation == operations[report.grid.name]]
        cells = {cell.fact: cell for _, row in report.grid.rows for cell in row}
        for fact, rows in theirs.groupby("fact"):
            if report.grid.name == "pairs":
                fact = f"{rows['first'].iloc[0]} + {rows.second.iloc[0]}"
            if cell := cells.get(fact):
                assert (rows.known.sum(), rows.last_tried.count()) == (cell.knowing, cell.tried)
                compared += 1
        for fact, count in report.slow:
            assert theirs[theirs.fact == fact].slow.sum() == count
    assert compared > 50
    assert (facts.known == (facts.state >= "known")).all()


def test_needs_agree_with_next(demo):
    store, desk = demo
    needs, advice = desk.needs(), look(store, "next", Filters()).advice
    shown = {(one.name, group.title) for group in advice.groups for one in group.members}
    shown |= {(one.name, title) for title, named in advice.later for one in named}
    named = needs[needs.status == "need"]
    assert set(zip(named.child, named.title, strict=True)) == shown != set()
    for status in ("secure", "too_little"):
        listed = [one.name for one in getattr(advice, status)]
        assert list(needs[needs.status == status].child) == listed


def test_checks_agree_with_progress(demo):
    store, desk = demo
    checks, [check, *_] = desk.checks(), look(store, "progress", Filters()).checks
    finished = checks[checks.finished & (checks.check == check.section.title)]
    marks = finished.pivot(index="child", columns="sitting", values="right").dropna()
    rows = [[child, f"{one.iloc[0]:.0f}", f"{one.iloc[-1]:.0f}"] for child, one in marks.iterrows()]
    assert rows == [row[:3] for row in check.section.rows] != []


@pytest.mark.parametrize("frame", FRAMES)
def test_an_empty_frame_has_the_same_columns_and_types(demo, store, frame):
    full, empty = getattr(demo[1], frame)(), getattr(Desk(data_dir=store.folder), frame)()
    assert empty.empty
    assert not full.empty
    assert empty.dtypes.to_dict() == full.dtypes.to_dict()
    assert frame == "entries" or all(column in getattr(Desk, frame).__doc__ for column in full)


def test_namesakes_stay_apart_and_each_class_counts_its_own_sittings(store):
    Children(store).add("3B", [("Ana", "1"), ("Ana", "2")])
    other = add_class(store, ["Ana"], "4C")["Ana"]
    first, second = Children(store).of_class("3B")
    save_marks(store, TIMES, date(2025, 3, 3), {first.id: range(5), second.id: range(10)})
    save_marks(store, TIMES, date(2025, 5, 12), {other.id: range(1)})
    play_round(store, {"Ana": "2*3=6"}, "4C")
    desk = Desk(data_dir=store.folder)
    assert desk.facts().child.nunique() == desk.needs().child.nunique() == 3
    checks = desk.checks()
    assert checks.child.is_unique
    assert checks[["class_name", "sitting", "right"]].to_numpy().tolist() == [
        ["3B", 1, 20],
        ["3B", 1, 15],
        ["4C", 1, 24],
    ]
    assert list(checks.school_id.fillna("none")) == ["1", "2", "none"]
    for frame in FRAMES:
        assert set(getattr(desk, frame)(class_name="4c").iloc[:, 0]) == {"4C"}
        with pytest.raises(MathDiceError, match="The classes are: 3B, 4C"):
            getattr(desk, frame)("Owls")
    assert list(desk.figure("check", class_name="3B").data[0].x) == [20, 15]


def test_the_desk_gives_each_chart_even_before_it_has_data(demo, store):
    empty = Desk(data_dir=store.folder)
    for name in ("facts", "steps", "accuracy", "points", "growth", "standards", "check"):
        assert demo[1].figure(name).data
        assert not empty.figure(name).data
    tab = look(demo[0], "progress", Filters())
    assert demo[1].figure().data == go.Figure(tab.growth[0].figure).data
    assert demo[1].figure(tab.checks[0].section.title) == demo[1].figure("check")
    with pytest.raises(MathDiceError, match="Did you mean accuracy"):
        empty.figure("acuracy")


def test_each_chart_widget_gives_a_figure_of_its_own():
    chart = ScoreChart({"Ana": [7, 4], "Ben": [2, 8]})
    chart.figure().data[0].y = [0, 0]
    assert list(chart.figure().data[0].y) == [11, 10]
    chart.by = "round"
    assert chart.figure() == chart.figure("round") != chart.figure("player")
    assert not MathsChart(EquationDice(["Ana"], seed=1)).figure().data
    chances = KlasheChances()
    assert not chances.figure().data
    chances._session.handle(Simulate(10), "1")
    assert sum(chances.figure("wins").data[0].x) == 100
