// Pictures of parts of a whole: fraction bars, hundred squares, and a part of a part.

import { boxAt, bracket, circle, cross, grid, label, rect, room, sum, upTo } from "./shapes.js";

/** @import { Bar, Bars, Overlap, Run, Squares } from "../generated.js" */
/** @import { Box, Shape } from "./types.js" */

const BAR_LENGTH = 252;
const MOST_WHOLES = 15;
const SQUARE = 100;

/** @type {(runs: Run[], pieces: number) => number} */
const wholesFor = (runs, pieces) =>
  Math.max(Math.ceil(sum(runs.map(({ count }) => count)) / pieces), 1);

/**
 * The part of each run that lies among `count` pieces, from piece number `first`.
 * @type {(runs: Run[], first: number, count: number) => { from: number, count: number, shade: string }[]}
 */
function within(runs, first, count) {
  let end = -first;
  return runs.flatMap((run) => {
    const from = Math.max(end, 0);
    end += run.count;
    const inside = Math.min(end, count) - from;
    return inside > 0 && run.shade !== "empty" ? [{ from, count: inside, shade: run.shade }] : [];
  });
}

/**
 * Pieces that follow one another. A dot or a cross in each tells them apart without their colour.
 * @type {(box: Box, columns: number, rows: number, shade: string) => Shape[]}
 */
function shaded(box, columns, rows, shade) {
  const [width, height] = [box.width / columns, box.height / rows];
  const r = Math.min(width, height, 22) / 2;
  const fill = rect(box, `piece ${shade}`);
  if (r < 2) return shade === "taken" ? [fill, cross(box)] : [fill];
  const marks = upTo(["other", "taken"].includes(shade) ? columns * rows : 0).map((n) => {
    const [x, y] = [
      box.x + ((n % columns) + 0.5) * width,
      box.y + (Math.floor(n / columns) + 0.5) * height,
    ];
    return shade === "other" ? circle(x, y, r / 4, "spot") : cross(circle(x, y, r * 0.7, "").box);
  });
  return [fill, ...marks];
}

/** @type {(bar: Bar, whole: number, box: Box) => Shape[]} */
function wholeBar({ pieces, runs, was = 1, each = "" }, whole, box) {
  const width = box.width / pieces;
  const fills = within(runs, whole * pieces, pieces).flatMap(({ from, count, shade }) =>
    shaded({ ...box, x: box.x + from * width, width: count * width }, count, 1, shade),
  );
  const shapes = [...fills, grid(box, pieces, 1), grid(box, was, 1, "edge"), rect(box, "edge")];
  if (!each) return shapes;
  if (width < each.length * 6.5 + 3 || width < 20) {
    const below = label(box.x + width / 2, box.y + box.height + 13, each);
    return whole < wholesFor(runs, pieces) - 1 ? shapes : [...shapes, ...below];
  }
  const amounts = upTo(each === "?" ? 1 : pieces).flatMap((n) => {
    return label(box.x + (n + 0.5) * width, box.y + box.height / 2, each, { fit: width - 3 });
  });
  return [...shapes, ...amounts];
}

/** Every whole has one length. Of very many wholes, some are left out. @type {(given: Bars) => Shape[]} */
export function bars({ bars: all }) {
  const wholes = all.map(({ runs, pieces }) => wholesFor(runs, pieces));
  const shown = wholes.map((count) => Math.min(count, MOST_WHOLES));
  /** @param {number} across */
  const fits = (across) => sum(shown.map((count) => Math.ceil(count / across))) <= 4;
  const across = Math.min([1, 2, 3].find(fits) ?? 5, Math.max(...shown));
  const [width, height] = [(BAR_LENGTH + 6) / across - 6, across > 2 ? 24 : 32];
  let y = 0;
  return all.flatMap((bar, place) => {
    const heading = bar.whole && bar.whole !== all[place - 1]?.whole ? bar.whole : "";
    const top = y + (heading ? 28 : 0);
    const tall = Math.ceil(shown[place] / across) * (height + 4) - 4;
    y = top + tall + 14;
    const drawn = upTo(shown[place]).flatMap((n) => {
      const [column, row] = [n % across, Math.floor(n / across)];
      const box = boxAt(column * (width + 6), top + row * (height + 4), width, height);
      const skipped = wholes[place] - shown[place];
      if (skipped && n === MOST_WHOLES - 2) return label(box.x + width / 2, box.y + 8, "…");
      return wholeBar(bar, n === MOST_WHOLES - 1 ? n + skipped : n, box);
    });
    const over = [bracket(boxAt(0, top, width, 0), "top"), ...label(width / 2, top - 18, heading)];
    const name = label(-10, top + tall / 2, bar.label ?? "", { size: 19, side: -1 });
    return [room(boxAt(-34, top - 3, 34, tall + 6)), ...drawn, ...name, ...(heading ? over : [])];
  });
}

/** A column is a tenth. @type {(given: Squares) => Shape[]} */
export function squares({ squares: all }) {
  const wholes = all.map(({ runs }) => wholesFor(runs, 100));
  const sideBySide = sum(wholes) <= 3;
  const cell = SQUARE / 10;
  return all.flatMap(({ runs, label: name = "" }, place) => {
    const left = sideBySide ? sum(wholes.slice(0, place)) * (SQUARE + 6) + place * 18 : 0;
    const y = sideBySide ? 0 : place * (SQUARE + 14);
    const drawn = upTo(wholes[place]).flatMap((whole) => {
      const box = boxAt(left + whole * (SQUARE + 6), y, SQUARE, SQUARE);
      const fills = upTo(10).flatMap((column) =>
        within(runs, whole * 100 + column * 10, 10).flatMap(({ from, count, shade }) =>
          shaded(
            boxAt(box.x + column * cell, y + from * cell, cell, count * cell),
            1,
            count,
            shade,
          ),
        ),
      );
      return [...fills, grid(box, 1, 10, "fine"), grid(box, 10, 1), rect(box, "edge")];
    });
    const middle = left + (wholes[place] * (SQUARE + 6) - 6) / 2;
    const named = sideBySide
      ? label(middle, SQUARE + 16, name, { size: 19 })
      : label(-10, y + SQUARE / 2, name, { size: 22, side: -1 });
    return [...drawn, ...named];
  });
}

/** What is shaded both ways is darkest. @type {(given: Overlap) => Shape[]} */
export function overlap({ columns: [a, b], rows: [c, d], labels = ["", ""] }) {
  const [across, down] = [Math.ceil(a / b) || 1, Math.ceil(c / d) || 1];
  const box = boxAt(0, 0, Math.min(across * 140, 250), Math.min(down * 140, 170));
  const [width, height] = [(box.width * a) / b / across, (box.height * c) / d / down];
  const both = boxAt(0, 0, width, height);
  return [
    rect({ ...box, width }, "piece light"),
    rect({ ...box, height }, "piece pale"),
    rect(both, "piece one"),
    grid(box, across * b, down * d),
    grid(box, across, down, "edge"),
    rect(box, "edge"),
    bracket(both, "top"),
    bracket(both, "left"),
    ...label(width / 2, labels[0].includes("⁄") ? -27 : -19, labels[0], { size: 19 }),
    ...label(-12, height / 2, labels[1], { size: 19, side: -1 }),
  ];
}
