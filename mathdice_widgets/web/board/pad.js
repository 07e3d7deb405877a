// What the games' keypads share: the line that answers each try, and keys that stand for dice.

import { icon } from "../core/art.js";
import { el, fill, replay } from "../core/dom.js";

/** The line under the entry box, where the game says what it makes of a try. */
export function messageLine(prompt = "") {
  const words = el("span", prompt);
  const node = el("div.message", { role: "status" }, words);
  /**
   * `hint` is one that was showing, and stays beneath the reply to a miss.
   * @type {(tone: string, text: string, hint?: string) => void}
   */
  function show(tone, text, hint) {
    node.dataset.tone = tone;
    fill(words, text, hint && el("small.kept-hint", icon("bulb"), hint));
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
