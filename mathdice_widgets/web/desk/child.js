// A child's one page at the desk.

import { el } from "../core/dom.js";
import { recordPanel } from "./classes.js";
import { progressTab } from "./progress.js";

/** @import { Desk } from "./types.js" */
/** @import { ChildTab } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {ChildTab} tab
 */
export function childTab(desk, tab) {
  const { node, stop } = progressTab(desk, tab.progress);
  return { node: el("div.stack.child-page", recordPanel(desk, tab), node), stop };
}
