// A ten-frame that is part of a game's piece or of a button, and is as large as its text.

import { el } from "../core/dom.js";
import "./ten_frames.css";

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
    Array.from({ length: size / each }, (_, place) => box(place * each)),
  );
}
