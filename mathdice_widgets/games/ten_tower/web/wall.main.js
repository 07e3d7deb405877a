// Ten Tower on the class's projected screen: every small group's tower, side by side and to the
// same scale.

import { icon, seatColour } from "../../../web/core/art.js";
import { el, fill, setAttributes, setText } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { say } from "../../../web/core/words.js";
import "./wall.css";

/** @import { TowerOnTheWall } from "./generated.js" */
/** @import { TableDrawing, TablesWall } from "../../../web/room/types.js" */

/** The heights, in cubes, that the picture can be scaled to. With few steps it seldom rescales. */
const HEIGHTS = [4, 6, 8, 10, 13, 16, 20, 25, 30];
/** The room that a flag takes, in cubes. */
const FLAG = 2;
const CHEER_EVERY = 5;

/** @param {TowerOnTheWall} tower */
const heightOf = ({ cubes, fallen }) => (fallen ? 0 : cubes.length);

/** In cubes from the middle. @type {(tower: TowerOnTheWall, storey: number) => number} */
const shiftOf = ({ cubes }, storey) => (cubes[storey] - cubes[0]) / 100;

/**
 * Where a cube lands in a heap, in cubes from the middle of the ground.
 * @param {number} storey
 */
function inTheHeap(storey) {
  const [across, row] = [[0, 1.15, -1.2][storey % 3], Math.floor(storey / 3)];
  const jolt = Math.sin(storey * 7);
  return { "--x": across + jolt * 0.25, "--y": row * 0.5 + 0.1, "--tilt": `${jolt * 130}deg` };
}

/** @param {TowerOnTheWall} tower */
function callOf({ fallen, paired, pair }) {
  if (fallen) return el("span.sky-again", say("build_again"));
  if (!pair) return paired && el("span.sky-pair", icon("star"), say("a_pair"));
  const text = `${pair[0]} + ${pair[1]} = ${pair[0] + pair[1]}`;
  return el("span.sky-pair", { "--letters": text.length }, text);
}

/**
 * @param {number} number
 * @returns {TableDrawing<TowerOnTheWall>}
 */
function drawing(number) {
  const [cubes, call, count] = [el("div", { role: "img" }), el("p.sky-call"), el("b.sky-count")];
  const node = el("div.sky-plot", cubes, call, count);
  setAttributes(count, { "aria-hidden": true });
  let drawn = "";

  /** @type {(tower: TowerOnTheWall, isNews: boolean) => void} */
  function stack(tower, isNews) {
    while (cubes.children.length > tower.cubes.length) cubes.lastChild?.remove();
    for (const storey of tower.cubes.keys()) {
      const cube =
        /** @type {HTMLElement | undefined} */ (cubes.children[storey]) ??
        cubes.appendChild(
          el(`i.sky-cube${isNews ? ".sky-drops" : ""}`, {
            "--seat": seatColour(number * 3 + storey),
          }),
        );
      const standing = {
        "--x": shiftOf(tower, storey),
        "--y": storey,
        "--tilt": "0deg",
      };
      setAttributes(cube, tower.fallen ? inTheHeap(storey) : standing);
      setText(cube, tower.pair?.[storey + 2 - tower.cubes.length]);
    }
  }

  return {
    node,
    update({ play, over }, before, all) {
      const tallest = Math.max(
        ...all.map((card) => card.play.cubes.length + Number(card.over) * FLAG),
      );
      setAttributes(node, { "--room": HEIGHTS.find((height) => height >= tallest) ?? tallest });
      const now = JSON.stringify([play, over]);
      if (now === drawn) return;
      drawn = now;
      const height = heightOf(play);
      node.classList.toggle("sky-fallen", play.fallen);
      setAttributes(node, { "--height": play.fallen ? play.cubes.length / 6 + 1.5 : height });
      setAttributes(cubes, { "aria-label": say("tower_height", { count: height }) });
      setText(count, height || "");
      stack(play, Boolean(before));
      fill(
        call,
        over
          ? el("span.sky-flag", { "--top": shiftOf(play, height - 1) }, icon("flag"))
          : callOf(play),
      );
      call.classList.toggle("sky-pops", Boolean(before));
    },
  };
}

/** @type {TablesWall<TowerOnTheWall>} */
const WALL = {
  shape: 0.28,
  drawing,
  cheer(now, before) {
    const [count, was] = [heightOf(now), heightOf(before)];
    const isTall = Math.floor(count / CHEER_EVERY) > Math.floor(was / CHEER_EVERY);
    return isTall ? { words: say("tall_tower", { count }), weight: count } : null;
  },
};

export default asPart(WALL);
