// Draws the picture that Python describes for a hint. Any game can use it.
// To add a kind of picture, write a function that draws it and list it here.

import { el, setAttributes } from "../core/dom.js";
import { groupsWithRemainder, smallArray, splitArray } from "./array.js";
import { partOfABar, twoBars } from "./fraction_bar.js";
import { partOfASquare, squares, twoSquares } from "./hundred_square.js";
import { countingLine, equalHops, jumps, twoPoints, walk } from "./number_line.js";
import { frames, smallFrames } from "./ten_frames.js";
import "./picture.css";

/** @import { Given, Pair, Shape, Sketch } from "./types.js" */

/** @typedef {Record<string, (given: never) => Sketch | HTMLElement>} Kinds */

/** @type {Kinds} */
const FULL_SIZE = {
  frames,
  rows: splitArray,
  divide: groupsWithRemainder,
  add: (/** @type {Pair} */ { first, second }) => countingLine(first, second, "?"),
  subtract: (/** @type {Pair} */ { first, second }) => countingLine(second, first - second, first),
  jumps,
  walk,
  hops: equalHops,
  points: twoPoints,
  bars: twoBars,
  part_of_a_bar: partOfABar,
  two_squares: twoSquares,
  squares_added: (/** @type {Pair} */ { first, second }) => squares(first, first + second, false),
  squares_taken: (/** @type {Pair} */ { first, second }) => squares(first - second, first, true),
  part_of_a_square: partOfASquare,
};

/** @type {Record<string, (given: Pair) => HTMLElement>} */
const SMALL = {
  add: ({ first, second }) => smallFrames(first, second, "add"),
  subtract: ({ first, second }) => smallFrames(first - second, second, "subtract"),
  multiply: ({ first, second }) => smallArray(Math.min(first, second), Math.max(first, second)),
  divide: ({ first, second }) => smallArray(second, first / second),
};

/** @type {(shape: Shape) => SVGElement} */
function toSvg({ tag, attributes, content }) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...(typeof content === "string" ? [content] : content.map(toSvg)));
  return node;
}

/** @type {(sketch: Sketch, kind: Given["kind"]) => HTMLElement} */
function sketched([width, height, content], kind) {
  const svg = toSvg({ tag: "svg", attributes: { viewBox: `0 0 ${width} ${height}` }, content });
  return el("div.drawing.sketch", { "data-kind": kind }, svg);
}

/**
 * The picture is hidden from screen readers, because the hint's words say the same thing.
 * @param {Given} given
 * @param {{ small?: boolean }} [options] A small picture fits beside a line of text.
 */
export function picture(given, { small } = {}) {
  const drawn = (small ? SMALL : FULL_SIZE)[given.kind](/** @type {never} */ (given));
  const node = Array.isArray(drawn) ? sketched(drawn, given.kind) : drawn;
  setAttributes(node, { "aria-hidden": true });
  return node;
}
