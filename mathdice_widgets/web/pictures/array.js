// Pictures of multiplication and division as equal groups of dots.

import { el } from "../core/dom.js";
import { shape, upTo } from "./shapes.js";

/** @import { Pair, Sketch } from "./types.js" */

/**
 * `count` groups of `size` dots, as rows or as columns, whichever makes the array wider. A gap
 * separates the `known` groups, whose total the child starts from, from the rest.
 * @type {(given: { count: number, size: number, known: number }) => Sketch}
 */
export function splitArray({ count, size, known }) {
  const upright = count * 1.3 >= size;
  /** @param {number} group */
  const at = (group) => group * 13 + (group < known ? 0 : 5);
  const shapes = upTo(count).flatMap((group) => {
    const [along, long] = [at(group) + 1, size * 10 + 1];
    const box = upright
      ? { x: along, y: 1, width: 11, height: long }
      : { x: 1, y: along, width: long, height: 11 };
    const kind = group < known ? "known" : "more";
    const dots = upTo(size).map((dot) => {
      const [cx, cy] = upright ? [along + 5.5, dot * 10 + 6.5] : [dot * 10 + 6.5, along + 5.5];
      return shape("circle", { cx, cy, r: 3.6, class: kind });
    });
    return [shape("rect", { ...box, rx: 5.5, class: `band ${kind}` }), ...dots];
  });
  const [across, down] = [at(count - 1) + 13, size * 10 + 3];
  return upright ? [across, down, shapes] : [down, across, shapes];
}

/** @param {number} count */
const dots = (count) => upTo(count).map(() => el("i"));

/** `first` dots, ringed in groups of `second`, with the remainder left over. @param {Pair} given */
export function groupsWithRemainder({ first, second }) {
  const groups = upTo(Math.floor(first / second)).map(() => el("span.group", dots(second)));
  return el("div.drawing", el("div.groups", groups, el("span", dots(first % second))));
}

/** @type {(rows: number, across: number) => HTMLElement} */
export const smallArray = (rows, across) =>
  el("div.drawing.in-rows", { "--rows": rows, "--across": across }, dots(rows * across));
