// Turns pointer events on a button into taps. It copes with several fingers at once, and makes a
// double tap act once.

import "./taps.css";

/** @param {Element} node */
const ignoresTaps = (node) => getComputedStyle(node).pointerEvents === "none";

/**
 * How long a button ignores taps after it appears or is tapped. taps.css sets the time.
 * @param {Element} node
 */
export const tapDelayMs = (node) =>
  1000 * Number.parseFloat(getComputedStyle(node).animationDuration) || 0;

/** The latest taps. Several children may tap at once, and all bundles share the list. */
const lastTaps = () => globalThis.mathdiceLastTaps ?? [];
const TAPS_KEPT = 12;

/**
 * Whether this is the second tap of a double tap. It is if the same button was just tapped or is
 * still busy, or if this button has moved to where the last tap landed.
 * @param {HTMLElement} node
 * @param {MouseEvent} event
 * @param {boolean} byPointer
 */
function isSecondTap(node, event, byPointer) {
  const wait = tapDelayMs(node);
  if (!wait) return false;
  return lastTaps().some((last) => {
    const isRecent = event.timeStamp - last.event.timeStamp < wait;
    if (last.node === node) return isRecent || last.atWork;
    return isRecent && byPointer && isOver(node, last.event);
  });
}

/** @type {(node: HTMLElement, event: MouseEvent) => boolean} */
function isOver(node, { clientX: x, clientY: y }) {
  const box = node.getBoundingClientRect();
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

const TOUCH_ENDS = ["touchend", "touchcancel"];

/**
 * Cancel the click that follows a touch, which would hit whatever the tap has put under the finger.
 * @param {Event} event
 */
function withoutAClick(event) {
  for (const name of TOUCH_ENDS) removeEventListener(name, withoutAClick, true);
  if (event.cancelable) event.preventDefault();
}

/**
 * Browsers drop `click` while another finger is down, so taps are read from pointer events.
 * A key (`instant`) acts as it is pressed, and leaves the focus where it was.
 * A double tap acts once, and so do taps while a promise from `action` is pending. Only a button
 * of the class `repeats`, which types or counts, takes every tap.
 * @param {HTMLButtonElement} node
 * @param {(event: MouseEvent) => unknown} action
 * @param {boolean} [instant]
 */
export function onTap(node, action, instant = false) {
  const down = new Set();
  let touchedAt = -Infinity;
  /** @param {MouseEvent} event */
  async function act(event) {
    if (node.disabled || isSecondTap(node, event, event.type !== "click")) return;
    if (node.matches(".repeats")) return action(event);
    const tap = { node, event, atWork: true };
    globalThis.mathdiceLastTaps = [...lastTaps().slice(-TAPS_KEPT), tap];
    try {
      await action(event);
    } finally {
      tap.atWork = false;
    }
  }
  node.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    down.add(event.pointerId);
    // A button that has left a shadow root may not hear its touch end. Then the window does.
    if (event.pointerType === "touch")
      for (const name of TOUCH_ENDS) addEventListener(name, withoutAClick, true);
    if (instant) act(event);
  });
  node.addEventListener("pointerup", (event) => {
    if (!down.delete(event.pointerId)) return;
    touchedAt = event.timeStamp;
    if (!instant && isOver(node, event)) act(event);
  });
  for (const name of /** @type {const} */ (["pointercancel", "pointerleave"])) {
    node.addEventListener(name, (event) => down.delete(event.pointerId));
  }
  for (const name of TOUCH_ENDS) node.addEventListener(name, withoutAClick);
  if (instant) node.addEventListener("mousedown", (event) => event.preventDefault());
  node.addEventListener("keydown", (event) => {
    const presses = event.key === "Enter" || event.key === " ";
    if (presses && ((event.repeat && !instant) || ignoresTaps(node))) event.preventDefault();
  });
  // Keyboards and screen readers send a click and nothing else.
  node.addEventListener("click", (event) => {
    if (!event.detail || event.timeStamp - touchedAt > 700) act(event);
  });
  return node;
}
