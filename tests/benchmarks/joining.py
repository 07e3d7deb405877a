"""A pupil's link until they can play, on a cheap device: through a relay, and directly."""

import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.cheap_device import Line, slowed
from tests.benchmarks.kiosk import appears
from tests.benchmarks.report import heading, report
from tests.support import chromium, servers
from tests.support.brokers import Broker
from tests.support.devices import join, open_room
from tests.support.gzipped import as_sent
from tests.support.join_page import relay_kiosk, write_join
from tests.support.pages import PHONE, Visitor, tap

RUNS = 3
BITS = 10e6
GAME = "Klashe"
"""It has the largest script."""
CAN_PLAY = ".screen:not(:has(.joining)) .go"


def bytes_on_the_line(page):
    """Slow this page's requests to the line's speed. Returns the sizes of all that it receives."""
    sizes, fetched, network = [], set(), page.context.new_cdp_session(page)

    def note_response(event):
        if event["response"]["url"].startswith("http"):
            fetched.add(event["requestId"])

    def note_frame(event):
        frame = event["response"]  # A binary frame is given in base64.
        sizes.append(len(frame["payloadData"]) * (0.75 if frame["opcode"] == 2 else 1))

    network.on("Network.responseReceived", note_response)
    network.on("Network.webSocketFrameReceived", note_frame)
    network.on(
        "Network.loadingFinished",
        lambda event: event["requestId"] in fetched and sizes.append(event["encodedDataLength"]),
    )
    network.send("Network.enable")
    speed = {"downloadThroughput": BITS / 8, "uploadThroughput": BITS / 8}
    network.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speed})
    return sizes


def to_playing(kiosk, teachers_browser, pupils_browser):
    """The median seconds and bytes from the link to the game's first button, with nothing cached.

    The child has a seat already, so the time that a person takes to choose a name isn't counted.
    """
    teacher, runs = Visitor(teachers_browser), []
    board = teacher.open(kiosk.url())
    link = open_room(board, GAME)
    seated = [join(teacher, link, name) for name in ("Ana", "Bo")]
    tap(board, "Let's play!")
    appears(seated[0], CAN_PLAY)
    seat = seated[0].context.storage_state()
    for device in seated:
        device.close()
    for _ in range(RUNS):
        pupil = Visitor(pupils_browser)
        page = pupil.open("about:blank", PHONE, storage_state=seat)
        sizes = bytes_on_the_line(page)
        time.sleep(1.5)  # Making a profile keeps both cores busy for a moment.
        with slowed(pupils_browser, 4):
            start = time.perf_counter()
            page.goto(link, wait_until="commit")
            appears(page, CAN_PLAY)
            runs.append((time.perf_counter() - start, sum(sizes)))
        pupil.leave()
    teacher.leave()
    return [median(figures) for figures in zip(*runs, strict=True)]


def main():
    heading("A pupil's link to a room, at 10 Mbit/s and a quarter of the CPU")
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        Broker("mosquitto", folder) as broker,
    ):
        browsers = [chromium.launch(playwright) for _ in range(2)]
        with servers.kiosk(Path(folder, "direct")) as kiosk:
            direct_seconds, direct_size = to_playing(kiosk, *browsers)
        host = Line(as_sent(write_join(Path(folder, "site"), broker.address)))
        with relay_kiosk(Path(folder, "relayed"), broker.address, host.url) as kiosk:
            seconds, size = to_playing(kiosk, *browsers)
        host.stop()
    figure = f"{seconds:.2f} s, direct {direct_seconds:.2f} s"
    report("through a relay, until they can play", figure, "2 s", seconds <= 2)
    figure = f"{size / 1000:.1f} kB, direct {direct_size / 1000:.1f} kB"
    report("its size", figure, "120 kB", size <= 120_000)


if __name__ == "__main__":
    main()
