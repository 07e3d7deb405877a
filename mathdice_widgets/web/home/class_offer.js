// Before typed names play as guests, ask whether they are children on a class list.

import { button, el } from "../core/dom.js";
import { openSheet } from "../core/overlays.js";
import { say } from "../core/words.js";
import { rememberNames } from "./remembered.js";
import "./class_offer.css";

/** @import { Ask } from "../core/types.js" */
/** @import { Begin, ClassOffer, HomeSession, HomeView } from "../generated.js" */

/**
 * Resolves with the game as it is to begin, or with null if the question was put away.
 * @param {HTMLElement} screen
 * @param {Ask<HomeSession>} ask
 * @param {HomeView} view
 * @param {Begin} request
 * @returns {Promise<Begin | null>}
 */
export async function withClass(screen, ask, view, request) {
  const { players, class_name } = request;
  const { offers } = await ask({ type: "MatchClass", players, class_name });
  if (!offers?.length) return request;
  return new Promise((resolve) => {
    /** @param {Begin} chosen */
    const answer = (chosen) => {
      resolve(chosen);
      close();
    };
    /** @param {ClassOffer} offer */
    const choice = ({ group, labels }) => {
      const names = players.map((name, seat) => labels[seat] ?? name);
      const take = () => {
        rememberNames(view, names, group, []);
        answer({ ...request, players: names, class_name: group });
      };
      /** @type {(name: string, seat: number) => HTMLElement} */
      const tag = (name, seat) =>
        labels[seat] ? el("li", el("bdi", name)) : el("li.guest", say("as_guest", { name }));
      return el(
        "div.class-offer",
        el("ul", { role: "list" }, names.map(tag)),
        button(".go", take, { "data-first": "" }, say("yes_from_class", { name: group })),
      );
    };
    const content = [
      el("p", say("class_offer_note")),
      offers.map(choice),
      button(".plain", () => answer(request), say("keep_as_guests")),
    ];
    const close = openSheet(screen, say("class_offer"), content, () => resolve(null));
  });
}
