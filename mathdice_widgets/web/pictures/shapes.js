// The parts that pictures are built from. They are plain data, so a picture's geometry can be
// tested without a browser. A unit is about a pixel on a phone.

import { say } from "../core/words.js";

/** @import { Box, Shape } from "./types.js" */

const LETTER = 0.58; // A digit's width, as a share of the font's size.
const FINEST_GRID = 1.5;

/** The whole numbers from 0 to `length` − 1. @param {number} length */
export const upTo = (length) => Array.from({ length }, (_, place) => place);

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

/** @type {(x: number, y: number, width: number, height: number) => Box} */
export const boxAt = (x, y, width, height) => ({ x, y, width, height });

/** @type {(box: Box, kind: string, rx?: number) => Shape} */
export const rect = (box, kind, rx = 0) => ({
  tag: "rect",
  attributes: { ...box, rx, class: kind },
  box,
});

/** @type {(cx: number, cy: number, r: number, kind: string) => Shape} */
export const circle = (cx, cy, r, kind) => ({
  tag: "circle",
  attributes: { cx, cy, r, class: kind },
  box: boxAt(cx - r, cy - r, 2 * r, 2 * r),
});

/** @type {(d: string, box: Box, kind: string) => Shape} */
export const path = (d, box, kind) => ({ tag: "path", attributes: { d, class: kind }, box });

/** @type {(x: number, y: number, across: number, down: number, kind?: string) => Shape} */
export const line = (x, y, across, down, kind = "rule") =>
  path(`M${x} ${y}l${across} ${down}`, boxAt(x, y, across, down), kind);

/** Keeps room for what a later step adds, so that the picture stays still. @param {Box} box */
export const room = (box) => rect(box, "room");

/** @param {Box} box */
export function cross(box) {
  const { x, y, width, height } = box;
  return path(`M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`, box, "cross");
}

/**
 * The lines that cut a box into equal parts. Any too close to be told apart are left out.
 * @type {(box: Box, columns: number, rows: number, kind?: string) => Shape}
 */
export function grid(box, columns, rows, kind = "cut") {
  const { x, y, width, height } = box;
  /** @type {(parts: number, length: number) => number[]} */
  const cuts = (parts, length) =>
    length / parts < FINEST_GRID ? [] : upTo(parts - 1).map((n) => ((n + 1) * length) / parts);
  const down = cuts(columns, width).map((at) => `M${x + at} ${y}v${height}`);
  const across = cuts(rows, height).map((at) => `M${x} ${y + at}h${width}`);
  return path([...down, ...across].join(""), box, kind);
}

/**
 * A square bracket just outside one side of a box.
 * @type {(box: Box, side: "top" | "left" | "right") => Shape}
 */
export function bracket({ x, y, width, height }, side) {
  if (side === "top")
    return path(`M${x} ${y - 3}v-4h${width}v4`, boxAt(x, y - 7, width, 4), "bracket");
  const [from, out] = side === "left" ? [x - 3, -4] : [x + width + 3, 4];
  const box = boxAt(Math.min(from, from + out), y, 4, height);
  return path(`M${from} ${y}h${out}v${height}h${-out}`, box, "bracket");
}

/** A printed number's parts. Each is some text, or a fraction's top and bottom. @param {string} text */
const partsOf = (text) =>
  text
    .replaceAll("-", "−")
    .replaceAll("×", say("times_sign"))
    .replaceAll("÷", say("divide_sign"))
    .replaceAll(".", say("decimal_sign"))
    .split(/ ?([\d?]+⁄\d+)/)
    .filter(Boolean)
    .map((part) => part.split("⁄"));

/** @param {string[]} part */
const lettersIn = (part) => Math.max(...part.map((text) => (text === "?" ? 2 : text.length)));

/** @type {(text: string, size: number) => number} */
export const widthOf = (text, size) => sum(partsOf(text).map(lettersIn)) * size * LETTER;

/** @type {(x: number, y: number, text: string, size: number, kind: string) => Shape[]} */
function written(x, y, text, size, kind) {
  const width = lettersIn([text]) * size * LETTER;
  const box = boxAt(x - width / 2, y - size / 2, width, size);
  const attributes = { x, y: y + size * 0.35, "font-size": size, class: kind };
  const badge = rect(boxAt(box.x, y - size * 0.58, width, size * 1.16), "sought", size / 4);
  return [...(text === "?" ? [badge] : []), { tag: "text", attributes, box, text }];
}

/**
 * Maths in the language's own signs, with stacked fractions, and with "?" on a badge. It is centred
 * on `x`, or lies to the `side` of it (−1 or 1), and shrinks to `fit` a width.
 * @param {number} x
 * @param {number} y
 * @param {string} text
 * @param {{ size?: number, fit?: number, side?: number, kind?: string }} [options]
 * @returns {Shape[]}
 */
export function label(x, y, text, { size: most = 17, fit = 999, side = 0, kind = "" } = {}) {
  const size = Math.min(most, fit / widthOf(text, 1));
  let left = x + (widthOf(text, size) * (side - 1)) / 2;
  return partsOf(text).flatMap((part) => {
    const width = lettersIn(part) * size * LETTER;
    const [middle, small] = [left + width / 2, size * 0.85];
    left += width;
    if (part.length === 1) return written(middle, y, part[0], size, kind);
    return [
      ...written(middle, y - small * 0.66, part[0], small, kind),
      line(middle - width * 0.45, y, width * 0.9, 0, "over"),
      ...written(middle, y + small * 0.62, part[1], small, kind),
    ];
  });
}

/** The smallest box round some shapes. @param {Shape[]} shapes */
export function bounds(shapes) {
  const xs = shapes.flatMap(({ box }) => [box.x, box.x + box.width]);
  const ys = shapes.flatMap(({ box }) => [box.y, box.y + box.height]);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return boxAt(x, y, Math.max(...xs) - x, Math.max(...ys) - y);
}
