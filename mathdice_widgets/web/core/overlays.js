// Things that appear over a screen: a sheet (a modal dialog) and a toast message.

import { buttonRow, FIRST } from "./buttons.js";
import { button, el, focused, focusIn, isShown } from "./dom.js";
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
  // If opening waits for Python, a double tap can open the same sheet twice. Close the first.
  const [earlier, closeEarlier] = latest.get(screen) ?? [];
  if (earlier === title) closeEarlier?.();
  const opener = focused();
  const behind = [...screen.children]
    .filter((node) => node instanceof HTMLElement)
    .filter((node) => !node.inert);
  const label = { role: "dialog", "aria-modal": true, "aria-label": title, tabindex: -1 };
  const sheet = el("div.sheet.column", label, el("h2", title), content);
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
 * Ask something in a sheet. `content` is given a function that closes the sheet with an answer.
 * It resolves with that answer, or with null if the sheet is dismissed.
 * @template Answer
 * @param {HTMLElement} screen
 * @param {string} title
 * @param {(answer: (given: Answer) => void) => Child} content
 * @returns {Promise<Answer | null>}
 */
export const askInSheet = (screen, title, content) =>
  new Promise((resolve) => {
    /** @param {Answer} given */
    const answer = (given) => {
      resolve(given);
      close();
    };
    const close = openSheet(screen, title, content(answer), () => resolve(null));
  });

/**
 * Open a sheet that asks "Are you sure?". `above` is shown before the question's consequence.
 * @type {(screen: HTMLElement, question: Question, above?: Child) => void}
 */
export function confirmInSheet(screen, question, above) {
  const close = openSheet(screen, question.title, [above, questionBody(question, () => close())]);
}

/**
 * The content of an "Are you sure?" sheet: the consequence, a red button to go ahead, and Cancel.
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
    buttonRow(button(".danger", goAhead, yes), button(".go", close, FIRST, say("cancel"))),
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
