"""What each release stored opens whole."""

import base64
import csv
import json
import shutil
import sqlite3
import time
from collections import Counter
from contextlib import closing

import pytest

import mathdice_widgets
from mathdice_widgets import Desk, Home
from mathdice_widgets.maths.equations.notation import printed_entry
from tests.released.release import FILES, RELEASES, SECOND, mathdice, recorded
from tests.support.comms import ask

FIRST_EXPECTED, EXPECTED = recorded("expected"), recorded("expected", SECOND)
TAGS = {"Standard", "Likely misconception"}
FIRST_OPTIONS = {
    "EquationDice": {"players": ["Ana", "Ben"], "roll": "722364"},
    "Klashe": {"players": ["Ana"]},
    "TenTower": {"players": ["Ana"], "preset": "kindergarten"},
}
UNFINISHED = {
    FILES: {
        game: (FIRST_OPTIONS[game], points) for game, points in FIRST_EXPECTED["unfinished"].items()
    },
    SECOND: {
        game: ({"players": ["Ana", "Ben"], **one["options"]}, one["points"])
        for game, one in EXPECTED["unfinished"].items()
    },
}
HAND_INS = {
    FILES: {one["code"]: one["points"] for one in FIRST_EXPECTED["homework"]},
    SECOND: EXPECTED["hand_ins"],
}
second_only = pytest.mark.parametrize("release", [SECOND], ids=[SECOND.name])


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture(params=["database", "backup"], autouse=True)
def _opened(request, release, data_dir):
    if request.param == "database":
        data_dir.mkdir()
        shutil.copyfile(release / "mathdice.sqlite3", data_dir / "mathdice.sqlite3")
    else:
        mathdice("restore", release / "class.backup")


def rows(text):
    return list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))


def entries(text, released):
    """In the release's columns, without the tags, which may be corrected."""
    columns = [column for column in rows(released)[0] if column not in TAGS]
    printed = (row | {"Entry": in_print(row["Entry"])} for row in rows(text))
    return Counter(tuple(row[column] for column in columns) for row in printed)


def in_print(entry):
    """9934a8e left Klashe's fractions, negatives and decimals in ASCII, which was a fault."""
    return printed_entry(entry.removeprefix("'"))


@pytest.fixture
def _utc():
    """The releases' exports give their times in UTC."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="The time zone can't be set.")
@pytest.mark.usefixtures("_utc")
def test_every_entry_is_exported_once_even_if_the_backup_is_restored_on_top(release):
    released = (release / "export.csv").read_text(encoding="utf-8")
    exported = mathdice("export")
    assert entries(exported, released) == entries(released, released)
    assert rows(exported)[0].keys() >= TAGS
    mathdice("restore", release / "class.backup")
    assert entries(mathdice("export"), released) == entries(released, released)


def test_each_unfinished_game_resumes_with_its_points(release):
    for game, (arguments, points) in UNFINISHED[release].items():
        resumed = getattr(mathdice_widgets, game)(**arguments)
        assert (game, resumed.points, resumed.winners) == (game, points, ())


def test_the_home_screen_carries_on_with_each_unfinished_game(release):
    points = []
    for game in Home().children[0]._view["unfinished"]:
        home = Home()
        assert "refused" not in ask(home.children[0], {"type": "CarryOn", "game_id": game["id"]})
        points.append(home.children[0].points)
    expected = [points for _, points in UNFINISHED[release].values()]
    assert sorted(points, key=str) == sorted(expected, key=str)


def test_the_hand_ins_earn_their_points(release):
    desk, data = Desk().children[0], (release / "hand-ins.txt").read_bytes()
    piece = {"purpose": "hand_ins", "size": len(data), "first": True, "number": 0, "name": "a file"}
    ask(desk, {"type": "Upload", **piece, "data": base64.b64encode(data).decode()})
    taken = ask(desk, {"type": "TakeIn"})["taken"]
    assert [one["ok"] for one in taken] == [True] * sum(map(len, HAND_INS[release].values()))
    challenges = ask(desk, {"type": "Look", "tab": "homework"})["challenges"]
    assert {one["code"]: dict(one["results"]) for one in challenges} == HAND_INS[release]


def test_the_command_takes_the_hand_ins_in_once(release):
    for _ in range(2):
        printed = mathdice("hand-ins", release / "hand-ins.txt", "--json")
        assert json.loads(printed) == HAND_INS[release]


@second_only
def test_each_child_has_her_level_and_namesakes_stay_two():
    tab = ask(Desk().children[0], {"type": "Look", "tab": "levels"})
    labels = {child["id"]: child["label"] for child in tab["children"]}
    levels = {labels[one["id"]]: one for one in tab["levels"]}
    for child, level in EXPECTED["levels"].items():
        assert levels.pop(child).items() >= level.items(), child
    assert {child: level["topic"] for child, level in levels.items()} == {
        "Omar Haddad": "",
        "Zoë Ibáñez": "",
    }


@second_only
def test_the_saved_set_ups_have_their_choices_and_their_class():
    saved = {one["name"]: one for one in Home().children[0]._view["set_ups"]}
    assert list(saved) == [one["name"] for one in EXPECTED["set_ups"]]
    for one in EXPECTED["set_ups"]:
        assert saved[one["name"]]["choices"].items() >= one["choices"].items()
        assert saved[one["name"]]["children"] == [
            *("Mia Berg", "Mia Berg (2)", "Omar Haddad", "Zoë Ibáñez")
        ]


def stored(database, query):
    with closing(sqlite3.connect(database)) as db:
        return Counter(db.execute(query))


@second_only
@pytest.mark.parametrize(
    ("table", "columns"),
    [
        ("keeps", "id, day, maths, kind, found_on"),
        ("animals", "id, animal"),
        ("goals", "monday, target, correct"),
    ],
)
def test_albums_animals_and_goals_are_kept_once(release, data_dir, tmp_path, table, columns):
    """The screens show only this week's, and what is worked out afresh would hide a loss."""
    query = f"SELECT {columns} FROM {table}"
    then = stored(shutil.copyfile(release / "mathdice.sqlite3", tmp_path / "then"), query)
    assert then.total() == EXPECTED["rows"][table]
    mathdice("export")
    assert stored(data_dir / "mathdice.sqlite3", query) == then
    mathdice("restore", release / "class.backup")
    assert stored(data_dir / "mathdice.sqlite3", query) == then
