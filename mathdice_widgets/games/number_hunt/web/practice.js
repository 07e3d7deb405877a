// The tutorial turn of Number Hunt, in which the child makes 5 from a 2 and a 3.

import { typing, withFirstTurn } from "../../../web/board/first_turn.js";
import { el } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { say } from "../../../web/core/words.js";
import { huntingScene } from "./hunting.js";
import { lanterns } from "./lanterns.js";
import { huntPad } from "./pad.js";

/** @import { GameTable } from "./types.js" */
/** @import { Practice } from "../../../web/board/types.js" */

const [NUMBER, WAY] = [5, "2+3"];

/** @param {boolean} lit */
const tenNumbers = (lit) => Array.from({ length: 10 }, (_, at) => Number(lit && at + 1 === NUMBER));

/** @type {(table: GameTable) => Practice} */
function practice(table) {
  const sample = { dice: [2, 3, 1, 6], first: 1, shown: [], signs: "+-", hints: false };
  const play = { ...table.view.play, ...sample, ways: tenNumbers(false) };
  const keys = typing(WAY, say("practice_lit", { number: NUMBER }));
  let lit = false;
  /** @type {GameTable["play"]} */
  async function pretend(move) {
    const text = move.type === "Enter" ? move.text : "";
    const reply = await keys.send(text.endsWith(`=${NUMBER}`) ? text.split("=")[0] : "");
    lit ||= reply.tone === "yes";
    board.update({ play: { ...play, ways: tenNumbers(lit) } });
    return reply;
  }
  const board = lanterns(play, (number) => pad.choose(number));
  const view = { ...table.view, id: `practice ${table.view.id}`, play };
  const pad = huntPad({ ...table, view, play: pretend }, (_, then) => then(0), board.aimAt);
  board.update({ play });
  /** @type {HTMLElement} */
  const five = present(board.node.querySelector(`[data-number="${NUMBER}"]`));
  return {
    node: el("div.hunt", board.node, el("div.beside.column", el("div.card.place", pad.node))),
    next: () => (lit || five.getAttribute("aria-pressed") === "true" ? keys.next(pad.node) : five),
  };
}

export const taughtHunt = withFirstTurn(practice, huntingScene);
