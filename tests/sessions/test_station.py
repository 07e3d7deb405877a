"""A locked set-up, for one pair after another."""

from typing import get_args

import pytest

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.engine.registry import games
from mathdice_widgets.sessions.desk.pin import set_pin
from mathdice_widgets.sessions.home.session import HomeSession
from mathdice_widgets.sessions.station import StationSession
from mathdice_widgets.storage.games import GameStore
from tests.support.desks import add_class
from tests.support.homes import Tab

PIN = "2468"


def station(store, *set_up, **choices):
    tab = Tab(store)
    saved = tab.save("Sevens", *set_up, **choices)
    tab.ask("SetPin", pin=PIN)
    tab.ask("OpenStation", id=saved)
    return tab


def begin(tab, *names):
    ids = {one["name"]: one["id"] for one in tab.view["players"]}
    tab.ask("BeginPair", players=[ids[name] for name in names])


def test_it_opens_only_with_a_pin(store):
    tab = Tab(store)
    saved = tab.save("Sevens")
    assert "PIN" in tab.refusal("OpenStation", id=saved)
    set_pin(store, PIN)
    assert "PIN" in tab.refusal("OpenStation", id=saved)


def test_each_child_s_tries_are_their_own_and_the_next_pair_finds_it_ready(store):
    listed = add_class(store)
    tab = station(store, "equation_dice", "paper", ["Mia Berg"], "3B")
    assert tab.refusal("BeginPair", players=[listed["Mia Berg"].id] * 2)
    assert tab.refusal("BeginPair", players=[])
    begin(tab, "Lia O'Dell", "Mia Berg")
    tab.play("Roll", dice="722364")
    tab.play("Enter", 0, text="4+2=6")
    tab.play("Enter", 1, text="7-3=4")
    assert Tab(store).view["unfinished"] == []
    tab.ask("GoHome")
    assert isinstance(tab.showing, StationSession)
    assert GameStore(store).open_games() == []
    tried = store.query("SELECT name_id FROM attempts ORDER BY number")
    assert tried == [(listed["Lia O'Dell"].id,), (listed["Mia Berg"].id,)]


@pytest.mark.parametrize("game", games(), ids=lambda game: game.name)
def test_a_pair_or_one_child_can_play_whichever_way_was_saved(store, game):
    for way in game.menu().ways:
        set_pin(store, None)
        tab = station(store, game.name, way.id, robot="easy" if way.computer else None)
        for names in (["Owl", "Cat"], ["Pig"]):
            begin(tab, *names)
            assert [seat["name"] for seat in tab.view["seats"] if not seat["computer"]] == names
            tab.ask("GoHome")


def test_only_the_pin_leads_out(store):
    tab = Tab(store)
    home, saved = tab.showing, tab.save("Sevens")
    set_pin(store, PIN)
    tab.ask("BackToStation", id=saved)
    assert {kind.__name__ for kind in get_args(tab.showing.requests)} == {"BeginPair", "Unlock"}
    assert "refused" in tab.send(home, "OpenDesk", {})
    assert tab.refusal("Unlock", pin="1357")
    assert isinstance(Tab(store).showing, HomeSession)
    tab.ask("Unlock", pin=PIN)
    assert tab.view["left_station"]
    assert "PIN" in tab.refusal("DeleteSetUp", id=saved)


def test_a_reload_finds_the_pair_s_game_and_no_other(store):
    tab, board = station(store, "number_hunt", "alone"), Tab(store)
    saved = tab.view["id"]
    board.ask("PlaySetUp", id=saved)
    board.play("Roll")
    begin(tab, "Fox", "Owl")
    tab.play("Roll")
    again, other = Tab(store), Tab(store)
    again.ask("BackToStation", id=saved, game_id=tab.view["id"])
    other.ask("BackToStation", id=saved, game_id=board.view["id"])
    assert (again.view["id"], again.view["station"]) == (tab.view["id"], True)
    again.ask("GoHome")
    assert isinstance(again.showing, StationSession)
    assert isinstance(other.showing, StationSession)


def test_it_stays_locked_when_a_child_or_the_set_up_is_deleted(store):
    listed = add_class(store)
    tab, board = station(store), Tab(store)
    Children(store).erase([listed["Mia Berg"].id])
    assert tab.refusal("BeginPair", players=[listed["Mia Berg"].id])
    assert len(tab.view["players"]) == 2
    board.ask("Unlock", pin=PIN)
    board.ask("DeleteSetUp", id=tab.view["id"])
    assert tab.view["game"] is None
    assert tab.refusal("Unlock", pin="")
    set_pin(store, None)
    tab.ask("Unlock", pin="")
