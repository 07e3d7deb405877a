"""`.ci/colab` runs these among the packages in `pins.txt`. Colab's own page can't be tried."""

import subprocess
import sys
from contextlib import closing

from playwright.sync_api import expect, sync_playwright

from tests.support import chromium, servers
from tests.support.kernel import Kernel
from tests.support.pages import Visitor, bars, place, roll_real_dice, set_up, tap, write

GAME = 'game = EquationDice(["Ana", "Ben"], class_name="3B", seed=1)\ndisplay(game)'
A_CLASS = """from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class
add_class(open_store(None), ["Ana", "Ben"])"""
EVERY_OTHER = """display(Quiz(["38 + 25"], seed=1), Klashe(["Ana"], seed=1))
display(TenTower(["Ana"], seed=1))
display(NumberHunt(seed=1), Room(port=0, seed=1).console, Activity("klashe"), Home(), Desk())
display(Steps("38 + 25"), Dice(), EquationPad("722364"), MathsChart(game), KlasheChances())
display(TenFrame(), FactFamily(), Balance("3 + 4", "7"))"""


def test_every_widget_shows_and_a_game_resumes_and_gives_its_data(tmp_path):
    with closing(Kernel(tmp_path)) as kernel:
        assert kernel.value("__import__('ipykernel').__version__") == "6.17.1"
        kernel.run(A_CLASS)
        kernel.run(GAME)
        kernel.run("chart = ScoreChart(game)\ndisplay(chart)\nwin_a_round(game)")
        kernel.run(GAME)
        assert kernel.value("game.points") == {"Ana": [5], "Ben": [0]}
        assert kernel.value("list(chart.figure().data[0].y)") == [5, 0]
        assert kernel.value("len(game.results()), len(game.history())") == (2, 2)
        kernel.run(EVERY_OTHER)
        kernel.run("desk = Desk()")
        assert kernel.value("desk.facts().state.tolist()") == ["known", "unseen"]
        assert kernel.value("desk.needs().school_id.isna().tolist()") == [True, True]
        assert kernel.value("len(desk.entries()), len(desk.checks())") == (1, 0)
        assert kernel.value("list(desk.figure('points').data[0].x)") == [5, 0]


def test_the_kiosk_asks_for_one_upgrade_and_then_plays_and_draws_a_chart(tmp_path):
    """It comes last, because it changes the environment."""
    command = [sys.executable, "-m", "mathdice_widgets", "--no-browser"]
    refused = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert refused.returncode == 2
    assert refused.stderr.rstrip().endswith('-m pip install "ipywidgets>=8.1"')
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "ipywidgets>=8.1"], check=True)
    with sync_playwright() as playwright, servers.kiosk(tmp_path) as kiosk:
        visitor = Visitor(chromium.launch(playwright))
        page = visitor.open(kiosk.url())
        set_up(page, "Equation Dice")
        roll_real_dice(page, "722364")
        write(place(page, 0), "4+2=6")
        tap(page, "End round", "Yes, end it", "See the race")
        expect(bars(page)).to_have_text(["5", "0"])
        assert visitor.problems == []
