// What the games' keypads share: the line that answers each try, and keys that stand for dice.

import { el, replay, setText } from "../core/dom.js";

/** The line under the entry box, where the game says what it makes of a try. */
export function messageLine(prompt = "") {
  const words = el("span", prompt);
  const node = el("div.message", { role: "status" }, words);
  /** @type {(tone: string, text: string) => void} */
  function show(tone, text) {
    node.dataset.tone = tone;
    setText(words, text);
    replay(node, "fresh");
  }
  return { node, words, show };
}

/**
 * Give the class `mark` to one key for each of `numbers`. If two keys show a 4 and only one 4 is
 * listed, the first of them gets it.
 * @type {(keys: HTMLElement[], mark: "used" | "lit", numbers: Iterable<string>) => void}
 */
export function markDice(keys, mark, numbers) {
  const left = [...numbers];
  for (const key of keys) {
    const at = left.indexOf(key.textContent);
    if (at >= 0) left.splice(at, 1);
    key.classList.toggle(mark, at >= 0);
  }
}
