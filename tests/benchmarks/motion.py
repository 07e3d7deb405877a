"""At a quarter of the CPU: how soon a tap shows, and how smooth each game's animations are.

Chromium slows only a page's main thread, and draws most animations on another. So it counts both
the frames that reach the screen, which flatter a slow device, and the main thread's.
"""

import json
import re
import sys
import tempfile
from bisect import bisect
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from mathdice_widgets.engine.registry import games
from mathdice_widgets.games.klashe.rules.cards import Card
from mathdice_widgets.games.klashe.rules.moves import Rolled, Shuffled, ThrowBegun
from tests.benchmarks.report import heading, report
from tests.support import chromium
from tests.support.pages import Visitor
from tests.support.screens import Classroom, board
from tests.support.servers import ROOT
from tests.support.tours import GO_ON, MOST_STEPS, SHORT

CHROMEBOOK = {"width": 1366, "height": 768}
SLOWER, TAP_MS, FRAME_MS, SMOOTH = 4, 100, 33, 0.95
DRAW = "Display::DrawAndSwap"
TAPS_ON_A_BOARD, CLASS = 10, 16
TIE = [Rolled(0, (3, 4)), Rolled(1, (4, 3))]
LUCK = {"klashe": [Shuffled((Card("*"), Card("+", switch=True), Card("*"))), ThrowBegun(), *TIE]}

_WATCH = """() => {
  const tree = onPage(".mathdice").getRootNode();
  const nameOf = (one) => one.animationName ?? one.transitionProperty ?? "scripted";
  const isFinite = (one) => one.effect.getComputedTiming().endTime < Infinity;
  [window.framesOf, window.running, window.presses] = [{}, [], []];
  performance.mark("zero", { startTime: 0 });
  new PerformanceObserver((list) => {
    for (const one of list.getEntries()) if (one.name === "pointerdown") presses.push(one.duration);
  }).observe({ type: "event", durationThreshold: 16 });
  let [known, stale, during, last] = [[], true, [], 0];
  for (const name of ["animationstart", "transitionrun"])
    tree.addEventListener(name, () => (stale = true), true);
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...given) {
    stale = true;
    return animate.apply(this, given);
  };
  function frame(now) {
    for (const name of last ? during : []) (framesOf[name] ??= []).push(now - last);
    if (stale) known = allAnimations().filter((one) => nameOf(one) !== "mathdice-settle");
    known = known.filter((one) => one.playState === "running");
    during = new Set(known.map(nameOf));
    if (tree.querySelector(".swinging")) during.add("the swing");
    if (window.resting) during = ["idle"];
    running.push([now, [...during]]);
    [stale, last] = [false, now];
    requestAnimationFrame(frame);
  }
  requestAnimationFrame(frame);

  /** Let each animation play to its end, unless it has been seen for long enough already. */
  window.watched = async (enough) => {
    await idle();
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const isNew = (one) => isFinite(one) && (framesOf[nameOf(one)]?.length ?? 0) < enough;
    const ended = Promise.allSettled(known.filter(isNew).map((one) => one.finished));
    await Promise.race([ended, new Promise((done) => setTimeout(done, 2000))]);
  };

  // What changes by itself, such as a clock, is no effect of a tap.
  let [restless, tapped, shown] = [new Set(), null, null];
  new MutationObserver((changes) => {
    if (tapped === null) return changes.forEach(({ target }) => restless.add(target));
    const isEffect = ({ target }) => !restless.has(target) && !target.matches?.(".mathdice");
    if (!shown || !changes.some(isEffect)) return;
    const [since, tell] = [tapped, shown];
    shown = null;
    requestAnimationFrame(() => setTimeout(() => tell(performance.now() - since)));
  }).observe(tree, { subtree: true, childList: true, attributes: true, characterData: true });
  addEventListener("pointerdown", (event) => (tapped = event.timeStamp), true);
  window.beforeATap = async () => {
    [restless, tapped] = [new Set(), null];
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    window.effect = new Promise((tell) => {
      shown = tell;
      setTimeout(() => tell(null), 2000);
    });
  };
}"""
_NEXT_BUTTON = """(turn) => {
  const usable = (selector) => allOnPage(`.stage :is(${selector})`).filter((node) =>
    node.checkVisibility() && !node.closest("[inert]") && !node.disabled);
  const keys = turn % 3 ? ".digit:not(.used), .key.hunt-die:not(.used)" : ".submit";
  const [button] = [".key.aim", ".roll", ".ready .go, .welcome .go", keys, ".cube-side"]
    .map(usable).filter((found) => found.length).map((found) => found[turn % found.length]);
  const box = button?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2, button.className];
}"""


def slow_down(page):
    """It begins with a second of frames on the opening screen, which is left alone."""
    page.wait_for_timeout(500)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    page.context.browser.start_tracing(page=page, categories=["viz", "blink.user_timing"])
    page.evaluate(_WATCH)
    page.evaluate("resting = true")
    page.wait_for_timeout(1000)
    page.evaluate("resting = false")


def tap_something(page, taps):
    page.evaluate("beforeATap()")
    if found := page.evaluate(_NEXT_BUTTON, len(taps)):
        page.touchscreen.tap(*found[:2])
        taps.append((page.evaluate("effect"), found[2]))
        page.evaluate("watched(40)")
    else:
        page.wait_for_timeout(300)


def play_out(screen, every):
    """Show the simulated children's moves, `every` at a time. Gives frames and presses."""
    page = screen.page
    for number, _ in enumerate(screen.moves(MOST_STEPS)):
        if number % every == 0:
            screen.refresh()
            page.evaluate("watched(40)")
    screen.refresh()
    for _ in range(3):
        page.evaluate("watched(200)")
        if not page.evaluate(GO_ON):
            break
    frames, running, presses = page.evaluate("[framesOf, running, presses]")
    drawn = frames_on_screen(json.loads(page.context.browser.stop_tracing()), running)
    page.close()
    return frames, drawn, presses


def frames_on_screen(trace, running):
    """The times between draws, for each animation that was running at both."""
    events = trace["traceEvents"]
    [zero] = [one["ts"] for one in events if one["name"] == "zero"]
    draws = sorted((one["ts"] - zero) / 1000 for one in events if one["name"] == DRAW)
    times, frames = [time for time, _ in running], defaultdict(list)
    for before, after in pairwise(draws):
        first, last = bisect(times, before) - 1, bisect(times, after) - 1
        for name in set(running[first][1]) & set(running[last][1]) if first >= 0 else ():
            frames[name].append(after - before)
    return frames


def on_a_board(visitor, folder, game):
    players = ["Ana"] if game in ("quiz", "number_hunt") else ["Ana", "Ben"]
    luck, taps = LUCK.get(game, ()), []
    screen = board(visitor, folder, game, players, CHROMEBOOK, events=luck, **SHORT[game])
    screen.ask("Pause", paused=False)  # A game with arranged luck opens paused.
    slow_down(screen.page)
    for _ in range(TAPS_ON_A_BOARD):
        tap_something(screen.page, taps)
    return taps, *play_out(screen, 1)


def on_a_wall(visitor, folder, game):
    room = Classroom(visitor, folder, game, **SHORT[game])
    pupils = room.fill(CLASS)
    room.wall.ask("Deal", after=0)
    room.wall.page.evaluate("idle()")
    slow_down(room.wall.page)
    *frames, _ = play_out(room.wall, CLASS // 2)
    for pupil in pupils:
        pupil.socket.close()
    return frames


def smooth(frames):
    return sum(one < FRAME_MS for one in frames) / len(frames)


def report_taps(taps, presses):
    pressed = max(presses, default=16)
    report("The slowest press to show", f"{pressed:.0f} ms", f"{TAP_MS} ms", pressed <= TAP_MS)
    # A key that is refused, such as a digit too many, changes nothing.
    shown = sorted((took, button) for took, button in taps if took is not None)
    (slowest, button), median = shown[-1], shown[len(shown) // 2][0]
    figure = f"median {median:.0f} ms, slowest {slowest:.0f} ms ({button})"
    what = f"{len(shown)} results, and {len(taps) - len(shown)} with no effect"
    report(what, figure, f"{TAP_MS} ms", slowest <= TAP_MS)


def report_frames(where, frames, drawn):
    print(f"         {where}, idle: {smooth(frames.pop('idle')):.0%} of frames under {FRAME_MS} ms")
    for name, own in sorted(frames.items()):
        seen = drawn.get(name, own)
        figure = (
            f"{smooth(seen):.0%} of {len(seen)} on screen, {smooth(own):.0%} on the main thread"
        )
        report(f"{where}, {name}", figure, f"{SMOOTH:.0%}", smooth(seen) >= SMOOTH)


def keyframes_of(game):
    sheets = (ROOT / "mathdice_widgets" / "games" / game / "web").glob("*.css")
    return {name for one in sheets for name in re.findall(r"@keyframes (\S+)", one.read_text())}


def main():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        visitor = Visitor(chromium.launch(playwright))
        for game in sys.argv[1:] or [game.name for game in games()]:
            heading(f"{game}, at a quarter of the CPU")
            taps, board_frames, drawn, presses = on_a_board(
                visitor, Path(folder, game, "board"), game
            )
            report_taps(taps, presses)
            report_frames("board", board_frames, drawn)
            wall_frames, drawn = on_a_wall(visitor, Path(folder, game, "wall"), game)
            report_frames("wall", wall_frames, drawn)
            if unseen := keyframes_of(game) - {*board_frames, *wall_frames}:
                print(f"         not reached: {', '.join(sorted(unseen))}")
        assert visitor.problems == []


if __name__ == "__main__":
    main()
