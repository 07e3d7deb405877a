// Pictures of numbers as counters in ten-frames, which are grids of two rows of five boxes.

import { el } from "../core/dom.js";
import { shape, upTo } from "./shapes.js";
import "./ten_frames.css";

/** @import { Pair, Sketch } from "./types.js" */

/**
 * One frame of `size` boxes, with `first` counters of one kind and then `second` of another.
 * A frame of 100 is drawn as ten rods.
 * @type {(size: number, first: number, second?: number) => HTMLElement}
 */
export function tenFrame(size, first, second = 0) {
  const each = size === 100 ? 10 : 1;
  /** @param {number} before */
  const box = (before) =>
    el(before < first ? "i.first" : before < first + second ? "i.second" : "i");
  return el(
    `span.ten-frame${size > 10 ? ".tall" : ""}`,
    { "aria-hidden": true, "data-size": size },
    upTo(size / each).map((place) => box(place * each)),
  );
}

/**
 * How many counters of each kind lie in frame number `frame`, when frames are filled in order.
 * @type {(frame: number, first: number, second: number) => [number, number]}
 */
export function countersIn(frame, first, second) {
  /** @param {number} counters */
  const within = (counters) => Math.min(Math.max(counters - frame * 10, 0), 10);
  return [within(first), within(first + second) - within(first)];
}

/**
 * As many frames as are needed for `first` counters and `second` that are added or subtracted.
 * @type {(first: number, second: number, kind: "add" | "subtract") => HTMLElement}
 */
export function smallFrames(first, second, kind) {
  const count = Math.ceil((first + second) / 10);
  const all = upTo(count).map((frame) => tenFrame(10, ...countersIn(frame, first, second)));
  return el(`div.drawing.frames.${kind}`, { "data-many": count > 2 ? "" : null }, all);
}

/**
 * Frames with `first` counters, and then `second` more that `are` "added", "taken" or "wanted".
 * @type {(given: Pair & { are: string }) => Sketch}
 */
export function frames({ first, second, are }) {
  const total = first + second;
  const count = Math.max(Math.ceil(total / 10), 1);
  const across = count > 3 ? Math.ceil(count / 3) : count;
  const shapes = upTo(count * 10).flatMap((box) => {
    const frame = Math.floor(box / 10);
    const x = (frame % across) * 55 + (box % 5) * 10 + 2;
    const y = Math.floor(frame / across) * 25 + (box % 10 < 5 ? 2 : 12);
    const kind = box < first ? "known" : are;
    const drawn = [shape("rect", { x, y, width: 10, height: 10, class: "box" })];
    if (box < total) drawn.push(shape("circle", { cx: x + 5, cy: y + 5, r: 3.5, class: kind }));
    if (box < total && kind === "taken") drawn.push(shape("path", { d: `M${x + 1} ${y + 9}l8-8` }));
    return drawn;
  });
  return [across * 55 - 1, Math.ceil(count / across) * 25 - 1, shapes];
}
