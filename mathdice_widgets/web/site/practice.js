// Lets a child who begins a new game play its practice turn while Python is still on its way. The
// game's own script draws it, from a view that was worked out when the site was built.

import { el, lastingMemory, memory } from "../core/dom.js";
import { fetchFile } from "./python.js";
import { slot } from "./slot.js";

/** @import { Files, Message, Practices } from "./types.js" */

/**
 * Whether the game that `request` asks for would open with a practice turn.
 * @param {Message["request"]} request
 */
export function wouldPractise({ type, game, devices, options }) {
  const hasKeys = !devices && options?.mode !== "paper" && !options?.whiteboards;
  return type === "Begin" && hasKeys && !lastingMemory.get(`first turn ${game}`);
}

/**
 * Show the practice turn in place of `home`. Resolves when it is over, or if there is none.
 * @param {HTMLElement} home
 * @param {Files} files
 * @param {Message["request"]} request
 */
export async function practise(home, files, { game = "", preset = "" }) {
  const file = files[`practice_${document.documentElement.lang}.json`];
  /** @type {Practices} */
  const { [game]: found } = await (await fetchFile(file.url)).json();
  if (!found.views[preset]) return;
  const holder = document.body.appendChild(el("main.practice"));
  const board = slot(holder, files, () => {});
  try {
    await board.show({ ...found, screen: 1, view: found.views[preset] });
    memory.set("playing", null); // There is no game for a reload to go back to.
    if (!holder.firstElementChild?.shadowRoot?.querySelector(".first-turn")) return;
    home.style.display = "none";
    await new Promise((over) => holder.addEventListener("practised", over));
  } finally {
    board.close();
    holder.remove();
    home.style.display = "";
  }
}
