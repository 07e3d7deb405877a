// Two panels that can appear after a player chooses a cube: one to aim it at the tower, and one to
// choose a wild side's number.

import { icon } from "../../../web/core/art.js";
import { button, el } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import { cube } from "./pieces.js";

/** @import { Face } from "./types.js" */

export const SWING_MS = 2800;

/** How far off centre the cube is after `ms` of swinging, from −100 to 100. @param {number} ms */
export const aimAfter = (ms) => Math.round(Math.abs(((ms / SWING_MS) % 1) * 400 - 200) - 100);

/** @param {() => void} cancel */
const cancelButton = (cancel) =>
  button(".plain.cancel", cancel, { "aria-label": say("cancel") }, icon("close"));

/**
 * The `held` cube swings over the tower's `top` cube until a tap calls `drop` with the aim.
 * A twin of it swings from the `crane`, over the whole tower.
 * `widest` is the miss at an aim of 100, as a percentage of a cube's width.
 * @param {{ held: Face, top: Face, widest: number, drop: (aim: number) => unknown,
 *   cancel: () => void, crane?: HTMLElement }} options
 */
export function aimPanel({ held, top, widest, drop, cancel, crane }) {
  const [swinging, twin] = [el("span.swinging", cube(held)), cube(held)];
  crane?.append(twin);
  const began = performance.now() - Math.random() * SWING_MS;
  let aim = 0;
  function swing() {
    aim = aimAfter(performance.now() - began);
    for (const node of [swinging, twin])
      node.style.setProperty("--position", String((aim * widest) / 10000));
    requestAnimationFrame(() => (swinging.isConnected ? swing() : twin.remove()));
  }
  swing();
  const target = button(
    ".key.aim",
    () => drop(aim),
    { "data-first": "" },
    el("span.drop-zone", { "aria-hidden": true }, swinging, cube(top)),
    el("span.drop", icon("down"), say("drop")),
  );
  return el("div.step", target, cancelButton(cancel));
}

/** @param {{ numbers: number[], name: (number: number) => void, cancel: () => void }} options */
export const namePanel = ({ numbers, name, cancel }) =>
  el(
    "div.step.naming",
    el("p.aloud", icon("star"), say("name_wild")),
    el(
      "div.row.wrap",
      numbers.map((number) => button(".digit", () => name(number), number)),
    ),
    cancelButton(cancel),
  );
