import csv
import io
from datetime import date, datetime

import openpyxl
import pytest
from click.testing import CliRunner

from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.plans import Plan
from mathdice_widgets.classroom.rooms import admission, games
from mathdice_widgets.classroom.rooms.opening import open_room
from mathdice_widgets.cli import main
from mathdice_widgets.games.equation_dice.rules import moves
from mathdice_widgets.printables.child_pages import child_pages
from mathdice_widgets.progress import totals
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.reasons import Refusal
from mathdice_widgets.storage.local import open_store
from tests.support.desks import add_class, exported, play_round
from tests.support.gradebook import Gradebook


def accuracy(store, **filters):
    chosen = Selection(store, Filters(**filters))
    shares = totals.by_child_and_standard(chosen).items()
    return totals.added_up((chosen.labels[who], *share) for (who, _), share in shares)


def points(store):
    chosen = Selection(store)
    return {chosen.labels[who]: won.by_game.total() for who, won in totals.points(chosen).items()}


def test_importing_twice_adds_nobody_and_namesakes_stay_apart(store):
    listed = [("Mia", "0071"), ("Mia", "71"), ("Ben", None), ("Ben", None)]
    children = Children(store)
    assert (children.add("3B", listed), children.add("3b", listed[::-1])) == (4, 0)
    assert [child.label for child in children.all()] == ["Ben", "Ben (2)", "Mia", "Mia (2)"]
    play_round(store, {"Mia": "4+2=6", "Mia (2)": "4+2=7"})
    assert accuracy(store) == {"Mia": (1, 1), "Mia (2)": (0, 1)}


def test_accuracy_counts_only_first_tries_at_arithmetic_by_a_known_child(store):
    add_class(store)
    entries = "4+2=7 4+2=6 4++ 7+2=9 7-3=4 7-3=4"
    play_round(store, {"Mia Berg": entries, "Guest": "4+2=6"}, computers=["hard"])
    assert accuracy(store) == {"Mia Berg": (1, 2)}
    assert len(Gradebook(store).entries()) == 7
    assert set(points(store)) == {"Mia Berg", "Guest"}


def test_a_record_follows_a_child_through_a_rename_a_team_and_a_room(store):
    mia = add_class(store)["Mia Berg"]
    play_round(store, {"Mia Berg": "4+2=6"})
    Children(store).change(mia.id, "Mia Holm", "3B")
    play_round(store, {"Mia Holm": "4+2=6 7-3=4", "Lia O'Dell": ""}, teams=2)
    room = open_room(store, Plan("equation_dice", None, None, (), "rulebook", {}, "3B"))
    admission.join(room, "a device", [admission.Who(tapped=mia.id)])
    games.deal(room)
    room.tables[0].play(moves.Roll("722364"))
    room.tables[0].play(moves.Enter("4+2=7"), 0, by=mia.id)
    assert accuracy(store) == {"Mia Holm": (1, 2)}
    assert points(store) == {"Mia Holm": 3, "Lia O'Dell": 2}


def test_a_guests_games_can_be_attached_and_taken_back(store):
    mia, children = add_class(store)["Mia Berg"], Children(store)
    play_round(store, {"Fox": "4+2=6"})
    [fox] = children.guests()
    children.attach([fox.id], mia.id)
    assert accuracy(store) == {"Mia Berg": (1, 1)}
    children.attach([fox.id], None)
    assert accuracy(store) == {}


def test_filters(store):
    mia = add_class(store)["Mia Berg"]
    add_class(store, ["Zoe"], "4A")
    play_round(store, {"Mia Berg": "4+2=6"}, clock=datetime(2026, 3, 2, 23, 50).timestamp)
    play_round(store, {"Zoe": "4+2=6"}, "4A", clock=datetime(2026, 3, 3, 0, 10).timestamp)
    for filters in ({"group": "3B"}, {"child": mia.id}, {"until": date(2026, 3, 2)}):
        assert list(accuracy(store, **filters)) == ["Mia Berg"]
    assert list(accuracy(store, since=date(2026, 3, 3))) == ["Zoe"]
    assert accuracy(store, game="klashe") == {}


def test_a_misconception_is_shown_once_it_repeats(store):
    add_class(store)
    play_round(store, {"Mia Berg": "3+4=7+2=9"})
    assert totals.patterns(Selection(store)) == []
    for _ in range(2):
        play_round(store, {"Mia Berg": "2+2=4+3=7", "Lia O'Dell": "4+2=6 7-3=4 6*4=24 6/2=3 2<3"})
    [pattern] = totals.patterns(Selection(store))
    assert pattern.entries == ["3 + 4 = 7 + 2 = 9", *["2 + 2 = 4 + 3 = 7"] * 2]


def test_peoples_text_stays_text_in_spreadsheets_and_on_paper(store):
    names = ["=1+1", "{=SUM(A1)}", "<b>Zoë</b>"]
    add_class(store, names)
    play_round(store, dict.fromkeys(names, "4+2=6 @cmd"))
    book = Gradebook(store)
    data = exported(book, "csv")
    rows = list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))
    assert data.startswith(b"\xef\xbb\xbf")
    assert [row["Child"] for row in rows[::2]] == ["'=1+1", *names[1:]]
    assert rows[1]["Entry"] == "'@cmd"
    workbook = openpyxl.load_workbook(io.BytesIO(exported(book, "xlsx")))
    cells = [cell for sheet in workbook for row in sheet.iter_rows() for cell in row]
    assert {cell.value for cell in cells} >= set(names)
    assert "f" not in {cell.data_type for cell in cells}
    assert "&lt;b&gt;Zoë" in child_pages(book)


def test_deleting_a_child_leaves_their_name_in_no_file(store):
    children = Children(store)
    mia = add_class(store)["Mia Berg"]
    table = play_round(store, {"Mia Berg": "4+2=6 Berg", "Lia O'Dell": "7-3=4", "Miaow": "2=2"})
    children.attach([one.id for one in children.guests()], mia.id)
    children.change(mia.id, "Mia Holm", "4A")
    children.erase([mia.id])
    stored = b"".join(file.read_bytes() for file in store.folder.iterdir())
    assert (b"Berg" in stored, b"Miaow" in stored, b"Dell" in stored) == (False, False, True)
    assert accuracy(store) == {"Lia O'Dell": (1, 1)}
    assert type(table)(store, table.id).state.points == table.state.points


def test_a_backup_adds_to_what_is_there_and_only_once(store, tmp_path):
    add_class(store)
    play_round(store, {"Mia Berg": "4+2=6 4+3=6"})
    home = open_store(tmp_path / "home")
    add_class(home, ["Zoe"], "4A")
    play_round(home, {"Zoe": "4+2=6"}, "4A")
    data = backups.backup(store.folder)
    assert [backups.restore(home, data)[:2] for _ in range(2)] == [(1, 3), (0, 0)]
    assert accuracy(home) == {"Mia Berg": (1, 2), "Zoe": (1, 1)}
    for damaged in (data[:-9], data[:200] + b"x" + data[201:], b"", b"Name\nMia\n"):
        with pytest.raises(Refusal, match="bad_backup"):
            backups.restore(home, damaged)


def test_export_backup_and_restore_from_the_command_line(store, tmp_path):
    def run(*arguments):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    add_class(store)
    play_round(store, {"Søren Ibáñez": "4+2=6", "Mia Berg": "4+3=6"})
    file, other = tmp_path / "all.mathdice", ("--data-dir", tmp_path / "other")
    assert run("backup", file, *other).exit_code == 2
    assert [run("backup", file).exit_code for _ in range(2)] == [0, 2]
    assert "Games added: 1" in run("restore", file, *other).stdout
    printed = run("export", "--class", "3b", "--child", "Søren Ibáñez", *other).stdout
    assert ("Søren Ibáñez" in printed, "Mia" in printed) == (True, False)
    assert run("export", tmp_path / "book.xlsx").exit_code == 0
    assert openpyxl.load_workbook(tmp_path / "book.xlsx")["Entries"].max_row == 3
    for bad in (["book.pdf"], ["--class", "9Z"], ["--child", "Mia"], [tmp_path / "no" / "a.csv"]):
        assert run("export", *bad).exit_code == 2


def test_a_wrong_answer_given_again_is_one_example_on_a_childs_page(store):
    add_class(store)
    play_round(store, {"Mia Berg": "3+2*4=20 2+3*4=20 3+2*4=20 3+2*4=20"})
    page = child_pages(Gradebook(store))
    assert (page.count("2 + 3 × 4 = 20"), page.count("3 + 2 × 4 = 20")) == (1, 1)
