// The teacher's list of players to skip.

import { badge } from "./art.js";
import { button, el, setAttributes } from "./dom.js";
import { say } from "./words.js";

/** `isSkipped(view, seat)` says who is sitting out. */
export function skipList(table, title, isSkipped) {
  const { seats } = table.view;
  const people = [...seats.keys()].filter((seat) => !seats[seat].computer);
  const toggle = (player) => () =>
    table.move({ type: "Skip", player, skipped: !isSkipped(table.view, player) });
  const buttons = people.map((seat) =>
    button(".choice.skip", toggle(seat), badge(table.view, seat)),
  );
  const node = el("div.stack", el("h3", say(title)), el("div.row.wrap", buttons));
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
