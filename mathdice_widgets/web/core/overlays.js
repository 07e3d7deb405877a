// What appears over a screen: a sheet to answer, a passing message, confetti.

import { seatColour } from "./art.js";
import { button, calm, el, focused, focusIn, isShown } from "./dom.js";
import { say } from "./words.js";
import "./overlays.css";

/** @import { Child, Question } from "./types.js" */

/** @type {WeakMap<HTMLElement, [string, () => void]>} */
const latest = new WeakMap();

/**
 * Open a sheet over `screen`, and return the function that closes it.
 * @param {HTMLElement} screen
 * @param {string} title
 * @param {Child} content
 * @param {() => unknown} [onClose]
 */
export function openSheet(screen, title, content, onClose) {
  // A double tap asks for it twice, if it has to wait for Python.
  const [earlier, closeEarlier] = latest.get(screen) ?? [];
  if (earlier === title) closeEarlier?.();
  const opener = focused();
  const behind = [...screen.children]
    .filter((node) => node instanceof HTMLElement)
    .filter((node) => !node.inert);
  const label = { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1 };
  const sheet = el("div.sheet", label, el("h2", title), content);
  const shade = el("div.shade", sheet);
  const close = () => {
    if (!shade.isConnected) return;
    for (const node of behind) node.inert = false;
    if (isShown(opener) && screen.contains(opener)) opener.focus({ preventScroll: true });
    else focusIn(/** @type {HTMLElement} */ (screen.closest(".mathdice") ?? screen));
    shade.remove();
    onClose?.();
  };
  shade.addEventListener("pointerdown", (event) => event.target === shade && close());
  shade.addEventListener("keydown", (event) => event.key === "Escape" && close());
  latest.set(screen, [title, close]);
  screen.append(shade);
  focusIn(sheet);
  for (const node of behind) node.inert = true;
  return close;
}

/**
 * A sheet's content, for something that can't be undone.
 * @param {Question} question
 * @param {() => unknown} close
 */
export function questionBody({ consequence, yes, action }, close) {
  const goAhead = () => {
    close();
    action();
  };
  return el(
    "div.stack.second-thought",
    el("p", consequence),
    el(
      "div.row.wrap",
      button(".danger", goAhead, yes),
      button(".go", close, { "data-first": "" }, say("cancel")),
    ),
  );
}

/**
 * @param {HTMLElement} screen
 * @param {string} text
 */
export function toast(screen, text) {
  screen.querySelector(".toast")?.remove();
  const node = el("div.toast", { role: "alert" }, text);
  screen.append(node);
  setTimeout(() => node.remove(), 3000 + 50 * text.length);
}

export function confetti(pieces = 70) {
  /** @type {(_: unknown, number: number) => HTMLElement} */
  const piece = (_, number) =>
    el("i", {
      "--seat": seatColour(number),
      "--x": `${Math.random() * 100}%`,
      "--delay": `${Math.random() * 2}s`,
      "--spin": `${Math.random() * 1400 - 700}deg`,
    });
  const length = calm() ? 0 : pieces;
  return el("div.confetti", { "aria-hidden": true }, Array.from({ length }, piece));
}
