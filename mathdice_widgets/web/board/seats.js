// Which players use this screen, and the teacher's list for skipping a player who is away.

import { badge } from "../core/art.js";
import { button, el, press } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { Shown, Table } from "./types.js" */
/** @import { Control } from "../core/types.js" */

/**
 * Whether the player in `seat` uses this screen. A shared screen is every person's, and a pupil's
 * device is one person's.
 * @type {(view: Shown, seat: number) => boolean}
 */
export const playsHere = (view, seat) =>
  view.you === undefined ? !view.seats[seat].computer : view.you === seat;

/** @param {Shown} view */
export const seatsHere = (view) => [...view.seats.keys()].filter((seat) => playsHere(view, seat));

/**
 * A button for each player, which is pressed while they are skipped.
 * @template {Shown} View
 * @param {Table<View, { type: "Skip", player: number, skipped: boolean }>} table
 * @param {string} title
 * @param {(view: View, seat: number) => boolean} isSkipped
 * @returns {Control<View>}
 */
export function skipList(table, title, isSkipped) {
  const people = seatsHere(table.view);
  /** @param {number} seat */
  const toggle = (seat) => () =>
    table.move({ type: "Skip", player: seat, skipped: !isSkipped(table.view, seat) });
  const buttons = people.map((seat) =>
    button(".choice.seat.skip", toggle(seat), badge(table.view, seat)),
  );
  const node = el(
    "div.stack",
    { role: "group", "aria-label": say(title) },
    el("h3", say(title)),
    el("div.row.wrap", buttons),
  );
  return {
    node,
    update(view) {
      node.hidden = Boolean(view.winners);
      press(buttons, (place) => isSkipped(view, people[place]));
    },
  };
}
