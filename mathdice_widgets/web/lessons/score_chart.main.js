// A notebook's widget that shows a chart of scores.

import { chart } from "../core/chart.js";
import { el } from "../core/dom.js";
import { asWidget } from "../core/widget.js";
import "../core/chart.css";

/** @import { ScreenFor } from "../core/types.js" */
/** @import { ScoreChartSession } from "../generated.js" */

/** @type {ScreenFor<ScoreChartSession>} */
const scoreChart = (root, ask) => {
  const drawn = chart(ask);
  root.append(el("div.part.lone-chart", el("div.card.charts", drawn.node)));
  return { update: ({ by, figures }) => drawn.show(figures[by]), stop: drawn.stop };
};

export default asWidget(scoreChart);
