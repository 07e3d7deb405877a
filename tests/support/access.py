"""Use a page without a mouse, eyes or ears, and audit it."""

import json
from functools import cache

from mathdice_widgets.site.fetching import Cache
from tests.support.pages import SMARTBOARD
from tests.support.servers import ROOT

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

LISTENER = """
window.heard = [];
window.notes = 0;
speechSynthesis.speak = ({ lang, text }) => text && heard.push(`${lang}: ${text}`);
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes += 1; start.call(this, at); };
"""
"""Notes what the page says and plays. A test's browser has no voices or speakers."""

LIKE_AN_IPAD = """
window.awake = 0;
window.unlocked = false;
speechSynthesis.speak = () => { unlocked ||= window.event?.type === "touchend"; };
if (navigator.wakeLock) navigator.wakeLock.request = async () => {
  awake += 1;
  return { released: false, release: () => { awake -= 1; } };
};
"""
"""Counts the wake locks held, and notes whether speech began within a tap."""

_SETTLE = """() => {
  const finite = (each) => each.effect.getComputedTiming().endTime < Infinity;
  for (const animation of allAnimations().filter(finite)) animation.finish();
}"""
_TOO_SMALL = """() => allOnPage(".mathdice :is(button, select, a)")
  .filter((node) => node.offsetParent && Math.min(node.offsetWidth, node.offsetHeight) < 44)
  .map((node) => `under 44 px: ${node.className} ${node.ariaLabel ?? node.textContent}`)"""
_TOO_WIDE = """() => allOnPage(
    "html, .mathdice :is(.stage, .bar, .sheet, .part, .big)")
  .filter((node) => node.scrollWidth > node.clientWidth + 2)
  .map((node) => `too wide: ${node.className} ${node.textContent.slice(0, 30)}`)"""
_TOO_SMALL_FOR_A_WALL = """() => allOnPage(".mathdice .stage *, .mathdice .title *")
  .filter((node) => [...node.childNodes].some((part) => part.nodeType === 3 && part.data.trim()))
  .filter((node) => node.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
  .filter((node) => !node.closest("button, [aria-hidden=true]"))
  .filter((node) => node.getBoundingClientRect().width > 1)
  .flatMap((node) => {
    const { a = 1, b = 0 } = node.getScreenCTM?.() ?? {};
    const size = parseFloat(getComputedStyle(node).fontSize) * Math.hypot(a, b);
    const name = node.closest("[class]").getAttribute("class");
    return size < 23.5 ? [`under 24 px: ${name} ${node.textContent} (${size.toFixed()})`] : [];
  })"""
# axe-core passes over any text on a gradient, so the backdrop is made its lightest colour.
_AXE = """async ([within, tags]) => {
  const roots = allOnPage(".mathdice");
  for (const root of roots) root.style.setProperty("--backdrop", "var(--dusk)");
  const options = { runOnly: tags, resultTypes: ["violations"], iframes: false, preload: false };
  const { violations } = await axe.run(within, options);
  for (const root of roots) root.style.removeProperty("--backdrop");
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ""}`));
}"""


@cache
def _axe():
    """Where `npm install` hasn't been run, it is fetched as the site's packages are."""
    folder = ROOT / "node_modules" / "axe-core"
    if not folder.exists():
        version = json.loads((ROOT / "package.json").read_text())["devDependencies"]["axe-core"]
        kept = Cache(print)
        folder = kept._packed(f"axe-core@{version}", *kept._node_and_npm())
    return (folder / "axe.min.js").read_text("utf-8")


def faults(page, within="mathdice-screen, .mathdice"):
    """What axe-core finds against WCAG 2.2 AA, small controls, and sideways scrolling."""
    assert page.locator(within).count(), "There is no screen to audit."
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate(_axe())
    page.evaluate(_SETTLE)
    broken = page.evaluate(_AXE, [within, WCAG])
    return broken + page.evaluate(_TOO_SMALL) + page.evaluate(_TOO_WIDE)


def faults_on_a_wall(page):
    """Text that can't be read from the back of a room. Buttons are for whoever is at the board."""
    assert page.viewport_size == SMARTBOARD
    page.evaluate(_SETTLE)
    return page.evaluate(_TOO_SMALL_FOR_A_WALL)


_SHOWS_FOCUS = """(node) => [node, node.parentNode].some((each) => {
  const { outlineStyle, outlineWidth, opacity } = getComputedStyle(each);
  return opacity > 0 && outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
})"""


def tab_to(target):
    """Reach a control with the Tab key alone, and check that it shows the focus."""
    page = target.page
    target.wait_for(state="attached")
    for _ in range(150):
        if target.evaluate("(node) => node.matches(':focus')"):
            page.keyboard.press("Shift")
            assert target.evaluate(_SHOWS_FOCUS), f"{target} doesn't show the focus."
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}.")


def press(within, *names):
    for name in names:
        target = within.get_by_role("button", name=name, exact=isinstance(name, str)).first
        tab_to(target)
        target.page.keyboard.press("Enter")
