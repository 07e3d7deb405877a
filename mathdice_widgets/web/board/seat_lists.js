// The teacher's list of players to skip.

import { badge } from "../core/art.js";
import { button, el, setAttributes } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { Shown, Table } from "./types.js" */
/** @import { Control } from "../core/types.js" */

/**
 * A button for each player, which is pressed while they are skipped.
 * @template {Shown} View
 * @param {Table<View, { type: "Skip", player: number, skipped: boolean }>} table
 * @param {string} title
 * @param {(view: View, seat: number) => boolean} isSkipped
 * @returns {Control<View>}
 */
export function skipList(table, title, isSkipped) {
  const { seats } = table.view;
  const people = [...seats.keys()].filter((seat) => !seats[seat].computer);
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
      for (const [place, seat] of people.entries()) {
        setAttributes(buttons[place], { "aria-pressed": isSkipped(view, seat) });
      }
    },
  };
}
