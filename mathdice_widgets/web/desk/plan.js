// The desk's Plan tab: a class's weeks, and what goes home.

import { el } from "../core/dom.js";
import { say } from "../core/words.js";
import { doorTo } from "./parts.js";

/** @import { Desk } from "./types.js" */
/** @import { PlanTab } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {PlanTab} _tab
 */
export function planTab(desk, _tab) {
  const task = doorTo(desk, "homework", "pencil", say("single_task"));
  return { node: el("div.stack", el("div.row.wrap.doors", task)) };
}
