"""Record the README's animation of real play: `python -m tests.animation`."""

import base64
import io
import tempfile
from contextlib import contextmanager, suppress
from itertools import pairwise
from pathlib import Path

from PIL import Image
from playwright.sync_api import Error, sync_playwright

from mathdice_widgets.games.equation_dice.rules.moves import Enter
from tests.screenshots import BOARD, IMAGES
from tests.support import chromium
from tests.support.klashe_page import answer, right_answer
from tests.support.pages import Visitor, place, tap, tap_in
from tests.support.screens import board
from tests.support.tower_page import side_that, stack_one

WIDTH = 704
SHORTEST_FRAME_MS, LONGEST_FRAME_MS, LAST_FRAME_MS = 100, 450, 1200


@contextmanager
def filming(page, film):
    """Add each picture that the page draws to `film`, with how long it stays. Waits are cut."""
    camera, shot = page.context.new_cdp_session(page), []

    def keep(frame):
        at = 1000 * frame["metadata"]["timestamp"]
        shot.append((at, frame["data"]))
        with suppress(Error):
            camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "png", "maxWidth": WIDTH})
    yield
    camera.send("Page.stopScreencast")
    kept = shot[:1]
    for at, data in shot:
        if at - kept[-1][0] >= SHORTEST_FRAME_MS:
            kept.append((at, data))
    film += [(data, min(end - at, LONGEST_FRAME_MS)) for (at, data), (end, _) in pairwise(kept)]
    film.append((shot[-1][1], LAST_FRAME_MS))
    page.close()


def equation_dice(visitor, folder, film):
    screen = board(visitor, folder, "equation_dice", ["Ana", "Ben", "Chloé"], BOARD)
    page, table = screen.page, screen.session.table
    screen.ask("Play", move={"type": "Roll", "dice": "722364"}, turn=0)
    for seat, found in enumerate(["24/6=4 7+2=6+3", "4+2=6 6*4=24", "7-3=4"]):
        for equation in found.split():
            table.play(Enter(equation), seat)
    screen.refresh()
    page.wait_for_timeout(2000)
    with filming(page, film):
        tap_in(place(page, 0), "4+2=6")
        tap(place(page, 0), "Check")
        page.wait_for_timeout(900)
        screen.ask("Play", move={"type": "EndRound"}, turn=table.game.turn(table.state))
        page.wait_for_timeout(3500)


def klashe(visitor, folder, film):
    page = board(visitor, folder, "klashe", ["Ana"], BOARD, ["easy"], operations="*").page
    tap(page, "Start")
    page.locator(".roll").wait_for()
    page.wait_for_timeout(800)
    with filming(page, film):
        page.locator(".roll").tap()
        page.locator(".asked").wait_for()
        page.wait_for_timeout(1200)
        answer(place(page, 0), right_answer(place(page, 0)))
        page.wait_for_timeout(1500)


def ten_tower(visitor, folder, film):
    page = board(visitor, folder, "ten_tower", ["Ana", "Ben"], BOARD, mode="turns").page
    tap(page, "Start")
    for _ in range(2):
        stack_one(page, side_that(page))
    with filming(page, film):
        for _ in range(2):
            stack_one(page, side_that(page))
            page.wait_for_timeout(1200)


def main():
    film = []
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        visitor = Visitor(chromium.launch(playwright))
        for scene in (equation_dice, klashe, ten_tower):
            scene(visitor, Path(folder, scene.__name__), film)
    first, *others = (Image.open(io.BytesIO(base64.b64decode(data))) for data, _ in film)
    times = [round(time) for _, time in film]
    first.save(
        IMAGES / "play.webp", save_all=True, append_images=others, duration=times, quality=50
    )


if __name__ == "__main__":
    main()
