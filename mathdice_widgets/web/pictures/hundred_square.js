// Pictures of decimals as squares of 100 cells, in which a column is a tenth.

import { label, outline, partOfAPart, pieces, shape, upTo } from "./shapes.js";

/** @import { Box, Pair, Shape, Sketch } from "./types.js" */

/**
 * `first` and `second` are in hundredths. `one` and `other` are the same numbers as they are printed.
 * @typedef {Pair & { one: string, other: string }} Decimals
 */

/** @type {(x: number) => Box} */
const squareAt = (x) => ({ x, y: 1, width: 60, height: 60 });

/** @type {(x: number, kindOf: (hundredth: number) => string) => Shape[]} */
const hundredSquare = (x, kindOf) => [
  ...pieces(squareAt(x), 10, 10, (column, row) => kindOf(column * 10 + row)),
  ...pieces(squareAt(x), 10, 1, () => "tenth"),
  ...outline(squareAt(x)),
];

/** Two decimals side by side, for comparing. @type {(given: Decimals) => Sketch} */
export const twoSquares = ({ first, second, one, other }) => [
  190,
  62,
  [
    label(14, 35, one),
    ...hundredSquare(30, (at) => (at < first ? "one" : "")),
    ...hundredSquare(100, (at) => (at < second ? "other" : "")),
    label(176, 35, other),
  ],
];

/**
 * Shades `total` hundredths, in one square or two. Those after the first `kept` have a second colour
 * if they are being added, and are crossed out if they are being taken away.
 * @type {(kept: number, total: number, crossed: boolean) => Sketch}
 */
export function squares(kept, total, crossed) {
  /** @param {number} at */
  const kindOf = (at) => (at < kept ? "one" : at >= total ? "" : crossed ? "light" : "other");
  const count = Math.ceil(total / 100);
  const drawn = upTo(count).flatMap((n) => hundredSquare(1 + n * 66, (at) => kindOf(n * 100 + at)));
  const crosses = upTo(crossed ? (total - kept) / 10 : 0).map((place) => {
    const column = kept / 10 + place;
    const x = 1 + column * 6 + (column < 10 ? 0 : 6);
    return shape("path", { d: `M${x} 1l6 60m0 -60l-6 60`, class: "cross" });
  });
  return [count * 66 - 4, 62, [...drawn, ...crosses]];
}

/** Tenths of tenths, for multiplying. @type {(given: Decimals) => Sketch} */
export function partOfASquare({ first, second, one, other }) {
  const [rows, columns] = [first / 10, second / 10];
  const labels = [label(10, Math.max(5 + rows * 3, 10), one), label(26 + columns * 3, 76, other)];
  return [90, 78, [...partOfAPart(squareAt(26), [rows, 10, columns, 10]), ...labels]];
}
