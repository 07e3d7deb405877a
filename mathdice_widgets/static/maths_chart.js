// A chart of the class's maths, on its own.

import { el } from "./dom.js";
import { asWidget } from "./host.js";
import { reportList } from "./report.js";

export default asWidget((root, ask) => {
  const reports = reportList(ask);
  root.append(el("div.part", reports.node));
  return { update: (section) => reports.show([section]), stop: reports.stop };
});
