// The desk's Plan tab: a class's weeks, and what goes home.

import { el } from "../core/dom.js";
import { say } from "../core/words.js";
import { homeSection } from "./cards.js";
import { doorTo } from "./parts.js";
import { weeksSection } from "./weeks.js";

/** @import { Desk, Outcome } from "./types.js" */
/** @import { PlanTab } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {PlanTab} tab
 * @param {Outcome} outcome
 */
export function planTab(desk, tab, outcome) {
  const task = doorTo(desk, "homework", "pencil", say("single_task"));
  return {
    node: el(
      "div.stack",
      weeksSection(desk, tab.term),
      homeSection(desk, tab, outcome),
      el("div.row.wrap.doors", task),
    ),
  };
}
