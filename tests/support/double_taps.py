"""Tap twice, as children do, and hear what the page then asks of Python."""

import re
import time
from itertools import cycle

from tests.support.pages import button

_GAPS = cycle([0.12, 0.25, 0.18])
_SETTLE_SECONDS = 0.5
_MOST_RESTS = 60
_LISTEN = """(seconds) => {
  document.body.style.setProperty("--mathdice-settle", `${seconds}s`);
  window.sent = [];
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (data) {
    sent.push(typeof data === "string" ? data : new TextDecoder().decode(data));
    send.call(this, data);
  };
}"""
_ACTS = re.compile(r'"type":"(Play|Pause|Again|GoHome)"')
_WITHIN_REACH = """(all) => all.flatMap((node) => {
  const box = node.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  if (node.disabled || !node.contains(node.getRootNode().elementFromPoint(x, y))) return [];
  const name = (node.ariaLabel ?? node.textContent).trim();
  const [leadsOn, isFinal, skips] = [".go", ".danger", ".skip"].map((kind) => node.matches(kind));
  return [{ x, y, name, leadsOn, isFinal, skips }];
})"""


class DoubleTapper:
    """Each touch carries its own time, so the gap is the same however busy the machine is."""

    def __init__(self, page):
        self.page = page
        self._touches = page.context.new_cdp_session(page)
        page.evaluate(_LISTEN, _SETTLE_SECONDS)

    def _touch(self, x, y, at):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": at}
            self._touches.send("Input.dispatchTouchEvent", event)

    def _rest(self):
        self.page.wait_for_timeout(1000 * _SETTLE_SECONDS + 50)

    def _twice_at(self, x, y):
        """Gives the number of moves, pauses and new games that were asked for."""
        self.page.evaluate("sent.length = 0")
        gap, began = next(_GAPS), time.time()
        self._touch(x, y, began)
        self.page.wait_for_timeout(1000 * gap)
        self._touch(x, y, began + gap)
        self._rest()
        return len(_ACTS.findall("".join(self.page.evaluate("sent"))))

    def twice(self, target):
        """`target` is a button or its name."""
        target = button(self.page, target).first if isinstance(target, str) else target
        target.tap(trial=True)
        box = target.bounding_box()
        return self._twice_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def every_button(self, until, but=()):
        """Each that can be reached without ending the game. Of those with numbers, one of a kind.

        It waits out robots and animations `until` it has met the button of that name.
        Gives the most that was asked for by a double tap on each.
        """
        asked, idle = {}, 0
        while idle < (3 if until in asked else _MOST_RESTS):
            found = self.page.locator("button").evaluate_all(_WITHIN_REACH)
            found = [one for one in found if one["name"] not in but and not one["isFinal"]]
            for one in found:
                one["kind"] = re.sub(r"\d+", "#", one["name"])
            new = [one for one in found if one["kind"] not in asked]
            idle = 0 if new else idle + 1
            onward = [one for one in found if one["leadsOn"] or one["name"] == "Cancel"]
            if not (choices := sorted(new, key=lambda one: one["leadsOn"]) or onward):
                self._rest()
                continue
            x, y, kind = (choices[0][key] for key in ("x", "y", "kind"))
            asked[kind] = max(asked.get(kind, 0), self._twice_at(x, y))
            if choices[0]["skips"]:
                self._twice_at(x, y)  # The player comes back, to have buttons.
        return asked
