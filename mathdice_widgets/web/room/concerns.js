// The lead of a room's console: who needs the teacher now, why, and what would help.

import { avatar, icon } from "../core/art.js";
import { button, el } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { RoomTable } from "./types.js" */
/** @import { Child } from "../core/types.js" */
/** @import { Concern, ConsoleGuest, ConsoleView } from "../generated.js" */

const WORDS = {
  no_seat: "concern_no_seat",
  misses: "concern_misses",
  name: "concern_name",
  offline: "concern_offline",
  quiet: "concern_quiet",
  idle: "concern_idle",
};

/** @typedef {Pick<ConsoleGuest, "id" | "name" | "hidden_name">} Who */
/** @typedef {Concern & { who: Who[] }} Card */

const MOST_NAMES = 6;

/** @type {(table: RoomTable, id: string) => Child} */
export const facesOf = (table, id) =>
  table.view.guests
    .find((one) => one.id === id)
    ?.animals.map((animal) => avatar(animal, { animal }));

/** @type {(table: RoomTable, who: Who, spec: string) => Child} */
export const allowButton = (table, { id, hidden_name: name }, spec) =>
  button(
    `${spec}.to-check`,
    async () => {
      const { refused } = await table.tell({ type: "HideName", guest: id, hidden: false });
      if (!refused) table.closeSheet();
    },
    icon("eye"),
    el("bdi", say("show_name", { name })),
  );

/** @type {(table: RoomTable, card: Card) => Child} */
function remedies(table, { kind, who: [first], holds_up: spot }) {
  const guest = first.id;
  if (kind === "no_seat")
    return button(".go", () => table.tell({ type: "SeatGuest", guest }), say("find_seat"));
  if (kind === "name")
    return [
      allowButton(table, first, ".go"),
      button(".plain", () => table.tell({ type: "HideName", guest }), say("keep_hidden")),
    ];
  return (
    spot &&
    button(".plain", () => table.tell({ type: "SkipSeat", spot, skipped: true }), say("skip"))
  );
}

/** @param {Card} card */
const why = ({ kind, count = 0 }) =>
  kind === "quiet" && !count ? say("concern_just_quiet") : say(WORDS[kind], { count });

/**
 * @param {RoomTable} table
 * @param {(id: string) => unknown} openGuest
 */
export function concernList(table, openGuest) {
  /** @param {Card} card */
  const cardOf = (card) =>
    el(
      "li.concern.card",
      el(
        "div.wrap",
        card.who
          .slice(0, MOST_NAMES)
          .map(({ id, name }) =>
            button(".concerned", () => openGuest(id), facesOf(table, id), el("bdi.name", name)),
          ),
        card.who.length > MOST_NAMES &&
          el("span.inline", say("and_others", { count: card.who.length - MOST_NAMES })),
      ),
      el("p", why(card)),
      el(
        "p.wrap.evidence",
        card.maths?.map((text) => el("bdi", text)),
      ),
      card.idea && el("p.soft", say("concern_idea", { idea: card.idea })),
      el("div.wrap", remedies(table, card)),
    );
  const faces = el(
    "span.faces",
    [0, 1, 2].map((seat) => avatar(seat, {})),
  );
  const [calm, list] = [el("div.all-calm.stack", faces, say("no_concerns")), el("ul.stack")];
  /** @type {Map<string, HTMLElement>} */
  const drawn = new Map();
  /** A card that hasn't changed stays, and so keeps its focus and any finger on it. @param {Card[]} cards */
  function draw(cards) {
    const keys = cards.map((card) => JSON.stringify(card));
    for (const [key, node] of drawn) if (!keys.includes(key) && drawn.delete(key)) node.remove();
    for (const [place, key] of keys.entries()) {
      const node = drawn.get(key) ?? cardOf(cards[place]);
      if (list.children[place] !== node) list.insertBefore(node, list.children[place] ?? null);
      drawn.set(key, node);
    }
    calm.hidden = cards.length > 0;
  }
  return {
    node: el("section.concerns.column", el("h2", say("concerns")), calm, list),
    /** @param {ConsoleView} seen */
    draw({ concerns, guests }) {
      /** @param {Concern} concern */
      const whoIn = (concern) =>
        guests
          .filter(({ id }) => concern.guests.includes(id))
          .map(({ id, name, hidden_name }) => ({ id, name, hidden_name }));
      draw(concerns.map((one) => ({ ...one, who: whoIn(one) })));
    },
  };
}
