"""The copies that the site saves outside the browser: when, for whom, and who can open them."""

import base64
import gzip
import time
from datetime import date, timedelta
from itertools import count

import pytest

from mathdice_widgets.classroom import backup_encryption, backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.sessions.desk.pin import FREE_TRIES, has_pin, opened_with_pin
from mathdice_widgets.site.auto_backup import DESK_SECONDS, LESSON_SECONDS
from tests.site.test_homework_links import SITE, Tab, desk, latest, make
from tests.support.desks import add_class

VERSION_1 = (
    "TUFUSERJQ0UtQ09QWQGZ/6g+Zzo7Ilitqk+nOB6XPBga4FHHXBeIX3Zchy4TGDAxMjM0NTY3ODlhYmNk"
    "ZWb/Iu+Vhv8vvYmC0AUYHYay/R1P7seKcMDXI0KNtQrUYNExlJqPxUAXcSHqYlO5ECmGcEl2oBR2uw=="
)


def copy_from(tab, quietly=False):
    reply = tab.ask("KeepCopy", quietly=quietly)
    assert "refused" not in reply
    return base64.b64decode(reply["buffers"][0]) if "buffers" in reply else None


def begin(tab):
    tab.ask(
        "Begin", game="equation_dice", players=["Fox"], computers=[], preset="rulebook", options={}
    )


def tries(tab):
    return tab.store.query("SELECT game_id, number, text, result FROM attempts ORDER BY 1, 2")


@pytest.fixture
def later(monkeypatch):
    def by(seconds):
        real = time.time
        monkeypatch.setattr(time, "time", lambda: real() + seconds)

    return by


@pytest.fixture
def teacher(tmp_path):
    """At the home screen, with a class that has been copied."""
    tab = desk(tmp_path / "teacher")
    add_class(tab.store)
    tab.ask("GoHome")
    assert copy_from(tab)
    return tab


def test_a_copy_waits_for_the_way_home_and_then_brings_everything_back(teacher, tmp_path):
    begin(teacher)
    teacher.score()
    assert not copy_from(teacher)
    assert not copy_from(teacher, quietly=True)
    teacher.ask("GoHome")
    copy = copy_from(teacher)

    erased = Tab(tmp_path / "erased")
    erased.ask("OpenDesk")
    erased.upload("backup", copy)
    assert erased.ask("Restore", pin="1357")["refused"] == "That isn't the PIN."
    assert (erased.view["locked"], has_pin(erased.store), tries(erased)) == (True, False, [])
    assert "Children added: 3" in erased.ask("Restore", pin="2468")["message"]
    assert tries(erased) == tries(teacher) != []
    assert Children(erased.store).all() == Children(teacher.store).all()
    assert not erased.view["locked"]
    erased.ask("Lock")
    assert erased.ask("Restore", pin="2468")["refused"] == "The desk is locked."
    assert "refused" not in erased.ask("Unlock", pin="2468")


def test_looking_round_makes_no_file(teacher):
    begin(teacher)
    teacher.ask("GoHome")
    teacher.ask("OpenDesk")
    teacher.ask("Unlock", pin="1111")
    teacher.ask("Unlock", pin="2468")
    for tab in ("next", "progress", "classes", "homework", "rewards"):
        teacher.ask("Look", tab=tab)
    teacher.ask("GoHome")
    assert not copy_from(teacher)


def test_a_tab_that_was_closed_in_a_game_is_copied_at_the_next_visit(teacher, tmp_path):
    begin(teacher)
    teacher.score()
    assert copy_from(Tab(tmp_path / "teacher"))
    assert not copy_from(Tab(tmp_path / "teacher"))


def test_the_desk_copies_a_first_change_a_new_class_and_what_is_left(teacher, later):
    teacher.ask("OpenDesk")
    teacher.ask("Unlock", pin="2468")

    days = count(1)

    def after_a_change():
        due = date.today() + timedelta(next(days))  # The same task twice would be a double tap.
        assert "refused" not in make(teacher, due=due.isoformat())
        return bool(copy_from(teacher))

    assert [after_a_change(), after_a_change()] == [True, False]
    add_class(teacher.store, ["Zed"], "4C")
    assert copy_from(teacher)
    later(DESK_SECONDS - 60)
    assert not after_a_change()
    later(120)
    assert [after_a_change(), after_a_change()] == [True, False]
    teacher.ask("Lock")
    assert copy_from(teacher)


def test_a_station_copies_once_a_lesson_between_two_pairs(teacher, later):
    teacher.ask("Unlock", pin="2468")
    choices = {"game": "equation_dice", "way": "side_by_side", "preset": "rulebook", "options": {}}
    teacher.ask(
        "SaveSetUp", name="Corner", choices=choices | {"robot": None, "animals": 0}, players=[]
    )
    assert copy_from(teacher)
    teacher.ask("OpenStation", id=teacher.view["set_ups"][0]["id"])

    def after_a_pair(quietly=False):
        teacher.ask("BeginPair", players=[teacher.view["players"][0]["id"]])
        teacher.score()
        teacher.ask("GoHome")
        return bool(copy_from(teacher, quietly))

    assert [after_a_pair(), after_a_pair()] == [False, False]
    later(LESSON_SECONDS)
    assert [after_a_pair(), after_a_pair(), after_a_pair(quietly=True)] == [True, False, True]


def test_a_childs_device_and_an_empty_desk_save_none(teacher, tmp_path):
    teacher.ask("OpenDesk")
    teacher.ask("Unlock", pin="2468")
    make(teacher, site=SITE)
    phone = Tab(tmp_path / "phone")
    phone.ask("OpenLink", fragment=latest(teacher)["link"].removeprefix(SITE), who=0)
    phone.score()
    phone.ask("GoHome")
    empty = desk(tmp_path / "empty")
    empty.ask("GoHome")
    assert [copy_from(phone, quietly=True), copy_from(empty, quietly=True)] == [None, None]


def test_only_the_pin_opens_a_copy_and_guessing_has_to_wait(teacher, store):
    add_class(teacher.store, ["Zed"], "4C")
    copy = copy_from(teacher)
    inside = gzip.decompress(backup := opened_with_pin(store, copy, "2468"))
    assert b"Mia Berg" in inside
    assert backup[20:40] not in copy
    assert teacher.store.setting("pin")[1].encode() not in inside + copy
    with pytest.raises(Refusal, match="sealed_copy"):
        backups.restore(store, copy)
    for code in ["wrong_pin"] * FREE_TRIES + ["pin_wait"]:
        with pytest.raises(Refusal) as refused:
            opened_with_pin(store, copy, "1111")
        assert refused.value.reason.code == code


def test_version_1_opens_and_damage_is_not_taken_for_a_wrong_pin(store):
    copy, after = base64.b64decode(VERSION_1), len(backup_encryption.MARK)
    assert opened_with_pin(store, copy, "2468") == b"A backup"
    spoilt = {copy[:end]: "bad_backup" for end in range(after, len(copy))}
    spoilt |= {
        copy[:-1] + b"?": "bad_backup",
        backup_encryption.MARK + b"\2" + copy[after + 1 :]: "newer_backup",
    }
    for data, code in spoilt.items():
        with pytest.raises(Refusal) as refused:
            opened_with_pin(store, data, "2468")
        assert refused.value.reason.code == code
