// The desk's Progress tab: what a class knows, and how that has grown.

import { el, fill } from "../core/dom.js";
import { reportList, reportSection } from "../core/report.js";
import { say } from "../core/words.js";
import { checksPanels } from "./checks.js";
import { factsPanel, strandsPanel } from "./facts.js";
import { childPagesPanel } from "./files.js";
import { marksGrid } from "./marks.js";
import { narrowing } from "./parts.js";

/** @import { Desk } from "./types.js" */
/** @import { ProgressTab } from "../generated.js" */

let figuresAreOpen = false;

/**
 * Figures that are seldom needed. They are fetched only when they are unfolded.
 * @param {Desk} desk
 */
function moreFigures(desk) {
  const reports = reportList(desk.ask);
  const node = el("details.narrowing", el("summary", say("more_figures")), reports.node);
  node.addEventListener("toggle", async () => {
    figuresAreOpen = node.open;
    if (!node.open) return;
    const { filters, everyone } = desk;
    const { sections } = await desk.tell({ type: "ReadScores", filters, everyone });
    if (sections && node.isConnected) reports.show(sections);
  });
  node.open = figuresAreOpen;
  return { node, stop: reports.stop };
}

/**
 * @param {Desk} desk
 * @param {ProgressTab} tab
 */
export function progressTab(desk, tab) {
  const checks = checksPanels(desk, tab, async (sheet, day) => {
    const grid = await desk.tell({ type: "OpenMarks", sheet, day, filters: desk.filters });
    if (!grid.rows) return false;
    stop();
    fill(node, el("div.panels", marksGrid(desk, grid, sheet, day)));
    node.scrollIntoView();
    return true;
  });
  const growth = tab.growth.map((section) => reportSection(desk.ask, section));
  const more = moreFigures(desk);
  const stop = () => [checks, more, ...growth].map((part) => part.stop?.());
  const node = el(
    "div.stack.progress-tab",
    narrowing(desk, tab),
    tab.size > 0 && checks.nodes,
    growth.length > 0 &&
      el(
        "div.panels.filling",
        growth.map((part) => part.node),
      ),
    el("div.panels", factsPanel(tab), strandsPanel(desk, tab)),
    tab.size > 0 && el("div.panels.filling", childPagesPanel(desk, desk.filters)),
    more.node,
  );
  return { node, stop };
}
