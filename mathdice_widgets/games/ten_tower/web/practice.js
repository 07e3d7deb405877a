// The tutorial turn of Ten Tower, in which the child completes one pair that Python has chosen.

import { calm, el, fill } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { chime } from "../../../web/core/voice.js";
import { aimPanel } from "./aim.js";
import { plainFace } from "./pieces.js";
import { answered, choiceKey, question } from "./question.js";

/** @import { GameTable } from "./types.js" */
/** @import { Practice } from "../../../web/board/types.js" */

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
    fill(step, aimPanel({ held: right, top, widest, drop, cancel }));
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
