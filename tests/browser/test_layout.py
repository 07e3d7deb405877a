import nbformat
import pytest
from playwright.sync_api import expect

from tests.support import servers
from tests.support.lab import open_and_run
from tests.support.pages import tap

CELLS = [
    """from ipywidgets import Accordion, GridBox, HBox, Tab, VBox
from mathdice_widgets import *
d = Dice()
HBox([d, EquationPad(d), TenFrame()]).add_class("in-a-row")""",
    """sizes = {"width": "500px", "height": "260px"}
small = {"width": "220px", "height": "200px"}
chart = ScoreChart({"A": [1, 3], "B": [2]}, by="round", layout=sizes)
HBox([chart, TenFrame(layout=small), Steps()]).add_class("sized")""",
    """HBox([TenFrame(layout={"width": "70%"}), Steps()]).add_class("shared")""",
    """game = TenTower(["Ana", "Ben"])
columns = {"grid_template_columns": "auto auto"}
VBox([
    HBox([VBox([game]), VBox([ScoreChart(game), MathsChart(game)])]),
    GridBox([Balance(), FactFamily()], layout=columns),
    Tab([KlasheChances(), Klashe(["Ana", "Ben"])], titles=["Chances", "Cards"]),
    Accordion([Room(port=0)], selected_index=0),
]).add_class("nested")""",
]
WINDOW = {"width": 1400, "height": 4200}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    root = tmp_path_factory.mktemp("boxes")
    notebook = nbformat.read(servers.ROOT / "notebooks" / "equation_dice.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in CELLS]
    nbformat.write(notebook, root / "boxes.ipynb")
    with servers.jupyter(tmp_path_factory.mktemp("data"), root) as server:
        yield server


def sizes_in(page, box, count):
    widgets = page.locator(f".{box} .mathdice:visible")
    expect(widgets).to_have_count(count)
    return [(size["width"], size["height"]) for size in (w.bounding_box() for w in widgets.all())]


@pytest.mark.parametrize("door", ["lab", "voila"])
def test_widgets_are_usable_in_every_box_and_keep_a_size_that_they_are_given(visitor, server, door):
    if door == "lab":
        page = open_and_run(visitor, server, "boxes.ipynb", WINDOW)
    else:
        page = visitor.open(server.url("voila/render/boxes.ipynb"), WINDOW)
    expect(page.locator(".nested .qr")).to_be_visible()
    for width, height in sizes_in(page, "in-a-row", 3) + sizes_in(page, "nested", 7):
        assert width >= 200
        assert height >= 60
    chart, frame, _ = sizes_in(page, "sized", 3)
    assert (*chart, *frame) == pytest.approx((500, 260, 220, 200), abs=4)
    (most, _), (rest, _) = sizes_in(page, "shared", 2)
    assert most / (most + rest) == pytest.approx(0.7, abs=0.01)
    ticks = page.locator(".sized .ytick text")
    expect(ticks).to_have_text(["0", "1", "2", "3", "4", "5"])
    zero, one = (ticks.nth(number).bounding_box() for number in (0, 1))
    assert zero["y"] - one["y"] >= 0.8 * one["height"]  # A digit is shorter than its line.

    tap(page.locator(".in-a-row"), "Hint", "Fill up to 7")
    expect(page.locator(".in-a-row .message")).to_contain_text("Try these dice")
    expect(page.locator(".in-a-row .big-sum")).to_have_text("7 + ? = 10")
    tap(page.locator(".sized"), "Show me")  # It is beneath the fold of a box that is too small.
    expect(page.locator(".sized .big-sum")).not_to_contain_text("?")
    page.get_by_role("tab", name="Cards").click()
    tap(page.locator(".widget-tab"), "Start")
    expect(page.locator(".dealer")).to_be_visible()
    if door == "voila":  # Its own template links to other hosts, and the visitor has refused them.
        visitor.problems = [each for each in visitor.problems if "Outside request" not in each]
