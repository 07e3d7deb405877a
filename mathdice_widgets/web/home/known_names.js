// Before a game begins, find out who the typed names are: children on a class list, or children who
// have played on this device before. Their work then counts for them, and not for new guests.

import { FIRST } from "../core/buttons.js";
import { button, el } from "../core/dom.js";
import { askInSheet } from "../core/overlays.js";
import { say } from "../core/words.js";
import { regularTag } from "./players.js";
import { rememberNames } from "./remembered.js";
import "./set_up.css";

/** @import { Home } from "./types.js" */
/** @import { Begin, ClassOffer } from "../generated.js" */

/**
 * Offer each class that has some of the names. Resolves with the request to send, or with null if
 * the teacher dismissed the question.
 * @type {(home: Home, request: Begin) => Promise<Begin | null>}
 */
export async function withClass({ screen, ask, view }, request) {
  const { players, class_name } = request;
  const { offers } = await ask({ type: "MatchClass", players, class_name });
  if (!offers?.length) return request;
  return askInSheet(screen, say("class_offer"), (answer) => {
    /** @param {ClassOffer} offer */
    const choice = ({ group, labels }) => {
      const names = players.map((name, seat) => labels[seat] ?? name);
      const take = () => {
        rememberNames(view, names, group, []);
        answer({ ...request, players: names, class_name: group });
      };
      const tags = names.map((name, seat) =>
        labels[seat] ? el("li", el("bdi", name)) : el("li.guest", say("as_guest", { name })),
      );
      const yes = button(".go", take, FIRST, say("yes_from_class", { name: group }));
      return el("div.class-offer.well.rows", el("ul.chips.row.wrap", { role: "list" }, tags), yes);
    };
    const no = button(".plain", () => answer(request), say("keep_as_guests"));
    return [el("p", say("class_offer_note")), offers.map(choice), no];
  });
}

/** The page makes a new child's id, because the game replaces it before Python could send one. */
const newId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (n) => (n % 16).toString(16)).join("");

/** @param {string} name */
const bare = (name) => name.replace(/ \(\d+\)$/, "").toLowerCase();

/**
 * On a device with no class list, ask "Is this you?" about each name that has played here before.
 * Resolves with the request to send, or with null if a question was dismissed.
 * @type {(home: Home, request: Begin) => Promise<Begin | null>}
 */
export async function withRegulars({ screen, view }, request) {
  if (request.devices) return request;
  const known = request.players.map((_, seat) => request.known?.[seat] ?? null);
  for (const [seat, name] of request.players.entries()) {
    const alike = view.regulars.filter(
      (one) => bare(one.name) === bare(name) && !known.includes(one.id),
    );
    if (known[seat] || !alike.length) continue;
    known[seat] = await askInSheet(screen, say("is_this_you"), (answer) => [
      el(
        "div.regulars.wrap",
        alike.map((owner) => regularTag(owner, () => answer(owner.id))),
      ),
      button(".plain", () => answer(newId()), say("another_of_name", { name })),
    ]);
    if (!known[seat]) return null;
  }
  const ids = known.map((id) => id ?? newId());
  rememberNames(view, request.players, null, ids);
  return { ...request, known: ids };
}
