"""Each of the desk's tabs, opened in a process of its own on a simulated school's records.

The teacher last looked a week ago, and every child has played since.
"""

import json
import multiprocessing
import sys
import tempfile
import time
from contextlib import closing
from itertools import product
from pathlib import Path
from typing import get_args, get_type_hints

import psutil

from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.progress.selection import Filters, Selection
from mathdice_widgets.sessions import dispatch
from mathdice_widgets.sessions.desk import tabs
from mathdice_widgets.sessions.desk.requests import Look
from mathdice_widgets.sessions.desk.session import DeskSession
from mathdice_widgets.sessions.desk.weeks import ProposeTerm, change_plan
from mathdice_widgets.sessions.navigation import Navigator, Surroundings
from mathdice_widgets.storage.local import open_store
from tests.benchmarks.report import heading, report, timed

TABS = get_args(get_type_hints(Look)["tab"])
SIZES = [(2, 200_000, 0.5), (12, 2_000_000, 2)]
"""Classes, entries, and the seconds that a tab may take."""
REPLAYING = ("next", "progress", "plan")
MOST_MB = 400
A_CLASS = {"group": "1B"}
NOTHING = {"group": "1B", "until": "2001-01-01"}


def peak_mb():
    """Linux's `ru_maxrss` would count the parent's too."""
    if sys.platform == "linux":
        return int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    memory = psutil.Process().memory_info()
    return getattr(memory, "peak_wset", memory.rss) / 2**20


def open_tab(folder, tab):
    """The processor seconds of its first opening and of three more, and the peak memory."""
    navigator = Navigator(
        open_store(folder), Surroundings(lambda: None), lambda to: DeskSession(to, guarded=False)
    )

    child = {"child": Children(navigator.store).all()[0].id} if tab == "child" else {}

    def look(filters):
        began = time.process_time()
        request = {"type": "Look", "tab": tab, "filters": filters | child}
        reply = dispatch.respond(navigator.showing, {"id": "1", "request": request})
        assert "refused" not in reply, reply
        json.dumps(reply)
        return time.process_time() - began

    return [look(one) for one in ({}, {}, A_CLASS, NOTHING)], peak_mb()


def in_a_fresh_process(folder, tab, checkpoints):
    with closing(open_store(folder)) as store, store.transaction():
        store.query("DELETE FROM checkpoints")
        store.insert_all("checkpoints", checkpoints)
    with multiprocessing.get_context("spawn").Pool(1) as fresh:
        return fresh.apply(open_tab, (folder, tab))


def checkpoints_of_a_week_ago(store):
    """Those that the tabs left before the last week's entries came."""
    shown = {A_CLASS["group"], *Selection(store).latest_class().classes}
    lately = "FROM attempts WHERE made_at > ?", time.time() - 7 * 86400
    entries = store.query(f"SELECT * {lately[0]}", lately[1])
    store.query(f"DELETE {lately[0]}", lately[1])
    for group in shown:
        change_plan(store, ProposeTerm(group, 4))
    for group, tab in product(shown, REPLAYING):
        tabs.look(store, tab, Filters(group))
    with store.transaction():
        store.insert_all("attempts", entries)
    return store.query("SELECT * FROM checkpoints")


def measure(folder, classes, entries, most):
    from tests.benchmarks.school_records import write_records  # Not for the fresh processes.

    print(f"  {write_records(folder, classes, entries):,} entries by {classes} classes")
    print(f"  updating them from schema 1, once: {timed(lambda: open_store(folder).close()):.1f} s")
    with closing(open_store(folder)) as store:  # These hand-ins have no moves to be marked from.
        store.query("UPDATE games SET standing = 'finished' WHERE standing IS NULL")
    time_tabs(folder, most)


def time_tabs(folder, most):
    with closing(open_store(folder)) as store:
        checkpoints = checkpoints_of_a_week_ago(store)
    for tab in REPLAYING:
        seconds = in_a_fresh_process(folder, tab, [])[0][0]
        report(f"{tab}, with no checkpoints", f"{seconds:.2f} s", f"{most} s", seconds <= most)
    for tab in TABS:
        times, peak = in_a_fresh_process(folder, tab, checkpoints)
        figures = "first {:.2f} s, again {:.2f} s, a class {:.2f} s, no match {:.2f} s, {:.0f} MB"
        met = max(times) <= most and peak <= MOST_MB
        report(tab, figures.format(*times, peak), f"{most} s, {MOST_MB} MB", met)


def main():
    heading("The desk")
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            measure(Path(folder), *size)


if __name__ == "__main__":
    main()
