"""What a person does on a page, and what they can see there."""

import os
import re

from playwright.sync_api import expect

SMARTBOARD = {"width": 1920, "height": 1080}
LAPTOP = {"width": 1280, "height": 720}
SMALL_BOARD = {"width": 1024, "height": 768}
PHONE = {"width": 360, "height": 740}
PATIENCE_MS = 1000 * int(os.environ.get("MATHDICE_TEST_PATIENCE", "45"))

KEY_NAMES = {
    "+": "plus",
    "-": "minus",
    "*": "times",
    "/": "divided by",
    "(": "open bracket",
    ")": "close bracket",
    "=": "equals",
    "<": "less than",
    ">": "more than",
}

expect.set_options(timeout=PATIENCE_MS)


class Visitor:
    """Opens pages with a touch screen, and notes their errors and any request to another host."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.problems = []

    def open(self, url, size=LAPTOP, settle=0, first_turns=False, **options):
        """`settle` is the seconds for which a new button takes no taps. None leaves it be."""
        context = self.browser.new_context(viewport=size, has_touch=True, **options)
        if settle is not None:
            context.add_init_script(_SETTLE % settle)
        if not first_turns:
            context.add_init_script(FIRST_TURNS_SEEN)
        context.add_init_script(_OLDEST_SUPPORTED)
        context.add_init_script(INTO_SHADOWS)
        context.set_default_timeout(PATIENCE_MS)
        self.contexts.append(context)
        context.route(_OUTSIDE, self._refuse)
        page = context.new_page()
        page.on("pageerror", self._note)
        page.goto(url, wait_until="commit")
        return page

    def another_tab(self, page, url):
        tab = page.context.new_page()
        tab.on("pageerror", self._note)
        tab.goto(url, wait_until="commit")
        return tab

    def _refuse(self, route):
        self.problems.append(f"Outside request: {route.request.url}")
        route.abort()

    def _note(self, error):
        self.problems.append(f"{error.message}\n{error.stack}")

    def leave(self):
        for context in self.contexts:
            for page in context.pages:
                page.close(run_before_unload=True)
            context.close()


INTO_SHADOWS = """{
  const trees = (tree = document) => [tree, ...[...tree.querySelectorAll("mathdice-screen")]
    .flatMap((host) => trees(host.shadowRoot))];
  window.allOnPage = (selector) => trees().flatMap((tree) => [...tree.querySelectorAll(selector)]);
  window.onPage = (selector) => allOnPage(selector)[0] ?? null;
  window.allAnimations = () => trees().flatMap((tree) => tree.getAnimations());
}"""
"""A script's `document` doesn't see into a widget's shadow root, as locators do. These three do."""
_SETTLE = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { --mathdice-settle: %ss }");
  document.adoptedStyleSheets = [sheet];
}"""
FIRST_TURNS_SEEN = """{
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = function (key) {
    return /^mathdice .*first turn /.test(key) ? "true" : getItem.call(this, key);
  };
}"""
# What Jupyter, anywidget or plotly might reach for, and Safari 16.0 hasn't got.
_OLDEST_SUPPORTED = """
delete AbortSignal.any;
delete Promise.withResolvers;
delete Object.groupBy;
delete Map.groupBy;
delete URL.canParse;
delete window.requestIdleCallback;
"""
# With a function in its place, every request would wait for Python.
_OUTSIDE = re.compile(r"^(?!http://127\.0\.0\.|blob:|data:)")


def button(within, name):
    return within.get_by_role("button", name=name, exact=isinstance(name, str))


def tap(within, *names):
    for name in names:
        button(within, name).first.tap()


def open_step(page, step):
    """One of the set-up screen's "who", "what" and "which". A narrow screen shows one at a time."""
    card = page.locator(f".step-card.{step}")
    card.wait_for(state="attached")
    if not card.is_visible():
        page.locator(f"[data-step={step}]").tap()
    return card


def choose_way(page, way):
    open_step(page, "who").locator(".way", has_text=way).tap()


def choose_topic(page, *chips):
    """Each is a button's name, which is taken for a times table's if it is a number."""
    card = open_step(page, "what")
    for chip in chips:
        if str(chip).isdigit() and not card.locator(".topic-pad").count():
            card.locator(".topic-tables").tap()
        tap(card, chip)


def choose_game(page, game):
    open_step(page, "which").locator(".game-choice", has=page.get_by_text(game, exact=True)).tap()


def choose_more(page, preset=None, steps=None):
    """`steps` turns options up or down."""
    tap(page, "More", *filter(None, [preset]))
    for option, by in (steps or {}).items():
        if isinstance(by, str):
            tap(page.get_by_role("group", name=option, exact=True), by)
        else:
            tap(page, *[f"{option}: {'more' if by > 0 else 'less'}"] * abs(by))
    tap(page, "Done")


def set_up(page, game, way=None, players=None, preset=None, steps=None, topic=()):
    """From the home screen to a game's first scene."""
    page.locator(".tile", has_text=game).tap()
    if way:
        choose_way(page, way)
    if players is not None:
        open_step(page, "who")
        names = [""] * players if isinstance(players, int) else players
        while (count := page.locator(".player").count()) != len(names):
            tap(page, "More players" if count < len(names) else "Fewer players")
        for place, name in enumerate(names):
            box = page.locator(".player input").nth(place)
            if box.input_value() != name:
                box.fill(name)
    if topic:
        choose_topic(page, *topic)
    if preset or steps:
        choose_more(page, preset, steps)
    tap(page, "Let's play!")
    expect(page.locator(".set-up")).to_have_count(0)


def place(page, seat):
    return page.locator(f".place[data-seat='{seat}']")


def roll_real_dice(page, roll):
    tap(page, "Real dice")
    tap(page.get_by_role("dialog"), *roll, "Use these dice")
    expect(page.locator(".writing .tray")).to_have_attribute("data-roll", roll)


def tap_in(pad, equation):
    for sign in equation:
        fresh = pad.locator(".digit:not(.used)", has_text=sign)
        (fresh if fresh.count() else button(pad, KEY_NAMES.get(sign, sign))).first.tap()


def write(pad, *equations):
    """Type equations that are correct, and wait until each has been taken."""
    for equation in equations:
        pad.locator("input").focus()
        pad.page.keyboard.type(f"{equation}\n")
        expect(pad.locator(".shown")).to_have_text("")


def touch_together(page, *targets):
    """Put a finger on each target at the same moment, then lift them all."""
    boxes = [target.bounding_box() for target in targets]
    points = [
        {"id": finger, "x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for finger, box in enumerate(boxes)
    ]
    session = page.context.new_cdp_session(page)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": points})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    session.detach()


def bytes_received(page):
    """A list that grows by the size of each response and websocket message from now on."""
    sizes = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    fetched = set()  # A font or script that was inside something else has been counted already.
    network.on(
        "Network.responseReceived",
        lambda event: (
            event["response"]["url"].startswith("http") and fetched.add(event["requestId"])
        ),
    )
    network.on(
        "Network.loadingFinished",
        lambda event: event["requestId"] in fetched and sizes.append(event["encodedDataLength"]),
    )
    network.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"])),
    )
    return sizes


def seconds_left(page):
    return int(page.locator(".dial").get_attribute("aria-label").split()[0])


def bars(within):
    return within.locator(".chart .bars .point text")


def layout_faults(page):
    """Whatever needs scrolling to, is cut off, or is too small for a finger."""
    return page.evaluate(_LAYOUT_FAULTS)


_LAYOUT_FAULTS = """() => {
  const finite = (each) => each.effect.getComputedTiming().endTime < Infinity;
  for (const animation of allAnimations().filter(finite)) animation.finish();
  const faults = onPage(".mathdice") ? [] : ["there is no screen"];
  const name = (node) => `${node.className} ${node.ariaLabel ?? node.textContent.slice(0, 30)}`;
  for (const node of [document.documentElement, ...allOnPage(
      ".mathdice :is(.stage, .card, .message, .sheet, .hand)")]) {
    if (node.scrollHeight > node.clientHeight + 2 || node.scrollWidth > node.clientWidth + 2)
      faults.push(`overflows: ${name(node)}`);
  }
  for (const node of allOnPage(".mathdice button")) {
    const box = node.getBoundingClientRect();
    if (!box.width || node.closest(".readers, .equations")) continue;
    if (Math.min(box.width, box.height) < 43.5) faults.push(`small: ${name(node)}`);
    if (box.bottom > innerHeight || box.right > innerWidth || box.left < 0 || box.top < 0)
      faults.push(`off the screen: ${name(node)}`);
  }
  return faults;
}"""
