"""A session needs none of what only a notebook or a server has."""

import subprocess
import sys

PROGRAM = """
import _thread, json, sys, time
from pathlib import Path

BARRED = "anywidget IPython ipywidgets numpy pandas psutil tornado traitlets".split()
sys.modules.update(dict.fromkeys(BARRED))
sys.modules.pop("threading", None)
_thread.start_new_thread = _thread.start_joinable_thread = None

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.scores import scores
from mathdice_widgets.engine.registry import games
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.games.klashe.sessions import ChancesSession
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.lessons.charts import MathsChartSession, ScoreChartSession
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.sessions.pupil.open_rooms import OpenRooms
from mathdice_widgets.sessions.pupil.session import PupilSession
from mathdice_widgets.storage.store import Store

store = Store(Path(sys.argv[1]))
navigator = Navigator(store, Surroundings(lambda: None), HomeSession)

def ask(kind, **fields):
    request = {"type": kind, **fields}
    reply = dispatch.respond(navigator.showing, {"id": str(time.time()), "request": request})
    assert "refused" not in reply, (request, reply)
    json.dumps([dispatch.view_of(navigator.showing), dispatch.kit_of(navigator.showing)])
    return reply

ask("Print", what="worksheet", preset="grade2", seed="1")
for game in games():
    choice = dict(game=game.name, players=["Ana"], computers=[], preset="rulebook", options={})
    ask("Begin", **choice)
    ask("Tick")
    assert ask("FetchCharts")["figures"]["player"]
    ask("GoHome")

ask("Begin", **choice, devices=True)
heard, rooms = [], OpenRooms(store)
pupil = PupilSession(heard.append, lambda: None, time.time)
hello = {"type": "Hello", "code": navigator.showing.view().code, "secret": "s" * 16}
for request in (hello, {"type": "Join", "who": [{}]}):
    rooms.work([pupil.receive(json.dumps({"id": "1", "request": request}))])
ask("Deal", after=0)
ask("SetPin", pin="1234")
assert len(ask("Watch")["guests"]) == 1
ask("GoHome")

Children(store).add("3B", [("Mia", None)])
table = open_table(store, Plan("equation_dice", ["Mia"], None, (), "rulebook", {}, "3B"))
table.play(moves.Roll("722364"))
for entry in ("4+2=7", "4+3=6", "6*4=24"):
    table.play(moves.Enter(entry), 0)
table.play(moves.EndRound())
maths, chances = MathsChartSession("operation"), ChancesSession(2)
navigator.play(table)
maths.show(navigator.showing)
navigator.go_home()
assert dispatch.view_of(maths)["figure"]["data"]
by_round = ScoreChartSession(scores(table), "round")
assert dispatch.view_of(by_round)["figures"]["round"]["data"]
dispatch.respond(chances, {"id": "1", "request": {"type": "Simulate", "games": 1}})
assert dispatch.view_of(chances)["sections"][0]["figure"]["data"]

ask("OpenDesk")
ask("Unlock", pin="1234")
ask("MakeChallenge", game=game.name, preset="rulebook", options={})
assert len(ask("Look", tab="homework")["challenges"]) == 1
ask("Look", tab="classes")
ask("Look", tab="files")
assert ask("Look", tab="progress")["grids"]
*scores, misconceptions = ask("ReadScores", filters={})["sections"]
assert all(section["figure"] for section in scores) and misconceptions["rows"]
print(len(ask("Download", what="backup")["buffers"]))
"""


def test_home_a_board_a_room_a_pupil_and_the_desk_run_in_plain_python(tmp_path):
    done = subprocess.run([sys.executable, "-c", PROGRAM, tmp_path], capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "1\n")
