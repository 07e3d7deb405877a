// Pictures of written methods: digits in columns, and a product cut into boxes.

import { say } from "../core/words.js";
import { boxAt, label, line, path, rect, sum } from "./shapes.js";

/** @import { Area, ColumnRow, Columns } from "../generated.js" */
/** @import { Shape } from "./types.js" */

const COLUMN = 38;
const HEIGHTS = { heading: 26, small: 17, number: 29, answer: 33, asked: 35, divided: 36 };
const SIZES = { heading: 12, small: 15, number: 25, answer: 25, asked: 25, divided: 25 };

/** @type {(row: ColumnRow, y: number, decimals: number) => Shape[]} */
function writtenRow({ cells, role = "number", sign = "", crossed = [] }, y, decimals) {
  const [width, height, size] = [cells.length * COLUMN, HEIGHTS[role], SIZES[role]];
  const [middle, kind] = [y + height / 2, { heading: "minor", small: "moved" }[String(role)]];
  const shapes = [
    ...cells.flatMap((cell, at) =>
      label((at + 0.5) * COLUMN, middle, cell, { size, fit: 36, kind }),
    ),
    ...crossed.map((at) => line(at * COLUMN + 9, middle + 9, 20, -18, "cross")),
    ...label(-10, middle, sign, { size: /^[×÷] /.test(sign) ? 18 : size, side: -1 }),
  ];
  const hasPoint = role === "answer" || cells.slice(cells.length - decimals).some(Boolean);
  if (decimals && !kind && hasPoint)
    shapes.push(...label(width - decimals * COLUMN, middle, say("decimal_sign"), { size }));
  if (role === "asked")
    shapes.push(
      rect(boxAt(1, y + 3, width - 2, height - 5), "piece asked", 6),
      ...label(width / 2, middle, "?"),
    );
  if (role === "answer") shapes.push(line(-4, y, width + 8, 0));
  if (role === "divided")
    shapes.push(
      path(`M-4 ${y + height}V${y}h${width + 8}`, boxAt(-4, y, width + 8, height), "rule"),
    );
  return shapes;
}

/** @type {(given: Columns) => Shape[]} */
export function columns({ rows, decimals = 0, active = null }) {
  let y = 0;
  const shapes = rows.flatMap((row, place) => {
    // In a division, what is passed on is written just before the digit that it joins.
    if (row.role === "small" && rows[place + 1]?.role === "divided") {
      const options = { size: 13, fit: 18, side: -1, kind: "moved" };
      return row.cells.flatMap((cell, at) => label(at * COLUMN + 11, y + 11, cell, options));
    }
    const top = y;
    y += HEIGHTS[row.role ?? "number"];
    return writtenRow(row, top, decimals);
  });
  const lanes = rows[0].cells.map((_, at) =>
    rect(boxAt(at * COLUMN + 1, -2, COLUMN - 2, y + 4), at === active ? "active" : "lane", 6),
  );
  return [...lanes, ...shapes];
}

/** It isn't to scale, but a part with more digits is longer. @type {(given: Area) => Shape[]} */
export function area({ tops, sides, cells }) {
  const shares = tops.map((_, at) => tops.length - at + 1.5);
  const length = Math.min(100 + tops.length * 55, 290);
  const widths = shares.map((share) => (share * length) / sum(shares));
  const heights = sides.map((_, at) => (at ? 40 : 58));
  const xs = widths.map((_, at) => sum(widths.slice(0, at)));
  const boxes = sides.flatMap((side, row) => {
    const [y, height] = [sum(heights.slice(0, row)), heights[row]];
    const drawn = cells[row].flatMap((text, at) => [
      rect(boxAt(xs[at], y, widths[at], height), text && text !== "?" ? "cell light" : "cell"),
      ...label(xs[at] + widths[at] / 2, y + height / 2, text, { size: 20, fit: widths[at] - 6 }),
    ]);
    return [...drawn, ...label(-8, y + height / 2, side, { size: 19, side: -1 })];
  });
  const headings = tops.flatMap((top, at) =>
    label(xs[at] + widths[at] / 2, top.includes("⁄") ? -22 : -15, top, {
      size: 19,
      fit: widths[at] - 4,
    }),
  );
  return [...boxes, ...headings, ...label(-14, -15, "×", { kind: "minor" })];
}
