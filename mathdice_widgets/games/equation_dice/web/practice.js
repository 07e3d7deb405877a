// The tutorial turn of Equation Dice, in which the child types one equation from a fixed roll.

import { typing } from "../../../web/board/first_turn.js";
import { el } from "../../../web/core/dom.js";
import { say, sayOneOf } from "../../../web/core/words.js";
import { equationPad } from "./pad.js";
import { rolledDice } from "./tray.js";

/** @import { AnyRound, GameTable } from "./types.js" */
/** @import { Practice } from "../../../web/board/types.js" */

const ROLL = "412635";
/** @type {Record<string, string>} */
const EXAMPLES = { "+": "4+2=6", "-": "6−2=4", "*": "3*2=6", "/": "6/2=3", "^": "4^2=16" };

/** @param {AnyRound} view */
export const exampleFor = ({ play }) =>
  EXAMPLES[play.keys.needs_power ? "^" : play.keys.operations[0]];

/**
 * @param {GameTable} table
 * @returns {Practice}
 */
export function equationPractice({ view }) {
  const { send, next } = typing(exampleFor(view), sayOneOf("cheers", 0));
  const pad = equationPad({
    roll: ROLL,
    keys: { ...view.play.keys, relations: "=", brackets: false, hints: false },
    label: say("practice"),
    prompt: say("pad_prompt"),
    send: (move) => send("text" in move ? move.text : ""),
  });
  return {
    node: el(
      "div.either.equation-dice",
      el("div.row.table-top", rolledDice({ roll: ROLL, round: 0 })),
      el("div.places", el("div.card.place", el("div.under", pad.node))),
    ),
    next: () => next(pad.node),
  };
}
