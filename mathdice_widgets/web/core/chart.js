// Draws a plotly chart. plotly.js is fetched from Python once for each page, when first needed.

import { el, fill } from "./dom.js";
import { importText } from "./parts.js";
import { say } from "./words.js";
import "./chart.css";

/** @import { CommonAsk, Figure, Plotly } from "./types.js" */

/** The first chart waits for Python to import pandas and plotly. */
export const CHART_SECONDS = 60;

/**
 * @param {CommonAsk} ask
 * @returns {Promise<Plotly>}
 */
async function fetchPlotly(ask) {
  const reply = await ask({ type: "FetchPlotly" }, CHART_SECONDS);
  if (reply.refused) throw new Error(reply.refused);
  // plotly.js exports itself to `module` if there is one (and `exports`, before version 3), which
  // leaves a notebook's own Plotly alone. It also adds styles to the page's head. They can't reach
  // our shadow root, so they are removed.
  const before = `const exports = {}, module = { exports };
    const headWas = new Set(document.head.children);`;
  const after = `
    ;for (const node of [...document.head.children]) if (!headWas.has(node)) node.remove();
    export default module.exports;`;
  return importText(before, reply.buffers[0], after);
}

/** @param {CommonAsk} ask */
export function loadPlotly(ask) {
  globalThis.mathdicePlotly ??= fetchPlotly(ask).catch(() => {
    globalThis.mathdicePlotly = null;
    return null;
  });
  return globalThis.mathdicePlotly;
}

/** @param {CommonAsk} ask */
export function chart(ask) {
  const note = el("p.nothing", say("chart_loading"));
  const plot = el("div.plot");
  const node = el("div.chart", note, plot);
  /** @type {Figure | undefined} */
  let figure;
  /** @type {Plotly | null} */
  let plotly = null;

  function draw() {
    const { clientWidth: width, clientHeight: height } = node;
    if (!figure || !plotly || !width || !height) return;
    const { data, layout } = structuredClone(figure);
    const { fontFamily: family, fontSize } = getComputedStyle(node);
    // In a low box, full-sized titles would leave the scale no room.
    const size = Math.min(Number.parseFloat(fontSize), Math.max(12, height / 17));
    const font = { ...layout.font, family, size };
    // A title's own `automargin` fails in a shadow root before plotly.js 3.
    const margin = layout.title ? { ...layout.margin, t: 2.8 * size } : layout.margin;
    note.remove();
    const config = { staticPlot: true, typesetMath: false };
    plotly.react(plot, data, { ...layout, font, margin, width, height }, config);
  }

  const watcher = new ResizeObserver(draw);
  watcher.observe(node);
  return {
    node,
    /** @param {object | undefined} next */
    async show(next) {
      figure = /** @type {Figure | undefined} */ (next);
      plotly = await loadPlotly(ask);
      if (!plotly || !figure) fill(note, say("chart_failed"));
      draw();
    },
    stop() {
      watcher.disconnect();
      plotly?.purge(plot);
      figure = undefined;
    },
  };
}
