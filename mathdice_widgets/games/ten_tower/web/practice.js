// Ten Tower's first turn, on the example that Python gives.

import { calm, el, fill } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { chime } from "../../../web/core/voice.js";
import { aimPanel } from "./aim.js";
import { answered, choiceKey, question } from "./question.js";

/** @import { GameTable } from "./types.js" */
/** @import { Practice } from "../../../web/board/types.js" */

/** @type {(id: number, number: number) => import("./question.js").Face} */
const plainFace = (id, number) => ({ id, side: { number, wild: false } });

/**
 * @param {GameTable} table
 * @returns {Practice}
 */
export function towerPractice({ view: { play } }) {
  const { make, aiming, widest_miss: widest } = play;
  const { facing, answer, among } = present(play.example);
  const [top, right] = [plainFace(3, facing), plainFace(among.indexOf(answer), answer)];
  const [asking, step, made] = [
    el("div.asking", question({ make, top })),
    el("div"),
    el("div.made"),
  ];
  const keys = among.map((number, id) => choiceKey(plainFace(id, number), make, () => tap(number)));
  const hand = el("div.hand", keys);

  /** @param {number} number */
  function tap(number) {
    if (number !== answer) return fill(asking, question({ make, top, tried: number }));
    if (!aiming || calm()) return drop();
    const cancel = () => fill(step);
    fill(step, aimPanel({ cube: right.id, side: right.side, top, widest, drop, cancel }));
  }
  function drop() {
    chime("yes");
    hand.inert = true;
    fill(step);
    fill(made, answered({ make, first: top, second: right }));
  }

  const playing = el("div.playing", asking, el("div.holding", hand), step);
  return {
    node: el("div.card.place.tower-place", el("div.under", playing, made)),
    next: () => (hand.inert ? null : (step.querySelector(".drop") ?? keys[right.id])),
  };
}
