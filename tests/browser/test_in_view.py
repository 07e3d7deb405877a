"""In every game and every place, the question, the clock and the tick are in view together.

Each test lists all of its faults. With MATHDICE_TEST_PICTURES set to a folder, it leaves a
screenshot of every case there.
"""

import json
import os
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from mathdice_widgets.engine.registry import games
from tests.support import servers
from tests.support.in_view import ANSWERS, faults_of_a_button, faults_of_a_turn
from tests.support.lab import open_and_run
from tests.support.pages import PATIENCE_MS, button, tap
from tests.support.screens import Classroom

WIDEST_KEYPAD = {
    "equation_dice": {"preset": "grade7", "free_answer": True, "seconds": 3600},
    "ten_tower": {"preset": "make20", "ten_frames": True, "hint_seconds": None},
    "klashe": {"preset": "rulebook", "operations": "/"},
    "number_hunt": {"preset": "grade6", "seconds": 3600, "roll": [2, 3, 5, 8]},
    "quiz": {"preset": "check", "topic": "long_division"},
}
LESSON_9 = {"preset": "grade6", "relations": "=", "decimals": False, "needs_power": True}
ALSO = [
    ("quiz", 1, {"preset": "check", "topic": "fractions"}),
    ("equation_dice", 3, {"preset": "grade6", "seconds": 3600}),
    ("equation_dice", 4, {**LESSON_9, "free_answer": True, "seconds": 3600}),
    ("klashe", 3, {"preset": "grade6"}),
    ("ten_tower", 4, {"preset": "kindergarten", "hint_seconds": None}),
]
LAPTOP = {"width": 1280, "height": 800}
SCREENS = [(1920, 1080), (1024, 768), (768, 1024), (360, 640), (640, 360), (844, 390)]
# The style of the game's holder, and of the chart's beside it.
BOXES = {
    "alone": ("", "display: none"),
    "beside its chart": ("", ""),
    "in half": ("width: 50%", ""),
}

NOTEBOOK = """import json
from ipywidgets import HBox, Text, VBox
from mathdice_widgets import Activity, ScoreChart
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.sessions.board import BoardSession
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.widgets.board import Board

def widgets(game, players, robots, options, whole):
    preset = options.pop("preset")
    if not players:
        return [Activity(game, preset=preset, **options)]
    names = [f"Child {number}" for number in range(players)]
    plan = Plan(game, names, None, ["easy"] * robots, preset, options)
    board = Board(BoardSession(open_table(open_store(), plan, seed=1), lambda: None, whole))
    return [board] if whole else [board, ScoreChart(board)]

def show(change):
    number, *case = json.loads(change["new"])
    shown.children = [HBox(widgets(*case)).add_class(f"case-{number}")]

order, shown = Text(placeholder="Case"), VBox()
order.observe(show, "value")
VBox([order, shown])"""
# Each of Start, Roll and Who's next is tapped once, until there is something to answer with.
GO_ON = """(board, answers) => {
  const first = ".stage :is(.go, .quiz-names *)[data-first]";
  const onward = board.querySelector(`${first}:not([data-tapped])`);
  onward?.setAttribute("data-tapped", "");
  onward?.click();
  return !onward && Boolean(board.querySelector(answers));
}"""


def cases():
    """Each way with keys on one screen, at its fewest and most: game, people, robots, options."""
    for game in games():
        for way in game.menu().ways:
            for players in [] if way.devices else sorted({way.fewest, way.most} - {0}):
                yield game.name, players, int(way.computer), WIDEST_KEYPAD[game.name] | way.options
    for name, players, options in ALSO:
        yield name, players, 0, options


class Place:
    """One page and one kernel, which shows each case in turn."""

    def __init__(self, page, name, whole=False):
        self.page, self.name, self.whole = page, name, whole
        self.shown, self.faults = 0, []
        page.emulate_media(reduced_motion="reduce")

    def show(self, *case):
        self.shown += 1
        self.page.get_by_placeholder("Case").fill(json.dumps([self.shown, *case, self.whole]))
        self.box = self.page.locator(f".case-{self.shown}")
        self.board = self.box.locator(".mathdice.board")
        self.board.wait_for()

    def begin(self, game, players, robots, options):
        self.show(game, players, robots, options)
        self.case = f"{game} {options.get('mode', options['preset'])} for {players}+{robots}"
        self.timed = "seconds" in options
        servers.wait_until(lambda: self.board.evaluate(GO_ON, ANSWERS), PATIENCE_MS / 1000)

    def look(self, where):
        self.note(where, faults_of_a_turn(self.board, self.timed))

    def look_in_each_box(self, *only):
        for where in only or BOXES:
            self.box.evaluate(
                "(box, styles) => styles.map((style, at) => (box.children[at].style = style))",
                BOXES[where],
            )
            self.look(where)

    def look_on_each_screen(self, look):
        for width, height in SCREENS:
            self.page.set_viewport_size({"width": width, "height": height})
            look(f"{width}x{height}")

    def open_options(self):
        self.show("equation_dice", 0, 0, {"preset": "grade6"})
        self.case = "options"
        tap(self.board, "More")

    def look_for_done(self, where):
        if self.whole:
            self.board.evaluate("(board) => board.classList.add('whole')")
        self.note(where, [f"Done is {it}" for it in faults_of_a_button(button(self.board, "Done"))])

    def note(self, where, faults):
        label = f"{self.name}, {where}, {self.case}"
        if faults:
            self.faults.append(f"{label}: {'; '.join(faults)}")
        if folder := os.environ.get("MATHDICE_TEST_PICTURES"):
            self.page.screenshot(path=Path(folder) / f"{label}.png")

    def report(self):
        assert not self.faults, "\n".join(["", *self.faults])


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("places")
    notebook = nbformat.read(servers.ROOT / "notebooks" / "equation_dice.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(NOTEBOOK)]
    notebook.cells[0].metadata["jupyter"] = {"source_hidden": True}
    nbformat.write(notebook, root / "cases.ipynb")
    return root


@pytest.fixture(scope="module")
def stock(tmp_path_factory, root):
    with servers.jupyter(tmp_path_factory.mktemp("stock"), root) as server:
        yield server


def test_in_jupyterlab(visitor, stock):
    page = open_and_run(visitor, stock, "cases.ipynb", LAPTOP)
    expect(page.locator("#filebrowser")).to_be_visible()
    page.locator(".jp-toast-button", has_text="No").click()  # It offers news, over the notebook.
    place = Place(page, "light")
    for case in cases():
        place.begin(*case)
        place.look_in_each_box()
    place.open_options()
    place.look_for_done("alone")

    for item in ("Settings", "Theme", "JupyterLab Dark"):
        page.locator(".lm-MenuBar-itemLabel, .lm-Menu-itemLabel").get_by_text(
            item, exact=True
        ).click(delay=100)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    expect(page.locator("#jupyterlab-splash")).to_have_count(0)
    place.name = "dark"
    for game, options in WIDEST_KEYPAD.items():  # A theme has colours, and no sizes.
        place.begin(game, 2, 0, options)
        place.look_in_each_box()
    place.report()


def test_in_stock_voila(visitor, stock):
    place = Place(visitor.open(stock.url("voila/render/cases.ipynb"), LAPTOP), "voila")
    for case in cases():
        place.begin(*case)
        place.look_in_each_box()
    place.open_options()
    place.look_for_done("alone")
    place.page.set_viewport_size({"width": 667, "height": 375})
    for game, options in WIDEST_KEYPAD.items():
        place.begin(game, 2, 0, options)
        place.case += " on a phone"
        place.look_in_each_box("alone")
    # Its own template links to other hosts, and the visitor has refused them.
    visitor.problems = [each for each in visitor.problems if "Outside request" not in each]
    place.report()


def test_on_boards_tablets_and_phones(visitor, root, tmp_path):
    with servers.jupyter_with_binders_settings(tmp_path, root) as kiosk:
        place = Place(visitor.open(kiosk.url("voila/render/cases.ipynb")), "kiosk", whole=True)
        for case in cases():
            place.begin(*case)
            place.look_on_each_screen(place.look)
        place.open_options()
        place.look_on_each_screen(place.look_for_done)
        place.report()


def test_tables_that_do_not_fit_take_turns_on_the_wall_with_reduced_motion(visitor, tmp_path):
    classroom = Classroom(visitor, tmp_path, "klashe", {"width": 390, "height": 600})
    page, pupils = classroom.wall.page, classroom.fill(20)
    page.emulate_media(reduced_motion="reduce")
    expect(page.locator(".arrivals li")).to_have_count(len(pupils))
    tap(page, "Let's play!")
    tables, shown = page.locator(".one-table"), page.locator(".one-table:visible")
    expect(tables).to_have_count(5)
    expect(shown).not_to_have_count(5)
    expect(tables.last).to_be_visible()  # Nobody has tapped.
    page.get_by_role("button", name=" of 5").tap()
    expect(tables.first).to_be_visible()
    for pupil in pupils:
        pupil.socket.close()
