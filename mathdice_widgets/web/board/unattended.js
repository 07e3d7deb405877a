// Ends an abandoned game at a station, which is a screen locked to one game. After two minutes with
// no touch it asks whether anyone is still playing, and then goes back to the start.

import { icon } from "../core/art.js";
import { button, el } from "../core/dom.js";
import { say } from "../core/words.js";

/** @import { Table } from "./types.js" */

const QUIET_MS = 120_000;
const QUIET_AT_THE_END_MS = 40_000;
const ANSWER_MS = 20_000;
const LOOK_MS = 1000;

/**
 * Returns the function that stops watching.
 * @param {HTMLElement} root
 * @param {Table} table
 */
export function whenUnattended(root, table) {
  let [touchedAt, asked, over] = [Date.now(), false, false];
  const touch = () => {
    [touchedAt, asked] = [Date.now(), false];
  };
  for (const kind of ["pointerdown", "keydown"]) root.addEventListener(kind, touch, true);

  function look() {
    if (over !== Boolean(table.view.winners)) {
      over = !over;
      touch();
    }
    const late = Date.now() - touchedAt - (over ? QUIET_AT_THE_END_MS : QUIET_MS);
    if (late > ANSWER_MS) {
      touch();
      table.goHome();
    } else if (late > 0 && !asked) {
      asked = true;
      const node = el(
        "div.row.wrap",
        button(".plain.big", table.goHome, icon("next"), say("next_pair")),
        button(".go.big", table.closeSheet, { "data-first": "" }, icon("play"), say("resume")),
      );
      table.open(say("still_there"), { node });
    }
  }
  const timer = setInterval(look, LOOK_MS);
  return () => clearInterval(timer);
}
