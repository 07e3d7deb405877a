// Draws Ten Tower's question, such as 7 + ? = 10, with cubes and with counters in ten-frames, and
// the cubes that answer it.

import { button, el } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import { tenFrame } from "../../../web/pictures/ten_frames.js";
import { cube, sideName } from "./pieces.js";
import "./question.css";

/** @import { Face } from "./types.js" */
/** @import { Child } from "../../../web/core/types.js" */

/**
 * Ten-frames for the total `make`, holding `first` counters. The `second` counters drop in one by
 * one, and any that go over the total lie outside the frames.
 * @param {number} make
 * @param {number} first
 * @param {number} [second]
 */
export function counters(make, first, second = 0) {
  const inRods = make === 100;
  const sizes = inRods || make <= 10 ? [make] : [10, make - 10];
  const over = Math.max(first + second - make, 0);
  /** @type {(size: number, place: number) => Child} */
  const frame = (size, place) => {
    const before = Math.max(first - place * 10, 0);
    return tenFrame(size, before, first + second - place * 10 - before);
  };
  const node = el(
    "span.filling",
    { "--rows": inRods ? 4 : 2, "--across": sizes.length * 6 + over / (inRods ? 16 : 2) },
    sizes.map(frame),
    over > 0 && el("span.spilt", tenFrame(make, 0, over)),
  );
  const dropped = [...node.querySelectorAll("i")].filter((box) => box.matches(".second"));
  for (const [place, box] of dropped.entries())
    box.style.setProperty("--wait", String(place / dropped.length));
  return node;
}

/** @type {(make: number, first: Face, second: Child) => HTMLElement} */
const sumRow = (make, first, second) =>
  el("span.sum-row", cube(first), "+", second, "=", el("span", make));

/**
 * `tried` is a number that didn't fit, whose counters show why.
 * @param {{ make: number, top: Face, hinted?: boolean, tried?: number }} asked
 */
export const question = ({ make, top, hinted, tried }) =>
  el(
    `div.question.aloud${hinted ? ".hinted" : ""}`,
    { role: "img", "aria-label": say("facing", { number: sideName(top.side), make }) },
    sumRow(make, top, el("span.blank", "?")),
    counters(make, top.side.number ?? 0, tried),
  );

/** @param {{ make: number, first: Face, second: Face }} pair */
export const answered = ({ make, first, second }) =>
  el(
    "div.question",
    { "aria-hidden": true },
    sumRow(make, first, cube(second)),
    counters(make, first.side.number ?? 0, second.side.number ?? 0),
  );

/** @type {(face: Face, make: number, choose: () => unknown) => HTMLButtonElement} */
export const choiceKey = (face, make, choose) =>
  button(
    ".key.cube-side",
    choose,
    { "aria-label": sideName(face.side), "data-first": "" },
    cube(face, make),
  );
