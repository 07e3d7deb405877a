// Pictures of two fractions, a/b and c/d, as shaded bars.

import { label, outline, partOfAPart, pieces, shape } from "./shapes.js";

/** @import { Shape, Sketch } from "./types.js" */

/** @typedef {Record<"a" | "b" | "c" | "d", number>} Fractions */

/** @type {(x: number, y: number, top: number, bottom: number) => Shape[]} */
const stacked = (x, y, top, bottom) => [
  label(x, y - 2, top),
  shape("path", { d: `M${x - 6} ${y}h12` }),
  label(x, y + 11, bottom),
];

/**
 * Two bars of the same length, for adding or comparing. Thick lines show each fraction's own parts,
 * and thin lines cut both bars into the same number of `pieces`.
 * @type {(given: Fractions & { pieces: number }) => Sketch}
 */
export function twoBars({ a, b, c, d, pieces: count }) {
  /** @type {(top: number, bottom: number, y: number, shade: string) => Shape[]} */
  function bar(top, bottom, y, shade) {
    const box = { x: 20, y, width: 168, height: 22 };
    return [
      ...stacked(9, y + 11, top, bottom),
      ...pieces(box, count, 1, (at) => (at < (top * count) / bottom ? shade : "")),
      ...outline(box, bottom),
    ];
  }
  return [190, 58, [...bar(a, b, 3, "one"), ...bar(c, d, 33, "other")]];
}

/** One bar that shows a/b of c/d, for multiplying. @type {(given: Fractions) => Sketch} */
export function partOfABar({ a, b, c, d }) {
  const box = { x: 22, y: 2, width: 150, height: 48 };
  const labels = [
    ...stacked(9, Math.max(box.y + (box.height * a) / b / 2, 12), a, b),
    label(box.x + (box.width * c) / d / 2, 65, `${c}/${d}`),
  ];
  return [175, 67, [...partOfAPart(box, [a, b, c, d]), ...labels]];
}
