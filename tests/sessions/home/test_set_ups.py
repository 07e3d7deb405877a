"""Saved set-ups, and their way to a colleague."""

import base64
import textwrap
from urllib.parse import quote

import pytest
from msgspec.structs import replace

from mathdice_widgets.classroom.backups import backup, restore
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.set_ups import SetUpChoices, read_set_up, set_up_code
from mathdice_widgets.engine.registry import games
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.pin import set_pin
from mathdice_widgets.storage.local import open_store
from tests.support.desks import NAMES, add_class
from tests.support.homes import Tab

TABLES = SetUpChoices("klashe", "together", "rulebook", {"topic": "times:7"}, None, 2)
CODE = (
    "setup/1/PMRGOYLNMURDUITLNRQXG2DFEIWCE53BPERDUITUN5TWK5DIMVZCELBCOBZGK43FOQRDUITSOVWGKYTPN5"
    "VSELBCN5YHI2LPNZZSEOT3EJ2G64DJMMRDUITUNFWWK4Z2G4RH2LBCOJXWE33UEI5G45LMNQWCEYLONFWWC3DTEI5D"
    "E7JLRMHK6/end"
)
LINK = f"https://school.example/maths/#{CODE}"
WAYS = [(game.name, way) for game in games() for way in game.menu().ways]


def seated(store, set_up):
    tab = Tab(store)
    tab.ask("PlaySetUp", id=set_up)
    return tab.seated


@pytest.mark.parametrize(("game", "way"), WAYS, ids=[f"{game} {way.id}" for game, way in WAYS])
def test_every_way_is_saved_shared_and_played(store, game, way):
    tab = Tab(store)
    set_up = tab.save("Mine", game, way.id, robot="hard" if way.computer else None)
    link = tab.ask("ShareSetUp", id=set_up)["link"]
    assert tab.ask("ReadSetUp", text=link)["choices"] == tab.view["set_ups"][0]["choices"]
    tab.ask("PlaySetUp", id=set_up)
    assert tab.showing.definition.name == game
    if not way.devices:
        settings = tab.showing.table.settings
        assert all(getattr(settings, name) == value for name, value in way.options.items())
        assert (tab.view["seats"][-1]["computer"] == "hard") == way.computer


def test_a_set_up_follows_its_children(store):
    listed, children, tab = add_class(store), Children(store), Tab(store)
    pair = tab.save("Pair", players=["Mia Berg", "Lia O'Dell", "A visitor"], group="3B")
    whole = tab.save("All", "number_hunt", "one_board", NAMES, "3B")
    add_class(store, ["Zed"])
    children.rename(listed["Mia Berg"].id, "Mia Lund")
    children.merge(listed["Lia O'Dell"].id, listed["Søren Ibáñez"].id)
    children.rename_class("3B", "4B")
    assert seated(store, pair) == ["Mia Lund", "Søren Ibáñez", "Fox"]
    assert seated(store, whole) == ["Mia Lund", "Søren Ibáñez", "Zed"]
    for child in children.all():
        children.change(child.id, child.name, "5B")
    assert [one["group"] for one in tab.view["set_ups"]] == ["5B", "5B"]


def test_a_deleted_child_or_class_leaves_nothing_and_the_tile_plays(store):
    listed, children, tab = add_class(store, group="Kestrels"), Children(store), Tab(store)
    set_up = tab.save("Kestrels: mia and Lia", players=NAMES[1:], group="Kestrels")
    children.erase([listed["Mia Berg"].id])
    assert tab.view["set_ups"][0]["name"] == "Kestrels: … and Lia"
    assert seated(store, set_up) == ["Lia O'Dell", "Fox"]
    children.erase([child.id for child in children.all()])
    assert seated(store, set_up) == ["Fox", "Owl"]
    assert store.query("SELECT * FROM set_up_players") == []
    assert store.query("SELECT name, class FROM set_ups") == [("…: … and …", None)]


def test_a_name_is_replaced_only_when_asked_and_changes_need_the_pin(store):
    tab = Tab(store)
    first, second = tab.save("One"), tab.save("Two")
    choices = {**tab.view["set_ups"][0]["choices"], "game": "ten_tower"}
    wanted = {"name": " ONE", "choices": choices, "players": []}
    assert tab.ask("SaveSetUp", **wanted)["taken"]
    assert "already" in tab.refusal("RenameSetUp", id=second, name="one")
    assert "a name" in tab.refusal("RenameSetUp", id=second, name=" ")
    set_pin(store, "2468")
    assert "PIN" in tab.refusal("SaveSetUp", **wanted, replace=True)
    assert "PIN" in tab.refusal("RenameSetUp", id=second, name="Three")
    assert "PIN" in tab.refusal("SetPin", pin="1111")
    tab.ask("Unlock", pin="2468")
    tab.ask("SaveSetUp", **wanted, replace=True)
    tab.ask("DeleteSetUp", id=second)
    assert [(one["id"], one["choices"]["game"]) for one in tab.view["set_ups"]] == [
        (first, "ten_tower")
    ]
    assert "deleted" in tab.refusal("PlaySetUp", id=second)
    tab.ask("PlaySetUp", id=first)
    tab.ask("GoHome")
    assert "PIN" in tab.refusal("DeleteSetUp", id=first)


def test_a_restore_brings_set_ups_once_and_removes_none(store, tmp_path):
    add_class(store)
    set_up = Tab(store).save("Ours", players=NAMES[:2], group="3B")
    other = open_store(tmp_path / "other")
    add_class(other)  # Each computer imported the list.
    Tab(other).save("Ours", "ten_tower")
    for _ in range(2):
        restore(other, backup(store.folder))
    assert [one["name"] for one in Tab(other).view["set_ups"]] == ["Ours", "Ours (2)"]
    assert seated(other, set_up) == NAMES[:2]


def test_what_is_shared_is_the_same_whoever_plays(store):
    add_class(store)
    tab = Tab(store)
    theirs = tab.save("Mia's sevens", players=[*NAMES, "Guest"], group="3B")
    shared = [tab.ask("ShareSetUp", id=one) | {"id": ""} for one in (theirs, tab.save("Plain"))]
    assert shared[0] == shared[1]
    file = base64.b64encode(shared[0]["file"].encode("utf-16")).decode()
    assert tab.ask("ReadSetUp", file=file)["choices"]["game"] == "klashe"


@pytest.mark.parametrize(
    "sent",
    [
        CODE,
        f"Try this set-up: <{LINK}>. Bye!",
        f"{LINK} [{LINK}]",
        LINK.lower(),
        f"https://safe.example/?url={quote(LINK, safe='')}&data=1",
        "\r\n> > ".join(textwrap.wrap(LINK, 31)),
        "=\r\n".join(textwrap.wrap(LINK, 75)),
        *(
            f"Für dich\r\n{LINK}".encode(one)
            for one in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")
        ),
    ],
)
def test_version_1_is_read_however_it_travelled(sent):
    assert read_set_up(sent).choices == TABLES


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (b"", "no_set_up"),
        (bytes(range(256)), "no_set_up"),
        (LINK[:-30], "bad_set_up"),
        (LINK[:80] + LINK[88:], "bad_set_up"),
        (LINK.replace("/1/", "/3/"), "newer_set_up"),
        (set_up_code(replace(TABLES, game="chess")), "newer_set_up"),
        (set_up_code(replace(TABLES, way="by_post")), "newer_set_up"),
        (set_up_code(replace(TABLES, options={"players": "Mia"})), "newer_set_up"),
        (LINK + set_up_code(replace(TABLES, animals=3)), "several_set_ups"),
        (LINK.ljust(5_000_001), "set_up_too_big"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_cannot_be_read_says_why(sent, code):
    with pytest.raises(Refusal) as refusal:
        read_set_up(sent)
    assert refusal.value.reason.code == code
