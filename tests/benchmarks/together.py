"""A class at the teacher's pace: from the tap on Next until each device has the question."""

import asyncio
import multiprocessing
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from mathdice_widgets import Room
from tests.benchmarks import crowd
from tests.benchmarks.report import heading, p95, report
from tests.support import servers
from tests.support.comms import ask, play

CLASS = 35
QUESTIONS = 30


class Follower(crowd.Device):
    def __init__(self):
        super().__init__()
        self.had = {}
        """When each question first arrived, by its number."""

    def hear(self, text):
        super().hear(text)
        if paced := self.view.get("play", {}).get("paced"):
            self.had.setdefault(paced["number"], time.time())

    async def answer(self, text):
        move = {"move": {"type": "Respond", "text": text}, "game": self.view["id"]}
        return await self.ask({"type": "Play", "turn": self.view["turn"], **move})


def teacher(data, questions, pipe):
    """In a process of its own, as a kernel is. It watches the console, and says when it tapped."""
    options = {"topic": "times:6,7,8", "questions": questions + 1, "pace": "teacher"}
    room = Room("quiz", data_dir=data, resume=False, port=0, seed=1, **options)
    pipe.send(room.code)
    pipe.recv()
    ask(room, {"type": "Deal", "after": 0})
    random = Random(1)
    for _ in range(questions):
        while not pipe.poll(0.3):
            ask(room, {"type": "Tick"})
            ask(room, {"type": "Watch"})
        pipe.recv()
        ask(room, {"type": "Tick"})
        assert "refused" not in play(room, "Reveal")
        time.sleep(0.3 + random.random() / 10)  # So that taps don't keep time with the server.
        tapped = time.time()
        assert "refused" not in play(room, "GoOn")
        pipe.send(tapped)


async def all_have(devices, number):
    async with asyncio.timeout(60):
        while not all(number in one.had for one in devices):
            await asyncio.sleep(0.02)


async def measure(kiosk, questions):
    ours, theirs = multiprocessing.Pipe()
    staff = multiprocessing.get_context("spawn").Process(
        target=teacher, args=(kiosk.data, questions, theirs), daemon=True
    )
    staff.start()
    theirs.close()
    link, client = f"{kiosk.base}join?code={ours.recv()}", crowd.fetcher()
    arrivals = (Follower().arrive(client, link, f"Child {number}") for number in range(CLASS))
    devices = await asyncio.gather(*arrivals)
    ours.send("begin")
    await all_have(devices, 1)
    delays, errors = [], 0
    for number in range(2, questions + 2):
        answers = (one.answer(str(40 + seat % 9)) for seat, one in enumerate(devices))
        errors += sum("refused" in reply for reply in await asyncio.gather(*answers))
        ours.send("next")
        await all_have(devices, number)
        tapped = ours.recv()
        delays += [1000 * (one.had[number] - tapped) for one in devices]
    staff.join()
    what, figure = f"{CLASS} devices get the next question", crowd.summary(delays, errors)
    report(what, figure, "p95 250 ms", p95(delays) <= 250 and not errors)
    await crowd.leave(devices)


def main(questions=QUESTIONS):
    heading("The class together")
    with tempfile.TemporaryDirectory() as folder, servers.kiosk(Path(folder)) as kiosk:
        asyncio.run(measure(kiosk, questions))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
