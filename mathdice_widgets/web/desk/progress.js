// The desk's Progress tab: what a class knows, and how that has grown.

import { el } from "../core/dom.js";
import { reportList } from "../core/report.js";
import { factsTab } from "./facts.js";
import { narrowing } from "./parts.js";

/** @import { Desk } from "./types.js" */
/** @import { ProgressTab } from "../generated.js" */

/**
 * @param {Desk} desk
 * @param {ProgressTab} tab
 */
export function progressTab(desk, tab) {
  const reports = reportList(desk.ask);
  reports.show(tab.sections);
  const node = el("div.stack", narrowing(desk, tab), factsTab(desk, tab).node, reports.node);
  return { node, stop: reports.stop };
}
