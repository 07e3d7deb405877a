// Fraction bars, number lines and hundred squares. Each is to scale.

import { say } from "../../../web/core/words.js";
import { shape, upTo } from "./shapes.js";
import "./problem_pictures.css";

/** @import { Given, Sketch } from "./types.js" */

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** @type {(x: number, y: number, text: string | number, kind?: string) => SVGElement} */
const label = (x, y, text, kind = "") =>
  shape(
    "text",
    { x, y, class: kind },
    String(text).replace("-", "−").replace(".", say("decimal_sign")),
  );

/** @type {(x: number, y: number, top: number, bottom: number) => SVGElement[]} */
const stacked = (x, y, top, bottom) => [
  label(x, y - 2, top),
  shape("path", { d: `M${x - 6} ${y}h12` }),
  label(x, y + 11, bottom),
];

/**
 * A box in equal pieces. `kindOf` gives each its class, counting down each column in turn.
 * @param {Box} box
 * @param {number} columns
 * @param {number} rows
 * @param {(column: number, row: number) => string} kindOf
 */
function pieces(box, columns, rows, kindOf) {
  const [width, height] = [box.width / columns, box.height / rows];
  return upTo(columns * rows).map((place) => {
    const [column, row] = [Math.floor(place / rows), place % rows];
    const [x, y] = [box.x + column * width, box.y + row * height];
    return shape("rect", { x, y, width, height, class: `bit ${kindOf(column, row)}` });
  });
}

/** The strong lines round a box, and between its columns. @type {(box: Box, columns?: number) => SVGElement[]} */
const outline = (box, columns = 1) => pieces(box, columns, 1, () => "strong");

/**
 * Two bars of one length, each in its own parts, and both in the same smaller pieces.
 * @param {Given} given
 * @returns {Sketch}
 */
function bars({ a, b, c, d, pieces: count }) {
  const fractions = [
    [a, b],
    [c, d],
  ].map((parts) => parts.map(Number));
  const shapes = fractions.flatMap(([top, bottom], place) => {
    const box = { x: 20, y: 3 + place * 30, width: 168, height: 22 };
    const coloured = (top * Number(count)) / bottom;
    return [
      ...stacked(9, box.y + 11, top, bottom),
      ...pieces(box, Number(count), 1, (at) => (at < coloured ? ["one", "other"][place] : "")),
      ...outline(box, bottom),
    ];
  });
  return [190, 58, shapes];
}

/**
 * `c` of `d` columns are light, and `a` of `b` rows of those are dark.
 * @type {(box: Box, parts: number[]) => SVGElement[]}
 */
function partOfAPart(box, [a, b, c, d]) {
  const { x, y, width, height } = box;
  return [
    ...pieces(box, d, b, (column, row) => (column >= c ? "" : row < a ? "one" : "light")),
    ...outline(box),
    shape("path", { d: `M${x - 1.5} ${y}h-2v${(height * a) / b}h2`, class: "reach" }),
    shape("path", { d: `M${x} ${y + height + 1.5}v2h${(width * c) / d}v-2`, class: "reach" }),
  ];
}

/** @type {(given: Given) => Sketch} */
function partOfABar(given) {
  const [a, b, c, d] = [given.a, given.b, given.c, given.d].map(Number);
  const box = { x: 22, y: 2, width: 150, height: 48 };
  const labels = [
    ...stacked(9, Math.max(box.y + (box.height * a) / b / 2, 12), a, b),
    label(box.x + (box.width * c) / d / 2, 65, `${c}/${d}`),
  ];
  return [175, 67, [...partOfAPart(box, [a, b, c, d]), ...labels]];
}

/** @type {(x: number) => Box} */
const squareAt = (x) => ({ x, y: 1, width: 60, height: 60 });

/** @type {(x: number, kindOf: (hundredth: number) => string) => SVGElement[]} */
const hundredSquare = (x, kindOf) => [
  ...pieces(squareAt(x), 10, 10, (column, row) => kindOf(column * 10 + row)),
  ...pieces(squareAt(x), 10, 1, () => "tenth"),
  ...outline(squareAt(x)),
];

/** @type {(given: Given) => Sketch} */
const twoSquares = ({ first, second, one, other }) => [
  190,
  62,
  [
    label(14, 35, one),
    ...hundredSquare(30, (at) => (at < Number(first) ? "one" : "")),
    ...hundredSquare(100, (at) => (at < Number(second) ? "other" : "")),
    label(176, 35, other),
  ],
];

/**
 * Hundredths up to `total`, in one square or two. Those from `kept` on are added, or crossed out.
 * @type {(kept: number, total: number, crossed: boolean) => Sketch}
 */
function squares(kept, total, crossed) {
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

/** @type {(given: Given) => Sketch} */
function partOfASquare({ first, second, one, other }) {
  const [rows, columns] = [Number(first) / 10, Number(second) / 10];
  const labels = [label(10, Math.max(5 + rows * 3, 10), one), label(26 + columns * 3, 76, other)];
  return [90, 78, [...partOfAPart(squareAt(26), [rows, 10, columns, 10]), ...labels]];
}

const LINE_Y = 32;

/**
 * A line with a tick at each `step`, which reaches one past all of `numbers`, and past 0.
 * @type {(numbers: number[], step?: number) => { at: (number: number) => number, ticks: number[], drawn: SVGElement[] }}
 */
function numberLine(numbers, step = 1) {
  const [low, high] = [Math.min(0, ...numbers) - step, Math.max(0, ...numbers) + step];
  /** @param {number} number */
  const at = (number) => 10 + (180 * (number - low)) / (high - low);
  const ticks = upTo((high - low) / step + 1).map((place) => low + place * step);
  const marks = ticks.map((tick) =>
    shape("path", {
      d: `M${at(tick)} ${LINE_Y - (tick ? 2.5 : 5)}v${tick ? 5 : 10}`,
      class: "tick",
    }),
  );
  return { at, ticks, drawn: [shape("path", { d: `M2 ${LINE_Y}H198` }), ...marks] };
}

/** @type {(x: number, kind?: string) => SVGElement} */
const spot = (x, kind = "") => shape("circle", { cx: x, cy: LINE_Y, r: 3, class: kind });

/** @type {(x: number, text: string | number, kind?: string) => SVGElement} */
const under = (x, text, kind) => label(x, LINE_Y + 16, text, kind);

/**
 * Hops from each of `stops` to the next, with an arrow's head on the last.
 * @type {(stops: number[], kind: string) => SVGElement[]}
 */
function hopsAlong(stops, kind) {
  const by = stops[1] - stops[0];
  const rise = Math.min(Math.abs(by) * 1.5, 26);
  const arcs = stops.slice(1).map(() => `q${by / 2} ${-rise} ${by} 0`);
  const [from, to, way] = [stops[0], stops[stops.length - 1], Math.sign(by)];
  const arrow = `M${from} 11H${to}m${-4 * way} -3l${4 * way} 3l${-4 * way} 3`;
  return [`M${from} ${LINE_Y - 1}${arcs.join("")}`, arrow].map((d) =>
    shape("path", { d, class: `hop ${kind}` }),
  );
}

/** @type {(given: Given) => Sketch} */
function walk(given) {
  const [first, by] = [Number(given.first), Number(given.by)];
  const end = first + by;
  const { at, ticks, drawn } = numberLine([first, end]);
  const stops = upTo(Math.abs(by) + 1).map((step) => at(first + step * Math.sign(by)));
  const named = [0, first, end];
  /** @param {number} tick */
  const hasRoom = (tick) =>
    ticks.length <= 11 || (tick % 5 === 0 && named.every((one) => Math.abs(one - tick) > 1));
  const others = ticks.filter((tick) => !named.includes(tick) && hasRoom(tick));
  const shapes = [
    ...drawn,
    ...hopsAlong(stops, ""),
    ...others.map((tick) => under(at(tick), tick, "minor")),
    ...[0, first].map((tick) => under(at(tick), tick)),
    spot(at(first)),
    spot(at(end), "landing"),
    ...(end ? [under(at(end), "?", "sought")] : []),
  ];
  return [200, 52, shapes];
}

/**
 * `count` hops of `size` from 0. If they are `turned`, those are faint, and their opposite is drawn.
 * @type {(given: Given) => Sketch}
 */
function hops(given) {
  const [count, size] = [Number(given.count), Number(given.size)];
  const end = count * size * (given.turned ? -1 : 1);
  const { at, drawn } = numberLine([count * size, end], Math.abs(size));
  /** @type {(by: number, kind: string) => SVGElement[]} */
  const run = (by, kind) => {
    const stops = upTo(count + 1).map((hop) => at(hop * by));
    const named = `${count} ${say("times_sign")} ${by < 0 ? `(${by})` : by}`;
    return [...hopsAlong(stops, kind), label(at((count * by) / 2), 6, named, `minor ${kind}`)];
  };
  const shapes = [
    ...drawn,
    ...(given.turned ? [...run(size, "faint"), ...run(-size, "")] : run(size, "")),
    under(at(0), 0),
    ...(given.turned ? [] : [under(at(size), size, "minor")]),
    spot(at(0)),
    spot(at(end), "landing"),
    under(at(end), "?", "sought"),
  ];
  const lowered = shape("g", { transform: "translate(0 3)" });
  lowered.append(...shapes);
  return [200, 54, [lowered]];
}

/** @type {(given: Given) => Sketch} */
function points({ first, second }) {
  const numbers = [Number(first), Number(second)];
  const { at, drawn } = numberLine(numbers);
  // One is named above the line and one below, so that neighbours have room.
  const names = [label(at(numbers[0]), LINE_Y - 8, first), under(at(numbers[1]), second)];
  const zero =
    Math.abs(numbers[1]) > 1 ? under(at(0), 0, "minor") : label(at(0), LINE_Y - 8, 0, "minor");
  return [200, 58, [...drawn, ...numbers.map((number) => spot(at(number))), ...names, zero]];
}

/** @type {Record<string, (given: Given) => Sketch>} */
export const PROBLEM_SKETCHES = {
  bars,
  part_of_a_bar: partOfABar,
  two_squares: twoSquares,
  squares_added: ({ first, second }) =>
    squares(Number(first), Number(first) + Number(second), false),
  squares_taken: ({ first, second }) =>
    squares(Number(first) - Number(second), Number(first), true),
  part_of_a_square: partOfASquare,
  walk,
  hops,
  points,
};
