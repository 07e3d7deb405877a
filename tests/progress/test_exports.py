import csv
import io
import os
import tempfile
from datetime import datetime, timedelta

import openpyxl
import pytest

from mathdice_widgets import Desk
from mathdice_widgets.locales.catalogues import speaking
from mathdice_widgets.progress import exports
from mathdice_widgets.progress.needs.files import read_tries
from mathdice_widgets.progress.selection import Filters
from mathdice_widgets.sessions.desk import file_transfer
from mathdice_widgets.storage import store as storage
from tests.support.desks import add_class, exported, play_round
from tests.support.gradebook import Gradebook

ENTRIES = [f"{number} + 0 = {number}" for number in range(10)]


@pytest.fixture
def book(store, monkeypatch):
    monkeypatch.setattr(storage, "_ROWS_A_READ", 2)
    add_class(store)
    play_round(
        store,
        {
            "Mia Berg": " ".join(one.replace(" ", "") for one in ENTRIES),
            "Lia O'Dell": "4+2=6 7-3=4 4+3=7 4+3=6",
        },
    )
    return Gradebook(store)


def sheets(data):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(io.BytesIO(data))}


@pytest.mark.parametrize(("rows", "titles"), [(14, 1), (13, 2), (7, 2), (4, 4)])
def test_rows_past_a_sheets_last_go_on_in_another(book, monkeypatch, rows, titles):
    monkeypatch.setattr(exports, "ROWS_A_SHEET", rows)
    found = sheets(exported(book, "xlsx"))
    entries = [found[title] for title in found if title.startswith("Entries")]
    assert list(found)[:titles] == ["Entries", "Entries 2", "Entries 3", "Entries 4"][:titles]
    assert (len(entries), len({sheet[0] for sheet in entries})) == (titles, 1)
    kept = [dict(zip(sheet[0], row, strict=True)) for sheet in entries for row in sheet[1:]]
    assert [row["Entry"] for row in kept] == book.entries()["text"].tolist()
    assert abs(kept[0]["When"] - datetime.now()) < timedelta(minutes=10)


def test_accuracy_adds_up_across_pieces(book):
    tries = book.entries().assign(right=lambda frame: frame["result"] == "right")
    tries = tries[tries["unaided"].astype(bool) & tries["result"].isin(["right", "wrong"])]
    whole = tries.groupby("standard")["right"].agg(["sum", "size"]).reset_index().values.tolist()
    assert [list(row[-3:]) for row in sheets(exported(book, "xlsx"))["Accuracy"][1:]] == whole


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_never_holds_all_the_entries(book, store, monkeypatch, kind):
    read, query = [], store.query
    monkeypatch.setattr(store, "query", lambda *sql: read.append(query(*sql)) or read[-1])
    exported(book, kind)
    assert max(map(len, read)) == 2
    assert not query("SELECT * FROM sqlite_temp_master")


def test_a_child_with_no_entries_gets_headings_alone(book, store):
    nobody = Gradebook(store, Filters(child=add_class(store)["Søren Ibáñez"].id))
    assert exported(nobody, "csv").count(b"\n") == 1
    assert [len(rows) for rows in sheets(exported(nobody, "xlsx")).values()] == [1, 1, 1]


def test_the_desk_sends_an_export_in_pieces(book, monkeypatch):
    monkeypatch.setattr(file_transfer, "PIECE_BYTES", 200)
    [desk], sent = Desk().children, []
    desk.send = lambda reply, buffers: sent.append((reply["more"], *buffers))
    request = {"type": "Download", "what": "csv"}
    while not sent or sent[-1][0]:
        desk._handle_custom_msg({"id": "1", "request": request}, [])
        request = {"type": "DownloadMore"}
    text = b"".join(piece for _, piece in sent).decode("utf-8-sig")
    assert [row["Entry"] for row in csv.DictReader(io.StringIO(text))][:10] == ENTRIES
    assert (len(sent) > 3, text.encode("utf-8-sig")) == (True, exported(book, "csv"))


def test_a_workbook_leaves_no_files_and_clears_a_killed_ones(book, tmp_path, monkeypatch):
    left = tmp_path / "temp" / "mathdice-export-killed"
    left.mkdir(parents=True)
    os.utime(left, (0, 0))
    monkeypatch.setattr(tempfile, "tempdir", str(left.parent))
    exported(book, "xlsx")
    assert not list(left.parent.iterdir())


@pytest.mark.parametrize(
    ("language", "kind", "written"),
    [
        ("en", "xlsx", ["3⁄5 × 1⁄2 = 3⁄10", "0.5 × 0.25 = 0.125", "7 ÷ 2 = 3.5"]),
        ("en", "csv", ["3⁄5 × 1⁄2 = 3⁄10", "0.5 × 0.25 = 0.125", "7 ÷ 2 = 3.5"]),
        ("de", "xlsx", ["3⁄5 · 1⁄2 = 3⁄10", "0,5 · 0,25 = 0,125", "7 : 2 = 3,5"]),
        ("de", "csv", ["3⁄5 · 1⁄2 = 3⁄10", "0,5 · 0,25 = 0,125", "7 : 2 = 3,5"]),
    ],
)
def test_entries_are_written_as_at_school_and_are_read_back(store, language, kind, written):
    add_class(store)
    play_round(store, {"Mia Berg": "4+2=6 7-3=4 4+3=7"})
    stored = {
        "4 + 2 = 6": "(3/5)*(1/2)=3/10",
        "7 − 3 = 4": "0.5*0.25=0.125",
        "4 + 3 = 7": "7 ÷ 2 = 3.5",
    }
    for played, text in stored.items():
        store.query("UPDATE attempts SET text = ? WHERE text = ?", text, played)
    with speaking(language):
        data = exported(Gradebook(store), kind)
    [tries] = read_tries(data).children.values()
    assert [(one.text, one.right) for one in tries] == [(one, True) for one in written]
