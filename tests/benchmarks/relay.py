"""A class through a relay, and then a hundred classes through one broker."""

import asyncio
import json
import multiprocessing
import resource
import subprocess
import tempfile
import threading
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from uuid import uuid4

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks import crowd
from tests.benchmarks.devices import loop, press, run
from tests.benchmarks.relay_load import keep_busy
from tests.benchmarks.report import heading, p95, report
from tests.support import brokers, chromium, servers, site
from tests.support.bad_broker import overheard
from tests.support.devices import open_room
from tests.support.pages import Visitor

CLASS = 35
ROOMS, EACH = 100, 30
SECONDS = 10
PAGES = Path(__file__).with_name("relay_pages.js")


class Page(crowd.Device):
    """A device whose socket is in relay_pages.js."""

    def __init__(self, node, number):
        super().__init__()
        self.node, self.number, self.socket, self.opened = node, number, self, asyncio.Event()

    def write_message(self, text):
        print(json.dumps([self.number, text]), file=self.node.stdin, flush=True)

    def hear(self, text):
        return super().hear(text) if text else self.opened.set()

    def close(self):
        """The pages close with their process."""

    async def join(self, code):
        self.write_message("")
        self.pinging = asyncio.create_task(self.ping())
        await asyncio.wait_for(self.opened.wait(), 30)
        for request in (
            {"type": "Hello", "code": code, "secret": uuid4().hex},
            {"type": "Join", "who": [{"typed": f"Child {self.number}"}]},
        ):
            assert "refused" not in await self.ask(request)


@contextmanager
def joined(count, code, *arguments):
    command = ["node", PAGES, *arguments]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as node:
        pages = [Page(node, number) for number in range(count)]

        def listen():
            for number, text in map(json.loads, node.stdout):
                loop.call_soon_threadsafe(pages[number].hear, text)

        async def arrive():
            await asyncio.gather(*(page.join(code) for page in pages))

        listener = threading.Thread(target=listen)
        listener.start()
        try:
            run(arrive())
            yield pages
        finally:
            run(crowd.leave(pages))
            node.terminate()
            listener.join()


def begin(board, devices):
    press(board, ".lobby .onward .go")
    press(board, ".ready .onward .go")
    run(crowd.can_play(devices))
    crowd.entries(devices[0].view["play"]["roll"])


def measure_without(browser, folder):
    visitor = Visitor(browser)
    with servers.kiosk(folder) as kiosk:
        board = visitor.open(kiosk.url())
        devices = run(crowd.arrive([open_room(board, "Equation Dice")], CLASS))
        begin(board, devices)
        delays, _ = run(crowd.play(devices, SECONDS))
        run(crowd.leave(devices))
        visitor.leave()
    return p95(delays)


def measure_class(browser, address, host, without):
    """Gives the messages that each pupil causes in a second, and their mean size."""
    visitor = Visitor(browser)
    board = visitor.open(host.url)
    _, _, key, code, _ = open_room(board, "Equation Dice").partition("#")[2].split("/")
    with joined(CLASS, code, address, key) as pages:
        begin(board, pages)
        with overheard(address) as seen:
            delays, errors = run(crowd.play(pages, SECONDS))
    visitor.leave()
    figure = f"{crowd.summary(delays, errors)}; on the kiosk with no relay, p95 {without:.1f} ms"
    what = f"{CLASS} pupils, the teacher on the site"
    report(what, figure, "p95 250 ms", p95(delays) <= 250 and not errors)
    return len(seen) / SECONDS / CLASS, round(mean(len(payload) for _, payload in seen))


def time_a_room(broker):
    """Its p95, which is infinite if anything waits half a minute."""
    try:
        with joined(EACH, "", broker.address) as pages:
            return p95(run(crowd.play(pages, SECONDS))[0])
    except TimeoutError:
        return float("inf")


def measure_rooms(broker, each_second, size):
    """One room is timed, alone and then among the others, which send as much as the class did."""
    pipe, theirs = multiprocessing.Pipe()
    rate = (ROOMS - 1) * EACH * each_second
    arguments = (broker.address, ROOMS - 1, EACH, rate, size, theirs)
    others = multiprocessing.get_context("spawn").Process(
        target=keep_busy, args=arguments, daemon=True
    )
    crowd.entries(crowd.ROLL)
    alone = time_a_room(broker)
    others.start()
    theirs.close()
    pipe.recv()
    watched = [psutil.Process(pid) for pid in (broker.server.process.pid, others.pid)]
    for process in watched:
        process.cpu_percent()
    among = time_a_room(broker)
    shares = [process.cpu_percent() for process in watched]
    memory = broker.server.megabytes()
    pipe.send("stop")
    sent, arrived = pipe.recv()
    others.join()
    figure = (
        f"p95 {among:.1f} ms, one room {alone:.1f} ms. Of {rate:,.0f} messages a second"
        f" ({size} bytes), {sent:,.0f} were sent and {arrived:,.0f} arrived. The broker took"
        f" {shares[0]:.0f}% of a core and {memory:.0f} MB, and the other rooms {shares[1]:.0f}%"
    )
    met = among <= 2 * alone and arrived >= 0.98 * rate
    report(f"{ROOMS} rooms of {EACH} through {broker.kind}", figure, "twice one room's", met)


def main():
    heading("The relay")
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))
    threading.Thread(target=loop.run_forever, daemon=True).start()
    brokers.main()
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        with sync_playwright() as playwright, brokers.Broker("mosquitto", folder) as broker:
            built = site.build_in(folder, folder / "packs", relay=broker.address)
            browser = chromium.launch(playwright)
            without = measure_without(browser, folder / "kiosk")
            with site.hosting(built) as host:
                traffic = measure_class(browser, broker.address, host, without)
        for kind in brokers.PROGRAMS:
            with brokers.Broker(kind, folder) as broker:
                measure_rooms(broker, *traffic)


if __name__ == "__main__":
    main()
