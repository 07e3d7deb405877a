// The parts that SVG pictures are built from. They are plain data, so a picture's geometry can be
// tested without a browser.

import { say } from "../core/words.js";

/** @import { Box, Shape } from "./types.js" */

/** @type {(tag: string, attributes: Shape["attributes"], content?: Shape["content"]) => Shape} */
export const shape = (tag, attributes, content = "") => ({ tag, attributes, content });

/** The whole numbers from 0 to `length` − 1. @param {number} length */
export const upTo = (length) => Array.from({ length }, (_, place) => place);

/** @type {(x: number, y: number, text: string | number, kind?: string) => Shape} */
export function label(x, y, text, kind = "") {
  const printed = String(text).replace("-", "−").replace(".", say("decimal_sign"));
  return shape("text", { x, y, class: kind }, printed);
}

/**
 * Cut a box into equal pieces, listed down each column in turn. `kindOf` gives each its CSS class.
 * @type {(box: Box, columns: number, rows: number, kindOf: (column: number, row: number) => string) => Shape[]}
 */
export function pieces(box, columns, rows, kindOf) {
  const [width, height] = [box.width / columns, box.height / rows];
  return upTo(columns * rows).map((place) => {
    const [column, row] = [Math.floor(place / rows), place % rows];
    const [x, y] = [box.x + column * width, box.y + row * height];
    return shape("rect", { x, y, width, height, class: `bit ${kindOf(column, row)}` });
  });
}

/** Thick lines round a box and between its columns. @type {(box: Box, columns?: number) => Shape[]} */
export const outline = (box, columns = 1) => pieces(box, columns, 1, () => "strong");

/**
 * The area model of a/b × c/d: `c` of `d` columns are shaded, and `a` of their `b` rows are darker.
 * @type {(box: Box, parts: number[]) => Shape[]}
 */
export function partOfAPart(box, [a, b, c, d]) {
  const { x, y, width, height } = box;
  return [
    ...pieces(box, d, b, (column, row) => (column >= c ? "" : row < a ? "one" : "light")),
    ...outline(box),
    shape("path", { d: `M${x - 1.5} ${y}h-2v${(height * a) / b}h2`, class: "reach" }),
    shape("path", { d: `M${x} ${y + height + 1.5}v2h${(width * c) / d}v-2`, class: "reach" }),
  ];
}
