// Draws the sections of a report. Each is a table, and may also have a chart to switch to.

import { chart } from "./chart.js";
import { button, el, fill, press } from "./dom.js";
import { note, panelWith, tableOf } from "./forms.js";
import { say } from "./words.js";
import "./forms.css";

/** @import { CommonAsk, Figure } from "./types.js" */
/** @import { Section } from "../generated.js" */

/**
 * @param {CommonAsk} ask
 * @param {Section} section
 */
export function reportSection(ask, { name, title, note: about, head, rows, figure }) {
  const table = rows.length > 0 && tableOf(title, head, rows);
  const drawn = figure && chart(ask);
  /** @param {boolean} asTable */
  const show = (asTable) => {
    if (table) table.hidden = !asTable;
    if (drawn) drawn.node.hidden = asTable;
    press(switches, (place) => Boolean(place) === asTable);
  };
  const switches = ["as_chart", "as_table"].map((word, place) =>
    button(".choice", () => show(Boolean(place)), say(word)),
  );
  if (figure && drawn) {
    drawn.node.style.height = `${/** @type {Figure} */ (/** @type {object} */ (figure)).layout.meta.lines}em`;
    drawn.node.ariaHidden = "true"; // The table says the same.
    drawn.show(figure);
    show(false);
  }
  const beside = drawn && el("div.row", switches);
  const spec = figure ? ".report" : ".report.wide";
  const node = panelWith(spec, title, beside, note(about), drawn?.node, table);
  node.dataset.report = name;
  return { node, stop: drawn?.stop };
}

/** @param {CommonAsk} ask */
export function reportList(ask) {
  const node = el("div.panels");
  /** @type {ReturnType<typeof reportSection>[]} */
  let parts = [];
  const stop = () => parts.map((part) => part.stop?.());
  /** @param {Section[]} sections */
  const show = (sections) => {
    stop();
    parts = sections.map((section) => reportSection(ask, section));
    fill(
      node,
      parts.map((part) => part.node),
    );
  };
  return { node, show, stop };
}
