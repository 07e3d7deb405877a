"""Whether a child can see, read and reach all that a turn needs, without scrolling."""

ASKED = ".tray .face:first-child, .asked > b, .sum-row, .hunt-die, .hunted"
CLOCK = ".dial"
ANSWERS = ".submit, .cube-side, .writing .go"
"""The tick, or what stands for it."""


def faults_of_a_turn(board, timed):
    """With tabs, each player's is looked at."""
    needed = [ASKED, ANSWERS, *([CLOCK] if timed else [])]
    return board.evaluate(_TURN, [needed, ASKED])


def faults_of_a_button(button):
    return button.evaluate(_BUTTON)


_SEEING = """
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;
  const isDrawn = (node) => node.checkVisibility({ visibilityProperty: true });
  const name = (node) => `.${[...node.classList].at(-1)}`;
  const finish = (root) => root.getAnimations({ subtree: true })
    .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
    .forEach((each) => each.finish());
  function isCutOff(node) {
    const box = node.getBoundingClientRect();
    const leaves = ({ left, top, right, bottom }) =>
      box.left < left - 2 || box.top < top - 2 || box.right > right + 2 || box.bottom > bottom + 2;
    for (let outer = parentOf(node); outer !== document.body; outer = parentOf(outer)) {
      const { overflow, position } = getComputedStyle(outer);
      if (overflow !== "visible" && leaves(outer.getBoundingClientRect())) return true;
      if (position === "fixed") break;
    }
    return leaves({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
  }
  function reach(button) {
    const { x, y, width, height } = button.getBoundingClientRect();
    if (isCutOff(button)) return "out of sight";
    if (Math.min(width, height) < 43.5) return "too small to tap";
    const isOnTop = (share) =>
      button.contains(button.getRootNode().elementFromPoint(x + width * share, y + height * share));
    return [0.2, 0.5, 0.8].every(isOnTop) ? null : "covered";
  }
"""

_BUTTON = f"""(button) => {{ {_SEEING}
  finish(button.closest(".mathdice"));
  return [reach(button)].filter(Boolean);
}}"""

_TURN = f"""async (board, [needed, asked]) => {{ {_SEEING}
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  function brightness(colour) {{
    const [red, green, blue] = channels(colour).map((part) => (part / 255) ** 2.2);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }}
  function contrast(node) {{
    let behind = node;
    while (channels(getComputedStyle(behind).backgroundColor)[3] < 1) behind = parentOf(behind);
    const ratio = brightness(getComputedStyle(node).color)
      / brightness(getComputedStyle(behind).backgroundColor);
    return Math.max(ratio, 1 / ratio);
  }}
  function reading(node) {{
    if (isCutOff(node)) return "out of sight";
    const least = node.matches(asked) ? 16 : 12;
    if (parseFloat(getComputedStyle(node).fontSize) < least) return "too small to read";
    return contrast(node) < 4.5 ? "too faint" : null;
  }}
  const drawn = (selector) => [...board.querySelectorAll(selector)].filter(isDrawn);
  const faults = new Set();
  const note = (node, fault) => fault && faults.add(`${{name(node)}} is ${{fault}}`);
  function look() {{
    finish(board);
    for (const selector of needed) if (!drawn(selector).length) faults.add(`no ${{selector}}`);
    for (const node of drawn(`${{asked}}, .dial`)) note(node, reading(node));
    for (const node of drawn(".entry")) note(node, isCutOff(node) && "out of sight");
    for (const node of drawn("button")) note(node, reach(node));
    for (const node of drawn(".place")) unseen.delete(node);
  }}
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  board.scrollIntoView({{ block: "center" }});
  const unseen = new Set(board.querySelectorAll(".place:has(.key)"));
  look();
  for (const tab of drawn(".seat-tabs button").reverse()) {{
    tab.click();
    look();
  }}
  for (const node of unseen) note(node, "behind no tab");
  return [...faults];
}}"""
