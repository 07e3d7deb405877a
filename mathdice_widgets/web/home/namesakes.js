// Before a typed name plays on a device with no class list, ask whether it has played there.

import { button, el } from "../core/dom.js";
import { openSheet } from "../core/overlays.js";
import { say } from "../core/words.js";
import { regularTag } from "./regulars.js";
import { rememberNames } from "./remembered.js";

/** @import { Begin, HomeView, AlbumOwner } from "../generated.js" */

/** The page makes it, since it has given way to the game before a reply could come. */
const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (n) => (n % 16).toString(16)).join("");

/** @param {string} name */
const bare = (name) => name.replace(/ \(\d+\)$/, "").toLowerCase();

/**
 * Asks about each typed name that has played here. It resolves with null if that was put away.
 * @param {HTMLElement} screen
 * @param {HomeView} view
 * @param {Begin} request
 * @returns {Promise<Begin | null>}
 */
export async function withRegulars(screen, view, request) {
  if (request.devices) return request;
  const known = request.players.map((_, seat) => request.known?.[seat] ?? null);
  for (const [seat, name] of request.players.entries()) {
    const alike = view.regulars.filter(
      (one) => bare(one.name) === bare(name) && !known.includes(one.id),
    );
    if (known[seat] || !alike.length) continue;
    const id = await whichOf(screen, name, alike);
    if (id === undefined) return null;
    known[seat] = id;
  }
  const ids = known.map((id) => id ?? newId());
  rememberNames(view, request.players, null, ids);
  return { ...request, known: ids };
}

/** @type {(screen: HTMLElement, name: string, alike: AlbumOwner[]) => Promise<string | null | undefined>} */
const whichOf = (screen, name, alike) =>
  new Promise((resolve) => {
    /** @param {string | null} id */
    const answer = (id) => () => {
      resolve(id);
      close();
    };
    const content = [
      el(
        "div.regulars",
        alike.map((owner) => regularTag(owner, answer(owner.id))),
      ),
      button(".plain", answer(null), say("another_of_name", { name })),
    ];
    const close = openSheet(screen, say("is_this_you"), content, () => resolve(undefined));
  });
