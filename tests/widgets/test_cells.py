import shutil
import socket
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from unittest.mock import Mock, patch

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient
from nbconvert import HTMLExporter

from mathdice_widgets import Activity, EquationDice, MathDiceError, MathsChart, Room, ScoreChart
from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.rooms.admission import Who, join
from mathdice_widgets.storage.cells import Cell
from mathdice_widgets.storage.local import open_store
from tests.released.device import Device
from tests.released.release import FILES
from tests.support import servers
from tests.support.comms import ask, play, win_a_round
from tests.support.kernel import PRELUDE, Kernel

GAME = 'EquationDice(["Ana", "Ben"], target=10)'
ANA, BEN, NOBODY = {"Ana": [5], "Ben": [0]}, {"Ana": [0], "Ben": [5]}, {"Ana": [], "Ben": []}


@pytest.fixture
def start_kernel(tmp_path):
    with ExitStack() as kernels:
        yield lambda **env: kernels.enter_context(closing(Kernel(tmp_path, **env)))


def in_cell(name, kind, *arguments, **options):
    module = "mathdice_widgets.widgets.board" if kind is EquationDice else kind.__module__
    with patch(f"{module}.this_cell", return_value=Cell(name, "notebook")):
        return kind(*arguments, **options)


def game_in(cell, **options):
    return in_cell(cell, EquationDice, ["Ana", "Ben"], **options)


def play_again(game):
    ask(game, {"type": "Again", "game": game._view["id"]})


def play_a_throw(table):
    while not table.game.results(table.state):
        for move, seat in table.game.children_play(
            table.state, Mock(slips=lambda seat: False, answer=lambda seat, fact: fact.answer)
        ):
            table.play(move, seat)
        if (due := table.game.due(table.state)) is not None:
            table.skip_to(due)


def test_cells_keep_their_own_games_through_a_restart_a_copy_and_a_renaming(start_kernel, tmp_path):
    def open_notebook(name):
        (tmp_path / name).touch()
        return start_kernel(JPY_SESSION_NAME=str(tmp_path / name))

    kernel = open_notebook("Untitled.ipynb")
    kernel.run(f"a = {GAME}; win_a_round(a)", "one")
    kernel.run(f"b, c = {GAME}, {GAME}; win_a_round(c, 1)", "two")
    assert kernel.value("a.points, b.points, c.points") == (ANA, NOBODY, BEN)
    kernel.run("old = chart = ScoreChart(a)", "three")
    kernel.run("chart = ScoreChart(a)", "three")
    kernel.run(f"a = {GAME}; win_a_round(a)  # An edit", "one")
    assert kernel.value("chart.points, old.comm") == ({"Ana": [5, 5], "Ben": [0, 0]}, None)

    copy = open_notebook("Copy.ipynb")
    copy.run(f"b, c = {GAME}, {GAME}", "two")
    assert copy.value("c.points") == NOBODY

    (tmp_path / "Untitled.ipynb").unlink()
    kernel = open_notebook("Monday.ipynb")
    kernel.run(f"a = {GAME}", "one")
    assert kernel.value("a.points, a.history().points.tolist()") == (NOBODY, [5, 0, 5, 0])
    (tmp_path / "Copy.ipynb").touch()
    kernel.run(f"b, c = {GAME}, {GAME}", "two")
    assert kernel.value("b.points, c.points") == (NOBODY, BEN)


def test_without_ids_a_cell_is_known_by_its_code_and_under_voila_by_its_place(start_kernel):
    kernel = start_kernel()
    kernel.run(f"a = {GAME}")
    kernel.run("win_a_round(a)")
    kernel.run(f"b = {GAME}")
    kernel.run(f"a = {GAME}")
    assert kernel.value("a.points, b.points") == (ANA, NOBODY)

    for seen in (NOBODY, BEN):
        page = start_kernel(SERVER_SOFTWARE="voila/0.5", SCRIPT_NAME="/voila/render/one.ipynb")
        page.run(f"game = {GAME}")
        page.run("first = game")
        page.run(f"game = {GAME}")
        assert page.value("first.points, game.points") == (NOBODY, seen)
        page.run("win_a_round(game, 1)")


def test_one_cell_takes_over_a_game_that_the_release_left(data_dir):
    data_dir.mkdir()
    shutil.copyfile(FILES / "mathdice.sqlite3", data_dir / "mathdice.sqlite3")
    left = EquationDice(["Ana", "Ben"], roll="722364").points
    assert left != NOBODY
    assert [game_in(cell, roll="722364").points for cell in "aba"] == [left, NOBODY, left]


def test_play_again_stays_with_the_cell_and_the_charts_follow():
    game = game_in("a")
    scores, maths = ScoreChart(game), MathsChart(game)
    win_a_round(game)
    game = game_in("a")
    play_again(game)
    assert (scores.points, maths._view["rows"]) == (ANA, [["Adding", "1", "0"]])
    win_a_round(game, 1)
    assert maths._view["rows"] == [["Adding", "2", "0"]]
    assert game_in("b").points == NOBODY
    assert game_in("a").points == scores.points == BEN
    game_in("a", resume=False)
    assert (scores.points, maths._view["rows"]) == (NOBODY, [])


def test_the_clock_runs_on_when_a_cell_is_run_again_in_a_round():
    play(game_in("a"), "Roll", dice="722364")
    game, began = game_in("a"), time.time()
    for second in range(1, 11):
        game._session.table.clock = Mock(return_value=began + second)
        ask(game, {"type": "Tick"})
    position = game._session.table.position
    assert not position.paused
    assert position.now == pytest.approx(10, abs=2)


def test_a_replaced_widget_lets_go_of_everything_but_its_results():
    old = game_in("a")
    win_a_round(old)
    chart = ScoreChart(old)
    with pytest.raises(MathDiceError):
        game_in("a", secnds=5)
    assert old.comm is not None
    new = game_in("a")
    assert (old.comm, old._session.listeners, old._charts) == (None, [], {})
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        old._store.query("SELECT 1")
    assert old.results().points.tolist() == old.history().points.tolist() == [5, 0]
    assert "Out of date" not in str(chart._view)
    new.close()
    for stale in (chart, ScoreChart(old), MathsChart(old)):
        assert "Out of date" in str(stale._view)


def test_outside_a_kernel_a_chart_follows_the_widget_that_resumes_its_game():
    game = EquationDice(["Ana", "Ben"])
    chart = ScoreChart(game)
    win_a_round(game)
    win_a_round(EquationDice(["Ana", "Ben"]), 1)
    assert chart.points == {"Ana": [5, 0], "Ben": [0, 5]}


def test_history_has_the_finished_games_also_after_a_backup(store, tmp_path, capsys):
    game = game_in("a", target=5)
    assert game.results().empty
    assert list(game.history()) == ["game", "started", *game.results()]
    assert capsys.readouterr().out == ""
    win_a_round(game)
    play_again(game)
    win_a_round(game, 1)
    restore(open_store(tmp_path / "home"), backup(store.folder))
    for folder in (None, tmp_path / "home"):
        game = game_in("a", target=5, data_dir=folder)
        assert game.results().empty
        assert "history()" in capsys.readouterr().out
        history = game.history()
        assert history[["game", "points"]].values.tolist() == [[1, 5], [1, 0], [2, 0], [2, 5]]
        assert history.started.dt.year.min() > 2000


def test_an_activity_keeps_its_history_and_its_charts():
    activity = in_cell("a", Activity, "equation_dice")
    chart = ScoreChart(activity)
    begin = {"game": "equation_dice", "computers": [], "preset": "rulebook", "options": {}}
    for seat, points in enumerate((ANA, BEN)):
        ask(activity.children[0], {"type": "Begin", "players": ["Ana", "Ben"], **begin})
        win_a_round(activity.children[0], seat)
        assert chart.points == points
        activity = in_cell("a", Activity, "equation_dice")
    assert activity.history().points.tolist() == [5, 0, 0, 5]


def test_two_cells_are_two_rooms_and_the_console_stays_with_its_room():
    first, second = (in_cell(cell, Room, port=0) for cell in "ab")
    console = first.console
    again = in_cell("a", Room, port=0)
    assert again.code == first.code != second.code
    assert again.console is console
    assert console.comm is not None
    in_cell("a", Room, port=0, resume=False)
    assert console.comm is None


def test_a_rooms_history_has_a_game_for_each_deal():
    room = in_cell("a", Room, "klashe", port=0)
    chart = ScoreChart(room)
    for child in "ABCDE":
        join(room._session.room, child, [Who(typed=child)])
    for deals in range(2):
        ask(room, {"type": "Deal", "after": deals})
        ask(room, {"type": "StartTables"})
        for table in room._session.tables:
            play_a_throw(table)
    room = in_cell("a", Room, "klashe", port=0)
    history = room.history()
    assert history.groupby(["game", "table"]).size().to_dict() == {
        (1, 1): 3, (1, 2): 2, (2, 1): 3, (2, 2): 2,
    }  # fmt: skip
    assert ScoreChart(room.results()).points == chart.points


VOILA = {"SERVER_SOFTWARE": "voila/0.5", "SCRIPT_NAME": "/voila/render/one.ipynb"}


def test_a_reload_keeps_the_winners_screen_but_the_next_lesson_has_a_new_game(start_kernel):
    page = start_kernel(**VOILA)
    page.run(f"game = {GAME}; win_a_round(game); win_a_round(game)")
    page = start_kernel(**VOILA)
    page.run(f"game = {GAME}")
    assert page.value("game.winners, game.points") == (("Ana",), {"Ana": [5, 5], "Ben": [0, 0]})
    page = start_kernel(**VOILA)
    page.run("from mathdice_widgets.classroom import plans; plans.WINNER_STAYS_SECONDS = 0")
    page.run(f"game = {GAME}")
    assert page.value("game.points") == NOBODY


def test_a_second_tab_shares_a_rooms_port_and_keeps_it_when_the_first_closes(
    tmp_path, start_kernel
):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(MathDiceError, match="Choose another with port="):
            Room(port=port)

    def lets_a_child_in():
        with suppress(OSError), closing(Device(port)) as device:
            return "refused" not in device.ask("Hello", code=code, secret="1" * 32)

    with closing(Kernel(tmp_path, **VOILA)) as first:
        first.run(f"room = Room(port={port})")
        second = start_kernel(**VOILA)
        second.run(f"room = Room(port={port})")
        code = second.value("room.code")
        door = second.value('ask(room, {"type": "Where", "origin": "http://127.0.0.1"})')
        assert (door["address"], door["by_command"]) == (f"http://127.0.0.1:{port}/join", False)
        assert lets_a_child_in()
    servers.wait_until(lets_a_child_in)


def test_a_notebook_exported_as_html_has_the_scores_as_they_ended(tmp_path):
    cells = [
        PRELUDE,
        'game = EquationDice(["Ana", "<b>Ben"]); game',
        "ScoreChart(game)",
        "MathsChart(game)",
        'Activity("klashe")',
        "Balance()",
        "win_a_round(game); win_a_round(game)",
    ]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(notebook, store_widget_state=False).execute(cwd=str(tmp_path))
    page = BeautifulSoup(HTMLExporter().from_notebook_node(notebook)[0], "html.parser")
    scores = "Points so far Ana 10 <b>Ben 0"
    assert [one.get_text(" ", strip=True) for one in page.select(".jp-OutputArea")] == [
        f"EquationDice {scores}",
        f"ScoreChart {scores}",
        "MathsChart The operations that we tried. Kind Right Not yet Adding 2 0",
        "Activity No scores yet",
        "Out[6]: Balance",
    ]
