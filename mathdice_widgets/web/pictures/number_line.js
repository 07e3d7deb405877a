// The picture of a number line, with labelled stops below it and jumps above.

import { boxAt, circle, label, line, path, room, upTo, widthOf } from "./shapes.js";

/** @import { Jump, NumberLine, Stop } from "../generated.js" */
/** @import { Shape } from "./types.js" */

const LENGTH = 260;
const SIZE = 19;

/** A jump that passes over another is higher. @type {(jump: Jump, all: Jump[]) => Shape[]} */
function arc(jump, all) {
  const { start, end, shade = "one" } = jump;
  const [left, span] = [Math.min(start, end) * LENGTH, Math.abs(end - start) * LENGTH];
  /** @param {Jump} other */
  const isUnder = (other) =>
    other !== jump &&
    Math.abs(other.end - other.start) * LENGTH < span &&
    Math.abs(((other.start + other.end) * LENGTH) / 2 - left - span / 2) < span / 2;
  const rise = all.some(isUnder) ? 60 : Math.min(span / 2 + 4, 20);
  const [from, to] = [start * LENGTH, end * LENGTH];
  const curve = `M${from} -5A${span / 2} ${rise} 0 0 ${end > start ? 1 : 0} ${to} -5`;
  const head = `M${to} -4l${end > start ? "-7 -8l10 -2" : "7 -8l-10 -2"}z`;
  const box = boxAt(left, -5 - rise, span, rise);
  const options = {
    size: SIZE - 2,
    fit: all.length > 1 ? Math.max(span - 2, 30) : LENGTH,
    kind: shade,
  };
  const clear = jump.label.includes("⁄") ? 24 : 17;
  return [
    path(curve, box, `jump ${shade}`),
    path(head, box, `head ${shade}`),
    ...label(left + span / 2, -rise - clear, jump.label, options),
  ];
}

/**
 * A label that would touch another goes above the line if there is room, or else to a lower row.
 * @type {(stops: Stop[], clearAbove: boolean) => Shape[]}
 */
function marks(stops, clearAbove) {
  const step = stops.some((stop) => stop.label.includes("⁄")) ? 38 : 23;
  /** @type {number[]} Where each row of labels ends so far. */
  const ends = [];
  return [...stops]
    .sort((one, other) => one.at - other.at)
    .flatMap(({ at, label: text, shade = "one" }) => {
      const [x, half] = [at * LENGTH, widthOf(text, SIZE) / 2 + 3];
      const free = ends.findIndex((end) => end <= x - half);
      const row = free < 0 ? ends.length : free;
      if (text) ends[row] = x + half;
      const y = row === 1 && clearAbove ? -12 - step / 2 : 9 + (row + 0.5) * step;
      return [
        ...(row && text ? [line(x, 0, 0, y - (Math.sign(y) * step) / 2, "cut")] : []),
        circle(x, 0, shade === "faint" ? 3 : 4.5, `counter ${shade}`),
        ...label(x, y, text, { size: SIZE }),
      ];
    });
}

/** @type {(given: NumberLine) => Shape[]} */
export function numberLine({ stops, jumps = [], gaps = 0 }) {
  const ticks = upTo(gaps && gaps + 1).map((tick) => {
    const half = tick % 5 ? 4 : 8;
    return line((tick * LENGTH) / gaps, -half, 0, 2 * half, "bracket");
  });
  return [
    room(boxAt(-22, jumps.length ? -48 : -16, LENGTH + 44, jumps.length ? 82 : 50)),
    line(-14, 0, LENGTH + 28, 0),
    ...ticks,
    ...jumps.flatMap((jump) => arc(jump, jumps)),
    ...marks(stops, !jumps.length),
  ];
}
