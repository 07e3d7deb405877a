// Dice that tumble into a tray.

import { el, fill, setAttributes } from "../../../web/core/dom.js";
import { tumble } from "../../../web/core/motion.js";
import { say } from "../../../web/core/words.js";
import "./tray.css";

/** How each face of a cube is turned. The first is in front. */
const TURNS = ["Y(0deg)", "Y(90deg)", "Y(180deg)", "Y(270deg)", "X(90deg)", "X(270deg)"];

/**
 * A cube with `digit` in front. Its tilt comes from `place` and `salt`, so it is the same on a
 * redraw.
 * @param {string} digit
 * @param {number} place
 * @param {number} [salt]
 */
export function cubeDie(digit, place, salt = 0) {
  /** @param {number} n */
  const wobble = (n) => Math.sin(salt * 12.9 + place * 78.2 + n * 37.7);
  /** @type {(turn: string, side: number) => HTMLElement} */
  const face = (turn, side) =>
    el("span.centred.face", { "--turn": `rotate${turn}` }, side ? "" : digit);
  return el(
    "span.die.equation-die",
    {
      "--tilt": `${Math.round(wobble(1) * 9)}deg`,
      "--drop": `${(wobble(2) * 0.09).toFixed(2)}em`,
    },
    el("span.cube", TURNS.map(face)),
  );
}

/** A tray whose roll can change. */
export function tray() {
  const node = el("div.row.tray.dice-tray", { role: "img" });
  return {
    node,
    /** @type {(roll: string, thrown: boolean, salt?: number) => void} */
    show(roll, thrown, salt = 0) {
      setAttributes(node, { "aria-label": say("dice_show", { dice: [...roll].join(", ") }) });
      node.dataset.roll = roll;
      const dice = [...roll].map((digit, place) => cubeDie(digit, place, salt));
      fill(node, dice);
      if (thrown) tumble(dice);
    },
  };
}

/**
 * A tray that shows one round's roll. The dice lie the same way in each of that round's scenes.
 * @type {(play: { roll: string, round: number }, thrown?: boolean) => HTMLElement}
 */
export function rolledDice({ roll, round }, thrown = false) {
  const dice = tray();
  dice.show(roll, thrown, round);
  return dice.node;
}
