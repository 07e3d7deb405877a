import json
from typing import get_args

import pytest

from mathdice_widgets import Desk, Home, Klashe, MathDiceError
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk import pin
from mathdice_widgets.sessions.desk import session as desk_module
from mathdice_widgets.sessions.desk.tabs import TabName
from tests.support.comms import ask
from tests.support.desks import add_class, play_round, upload
from tests.support.stories import Clock

TABS = get_args(TabName)


def from_home():
    home = Home()
    ask(home.children[0], {"type": "OpenDesk"})
    return home.children[0]


def test_no_data_leaves_python_without_the_pin(store, monkeypatch):
    add_class(store)
    assert "refused" not in ask(from_home(), {"type": "SetPin", "pin": "2468"})
    desk = from_home()
    asked = [{"type": "Look", "tab": tab} for tab in TABS]
    asked += [{"type": "Download", "what": "backup"}, {"type": "SetPin", "pin": "1111"}]
    assert {ask(desk, request).get("refused") for request in asked} == {"The desk is locked."}
    assert "refused" in ask(desk, {"type": "Unlock", "pin": "1111"})
    ask(desk, {"type": "Unlock", "pin": "2468"})
    assert len(ask(desk, asked[0])["children"]) == 3
    assert "Mia" not in json.dumps(desk.get_state())
    monkeypatch.setattr(desk_module, "LOCKS_AFTER_SECONDS", -1)
    assert "refused" in ask(desk, asked[0])


def test_guessing_the_pin_is_slowed(store):
    clock = Clock()
    pin.set_pin(store, "2468")
    for _ in range(pin.FREE_TRIES):
        with pytest.raises(Refusal, match="wrong_pin"):
            pin.check_pin(store, "0000", clock)
    with pytest.raises(Refusal, match="pin_wait"):
        pin.check_pin(store, "2468", clock)
    clock.time += pin.WAIT_SECONDS
    pin.check_pin(store, "2468", clock)


def test_a_desk_on_a_voila_page_is_locked(monkeypatch):
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    assert Desk().children[0]._view["locked"]


@pytest.mark.parametrize("players", [0, 1, 3])
def test_every_tab_and_file_works_with_little_or_no_data(store, players):
    desk = Desk().children[0]
    if players:
        names = list(add_class(store))[:players]
        play_round(store, dict.fromkeys(names, "4+2=6" if players > 1 else "++"))
    for request in [{"type": "Look", "tab": tab} for tab in TABS] + [
        {"type": "Download", "what": what} for what in ("csv", "xlsx", "backup")
    ]:
        assert "refused" not in json.loads(json.dumps(ask(desk, request), allow_nan=False))
    assert ("html" in ask(desk, {"type": "Print", "what": "children"})) == bool(players)


def test_a_list_is_saved_only_after_its_preview_and_without_its_secrets(store):
    desk = Desk().children[0]
    upload(desk, "roster", b"Name,Class,Password\nMia,3B,hunter2\nZoe,4A,hunter2\n")
    assert len(ask(desk, {"type": "Preview"})["children"]) == 2
    assert Children(store).all() == []
    ask(desk, {"type": "SaveClass", "group": ""})
    assert Children(store).classes() == ["3B", "4A"]
    assert not any(b"hunter2" in file.read_bytes() for file in store.folder.iterdir())


def test_binder_takes_no_class_list(monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://github.com/owner/name")
    desk = from_home()
    assert "no personal data" in upload(desk, "roster", b"Mia\nZoe\n")["refused"]
    assert ask(desk, {"type": "Look", "tab": "homework"})["repo"] == "owner/name"


def test_a_notebook_game_takes_its_players_from_a_class(store):
    names = sorted(add_class(store))
    assert list(Klashe(class_name="3b").points) == names
    with pytest.raises(MathDiceError, match="The classes are: 3B"):
        Klashe(class_name="Year 9")


def test_a_child_s_page_chooses_her_class_and_gives_way_once_she_is_gone(store):
    add_class(store)
    zoe = add_class(store, ["Zoe"], "4A")["Zoe"]
    desk = Desk().children[0]
    hers = {"type": "Look", "tab": "child", "filters": {"group": "3B", "child": zoe.id}}
    page = ask(desk, hers)
    assert (page["group"], page["record"]["child"]["code"]) == ("4A", zoe.code)
    ask(desk, {"type": "Erase", "ids": [zoe.id]})
    page = ask(desk, hers | {"filters": {"group": "4A", "child": zoe.id}})
    assert (page["kind"], page["group"]) == ("classes", "3B")
