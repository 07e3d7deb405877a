"""Play Ten Tower from what the page shows."""

FIND_A_MOVE = """([make, fitting]) => {
  if (onPage(".ten-tower > .onward button")) return "over";
  const pick = allOnPage(".caller .go")[0];
  if (pick) return pick;
  for (const hand of allOnPage(".hand:not([inert])")) {
    const asked = hand.closest(".tower-place").querySelector(".asking .question");
    if (!asked) continue;
    const facing = Number(asked.querySelector("b")?.textContent);
    for (const side of hand.querySelectorAll("button")) {
      const number = Number(side.querySelector("b")?.textContent);
      if ((!facing || !number || facing + number === make) === fitting) return side;
    }
  }
}"""

# The swing begins at a random point, and a quarter of the way along is over the middle.
STACK_AT_ONCE = """(side) => {
  const { random } = Math;
  const began = performance.now();
  performance.now = () => began;
  Math.random = () => 0.25;
  side.click();
  onPage(".naming .digit")?.click();
  Math.random = random;
  delete performance.now;
  onPage(".key.aim")?.click();
}"""


def side_that(page, fits=True, make=10):
    """Wait for a side to tap, or a class's "Who's next?". None when the game is over."""
    return page.wait_for_function(FIND_A_MOVE, arg=[make, fits]).as_element()


def side_now(page):
    """A side that fits, without waiting for one."""
    return page.evaluate_handle(FIND_A_MOVE, [10, True]).as_element()


def drop_in_the_middle(page):
    """A careful player, who watches the swing."""
    page.wait_for_function(
        """() => {
      const held = onPage(".swinging");
      if (!held || Math.abs(held.style.getPropertyValue("--position")) > 0.03) return !held;
      held.closest("button").click();
      return true;
    }"""
    )


def stack_one(page, side):
    before = page.locator(".floor").inner_html()
    side.evaluate(STACK_AT_ONCE)
    page.wait_for_function(
        "(was) => onPage('.floor').innerHTML !== was || onPage('.ten-tower > .onward button')",
        arg=before,
    )


def play_tower_to_the_end(page):
    while side := side_that(page):
        stack_one(page, side)
