// Ten Tower's cubes, and the tower that they make.

import { avatar, icon, seatColour } from "../../../web/core/art.js";
import { el, fill, redraws, setAttributes } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { say } from "../../../web/core/words.js";
import { tenFrame } from "../../../web/pictures/ten_frames.js";
import "./cubes.css";

/** @import { Face, GameView } from "./types.js" */
/** @import { Side, StackedCube } from "./generated.js" */
/** @import { Child, Control } from "../../../web/core/types.js" */

/** @type {(id: number, ...content: Child[]) => HTMLElement} */
export const block = (id, ...content) => el("span.block", { "--block": seatColour(id) }, content);

/**
 * A side's number. A wild keeps a small star beside the value that it has taken.
 * @type {(side: Side, frameSize?: number) => Child}
 */
const sideFace = ({ number, wild }, frameSize) => [
  wild && el(number ? "span.wild.taken" : "span.wild", icon("star")),
  number && el("b", number),
  number && frameSize && tenFrame(frameSize, 0, number),
];

/** A cube that shows one side. @type {(face: Face, frameSize?: number) => HTMLElement} */
export const cube = ({ id, side }, frameSize) =>
  block(id, el("span.front-side", sideFace(side, frameSize)));

/** @type {(id: number, number: number) => Face} */
export const plainFace = (id, number) => ({ id, side: { number, wild: false } });

/** @param {Side} side */
export const sideName = ({ number, wild }) =>
  !wild ? String(number) : number ? say("wild_as", { number }) : say("wild");

/** @returns {Control<GameView>} */
export function towerColumn() {
  const [storeys, pile, shout] = [el("div.storeys"), el("div.pile"), el("div.shouts")];
  /** @type {Map<number, { node: HTMLElement, draw: (side: Side) => void }>} */
  const drawn = new Map();
  const drawPile = redraws(pile, (/** @type {number} */ count) => [
    block(5),
    el("span", say("in_pile", { count })),
  ]);
  const viewpoint = el("div.viewpoint");
  const drawViewpoint = redraws(
    viewpoint,
    (/** @type {{ seat: number, name: string, robot: boolean } | false} */ who) =>
      who &&
      el(
        "span",
        { role: "img", "aria-label": say("seen_from", { name: who.name }) },
        avatar(who.seat, who.robot),
        icon("eye"),
      ),
  );
  const drawShout = redraws(
    shout,
    (/** @type {{ make: number | false, changes: number }} */ { make }) =>
      make && el("b.shout", { "aria-hidden": true }, `${make}!`),
  );

  /**
   * @param {StackedCube} cube
   * @param {number} level
   * @param {boolean} isNew
   * @param {GameView["play"]} play
   */
  function storey({ id, position, sides }, level, isNew, { front, last, tower }) {
    if (!drawn.has(id)) {
      const face = el("span.front-side");
      const node = el(`div.storey${isNew ? ".lands" : ""}`, block(id, face));
      drawn.set(id, { node, draw: redraws(face, sideFace) });
      storeys.append(node);
    }
    const { node, draw } = present(drawn.get(id));
    setAttributes(node, {
      "--level": level,
      "--position": position / 100,
      "--toss": Math.sin(id * 7),
    });
    node.classList.toggle("paired", last?.kind === "stacked" && level >= tower.length - 2);
    draw(sides[front]);
  }

  const sky = el("div.sky", { role: "img" }, storeys, shout);
  let first = true;
  return {
    node: el("div.tower", sky, el("div.foot", viewpoint, pile)),
    update({ play, seats }) {
      const { tower, last } = play;
      if ([...drawn.keys()].some((id, level) => tower[level]?.id !== id)) {
        drawn.clear();
        fill(storeys);
      }
      for (const [level, each] of tower.entries()) storey(each, level, !first, play);
      first = false;
      setAttributes(sky, {
        "--height": tower.length,
        "--lean": play.lean,
        "--way": Math.sign(play.lean),
        "aria-label": say("tower_height", { count: tower.length }),
      });
      storeys.classList.toggle("fallen", play.toppled_by !== null);
      pile.classList.toggle("giving", play.adder !== null);
      const { name, computer } = seats[play.seen_from];
      drawViewpoint(
        play.mode !== "class" && { seat: play.seen_from, name, robot: Boolean(computer) },
      );
      drawPile(play.pile);
      drawShout({ make: last?.kind === "stacked" && play.make, changes: play.changes });
    },
  };
}
