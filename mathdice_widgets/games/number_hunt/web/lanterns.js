// The board: a lantern for each number, which lights, and then gains stars.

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

/**
 * With `onTap` its numbers are buttons.
 * @param {HuntView} first
 * @param {(number: number) => unknown} [onTap]
 */
export function lanterns(first, onTap) {
  const columns = first.ways.length > 30 ? 10 : first.ways.length > 20 ? 6 : 5;
  const cells = first.ways.map((_, place) => {
    const number = first.first + place;
    const marks = el("span.marks");
    const inside = [el("b", numeral(number)), marks];
    const node = onTap
      ? button(".lantern", () => onTap(number), { "data-number": number }, inside)
      : el("span.lantern", { role: "img", "data-number": number }, inside);
    return { number, node, marks, count: /** @type {number | null | undefined} */ (undefined) };
  });
  const grid = el(
    "div.lanterns",
    { role: "group", "aria-label": say("the_board"), "--columns": columns },
    cells.map(({ node }) => node),
  );
  grid.style.setProperty("--rows", String(Math.ceil(cells.length / columns)));
  if (onTap) moveByArrows(grid, columns);
  return {
    node: el("div.night", grid),
    /** @param {number | null} chosen */
    aimAt(chosen) {
      press(
        cells.map(({ node }) => node),
        (place) => cells[place].number === chosen,
      );
    },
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
 * The board is one stop for Tab, or a keyboard would have a hundred to pass.
 * @param {HTMLElement} grid
 * @param {number} columns
 */
function moveByArrows(grid, columns) {
  const cells = /** @type {HTMLElement[]} */ ([...grid.children]);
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
