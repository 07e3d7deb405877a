"""Real files are stopped, moved, deleted and damaged."""

import gzip
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from random import Random

import pytest

from mathdice_widgets import Home
from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.plans import Plan, open_table
from mathdice_widgets.classroom.rescue import check_for_damage
from mathdice_widgets.classroom.table import Table
from mathdice_widgets.classroom.term import Term, change_term
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.server import recovery
from mathdice_widgets.storage import damage, local
from mathdice_widgets.storage.errors import StorageTrouble
from mathdice_widgets.storage.folder import FILE_NAME
from mathdice_widgets.storage.games import GameStore
from mathdice_widgets.storage.local import open_store
from mathdice_widgets.storage.store import Store
from mathdice_widgets.widgets.session_widget import ONE_AT_A_TIME
from tests.support.classes import Lesson
from tests.support.comms import ask
from tests.support.desks import add_class, play_round
from tests.support.homes import Tab
from tests.support.servers import wait_until

PAGE = 4096
TRIES = "SELECT game_id, number, text, result FROM attempts"
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="An open file can't go there.")


def rows(path, sql=TRIES):
    """Of the one file, without any journal."""
    with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as db:
        return set(db.execute(sql))


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    """A closed file, with a class, twenty games, an unfinished one, a plan and a PIN."""
    with closing(Store(tmp_path_factory.mktemp("school"))) as store, store.transaction():
        names = list(add_class(store))[:3]
        for _ in range(20):
            play_round(store, dict.fromkeys(names, "4+2=6 2+2=4 3+4=6 7-3=4"))
        table = open_table(store, Plan("equation_dice", names, None, (), "rulebook", {}, "3B"))
        table.play(moves.Roll("722364"))
        table.play(moves.Enter("2*3=6"), 0)
        store.set_setting("pin", "hash")
        change_term(store, "3B", lambda _: Term(date(2026, 9, 7), ("times:7",), 8))
    return store.path


@pytest.fixture
def file(school, data_dir):
    data_dir.mkdir()
    return data_dir / shutil.copy(school, data_dir)


def spoilt(image, random):
    image, at = bytearray(image), random.randrange(len(image))
    start = at - at % PAGE
    match random.choice(["page", "noise", "bytes", "bytes", "cut"]):
        case "page":
            image[start : start + PAGE] = bytes(PAGE)
        case "noise":
            image[start : start + PAGE] = random.randbytes(PAGE)
        case "bytes":
            for _ in range(5):
                at = random.randrange(len(image) - 4)
                image[at : at + 4] = random.randbytes(4)
        case "cut":
            del image[at:]
    return bytes(image)


def zero_a_page_of(file, name):
    [(page,)] = rows(file, f"SELECT rootpage FROM sqlite_master WHERE name = '{name}'")
    with file.open("r+b") as writing:
        writing.seek((page - 1) * PAGE)
        writing.write(bytes(PAGE))


def home_after_rescue(folder):
    tabs = []
    store = recovery.open_records(folder, lambda store: tabs.append(Tab(store)) or tabs[-1].view)
    if check_for_damage(folder):
        assert tabs[-1].view["notice"]["can_rescue"]
        tabs[-1].ask("Rescue")
    return store, tabs[-1]


def set_aside(folder):
    [aside] = folder.glob("set-aside-*")
    return aside / FILE_NAME


WRITER = """
import sys
from mathdice_widgets.storage import local
from mathdice_widgets.storage.local import open_store
local.EVERY_SECONDS = float(sys.argv[1])
store = open_store()
store.set_setting("last", 30)
print(flush=True)
sys.stdin.read()
"""


@pytest.mark.parametrize("stopped", [True, False], ids=["stopped", "quiet"])
def test_the_one_file_is_whole_though_another_program_has_it_open(data_dir, stopped):
    command = [sys.executable, "-c", WRITER, "600" if stopped else "0.05"]
    with (
        closing(Store(data_dir)) as other,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as writer,
    ):
        writer.stdout.readline()
        if stopped:
            writer.communicate()
        wait_until(lambda: not damage.size_of(damage.companion(other.path, "-wal")), 20)
        assert rows(other.path, "SELECT * FROM settings") == {("last", "30")}


def test_a_network_drives_file_is_rescued_too(school, file, monkeypatch):
    monkeypatch.setattr(local, "is_on_network_drive", lambda _: True)
    zero_a_page_of(file, "mistakes")
    store, _ = home_after_rescue(file.parent)
    assert set(store.query(TRIES)) == rows(school)
    assert not check_for_damage(file.parent)


def answers(lesson, count):
    devices = lesson.fill(count)
    lesson.deal()
    lesson.move(moves.Roll("722364"))
    return devices


@on_posix
@pytest.mark.parametrize("what", ["folder", "file"])
def test_records_that_go_in_mid_round_are_put_back(data_dir, tmp_path, what):
    devices = answers(lesson := Lesson(data_dir), 6)
    for device in devices:
        if device is devices[3] and what == "folder":
            shutil.rmtree(data_dir)
        elif device is devices[3]:
            (data_dir / FILE_NAME).rename(tmp_path / "moved")
        assert "refused" not in device.play("Enter", text="4+2=6")
    lesson.move(moves.EndRound())
    assert len(open_store(data_dir).query(TRIES)) == 6
    assert not check_for_damage(data_dir)
    assert damage.notice(data_dir) is None


@on_posix
@pytest.mark.parametrize("what", ["folder", "file"])
def test_a_new_school_in_their_place_is_followed_and_offered_them(data_dir, tmp_path, what):
    [device, _] = answers(old := Lesson(data_dir), 2)
    device.play("Enter", text="4+2=6")
    shutil.rmtree(data_dir) if what == "folder" else old.room.store.path.rename(tmp_path / "moved")
    new = Lesson(data_dir)
    new.open_rooms = old.open_rooms
    assert "refused" not in new.join("Ana").joined
    [backup] = data_dir.glob("*.mathdice")
    assert str(backup) in Tab(new.room.store).view["notice"]["text"]
    backups.restore(new.room.store, backup.read_bytes())
    assert len(new.room.store.query(TRIES)) == 1


@pytest.mark.parametrize("seed", range(16))
def test_whatever_the_damage_the_home_screen_opens_and_a_backup_mends(school, file, seed):
    file.write_bytes(image := spoilt(school.read_bytes(), Random(seed)))
    store, tab = home_after_rescue(file.parent)
    if tab.view["notice"]:
        assert str(set_aside(file.parent).parent) in tab.view["notice"]["text"]
        kept = set_aside(file.parent).read_bytes()
        pages = [slice(at, min(at + PAGE, len(image))) for at in range(0, len(image), PAGE)]
        assert sum(kept[page] != image[page] for page in pages) <= 2  # Opening it writes a little.
        tab.ask("PutNoticeAway")
    assert not check_for_damage(file.parent)
    assert tab.view["notice"] is None
    for game in tab.view["unfinished"]:
        Tab(store).ask("CarryOn", game_id=game["id"])
    backups.restore(store, gzip.compress(school.read_bytes()))
    assert len(store.query(TRIES)) >= len(rows(school))
    assert backups.backup(store.folder)


@pytest.mark.parametrize("seed", range(100, 120))
def test_a_damaged_backup_is_named_and_changes_nothing(school, file, tmp_path, seed):
    file.write_bytes(image := spoilt(school.read_bytes(), Random(seed)))
    healthy, refusals = open_store(tmp_path / "healthy"), []
    before = healthy.file_bytes()
    for job in (backups.backup, lambda _: backups.restore(healthy, gzip.compress(image))):
        try:
            job(file.parent)
        except Refusal as refusal:
            refusals.append(refusal.reason.code)
    assert refusals in ([], ["data_damaged", "bad_backup"])
    assert (healthy.file_bytes() == before) == bool(refusals)
    assert len(healthy.query(TRIES)) == (0 if refusals else len(rows(school)))
    assert damage.notice(healthy.folder) is None


@pytest.mark.parametrize("lost", ["tries_in_order", "attempts", "moves", "games", "totals"])
def test_a_rescue_keeps_each_try_and_the_pin_and_a_backup_brings_the_rest(school, file, lost):
    zero_a_page_of(file, lost)
    store, tab = home_after_rescue(file.parent)
    assert set(store.query(TRIES)) == rows(school)
    assert f"entries: {len(rows(school))}" in tab.view["notice"]["text"]
    assert store.setting("pin") == "hash"
    assert len(tab.view["unfinished"]) == 1
    backups.restore(store, gzip.compress(school.read_bytes()))
    for sql in (TRIES, "SELECT * FROM totals", "SELECT id, name FROM names"):
        assert sorted(store.query(sql)) == sorted(rows(school, sql))


@pytest.mark.parametrize("lost", ["moves WHERE number = 1", "games"])
def test_rescued_tries_travel_and_an_earlier_backup_takes_none_away(school, file, tmp_path, lost):
    with closing(Store(file.parent)) as store:
        [game] = GameStore(store).open_games()
        (table := Table(store, game.id)).arrive()
        table.set_paused(False)
        table.play(moves.Enter("2+2=4"), 1)
    tries = rows(file)
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        db.execute(f"DELETE FROM {lost}")
    store, _ = home_after_rescue(file.parent)
    backups.restore(other := open_store(tmp_path / "other"), backups.backup(store.folder))
    for one in (store, other):
        backups.restore(one, gzip.compress(school.read_bytes()))
        assert set(one.query(TRIES)) == tries
        assert GameStore(one).open_games() == []
        assert not check_for_damage(one.folder)


def test_a_lost_name_keeps_its_tries_and_comes_back_with_a_backup(school, file):
    zero_a_page_of(file, "names")
    store, _ = home_after_rescue(file.parent)
    assert set(store.query(TRIES)) == rows(school)
    assert store.query("SELECT DISTINCT name FROM names") == [("?",)]
    backups.restore(store, gzip.compress(school.read_bytes()))
    assert set(store.query("SELECT id, name FROM names")) == rows(
        school, "SELECT id, name FROM names"
    )
    assert len(Children(store).all()) == len(rows(school, "SELECT id FROM children"))


def test_with_the_start_of_the_file_lost_the_rows_are_still_found(school, file):
    file.write_bytes(bytes(PAGE) + school.read_bytes()[PAGE:])
    store, tab = home_after_rescue(file.parent)
    for table in ("attempts", "moves", "games", "seats", "children", "settings", "totals", "terms"):
        sql = f"SELECT * FROM {table}"
        assert set(store.query(sql)) == rows(school, sql)
    Tab(store).ask("CarryOn", game_id=tab.view["unfinished"][0]["id"])


def test_a_zeroed_page_of_tries_costs_only_those_on_it(school, file):
    image = bytearray(school.read_bytes())
    start = image.rindex(b"right3.OA")
    start -= start % PAGE
    on_it = int.from_bytes(image[start + 3 : start + 5])
    image[start : start + PAGE] = bytes(PAGE)
    file.write_bytes(image)
    assert len(home_after_rescue(file.parent)[0].query(TRIES)) == len(rows(school)) - on_it


def test_carrying_on_with_a_damaged_event_says_so_and_offers_the_rescue(school, file):
    tab, other = Tab(open_store()), open_store()
    [game] = tab.view["unfinished"]
    other.query("UPDATE moves SET event = replace(event, 'type', 'tzpe') WHERE number = 1")
    assert "damaged" in tab.refusal("CarryOn", game_id=game["id"])
    tab.ask("PutNoticeAway")
    assert tab.view["notice"]["can_rescue"]
    tab.ask("Rescue")
    tab.ask("Rescue")
    assert tab.view["unfinished"] == []
    assert set(other.query(TRIES)) == rows(school)
    assert len(rows(set_aside(file.parent), "SELECT * FROM moves WHERE event LIKE '%tzpe%'")) == 21


def test_a_room_plays_on_through_a_rescue(file):
    zero_a_page_of(file, "set_up_players")
    first, second = answers(lesson := Lesson(file.parent), 2)
    first.play("Enter", text="4+2=6")
    before = len(lesson.room.store.query(TRIES))
    store, tab = home_after_rescue(file.parent)
    assert "rescued" in tab.view["notice"]["text"]
    assert "refused" not in second.play("Enter", text="4+2=6")
    assert len(store.query(TRIES)) == before + 1


def test_a_file_of_no_bytes_is_no_new_school_and_its_journal_is_kept(data_dir, tmp_path):
    with closing(Store(tmp_path / "killed")) as killed:
        add_class(killed, ["Ana", "Ben"])
        shutil.copytree(killed.folder, data_dir)
    (data_dir / FILE_NAME).write_bytes(b"")
    with pytest.raises(StorageTrouble, match="data_damaged"):
        open_store()
    store, tab = home_after_rescue(data_dir)
    assert "children: 2" in tab.view["notice"]["text"]
    assert [child.label for child in Children(store).all()] == ["Ana", "Ben"]
    assert damage.size_of(damage.companion(set_aside(data_dir), "-wal"))


def test_the_home_screen_opens_first_and_then_finds_the_damage(file, monkeypatch):
    zero_a_page_of(file, "mistakes")
    monkeypatch.setattr(recovery, "LOOK_AFTER_SECONDS", 0.01)
    with ONE_AT_A_TIME:
        [screen] = Home().children
        assert screen._view["notice"] is None
    wait_until(lambda: screen._view["notice"])
    ask(screen, {"type": "Rescue"})
    assert not screen._view["notice"]["can_rescue"]
