// A question as a picture: an array, ten-frames or jumps along a line. Each scales to its box.

import { el } from "../../../web/core/dom.js";
import { picture } from "../../../web/core/pictures.js";
import { printedSign } from "../../../web/core/words.js";
import { PROBLEM_SKETCHES } from "./problem_pictures.js";
import { shape, upTo } from "./shapes.js";
import "./hint_pictures.css";

/** @import { Given, Sketch } from "./types.js" */

/**
 * `count` groups of `size` dots, which lie whichever way makes the array wide.
 * Those after the `known` ones stand apart.
 * @param {Given} given
 * @returns {Sketch}
 */
function rows({ count, size, known }) {
  const [groups, each, first] = [count, size, known].map(Number);
  const upright = groups * 1.3 >= each;
  /** @param {number} group */
  const at = (group) => group * 13 + (group < first ? 0 : 5);
  const shapes = upTo(groups).flatMap((group) => {
    const [along, long] = [at(group) + 1, each * 10 + 1];
    const box = upright
      ? { x: along, y: 1, width: 11, height: long }
      : { x: 1, y: along, width: long, height: 11 };
    const kind = group < first ? "known" : "more";
    const dots = upTo(each).map((dot) => {
      const [cx, cy] = upright ? [along + 5.5, dot * 10 + 6.5] : [dot * 10 + 6.5, along + 5.5];
      return shape("circle", { cx, cy, r: 3.6, class: kind });
    });
    return [shape("rect", { ...box, rx: 5.5, class: `band ${kind}` }), ...dots];
  });
  const [across, down] = [at(groups - 1) + 13, each * 10 + 3];
  return upright ? [across, down, shapes] : [down, across, shapes];
}

/**
 * `first` counters, then `second` that `are` added, taken or wanted.
 * @param {Given} given
 * @returns {Sketch}
 */
function frames({ first, second, are }) {
  const total = Number(first) + Number(second);
  const count = Math.max(Math.ceil(total / 10), 1);
  const across = count > 3 ? Math.ceil(count / 3) : count;
  const shapes = upTo(count * 10).flatMap((box) => {
    const frame = Math.floor(box / 10);
    const x = (frame % across) * 55 + (box % 5) * 10 + 2;
    const y = Math.floor(frame / across) * 25 + (box % 10 < 5 ? 2 : 12);
    const kind = box < Number(first) ? "known" : String(are);
    const drawn = [shape("rect", { x, y, width: 10, height: 10, class: "box" })];
    if (box < total) drawn.push(shape("circle", { cx: x + 5, cy: y + 5, r: 3.5, class: kind }));
    if (box < total && kind === "taken") drawn.push(shape("path", { d: `M${x + 1} ${y + 9}l8-8` }));
    return drawn;
  });
  return [across * 55 - 1, Math.ceil(count / across) * 25 - 1, shapes];
}

/**
 * An open number line. Taking away goes to the left.
 * @param {Given} given
 * @returns {Sketch}
 */
function jumps({ first, sign, jumps: listed }) {
  const sizes = String(listed).split(" ").map(Number);
  const way = sign === "+" ? 1 : -1;
  const lengths = sizes.map((size) => (size < 10 ? 32 : 60));
  const width = lengths.reduce((sum, length) => sum + length, 30);
  let x = way > 0 ? 15 : width - 15;
  const shapes = [
    shape("path", { d: `M3 32H${width - 3}` }),
    shape("text", { x, y: 46 }, String(first)),
  ];
  for (const [place, size] of sizes.entries()) {
    const by = lengths[place] * way;
    const label = `${printedSign(String(sign))}${size}`;
    shapes.push(
      shape("path", { d: `M${x} 32q${by / 2} -30 ${by} 0`, class: "jump" }),
      shape("text", { x: x + by / 2, y: 13, class: "jump" }, label),
    );
    x += by;
  }
  return [width, 50, [...shapes, shape("text", { x, y: 46 }, "?")]];
}

/** @type {Record<string, (given: Given) => Sketch>} */
const SKETCHES = { rows, frames, jumps, ...PROBLEM_SKETCHES };

/**
 * The hint's words say the same, so screen readers pass it by.
 * @param {Given} given
 */
export function hintPicture(given) {
  const sketch = SKETCHES[given.kind];
  if (!sketch) return picture(given);
  const [width, height, shapes] = sketch(given);
  const svg = shape("svg", { viewBox: `0 0 ${width} ${height}` });
  svg.append(...shapes);
  return el("div.drawing.sketch", { "aria-hidden": true, "data-kind": given.kind }, svg);
}
