"""Use a page without a mouse, eyes or ears, and audit it."""

from axe_playwright_python.sync_playwright import Axe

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


def faults(page, within="mathdice-screen, .mathdice"):
    """What axe-core finds against WCAG 2.2 AA, small controls, and sideways scrolling."""
    assert page.locator(within).count(), "There is no screen to audit."
    page.evaluate(_SETTLE)
    options = {
        "runOnly": {"type": "tag", "values": WCAG},
        "resultTypes": ["violations"],
        "iframes": False,
    }
    found = Axe().run(page, within, options).response["violations"]
    broken = [f"{rule['id']}: {node['html'][:120]}" for rule in found for node in rule["nodes"]]
    return broken + page.evaluate(_TOO_SMALL) + page.evaluate(_TOO_WIDE)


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
