from datetime import date, datetime, timedelta
from random import Random

import plotly.graph_objects as go
import pytest

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.papers import CheckSheet, CheckSort, note_printable, save_marks
from mathdice_widgets.classroom.plans import open_table
from mathdice_widgets.games.quiz.rules import moves
from mathdice_widgets.maths.placing import ladder
from mathdice_widgets.maths.standing import Standing
from mathdice_widgets.maths.topics.kinds import Strand
from mathdice_widgets.printables.catalogue import printable
from mathdice_widgets.progress import totals
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk import checks as requests
from mathdice_widgets.sessions.desk.tabs import look
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "<b>Zoë"]
TIMES = CheckSort("check", "times:6,7,8", 25)
MARCH, MAY = date(2025, 3, 3), date(2025, 5, 12)
CLASS = Filters(group="3B")


@pytest.fixture
def ids(store):
    return {name: child.id for name, child in add_class(store, NAMES).items()}


def mark(store, ids, day, marks, sort=TIMES, seed="7"):
    wrong = {ids[name]: None if one is None else range(25 - one) for name, one in marks.items()}
    save_marks(store, CheckSheet(sort, seed), day, wrong)


def sit(store, day, marks, sort=TIMES, stops=()):
    """On a screen. Those in `stops` leave after three questions."""
    plan = requests.StartCheck(sort, CLASS).plan(store)._replace(players=list(marks))
    table = open_table(store, plan, clock=datetime(day.year, day.month, day.day, 9).timestamp)
    for seat, (name, right) in enumerate(marks.items()):
        table.play(moves.AskToStart(), seat)
        for number, asked in enumerate(table.state.scripts[seat].questions[::-1][:25][::-1]):
            while (script := table.state.scripts[seat]).question != asked:
                table.play(moves.Answer(script.number), seat)
            if number < 3 or name not in stops:
                table.play(moves.Answer(script.number, asked.solution * (number < right)), seat)
            else:
                break


def shown(store, **filters):
    return look(store, "progress", Filters(**filters)).checks


def counted(store):
    shares = totals.by_child_and_standard(Selection(store)).values()
    return sum(one.right for one in shares), sum(one.tried for one in shares)


def test_before_and_after_compares_only_those_who_finished_both(store, ids):
    mark(store, ids, MARCH, dict(zip(NAMES, [12, 10, 14, 23, 9, 8, None], strict=True)))
    assert "no second check" in shown(store)[0].facts[0]
    sit(store, MAY, {"Ana": 22, "Ben": 12, "Cy": 21, "Flo": 3, "<b>Zoë": 20}, stops=["Flo"])
    sit(store, MAY + timedelta(2), {"Dee": 25, "Eli": 19})
    sit(store, MAY + timedelta(30), {"Ben": 25})
    [check] = shown(store)
    assert check.verdict.startswith("The class has improved")
    assert check.facts == [
        "The average was 13.6 of 25 on 3 Mar 2025, and 19.8 on 12 May 2025.",
        "Took both: 5. Higher: 5. The same: 0. Lower: 0.",
    ]
    assert check.section.rows[:2] == [
        ["Ana", "12", "22", "▲ Improved"],
        ["Ben", "10", "12", "No clear change"],
    ]
    assert check.left_out == [
        "Missed the check on 3 Mar 2025: <b>Zoë",
        "Didn't finish the check on 12 May 2025: Flo",
    ]
    [dees] = shown(store, child=ids["Dee"])
    assert "little room" in dees.verdict
    assert all(go.Figure(one.section.figure).data for one in (check, dees))
    asked = requests.PrintChange(check.sort, False, CLASS, True)
    pages = requests.answer_about_checks(store, asked).html.split("<section")[1:]
    named = [[name for name in ("Ana", "Ben", "Dee", "Zoë") if name in page] for page in pages]
    assert sorted(filter(None, named)) == [["Ana"], ["Ben"], ["Dee"], ["Zoë"]]
    assert "<b>Zoë" not in "".join(pages)


def test_only_checks_of_one_sort_are_compared(store, ids):
    tables = CheckSort("mtc")
    mark(store, ids, MARCH, {"Ana": 5})
    mark(store, ids, MAY, {"Ana": 25}, CheckSort("check", "times:2"))
    mark(store, ids, MARCH, {"Ana": 20}, tables)
    sit(store, MAY, {"Ana": 9}, tables)
    assert sorted(one.section.rows[0][1] for one in shown(store)) == ["20", "25", "5", "9"]
    assert not any(one.verdict for one in shown(store))


def test_marks_count_once_and_a_correction_survives_any_order_of_backups(store, ids, tmp_path):
    def backup():
        return backups.backup(store.folder)

    for _ in range(2):
        mark(store, ids, MARCH, {"Ana": 20, "Ben": 10, "Cy": None})
    assert counted(store) == (30, 50)
    tries = "SELECT DISTINCT answer, seconds, mistake FROM attempts WHERE result = 'wrong'"
    assert store.query(tries) == [("", None, "")]
    old = backup()
    mark(store, ids, MARCH, {"Ana": 23, "Ben": None, "Cy": 1})
    new = backup()
    for name, copies in {"forwards": [old, new], "backwards": [new, old, new]}.items():
        other = open_store(tmp_path / name)
        for copy in copies:
            backups.restore(other, copy, lambda _: True)
        assert counted(other) == counted(store) == (24, 50)
    asked = requests.OpenMarks(CheckSheet(CheckSort("check", "times:8,7,6"), "7"), MARCH, CLASS)
    grid = {row.name: row.wrong for row in requests.answer_about_checks(store, asked).rows}
    assert (grid["Ana"], grid["Ben"], grid["Dee"]) == ([0, 1], None, None)
    Children(store).erase([ids["Ana"]])
    assert counted(store) == (1, 25)


@pytest.mark.parametrize(("day", "wrong"), [(date(2900, 1, 1), [1]), (MARCH, [25]), (MARCH, [-1])])
def test_impossible_marks_are_refused_whole(store, ids, day, wrong):
    with pytest.raises(Refusal):
        save_marks(store, CheckSheet(TIMES, "7"), day, {ids["Ana"]: [], ids["Ben"]: wrong})
    assert counted(store) == (0, 0)


@pytest.mark.parametrize(
    ("preset", "topic"), [("mtc", ""), ("check", "divide:7"), ("grade1", ""), ("grade5", "")]
)
def test_a_printed_sheet_is_found_again_with_the_same_questions(store, ids, preset, topic):
    note_printable(store, "quiz", preset, "42", topic)
    [(sheet, _)] = look(store, "progress", CLASS).printed
    again = requests.load("quiz.printables:sheet")(sheet.sort.settings(), sheet.seed)
    assert again == printable("quiz", preset, "42", topic=topic)
    save_marks(store, sheet, MARCH, {ids["Ana"]: [0]})
    assert shown(store)[0].section.rows == [["Ana", str(len(sheet.questions()) - 1)]]


def offered(store, group="3B"):
    return [sheet for sheet, _ in look(store, "progress", Filters(group=group)).printed]


def print_for(store, group):
    requests.answer_about_checks(store, requests.PrintCheck(TIMES, group))
    return offered(store, group)[0]


def test_a_restore_adds_the_printed_sheets_once_and_they_can_be_marked(store, ids, tmp_path):
    theirs, other = print_for(store, "3B"), open_store(tmp_path / "other")
    note_printable(other, "quiz", "mtc", "42", "")
    [ours] = offered(other)
    for _ in range(2):
        backups.restore(other, backups.backup(store.folder))
        assert offered(other) == [ours, theirs]
    save_marks(other, offered(other)[1], MARCH, {ids["Ana"]: [0]})
    assert shown(other)[0].section.rows == [["Ana", "24"]]


def test_printed_sheets_follow_their_class_and_go_with_it_for_good(store, ids):
    add_class(store, ["Zed"], "4A")
    theirs, others = print_for(store, "3B"), print_for(store, "4A")
    before = backups.backup(store.folder)
    Children(store).rename_class("3B", "4B")
    backups.restore(store, before)
    assert (offered(store, "4B"), offered(store, "4A")) == ([theirs, others], [others, theirs])
    Children(store).erase(list(ids.values()))
    assert offered(store, "4A") == [others]
    add_class(store, ["New"], "3B")
    backups.restore(store, before)
    assert offered(store, "4A") == [others]


def test_the_growth_charts_rise_as_a_child_learns_though_her_accuracy_is_level(store, ids):
    random = Random(1)
    rungs = ladder(Strand.MULTIPLYING).rungs[Standing(8).height(Strand.MULTIPLYING) :]
    for week, rung in enumerate(rungs[:6]):
        for day in range(3):
            sheet = CheckSheet(CheckSort("check", rung.topic, 10), f"{week}{day}")
            when = date.today() - timedelta(45 - 7 * week - day)
            save_marks(store, sheet, when, {ids["Ana"]: [random.randrange(10)]})
    tab = look(store, "progress", Filters(child=ids["Ana"]))
    facts, steps = ([float(row[1]) for row in one.rows] for one in tab.growth)
    assert facts[-1] > facts[0] + 20
    assert steps[-1] > steps[0]
    assert tab.strands.strands == ["Multiplying"]
    assert all(go.Figure(one.figure).data for one in tab.growth)
