import time
from datetime import date, datetime

import plotly.graph_objects as go
import pytest

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.progress import charts, reports
from mathdice_widgets.progress.reports import REPORTS, report
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.progress.words import GRADEBOOK_WORDS
from tests.support.desks import add_class, play_round


def notes(store, name, **filters):
    return {one.name: one.note for one in report(Selection(store, Filters(**filters)), name)}


@pytest.mark.parametrize(
    ("filters", "word"),
    [
        ({"until": date(2001, 1, 1)}, "no_match"),
        ({"since": date(2900, 1, 1)}, "no_match"),
        ({"game": "klashe"}, "no_match"),
        ({"group": "4A"}, "no_match"),
        ({"since": date(2900, 1, 1), "until": date(2001, 1, 1)}, "dates_backwards"),
    ],
)
def test_filters_that_match_nothing_say_so_on_every_tab(store, filters, word):
    add_class(store)
    add_class(store, ["Zoe"], "4A")
    play_round(store, {"Mia Berg": "4+2=6"})
    said = {note for name in REPORTS for note in notes(store, name, **filters).values()}
    assert said == {GRADEBOOK_WORDS[word]}


def test_an_empty_report_says_what_is_missing(store):
    add_class(store)
    assert notes(store, "scores", game="klashe")["points"] == "No games have been played yet."
    play_round(store, {"Guest": "4+2=6"})
    assert notes(store, "scores")["accuracy"] == GRADEBOOK_WORDS["no_tries"]
    play_round(store, {"Mia Berg": "4+2=6", "Lia O'Dell": ""}, teams=2)
    assert notes(store, "scores")["accuracy"] == GRADEBOOK_WORDS["no_first_tries"]


def rows(store, name, section, **filters):
    sections = report(Selection(store, Filters(**filters)), name)
    return next(one.rows for one in sections if one.name == section)


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows can't change zone in a process")
@pytest.mark.parametrize("zone", ["Asia/Kathmandu", "America/St_Johns", "Europe/Berlin"])
def test_weeks_and_days_are_the_local_calendars(store, monkeypatch, zone):
    add_class(store)
    try:
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            # Berlin's clocks go forward on that Sunday.
            sunday, monday = datetime(2026, 3, 29, 23, 59, 59), datetime(2026, 3, 30)
            play_round(store, {"Mia Berg": "4+2=6"}, clock=sunday.timestamp)
            play_round(store, {"Mia Berg": "4+2=7"}, clock=monday.timestamp)
            weeks = [["2026-03-23", "1", "1", "100%"], ["2026-03-30", "0", "1", "0%"]]
            assert rows(store, "scores", "growth") == weeks
            assert rows(store, "scores", "growth", until=sunday.date()) == weeks[:1]
            assert rows(store, "scores", "growth", since=monday.date()) == weeks[1:]
    finally:
        time.tzset()


def test_misconceptions_say_what_was_seen_under_all_of_a_childs_names(store):
    mia, children = add_class(store)["Mia Berg"], Children(store)
    on = [datetime(2026, 3, day, 9).timestamp for day in (2, 3, 4, 5)]
    play_round(store, {"Mia Berg": "4+2=7", "Lia O'Dell": "4+2=7"}, clock=on[0])
    play_round(store, {"Fox": "4+3=6 2+2=3 6-3=4"}, clock=on[1])
    assert rows(store, "misconceptions", "misconceptions") == []
    children.attach([children.guests()[0].id], mia.id)
    play_round(store, {"Mia Berg": "7-4=2"}, clock=on[2])
    replaced = play_round(store, {"Mia Berg": "7-2=4"}, clock=on[3])
    store.query("UPDATE games SET set_aside = 1 WHERE id = ?", replaced.id)
    latest = "4 + 3 = 6\n2 + 2 = 3\n6 − 3 = 4\n7 − 4 = 2"
    assert rows(store, "misconceptions", "misconceptions") == [
        ["Mia Berg", "One more or one less than the answer", "5", "2026-03-04", latest]
    ]
    assert rows(store, "misconceptions", "misconceptions", since=date(2026, 3, 4)) == []
    assert rows(store, "scores", "accuracy", child=mia.id) == [["Mia Berg", "0", "5", "0%"]]


def test_points_list_every_child_and_the_newest_guests(store, monkeypatch):
    monkeypatch.setattr(reports, "MOST_GUESTS_LISTED", 2)
    add_class(store)
    for day, guest in enumerate(["Owl", "Fox", "Bee"], 1):
        at = datetime(2026, 3, day).timestamp
        play_round(store, {"Mia Berg": "4+2=6", guest: ""}, clock=at)
    play_round(store, {"Mia Berg": "", "Lia O'Dell": ""})
    assert rows(store, "scores", "points") == [
        ["Bee", "0", "1"],
        ["Fox", "0", "1"],
        ["Mia Berg", "15", "3"],
    ]
    assert notes(store, "scores")["points"].endswith("The newest 2 of 3 guests are shown.")


def test_plotly_accepts_every_chart(store):
    add_class(store)
    play_round(store, {"Mia Berg": "4+2=6 6*4=20"})
    figures = [one.figure for one in report(Selection(store), "scores")]
    figures.append(charts.bars_side_by_side(["a"], {"b": [1], "c": [2.5]}))
    assert all(go.Figure(figure).data for figure in figures)
