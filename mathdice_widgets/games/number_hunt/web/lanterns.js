// Number Hunt's board, with a lantern for each number. A lantern lights when someone makes its
// number, and gains a star for each further way of making it.

import { icon } from "../../../web/core/art.js";
import {
  button,
  el,
  fill,
  press,
  redraws,
  replay,
  setAttributes,
  setText,
} from "../../../web/core/dom.js";
import { flourish } from "../../../web/core/motion.js";
import { say } from "../../../web/core/words.js";
import "./lanterns.css";

/** @import { HuntView } from "./generated.js" */

const MOST_STARS = 3;
/** With this many numbers left, the class is told that it is close. */
const FEW = 3;
/** In pixels: the least that a lantern to tap may measure, and the height of the pages' tabs. */
const [FINGER, TABS] = [44, 48];

/** @param {number} number */
export const numeral = (number) => String(number).replace("-", "−");

/** @param {Pick<HuntView, "ways">} play */
export function tally({ ways }) {
  const counts = ways.filter((count) => count !== null).map(Number);
  const lit = counts.filter(Boolean).length;
  return { lit, all: counts.length, stars: counts.reduce((a, b) => a + b, 0) - lit };
}

/**
 * The numbers that are still dark, once most are lit and only a few remain.
 * @param {HuntView} play
 */
export function lastFew({ ways, first }) {
  const dark = ways.flatMap((count, place) => (count === 0 ? [first + place] : []));
  return dark.length <= Math.min(FEW, tally({ ways }).lit) ? dark : [];
}

/**
 * What is seen of a lantern. It is inside the button, because a button can't be animated.
 * @type {(number: number, marks?: HTMLElement) => HTMLElement}
 */
export const shell = (number, marks) => el("span.shell.centred", numeral(number), marks);

/** @param {number} count */
const stars = (count) =>
  count > MOST_STARS ? [icon("star"), count] : Array.from({ length: count }, () => icon("star"));

/**
 * The grid for `count` lanterns, each a finger wide, in a box of this size. If they can't all fit,
 * it is the grid of one page. Rows of five or ten come first, since numbers are easy to find there.
 * @param {number} count
 */
export function gridFor(count, width = Infinity, height = Infinity) {
  const across = Math.max(Math.floor(width / FINGER), 1);
  const widths = [10, 5, 6, 7, 8, 9].filter((columns) => columns <= across);
  const usual = Math.min(count > 30 ? 10 : count > 20 ? 6 : 5, across);
  const whole = [usual, ...widths].find((columns) => Math.ceil(count / columns) * FINGER <= height);
  if (whole) return { columns: whole, rows: Math.ceil(count / whole) };

  const down = Math.max(Math.floor((height - TABS) / FINGER), 1);
  /** @type {(columns: number, rows: number) => { columns: number, rows: number, pages: number }} */
  const paged = (columns, rows) => ({ columns, rows, pages: Math.ceil(count / columns / rows) });
  const inTens = across >= 5 && across < 10 && down > 1 ? [paged(5, down - (down % 2))] : [];
  const { columns, rows } =
    [...inTens, ...widths.map((each) => paged(each, down))].find(({ pages }) => pages <= across) ??
    paged(across, down);
  return { columns, rows };
}

/**
 * The board for the view `first`. Its lanterns are buttons if `onTap` is given, and then a board
 * that is too large for fingers is shown a page at a time.
 * @param {HuntView} first
 * @param {(number: number) => unknown} [onTap]
 */
export function lanterns(first, onTap) {
  const cells = first.ways.map((_, place) => {
    const number = first.first + place;
    const marks = el("span.marks.row");
    const inside = shell(number, marks);
    const node = onTap
      ? button(".lantern", () => onTap(number), { "data-number": number }, inside)
      : el("span.lantern", { role: "img", "data-number": number }, inside);
    return { number, node, marks, count: /** @type {number | null | undefined} */ (undefined) };
  });
  const nodes = cells.map(({ node }) => node);
  const grid = el("div.lanterns", { role: "group", "aria-label": say("the_board") }, nodes);
  const tabs = el("div.hunt-pages");
  const node = el("div.night.centred", grid, tabs);
  grid.addEventListener("animationend", ({ target }) => {
    if (target instanceof Element) target.parentElement?.classList.remove("kindled");
  });
  let shape = gridFor(cells.length);
  /** The place of a lantern on the page that is showing. */
  let inSight = 0;
  let isAiming = false;

  const perPage = () => shape.columns * shape.rows;
  /** @param {number} page */
  const cellsOn = (page) => cells.slice(page * perPage(), (page + 1) * perPage());
  const openPage = () => Math.floor(inSight / perPage());
  const drawTabs = redraws(tabs, (/** @type {number[]} */ starts) =>
    starts.map((start) => button(".quiet.repeats", () => show(start))),
  );

  /** Turn to the page that has this place on it. @param {number} place */
  function show(place) {
    inSight = place;
    const shown = cellsOn(openPage());
    const stop = [cells[place], ...shown].find(({ count }) => count !== null);
    for (const cell of cells) {
      cell.node.hidden = !shown.includes(cell);
      if (onTap) cell.node.tabIndex = cell === stop ? 0 : -1;
    }
    setAttributes(grid, { "--columns": shape.columns, "--rows": shape.rows });
    const starts = [...cells.keys()].filter((each) => each % perPage() === 0);
    drawTabs(starts.length > 1 ? starts : []);
    for (const [page, tab] of [...tabs.querySelectorAll("button")].entries())
      labelTab(tab, cellsOn(page), page === openPage());
  }

  if (onTap) {
    new ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width) shape = gridFor(cells.length, contentRect.width, contentRect.height);
      show(inSight);
    }).observe(node);
    // Tab stops once at the board and the arrow keys move within it, since it may have 100 buttons.
    grid.addEventListener("keydown", (event) => {
      const { columns } = shape;
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[
        event.key
      ];
      if (!step) return;
      event.preventDefault();
      let place = nodes.indexOf(/** @type {HTMLElement} */ (event.target)) + step;
      while (cells[place]?.count === null) place += step;
      if (!cells[place]) return;
      show(place);
      nodes[place].focus();
    });
  }

  let wantedBefore = 0;
  return {
    node,
    /** @param {number | null} chosen */
    aimAt(chosen) {
      press(nodes, (place) => cells[place].number === chosen);
      isAiming = chosen !== null;
      if (chosen !== null && cells[chosen - first.first]) show(chosen - first.first);
    },
    /** @param {{ play: HuntView }} view */
    update({ play }) {
      const wanted = play.reveal ? [] : lastFew(play);
      for (const [place, cell] of cells.entries()) {
        const [count, number] = [play.ways[place], numeral(cell.number)];
        cell.node.classList.toggle("wanted", wanted.includes(cell.number));
        if (count === cell.count) continue;
        const label = say(count ? "lit_number" : "dark_number", { number, count });
        const state = count === null ? "off" : count ? "lit" : "dark";
        setAttributes(cell.node, { "aria-label": label, "data-state": state });
        fill(cell.marks, stars(Math.max((count ?? 0) - 1, 0)));
        if (cell.count !== undefined) replay(cell.node, "kindled");
        cell.count = count;
      }
      // The last few numbers mustn't hide on another page, unless the child is busy with this one.
      const isLedOn =
        wanted.length > 0 &&
        wanted.length !== wantedBefore &&
        !isAiming &&
        !cellsOn(openPage()).some(({ count }) => count === 0);
      wantedBefore = wanted.length;
      show(isLedOn ? wanted[0] - first.first : inSight);
    },
    /** Send a wave across the board, outwards from this number. @param {number} from */
    rippleFrom(from) {
      const { columns } = shape;
      /** @param {number} place */
      const spot = (place) => [place % columns, Math.floor(place / columns)];
      const [x, y] = spot(from - first.first);
      for (const [place, each] of nodes.entries()) {
        const [across, down] = spot(place);
        setAttributes(each, { "--far": Math.hypot(across - x, down - y) / columns });
      }
      nodes[from - first.first].classList.add("last");
      flourish(grid, "rippling");
    },
  };
}

/**
 * A page's tab names its numbers, and has a dot while any of them is dark.
 * @type {(tab: HTMLElement, cells: { number: number, count?: number | null }[], isOpen: boolean) => void}
 */
function labelTab(tab, cells, isOpen) {
  const [first, last] = [cells[0], cells[cells.length - 1]].map(({ number }) => numeral(number));
  const count = cells.filter((cell) => cell.count === 0).length;
  setText(tab, `${first}…${last}`);
  setAttributes(tab, {
    "aria-label": say("some_numbers", { first, last, count }),
    "aria-pressed": isOpen,
    "data-dark": count || null,
  });
}
