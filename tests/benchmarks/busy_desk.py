"""A child's moves while the desk does each of its jobs. Give a number of entries to try fewer."""

import base64
import multiprocessing
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from mathdice_widgets import Desk, Room
from mathdice_widgets.classroom import backups
from mathdice_widgets.classroom.class_lists.children import Children
from mathdice_widgets.classroom.class_lists.importing import import_list
from mathdice_widgets.classroom.homework.codes import make_challenge
from mathdice_widgets.games.equation_dice.rules.settings import configure
from mathdice_widgets.storage.children import Listing
from mathdice_widgets.storage.local import open_store
from tests.benchmarks.report import heading, report, timed
from tests.benchmarks.years import ENTRIES, store_a_year
from tests.support import servers
from tests.support.comms import ask, play
from tests.support.desks import homework_by_hints
from tests.support.sockets import Pupil

HAND_INS = 60
NAMES = 3000


def child(link, pipe):
    """An entry 50 ms after each answer. Whenever asked, it gives the slowest since last time."""
    ana, slowest = Pupil(link, "Ana"), 0
    pipe.send("joined")
    while True:
        start = time.perf_counter()
        assert ana.enter("2=2")["tone"]
        slowest = max(slowest, time.perf_counter() - start)
        if pipe.poll(0.05):
            pipe.recv()
            pipe.send(slowest)
            slowest = 0


def files(folder, entries):
    year = open_store(folder / "year")
    store_a_year(year, entries)
    code = make_challenge("equation_dice", configure("rulebook", {})).code
    homework = [homework_by_hints(folder / "home", code, None, 100) for _ in range(HAND_INS)]
    listed = [Listing(f"Child {n}", f"{n // 30}C", str(n)) for n in range(NAMES - 1)]
    import_list(school := open_store(folder / "school"), listed)
    rows = [f"{one.name},{one.school_id},{one.group}" for one in listed]
    return {
        "backup": backups.backup(year.folder),
        "school": backups.backup(school.folder),
        "hand_ins": "\n".join(homework).encode(),
        "roster": "\n".join(["Name,ID,Class", *rows]).encode(),
    }


def jobs(store, uploads):
    """Each one's name, and what a page asks for."""

    def sending(purpose, name=None):
        data = uploads[name or purpose]
        whole = {"purpose": purpose, "size": len(data), "first": True, "number": 0, "name": "f"}
        return {"type": "Upload", **whole, "data": base64.b64encode(data).decode()}

    yield "restore", [sending("backup"), {"type": "Restore"}]
    yield f"{HAND_INS} hand-ins", [sending("hand_ins"), {"type": "TakeIn"}]
    tabs = ("progress", "plan", "next", "classes", "homework")
    yield "reports", [{"type": "Look", "tab": tab} for tab in tabs]
    for what in ("csv", "xlsx", "backup"):
        yield what, [{"type": "Download", "what": what}]
    # Some have the names of 3B's children, so the preview asks about them.
    answers = [[row, "different"] for row in range(NAMES - 1)]
    saving = {"type": "SaveClass", "group": "", "answers": answers}
    yield f"import {NAMES - 1:,} names", [sending("roster"), {"type": "Preview"}, saving]
    yield "restore as many", [sending("backup", "school"), {"type": "Restore"}]
    one, other, *_ = Children(store).of_class("3B")
    yield "merge", [{"type": "Merge", "child": one.id, "into": other.id}]
    everyone = [one.id for one in Children(store).of_class("3B")]
    yield "delete the class", [{"type": "Erase", "ids": everyone}]


def measure(data, uploads, base=None):
    """Without a kiosk's address, this process serves the pupils, as a notebook's kernel does."""
    room = Room(data_dir=data, seconds=None, port=0)
    link = ask(room, {"type": "Where", "origin": "http://127.0.0.1"})["link"]
    ours, theirs = multiprocessing.Pipe()
    arguments = (f"{base}join?code={room.code}" if base else link, theirs)
    pupil = multiprocessing.get_context("spawn").Process(target=child, args=arguments, daemon=True)
    pupil.start()
    theirs.close()
    ours.recv()
    ask(room, {"type": "Deal", "after": 0})
    play(room, "Roll", dice="722364")
    [desk] = Desk(data_dir=data).children

    def slowest():
        ours.send("?")
        return ours.recv()

    def do(requests):
        for request in requests:
            assert not ask(desk, request).get("refused"), request["type"]

    for name, requests in jobs(open_store(data), uploads):
        slowest()
        seconds, worst = timed(partial(do, requests)), slowest()
        figure = f"slowest move {worst * 1000:.0f} ms, in a job of {seconds:.1f} s"
        report(name, figure, "250 ms", worst <= 0.25)
    pupil.kill()


def main(entries=ENTRIES):
    with tempfile.TemporaryDirectory() as name:
        uploads = files(Path(name), entries)
        heading("A busy desk, on the kiosk")
        with servers.kiosk(Path(name, "kiosk")) as kiosk:
            measure(kiosk.data, uploads, kiosk.base)
        heading("A busy desk, in a notebook's kernel")
        measure(Path(name, "notebook"), uploads)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
