// Pictures of things to count: counters in ten-frames, dots in rows, and base-ten blocks.

import { boxAt, bracket, circle, cross, grid, label, line, rect, room, upTo } from "./shapes.js";

/** @import { Array as Rows, Blocks, Frames } from "../generated.js" */
/** @import { Shape } from "./types.js" */

const FRAME_BOX = 26;
const DOT = 14;
const MOST_PLATES = 12;

/**
 * The second kind has a spot, so that the two differ in more than colour.
 * @type {(x: number, y: number, r: number, shade: string) => Shape[]}
 */
function counter(x, y, r, shade) {
  if (shade === "empty") return [];
  const disc = circle(x, y, r, `counter ${shade}`);
  if (shade === "taken") return [disc, cross(disc.box)];
  return shade === "other" ? [disc, circle(x, y, r * 0.3, "spot")] : [disc];
}

/** @type {(given: Frames) => Shape[]} */
export function frames({ runs, labels = [] }) {
  const shades = runs.flatMap(({ count, shade }) => upTo(count).map(() => shade));
  const count = Math.max(Math.ceil(shades.length / 10), 1);
  const across = count > 4 ? 3 : 2;
  const [width, height] = [5 * FRAME_BOX, 2 * FRAME_BOX];
  const below = labels.length ? 34 : 0;
  return upTo(count).flatMap((frame) => {
    const x = (frame % across) * (width + 14);
    const y = Math.floor(frame / across) * (height + 10 + below);
    const box = boxAt(x, y, width, height);
    const counters = shades.slice(frame * 10, frame * 10 + 10).flatMap((shade, place) => {
      const [column, row] = [(place % 5) + 0.5, Math.floor(place / 5) + 0.5];
      return counter(x + column * FRAME_BOX, y + row * FRAME_BOX, 9.5, shade);
    });
    return [
      room(boxAt(x, y, width, height + below)),
      grid(box, 5, 2),
      rect(box, "edge"),
      ...counters,
      ...label(x + width / 2, y + height + 19, labels[frame] ?? "", { size: 22 }),
    ];
  });
}

/** @param {number} count */
function emptyPlates(count) {
  const plates = upTo(Math.min(count, MOST_PLATES)).flatMap((plate) => {
    const [x, y] = [(plate % 5) * 52, Math.floor(plate / 5) * 52];
    return [circle(x, y, 23, "plate"), circle(x, y, 15, "cut")];
  });
  return [room(boxAt(-23, -23, 46, 46)), ...plates];
}

/** Each row lies on a strip, so that it reads as one group. @type {(given: Rows) => Shape[]} */
export function array({ size, runs, extra = 0, sides = [] }) {
  if (!size) return emptyPlates(runs[0].count);
  const width = size * DOT + (size > 5 ? 4 : 0);
  /** @type {(dots: number, y: number, shade: string) => Shape[]} */
  const row = (dots, y, shade) =>
    upTo(dots).flatMap((dot) =>
      counter((dot + 0.5) * DOT + (dot < 5 ? 0 : 4), y + DOT / 2, 4.7, shade),
    );
  let y = 0;
  const shapes = runs.flatMap(({ count, shade, label: total = "" }, band) => {
    const box = boxAt(0, y, width, count * DOT);
    const [middle, side] = [y + box.height / 2, sides[band] ?? ""];
    y += box.height + 6;
    const rows = upTo(count).flatMap((place) => [
      rect(boxAt(0, box.y + place * DOT + 0.7, width, DOT - 1.4), `strip ${shade}`, 6),
      ...row(size, box.y + place * DOT, shade),
    ]);
    return [
      ...rows,
      ...(side ? [bracket(box, "left"), ...label(-11, middle, side, { side: -1 })] : []),
      ...(total ? [bracket(box, "right"), ...label(width + 11, middle, total, { side: 1 })] : []),
    ];
  });
  if (sides.length) {
    const top = boxAt(0, 0, width, 0);
    shapes.push(room(boxAt(-42, 0, width + 84, 0)), bracket(top, "top"));
    shapes.push(...label(width / 2, -18, String(size)));
  }
  return [...shapes, ...row(extra, y, "other")];
}

/** @type {(number: number, place: number) => number} */
const digit = (number, place) => Math.floor(number / 10 ** place) % 10;

/** A row for each pile, under a heading for each place. @type {(given: Blocks) => Shape[]} */
export function blocks({ piles, place: active = null, totals = [] }) {
  const large = piles.some(({ number }) => number > 99);
  const cube = large ? 7 : 9;
  /** @param {number} place */
  const most = (place) => Math.max(...piles.map(({ number }) => digit(number, place)), 1);
  // For the ones, the tens and the hundreds: a block's size, and how many lie side by side.
  const kinds = large
    ? [
        { width: cube, height: cube, across: 3 },
        { width: 4.5, height: 45, across: 9 },
        { width: 28, height: 28, across: 5 },
      ]
    : [
        { width: cube, height: cube, across: 5 },
        { width: 10 * cube, height: cube, across: most(1) > 5 ? 2 : 1 },
      ];
  const tall = large ? 68 : Math.max(Math.ceil(most(1) / kinds[1].across), 3) * (cube + 4) + 6;
  let x = 0;
  const places = kinds.map((_, n) => kinds.length - 1 - n);
  const drawn = places.flatMap((place) => {
    const { width, height, across } = kinds[place];
    const column = boxAt(
      x,
      -24,
      Math.min(Math.max(most(place), 3), across) * (width + 4) + 14,
      piles.length * tall + 24,
    );
    x += column.width + 3;
    const shapes = piles.flatMap(({ number, shade = "one", taken = 0 }, pile) =>
      upTo(digit(number, place)).flatMap((n) => {
        const left = column.x + 9 + (n % across) * (width + 4);
        const top = pile * tall + Math.floor(n / across) * (height + 4);
        const box = boxAt(left, top, width, height);
        const gone = n >= digit(number, place) - digit(taken, place);
        const cuts = grid(box, width > cube ? 10 : 1, height > cube ? 10 : 1, "fine");
        return [rect(box, `block ${gone ? "taken" : shade}`), cuts, ...(gone ? [cross(box)] : [])];
      }),
    );
    return [
      rect(column, place === active ? "active" : "lane", 6),
      ...label(column.x + column.width / 2, -13, String(10 ** place), { size: 13, kind: "minor" }),
      ...shapes,
      ...label(column.x + column.width / 2, piles.length * tall + 15, totals[place] ?? "", {
        size: 19,
      }),
    ];
  });
  const names = piles.flatMap(({ number, shade, taken }, pile) => {
    const name = `${pile ? "+" : ""}${number}`;
    const y = pile * tall + 12;
    if (shade === "asked") return label(-8, y, "?", { side: -1 });
    const less = label(-8, y + 22, taken ? `−${taken}` : "", { side: -1 });
    return [...label(-8, y, name, { side: -1 }), ...less];
  });
  const between = upTo(piles.length - 1).map((n) => line(0, (n + 1) * tall - 4, x - 3, 0, "cut"));
  const below = room(boxAt(0, piles.length * tall, 0, totals.length ? 28 : 0));
  return [below, ...drawn, ...between, ...names];
}
