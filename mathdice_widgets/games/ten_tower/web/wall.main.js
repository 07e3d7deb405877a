// Ten Tower on the class's projected screen: every small group's tower, side by side and to the
// same scale.

import { icon } from "../../../web/core/art.js";
import { el, fill, setAttributes, setText } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { say } from "../../../web/core/words.js";
import { block } from "./pieces.js";
import { towerStack } from "./stack.js";
import "./wall.css";

/** @import { TowerOnTheWall } from "./generated.js" */
/** @import { TableDrawing, TablesWall } from "../../../web/room/types.js" */

/** The heights, in cubes, that the picture can be scaled to. With few steps it seldom rescales. */
const HEIGHTS = [4, 6, 8, 10, 13, 16, 20, 25, 30];
/** The room that a flag takes, in cubes. */
const FLAG = 2;
const CHEER_EVERY = 5;

/** @param {TowerOnTheWall} tower */
const heightOf = ({ shape: { cubes, fallen } }) => (fallen ? 0 : cubes.length);

/** @param {TowerOnTheWall} tower */
function callOf({ shape, paired, pair }) {
  if (shape.fallen) return el("span.sky-again", say("build_again"));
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
  const node = el("div.tower-plot", cubes, call, count);
  setAttributes(count, { "aria-hidden": true });
  let [drawn, stacked] = ["", 0];

  return {
    node,
    update({ play, over }, before, all) {
      const tallest = Math.max(
        ...all.map((card) => card.play.shape.cubes.length + Number(card.over) * FLAG),
      );
      setAttributes(node, { "--room": HEIGHTS.find((height) => height >= tallest) ?? tallest });
      const now = JSON.stringify([play, over]);
      if (now === drawn) return;
      drawn = now;
      const { shape } = play;
      const [height, lands] = [heightOf(play), Boolean(before) && shape.cubes.length > stacked];
      stacked = shape.cubes.length;
      setAttributes(node, { "--height": shape.fallen ? stacked / 3 + 1 : height });
      setAttributes(cubes, { "aria-label": say("tower_height", { count: height }) });
      setText(count, height || "");
      const blocks = shape.cubes.map((_, level) => block(number * 3 + level));
      for (const one of blocks) one.classList.add("sky-cube");
      fill(cubes, stacked > 0 && towerStack(shape, blocks, { lands, above: over && icon("flag") }));
      fill(call, !over && callOf(play));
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
