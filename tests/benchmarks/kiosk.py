"""A cold kiosk page beside stock Voilà's."""

import tempfile
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks.report import heading, report
from tests.benchmarks.stock import stock_is_ready, stock_voila
from tests.support import chromium, servers
from tests.support.pages import Visitor, bytes_received

RUNS = 5


def cold_page(browser, url, *stages):
    """The seconds until each stage is reached, then the bytes received, in a new profile."""
    visitor = Visitor(browser)
    page = visitor.open("about:blank")
    sizes = bytes_received(page)
    time.sleep(1.5)  # Making a profile keeps both cores busy for a moment.
    start, figures = time.perf_counter(), []
    page.goto(url, wait_until="commit")
    for stage in stages:
        stage(page)
        figures.append(time.perf_counter() - start)
    visitor.leave()
    time.sleep(2)  # Let its kernel stop.
    return [*figures, sum(sizes)]


def appears(page, selector):
    """Playwright's own waits look less and less often, which would blur a timing."""
    page.wait_for_function("(selector) => onPage(selector)", arg=selector)


def home_is_ready(page):
    appears(page, ".tile")


def game_is_ready(page):
    for selector in (".tile", ".set-up .go", ".ready .go"):
        appears(page, selector)
        page.dispatch_event(selector, "click")
    appears(page, ".pad")


def is_at_rest(kiosk):
    """Its spare kernel has finished warming, and takes nothing from whatever is timed next."""
    kernels = kiosk.kernels()
    with suppress(psutil.NoSuchProcess):
        return len(kernels) == 1 and kernels[0].cpu_percent(interval=0.5) < 5
    return False


def medians(runs):
    """The first run only warms the disk's cache."""
    return [median(figures) for figures in zip(*runs[1:], strict=True)]


def main():
    heading(f"The kiosk, median of {RUNS} cold pages")
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        servers.kiosk(Path(folder, "ours")) as kiosk,
        stock_voila(Path(folder, "stock")) as stock,
    ):
        browser, ours, theirs = chromium.launch(playwright), [], []
        servers.wait_until(lambda: is_at_rest(kiosk))
        for _ in range(RUNS + 1):
            used = kiosk.kernels()
            ours.append(cold_page(browser, kiosk.url(), home_is_ready, game_is_ready))
            servers.wait_until(lambda: kiosk.kernels() != used and is_at_rest(kiosk))  # noqa: B023
            theirs.append(cold_page(browser, stock.base, stock_is_ready))
    (home, game, size), (seconds, stock_size) = medians(ours), medians(theirs)
    figure = f"{game:.2f} s (home screen {home:.2f} s), stock {seconds:.1f} s"
    report("until the dice are rolled", figure, "a fifth of stock's", game * 5 <= seconds)
    figure = f"{size / 1e6:.2f} MB, stock {stock_size / 1e6:.1f} MB"
    report("received", figure, "2 MB", size <= 2e6)


if __name__ == "__main__":
    main()
