// The console's sheets of levels. They are fetched only when asked for, and are in no view.

import { button, el, fill, focusIn } from "../core/dom.js";
import { note } from "../core/forms.js";
import { pinPad } from "../core/pin.js";
import { say } from "../core/words.js";
import { levelEditor } from "../levels/editor.js";
import { levelsList } from "../levels/levels.js";

/** @import { RoomTable } from "./types.js" */

/**
 * Nobody has a level until there is a PIN to keep it behind.
 * @param {RoomTable} table
 * @returns {Promise<void>}
 */
export const oncePinned = (table) =>
  new Promise((resolve) => {
    if (table.view.pin !== "unchosen") return resolve();
    const pad = pinPad((pin) => table.ask({ type: "SetPin", pin }), false, resolve);
    const cancel = button(".plain", table.closeSheet, say("cancel"));
    table.open(say("levels_need_a_pin"), { node: [pad, cancel] });
  });

/** @param {RoomTable} table */
export async function openLevels(table) {
  await oncePinned(table);
  const node = el("div.stack.level-sheet");
  async function look() {
    const { children } = await table.tell({ type: "LookAtLevels" });
    if (!children) return;
    children.sort((one, other) => one.name.localeCompare(other.name));
    fill(
      node,
      children.length ? levelsList(table.ask, children, look) : note(say("levels_need_children")),
      note(say("levels_in_a_room")),
      el("div.row.level-done", button(".go", table.closeSheet, say("close"))),
    );
    focusIn(node);
  }
  await look();
  if (node.firstChild) table.open(say("levels"), { node });
}

/**
 * @param {RoomTable} table
 * @param {string[]} people
 */
export async function openLevelOf(table, people) {
  await oncePinned(table);
  const { children } = await table.tell({ type: "LookAtLevels" });
  const own = children?.filter(({ id }) => people.includes(id));
  if (!own?.length) return;
  const editor = levelEditor(table.ask, own, table.closeSheet, table.closeSheet);
  table.open(say("own_level"), { node: el("div.stack.level-sheet", editor) });
}
