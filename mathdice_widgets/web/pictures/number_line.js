// Pictures of calculations as moves along a number line.

import { el } from "../core/dom.js";
import { printedSign, say } from "../core/words.js";
import { label, shape, upTo } from "./shapes.js";

/** @import { Pair, Shape, Sketch } from "./types.js" */

/**
 * A few hops of one, for counting on. Only the two ends are labelled.
 * @type {(from: number, hops: number, endLabel: string | number) => HTMLElement}
 */
export function countingLine(from, hops, endLabel) {
  /** @param {number} step */
  const mark = (step) => el("span", el("b", step === 0 ? from : step === hops ? endLabel : ""));
  return el("div.drawing", el("div.number-line", upTo(hops + 1).map(mark)));
}

/**
 * An open number line, which is not to scale. `jumps` lists the sizes, as in "20 3 4". Subtraction
 * goes to the left.
 * @type {(given: { first: number, sign: string, jumps: string }) => Sketch}
 */
export function jumps({ first, sign, jumps: listed }) {
  const sizes = listed.split(" ").map(Number);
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
    const text = `${printedSign(sign)}${size}`;
    shapes.push(
      shape("path", { d: `M${x} 32q${by / 2} -30 ${by} 0`, class: "jump" }),
      shape("text", { x: x + by / 2, y: 13, class: "jump" }, text),
    );
    x += by;
  }
  return [width, 50, [...shapes, shape("text", { x, y: 46 }, "?")]];
}

const LINE_Y = 32;

/**
 * A line drawn to scale, with a tick at each `step`. It covers 0 and all of `numbers`, and one more
 * step at each end. `at` gives a number's x.
 * @type {(numbers: number[], step?: number) => { at: (number: number) => number, ticks: number[], drawn: Shape[] }}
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

/** @type {(x: number, kind?: string) => Shape} */
const spot = (x, kind = "") => shape("circle", { cx: x, cy: LINE_Y, r: 3, class: kind });

/** @type {(x: number, text: string | number, kind?: string) => Shape} */
const under = (x, text, kind) => label(x, LINE_Y + 16, text, kind);

/**
 * An arc from each x in `stops` to the next, and an arrow above them that shows the direction.
 * @type {(stops: number[], kind: string) => Shape[]}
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

/**
 * Single steps from `first`, for adding and subtracting signed numbers.
 * @type {(given: { first: number, by: number }) => Sketch}
 */
export function walk({ first, by }) {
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
 * `count` hops of `size` from 0, for multiplying signed numbers. When both factors are negative the
 * picture is `turned`: those hops are drawn faintly, and the same hops lead the other way.
 * @type {(given: { count: number, size: number, turned: number }) => Sketch}
 */
export function equalHops({ count, size, turned }) {
  const end = count * size * (turned ? -1 : 1);
  const { at, drawn } = numberLine([count * size, end], Math.abs(size));
  /** @type {(by: number, kind: string) => Shape[]} */
  const run = (by, kind) => {
    const stops = upTo(count + 1).map((hop) => at(hop * by));
    const named = `${count} ${say("times_sign")} ${by < 0 ? `(${by})` : by}`;
    return [...hopsAlong(stops, kind), label(at((count * by) / 2), 6, named, `minor ${kind}`)];
  };
  const shapes = [
    ...drawn,
    ...(turned ? [...run(size, "faint"), ...run(-size, "")] : run(size, "")),
    under(at(0), 0),
    ...(turned ? [] : [under(at(size), size, "minor")]),
    spot(at(0)),
    spot(at(end), "landing"),
    under(at(end), "?", "sought"),
  ];
  return [200, 54, [shape("g", { transform: "translate(0 3)" }, shapes)]];
}

/** Two signed numbers on one line, for comparing. @type {(given: Pair) => Sketch} */
export function twoPoints({ first, second }) {
  const numbers = [first, second];
  const { at, drawn } = numberLine(numbers);
  // One label goes above the line and one below, so that close numbers' labels don't overlap.
  const names = [label(at(first), LINE_Y - 8, first), under(at(second), second)];
  const zero =
    Math.abs(second) > 1 ? under(at(0), 0, "minor") : label(at(0), LINE_Y - 8, 0, "minor");
  return [200, 58, [...drawn, ...numbers.map((number) => spot(at(number))), ...names, zero]];
}
