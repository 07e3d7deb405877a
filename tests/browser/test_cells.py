import re

import nbformat
from playwright.sync_api import expect

from tests.support import servers
from tests.support.lab import open_and_run
from tests.support.pages import bars, place, roll_real_dice, tap, write


def win_a_round(cell, seat):
    roll_real_dice(cell, "722364")
    write(place(cell, seat), "22+4=26")
    tap(cell, "End round", "Yes, end it")


def test_the_readmes_cell_twice_is_two_games_and_a_chart_follows_a_cell(visitor, tmp_path):
    [code] = re.findall(
        r"```python\n(.*?)```", (servers.ROOT / "README.md").read_text("utf-8"), re.S
    )
    cells = [nbformat.v4.new_code_cell(cell) for cell in (code, code, "ScoreChart(game)")]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), tmp_path / "two.ipynb")
    tall = {"width": 1400, "height": 4200}
    with servers.jupyter(tmp_path / "lab", tmp_path) as lab:
        page = open_and_run(visitor, lab, "two.ipynb", tall)
        first, second, chart = (page.locator(".jp-Notebook .jp-Cell").nth(n) for n in range(3))
        win_a_round(first, 0)
        expect(bars(first.locator(".lone-chart"))).to_have_text(["5", "0"])
        second.locator(".cm-content").click()
        page.keyboard.press("Control+Enter")
        expect(second.locator(".jp-InputPrompt")).to_have_text("[4]:")
        win_a_round(second, 1)
        expect(bars(chart)).to_have_text(["0", "5"])
        page.close()

        page = open_and_run(visitor, lab, "two.ipynb", tall)
        expect(bars(page.locator(".lone-chart"))).to_have_text(["5", "0", "0", "5", "0", "5"])
