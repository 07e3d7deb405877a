"""A whole school on one kiosk. Give a number of pupils to try a smaller one."""

import asyncio
import gc
import multiprocessing
import sys
import tempfile
import time
from pathlib import Path

import psutil

from mathdice_widgets import Room
from mathdice_widgets.classroom.game_log import Paused, Resumed
from tests.benchmarks import crowd
from tests.benchmarks.report import heading, p95, report
from tests.support import servers
from tests.support.comms import ask, play

PUPILS = 1000
CLASS = 25
SECONDS = 30


def teachers(data, count, pipe):
    """Each room's widget, asked for what an open wall and console ask for, as often."""
    rooms = [Room(data_dir=data, resume=False, teams=False, port=0) for _ in range(count)]
    pipe.send([room.code for room in rooms])
    pipe.recv()
    for room in rooms:
        ask(room, {"type": "Deal", "after": 0})
    for room in rooms:
        play(room, "Roll", dice=crowd.ROLL)
    replies, due = [], time.monotonic()
    for room in rooms:
        room.send = lambda reply, _buffers: replies.append(reply)
    gc.freeze()
    while not pipe.poll():
        for request in ("Tick", "Tick", "Watch"):
            for room in rooms:
                room._handle_custom_msg({"id": request, "request": {"type": request}}, [])
                assert "refused" not in replies.pop()
                due += 0.2 / count
                time.sleep(max(due - time.monotonic(), 0))
    events = [event for room in rooms for _, event in room._session.tables[0].history()]
    pipe.send([sum(isinstance(one, kind) for one in events) for kind in (Paused, Resumed)])


async def measure(kiosk, rooms, each, target, seconds=SECONDS):
    ours, theirs = multiprocessing.Pipe()
    staff = multiprocessing.get_context("spawn").Process(
        target=teachers, args=(kiosk.data, rooms, theirs), daemon=True
    )
    staff.start()
    theirs.close()
    devices = await crowd.arrive([f"{kiosk.base}join?code={code}" for code in ours.recv()], each)
    ours.send("begin")
    await crowd.can_play(devices)
    crowd.entries(crowd.ROLL)
    gc.freeze()  # Real devices don't all stop at once to collect their rubbish.
    processes = [psutil.Process(pid) for pid in (kiosk.process.pid, staff.pid, None)]
    for process in processes:
        process.cpu_percent()
    delays, errors = await crowd.play(devices, seconds)
    busy = [process.cpu_percent() for process in processes]
    ours.send("stop")
    paused, hiccups = ours.recv()
    staff.join()
    report(
        f"{len(devices):,} pupils in {rooms} rooms",
        f"{crowd.summary(delays, errors)}, {paused} games paused, {hiccups} hiccups",
        f"p95 {target} ms, none paused",
        p95(delays) <= target and not errors and not paused,
    )
    print("  Of a core: server {:.0f}%, teachers {:.0f}%, devices {:.0f}%".format(*busy))
    await crowd.leave(devices)


def main(pupils=PUPILS, seconds=SECONDS):
    heading("A school")
    with tempfile.TemporaryDirectory() as folder, servers.kiosk(Path(folder)) as kiosk:
        asyncio.run(measure(kiosk, max(pupils // CLASS, 1), CLASS, 250, seconds))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
