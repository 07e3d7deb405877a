"""A class, and then a school, on the kiosk. Stock Voilà serves the same class in the same run."""

import asyncio
import tempfile
import threading
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks import crowd, school
from tests.benchmarks.kiosk import RUNS, appears, cold_page, medians
from tests.benchmarks.report import heading, p95, report, timed
from tests.benchmarks.stock import stock_is_ready, stock_voila
from tests.support import chromium, servers
from tests.support.devices import join, open_room
from tests.support.pages import Visitor
from tests.support.wifi import Wifi

CLASS = 35
ROOMS = 10
SECONDS = 30
OUTAGES = (5, 7.3, 60)

loop = asyncio.new_event_loop()


def run(coroutine):
    return asyncio.run_coroutine_threadsafe(coroutine, loop).result()


def press(page, selector):
    appears(page, selector)
    page.dispatch_event(selector, "click")


def measure_stock(browser, folder):
    async def class_arrives(base):
        client = crowd.fetcher()
        pages = await asyncio.gather(*(client.fetch(base) for _ in range(CLASS)))
        assert all(b"application/vnd.jupyter.widget-view+json" in page.body for page in pages)

    with stock_voila(folder) as stock:
        page, _ = medians([cold_page(browser, stock.base, stock_is_ready) for _ in range(RUNS + 1)])
        # The page has been sent when its notebook has run. Drawing it isn't counted against stock.
        return page, timed(lambda: run(class_arrives(stock.base))), stock.megabytes()


def measure_class(browser, kiosk, stock_seconds, stock_memory):
    visitor = Visitor(browser)
    board = visitor.open(kiosk.url())
    link = open_room(board, "Equation Dice")
    time.sleep(2)  # No class scans a code the instant that it appears.
    start = time.perf_counter()
    devices = run(crowd.arrive([link], CLASS))
    joined = time.perf_counter() - start
    press(board, ".lobby .onward .go")
    press(board, ".ready .onward .go")
    run(crowd.can_play(devices))
    seconds = time.perf_counter() - start
    figure = f"{seconds:.2f} s ({joined:.2f} s to join), stock {stock_seconds:.0f} s"
    report(
        f"{CLASS} arrive, until all can play", figure, "100× sooner", seconds * 100 <= stock_seconds
    )

    delays, errors = run(crowd.play(devices, SECONDS))
    figure = crowd.summary(delays, errors)
    report("entry to saved verdict", figure, "p95 50 ms", p95(delays) <= 50 and not errors)
    playing = kiosk.megabytes()
    board.get_by_role("button", name="End round").tap()
    press(board, ".second-thought .danger")
    press(board, ".reveal .onward .go")
    appears(board, ".bars")
    memory = kiosk.megabytes()
    figure = f"{playing:.0f} MB, {memory:.0f} MB after a chart, stock {stock_memory:.0f} MB"
    report("memory", figure, "15× less", memory * 15 <= stock_memory)
    run(crowd.leave(devices))
    return visitor, link


def measure_page(browser, visitor, link, stock_seconds):
    def joins(page):
        press(page, ".joining .plain")
        appears(page, ".joining [role=status] h1")

    seconds, size = medians([cold_page(browser, link, joins) for _ in range(RUNS + 1)])
    figure = f"{seconds:.2f} s, stock {stock_seconds:.1f} s"
    report("a cold page, until joined", figure, "10× sooner", seconds * 10 <= stock_seconds)
    report("its size", f"{size / 1000:.1f} kB", "60 kB", size <= 60_000)

    wifi, returns = Wifi(link), []
    phone = join(visitor, wifi.link)
    for outage in OUTAGES:
        wifi.up = False
        phone.wait_for_timeout(outage * 1000)
        wifi.up = True
        returns.append(timed(lambda: appears(phone, ".lost[hidden]")))
    report(
        "back after 5, 7 and 60 s without Wi-Fi",
        f"slowest {max(returns):.2f} s",
        "2 s",
        max(returns) <= 2,
    )
    wifi.close()


def main():
    heading("Pupils' devices")
    threading.Thread(target=loop.run_forever, daemon=True).start()
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page_seconds, *stock = measure_stock(browser, Path(folder, "stock"))
        with servers.kiosk(Path(folder, "ours")) as kiosk:
            visitor, link = measure_class(browser, kiosk, *stock)
            measure_page(browser, visitor, link, page_seconds)
            visitor.leave()
            run(school.measure(kiosk, ROOMS, CLASS, 100))


if __name__ == "__main__":
    main()
