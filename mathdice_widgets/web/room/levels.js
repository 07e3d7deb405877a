// The console's sheets of levels. They are fetched only when asked for, and are in no view.

import { button, el, fill, focusIn } from "../core/dom.js";
import { note } from "../core/forms.js";
import { say } from "../core/words.js";
import { levelEditor } from "../levels/editor.js";
import { levelsList } from "../levels/levels.js";

/** @import { RoomTable } from "./types.js" */

/** @param {RoomTable} table */
export async function openLevels(table) {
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
  const { children } = await table.tell({ type: "LookAtLevels" });
  const own = children?.filter(({ id }) => people.includes(id));
  if (!own?.length) return;
  const editor = levelEditor(table.ask, own, table.closeSheet, table.closeSheet);
  table.open(say("own_level"), { node: el("div.stack.level-sheet", editor) });
}
