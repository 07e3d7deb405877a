// Number Hunt's board, with a lantern for each number. A lantern lights when someone makes its
// number, and gains a star for each further way of making it.

import { icon } from "../../../web/core/art.js";
import { button, el, fill, press, replay, setAttributes } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import "./lanterns.css";

/** @import { HuntView } from "./generated.js" */

const MOST_STARS = 3;

/** @param {number} number */
export const numeral = (number) => String(number).replace("-", "−");

/** @param {HuntView} play */
export function tally({ ways }) {
  const counts = ways.filter((count) => count !== null).map(Number);
  const lit = counts.filter(Boolean).length;
  return { lit, all: counts.length, stars: counts.reduce((a, b) => a + b, 0) - lit };
}

/** @param {number} count */
const stars = (count) =>
  count > MOST_STARS ? [icon("star"), count] : Array.from({ length: count }, () => icon("star"));

/** The grid for a board of `count` lanterns. @param {number} count */
export function gridFor(count) {
  const columns = count > 30 ? 10 : count > 20 ? 6 : 5;
  return { columns, rows: Math.ceil(count / columns) };
}

/**
 * The board for the view `first`. Its lanterns are buttons if `onTap` is given.
 * @param {HuntView} first
 * @param {(number: number) => unknown} [onTap]
 */
export function lanterns(first, onTap) {
  const { columns, rows } = gridFor(first.ways.length);
  const cells = first.ways.map((_, place) => {
    const number = first.first + place;
    const marks = el("span.marks");
    const inside = [el("b", numeral(number)), marks];
    const node = onTap
      ? button(".lantern", () => onTap(number), { "data-number": number }, inside)
      : el("span.lantern", { role: "img", "data-number": number }, inside);
    return { number, node, marks, count: /** @type {number | null | undefined} */ (undefined) };
  });
  const nodes = cells.map(({ node }) => node);
  const look = {
    role: "group",
    "aria-label": say("the_board"),
    "--columns": columns,
    "--rows": rows,
  };
  const grid = el("div.lanterns", look, nodes);
  if (onTap) moveByArrows(grid, nodes, columns);
  return {
    node: el("div.night", grid),
    /** @param {number | null} chosen */
    aimAt: (chosen) => press(nodes, (place) => cells[place].number === chosen),
    /** @param {{ play: HuntView }} view */
    update({ play }) {
      for (const [place, cell] of cells.entries()) {
        const [count, number] = [play.ways[place], numeral(cell.number)];
        if (count === cell.count) continue;
        const label = say(count ? "lit_number" : "dark_number", { number, count });
        const state = count === null ? "off" : count ? "lit" : "dark";
        setAttributes(cell.node, { "aria-label": label, "data-state": state });
        fill(cell.marks, stars(Math.max((count ?? 0) - 1, 0)));
        if (cell.count !== undefined) replay(cell.node, "kindled");
        cell.count = count;
      }
    },
  };
}

/**
 * Tab stops once at the board and the arrow keys move within it, since it may have 100 buttons.
 * @type {(grid: HTMLElement, cells: HTMLElement[], columns: number) => void}
 */
function moveByArrows(grid, cells, columns) {
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns };
  /** @param {HTMLElement | undefined} stop */
  const stopAt = (stop) => {
    for (const cell of cells) cell.tabIndex = cell === stop ? 0 : -1;
  };
  queueMicrotask(() => stopAt(cells.find((cell) => cell.dataset.state !== "off")));
  grid.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    let place = cells.indexOf(/** @type {HTMLElement} */ (event.target)) + step;
    while (cells[place]?.dataset.state === "off") place += step;
    if (!cells[place]) return;
    stopAt(cells[place]);
    cells[place].focus();
  });
}
