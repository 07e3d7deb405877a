// Dice that tumble into a tray.

import { el, fill, setAttributes } from "../../../web/core/dom.js";
import { chime } from "../../../web/core/voice.js";
import { say } from "../../../web/core/words.js";
import "./tray.css";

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
  /** @param {number} side */
  const face = (side) => el("span.face", side ? "" : digit);
  return el(
    "span.die",
    {
      "--place": place,
      "--tilt": `${Math.round(wobble(1) * 9)}deg`,
      "--drop": `${(wobble(2) * 0.09).toFixed(2)}em`,
    },
    el("span.cube", [0, 1, 2, 3, 4, 5].map(face)),
  );
}

/** A tray whose roll can change. */
export function tray() {
  const node = el("div.tray", { role: "img" });
  return {
    node,
    /** @type {(roll: string, tumble: boolean, salt?: number) => void} */
    show(roll, tumble, salt = 0) {
      setAttributes(node, { "aria-label": say("dice_show", { dice: [...roll].join(", ") }) });
      if (tumble) chime("roll");
      node.dataset.roll = roll;
      node.classList.toggle("tumbling", tumble);
      fill(
        node,
        [...roll].map((digit, place) => cubeDie(digit, place, salt)),
      );
    },
  };
}

/**
 * A tray that shows one round's roll. The dice lie the same way in each of that round's scenes.
 * @type {(play: { roll: string, round: number }, tumble?: boolean) => HTMLElement}
 */
export function rolledDice({ roll, round }, tumble = false) {
  const dice = tray();
  dice.show(roll, tumble, round);
  return dice.node;
}
