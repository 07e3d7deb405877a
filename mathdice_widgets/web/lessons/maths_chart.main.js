// A notebook's widget that shows one section of a class's report, as a chart or a table.

import { el } from "../core/dom.js";
import { reportList } from "../core/report.js";
import { asWidget } from "../core/widget.js";

/** @import { ScreenFor } from "../core/types.js" */
/** @import { MathsChartSession } from "../generated.js" */

/** @type {ScreenFor<MathsChartSession>} */
const mathsChart = (root, ask) => {
  const reports = reportList(ask);
  root.append(el("div.part", reports.node));
  return { update: (section) => reports.show([section]), stop: reports.stop };
};

export default asWidget(mathsChart);
