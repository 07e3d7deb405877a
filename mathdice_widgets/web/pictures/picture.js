// Draws any picture that `maths/pictures.py` describes. Any game can use it.

import { array, blocks, frames } from "./counters.js";
import { numberLine } from "./number_line.js";
import { bars, overlap, squares } from "./parts.js";
import { bounds } from "./shapes.js";
import { area, columns } from "./written.js";
import "./picture.css";

/** @import { Given, Shape } from "./types.js" */

const MARGIN = 6;

/** @type {{ [Kind in Given["kind"]]: (given: Extract<Given, { kind: Kind }>) => Shape[] }} */
const KINDS = {
  frames,
  array,
  numberline: numberLine,
  blocks,
  columns,
  area,
  bars,
  squares,
  overlap,
};

/** @param {Given} given */
export const shapesOf = (given) => KINDS[given.kind](/** @type {never} */ (given));

/** @type {(tag: string, attributes: Shape["attributes"]) => SVGElement} */
function svgElement(tag, attributes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return node;
}

/**
 * An SVG that fills its box. It is hidden from screen readers, since the step's words say the same.
 * @param {Given} given
 * @param {Given | null} [before] The picture that it replaces. Only what differs from that eases in.
 */
export function picture(given, before) {
  const shapes = shapesOf(given);
  const old = new Set((before ? shapesOf(before) : []).map((shape) => JSON.stringify(shape)));
  const { x, y, width, height } = bounds(shapes);
  const [wide, high] = [width + 2 * MARGIN, height + 2 * MARGIN];
  const svg = svgElement("svg", {
    class: "drawing sketch",
    viewBox: `${x - MARGIN} ${y - MARGIN} ${wide} ${high}`,
    "data-kind": given.kind,
    "aria-hidden": "true",
  });
  for (const shape of shapes) {
    const kinds = `${shape.attributes.class} ${old.has(JSON.stringify(shape)) ? "" : "fresh"}`;
    const named = kinds.replace(/\S+/g, "pic-$&").trim();
    const node = svgElement(shape.tag, { ...shape.attributes, class: named });
    node.textContent = shape.text ?? "";
    svg.append(node);
  }
  return svg;
}
