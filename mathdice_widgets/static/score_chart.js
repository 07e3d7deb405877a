// A chart on its own.

import { chart } from "./chart.js";
import { el } from "./dom.js";
import { asWidget } from "./host.js";

export default asWidget((root, ask) => {
  const drawn = chart(ask);
  root.append(el("div.part.lone-chart", el("div.card.charts", drawn.node)));
  return { update: ({ by, figures }) => drawn.show(figures[by]), stop: drawn.stop };
});
