// Draws a tower with weight. A cube lands on it, it rocks at its weakest joint, and there it tips
// over. Lengths are in cubes, from the middle of the ground.

import { el, setAttributes } from "../../../web/core/dom.js";
import "./stack.css";

/** @import { TowerShape } from "./generated.js" */
/** @import { Child } from "../../../web/core/types.js" */

/** The lean from which a tower rocks without stopping. */
export const TEETERS = 0.6;
const TIPS_BY = 28;

/**
 * Where a cube is when the top of the tower has tipped about `pivot`.
 * @type {(cube: number[], pivot: number[], degrees: number) => number[]}
 */
function tipped([x, y], [pivotX, pivotY], degrees) {
  const [across, up, angle] = [x - pivotX, y + 0.5 - pivotY, (degrees * Math.PI) / 180];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [pivotX + across * cos + up * sin, pivotY + up * cos - across * sin - 0.5];
}

/**
 * Where a cube comes to rest. The bottom one stays, and the others fill rows from the side of the
 * fall.
 * @type {(level: number, count: number, way: number) => Record<string, string | number>}
 */
function inTheHeap(level, count, way) {
  const columns = count > 14 ? 5 : 3;
  const [column, row] = [level % columns, Math.floor(level / columns)];
  const jolt = level && Math.sin(level * 7);
  const across = Math.ceil(column / 2) * (column % 2 ? way : -way);
  return {
    "--heap-x": across * (1.12 - row * 0.1) + jolt * 0.12 + Math.min(row, 1) * way * 0.4,
    "--heap-y": row * 0.85 + Math.abs(jolt) * 0.1,
    "--spin": `${level && way * 90 * (1 + (level % 3)) + jolt * 24}deg`,
  };
}

/**
 * It stands at the bottom of the nearest positioned element, which gives it `--edge-size`.
 * @param {TowerShape} shape
 * @param {HTMLElement[]} blocks One for each cube, from the bottom up.
 * @param {{ lands?: boolean, above?: Child }} [options] `above` rides on the top cube.
 */
export function towerStack({ cubes, lean, hinge, fallen }, blocks, { lands, above } = {}) {
  const [count, way] = [cubes.length, Math.sign(lean)];
  const across = cubes.map((position) => (position - cubes[0]) / 100);
  const pivot = [(across[hinge - 1] ?? 0) + way / 2, hinge];
  for (const [level, block] of blocks.entries()) {
    block.classList.add("storey");
    setAttributes(block, { "--x": across[level], "--y": level });
    if (!fallen) continue;
    const tilt = level < hinge ? 0 : way * TIPS_BY;
    const [x, y] = tipped([across[level], level], pivot, tilt);
    const heap = inTheHeap(level, count, way);
    setAttributes(block, { "--tip-x": x, "--tip-y": y, "--tip": `${tilt}deg`, ...heap });
  }
  const summit = el("div.summit", { "--x": across.at(-1) ?? 0, "--y": count }, above);
  const overhang = el("div.overhang", blocks.slice(hinge), !fallen && summit);
  const node = el("div.tower-stack", blocks.slice(0, hinge), overhang);
  setAttributes(node, {
    "--pivot-x": pivot[0],
    "--pivot-y": pivot[1],
    // A long overhang turns less, so that its top stays in the picture.
    "--rock": `${fallen ? 0 : lean * Math.abs(lean) * Math.min(9, 30 / (count - hinge))}deg`,
    "--jolt": `${(way || 1) * Math.min(1 + 2 * Math.abs(lean), 20 / count)}deg`,
  });
  node.classList.toggle("fallen", fallen);
  node.classList.toggle("teeters", !fallen && Math.abs(lean) >= TEETERS);
  node.classList.toggle("jolted", Boolean(lands));
  if (lands) blocks.at(-1)?.classList.add("lands");
  return node;
}
