"""What the site imports before its first verdict. Each case runs in a Python of its own."""

import json
import subprocess
import sys

import pytest

from mathdice_widgets.engine.registry import games
from tests.support.servers import ROOT

BEGINNING = """
import json, sys
from mathdice_widgets.site.carrier import open_page
page = open_page(sys.argv[1], "de")
[home] = json.loads(page.opening())["news"]
at_home = list(sys.modules)
begin = {"type": "Begin", "game": sys.argv[2], "players": ["Fox"], "computers": []}
request = begin | {"preset": "rulebook", "options": {}}
[board] = page.answer(0, home["screen"], {"id": "1", "request": request})["news"]
print(json.dumps([list(home), board["script"], at_home, list(sys.modules)]))
"""
ON_SYMPYS_CORE = """
import sys
from importlib.util import find_spec, module_from_spec
sympy = sys.modules["sympy"] = module_from_spec(find_spec("sympy"))
exec("SYMPY_DEBUG = False; from sympy.core import *", vars(sympy))
core = set(sys.modules)

from pathlib import Path
from mathdice_widgets.engine.registry import games
from mathdice_widgets.engine.simulation import Simulation
from mathdice_widgets.maths.equations.working import lines_of
from mathdice_widgets.printables.catalogue import printable, printables
from mathdice_widgets.site.lesson_parts import makers
from mathdice_widgets.storage.memory import MemoryStore
from tests.support.transcript import transcript
transcript(Path("tests/cases/equations.jsonl").read_text(encoding="utf-8"))
for game in games():
    for preset in game.menu().presets:
        list(Simulation(game.name, preset=preset.id, players=2, games=1, seed=0))
for page in printables():
    printable(page.what)
makers(MemoryStore())
lines_of("(-2/3)^-2 + 8^(1/3) - 1.5 * -4")
print(*(name for name in set(sys.modules) - core if name.startswith(("sympy", "mpmath"))))
"""


def output_of(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def games_in(modules):
    return [one.name for one in games() if f"mathdice_widgets.games.{one.name}.game" in modules]


@pytest.mark.parametrize("game", [game.name for game in games()])
def test_a_game_loads_only_itself_and_sympy_only_for_equations(game, tmp_path):
    news, script, at_home, in_play = json.loads(output_of(BEGINNING, tmp_path, game))
    assert news == ["screen", "view"]
    assert (games_in(at_home), "sympy" in at_home) == ([], False)
    assert script.startswith(f"games/{game}/")
    assert games_in(in_play) == [game]
    assert ("sympy" in in_play) == (game in ("equation_dice", "number_hunt"))


def test_games_pages_and_steps_need_only_the_core_of_sympy_that_the_site_starts_with():
    assert output_of(ON_SYMPYS_CORE).split() == []
