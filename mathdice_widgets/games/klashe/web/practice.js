// The tutorial turn of Klashe: roll, see the card, and enter the answer. The question is always 3 +
// 2.

import { typing } from "../../../web/board/first_turn.js";
import { icon } from "../../../web/core/art.js";
import { el, fill } from "../../../web/core/dom.js";
import { tumble } from "../../../web/core/motion.js";
import { answerPad } from "./pad.js";
import { cardBack, manySidedDie, turningCard } from "./pieces.js";
import { rollButton } from "./place.js";

/** @import { GameTable } from "./types.js" */
/** @import { Practice } from "../../../web/board/types.js" */

const [DICE, QUESTION, ANSWER] = [[3, 2], "3 + 2", 5];

/**
 * @param {GameTable} table
 * @returns {Practice}
 */
export function klashePractice({ view: { play } }) {
  const { send, next } = typing(String(ANSWER), "");
  const roll = rollButton(throwDice);
  /** @param {(number | string)[]} numbers */
  const showing = (numbers) => numbers.map((number) => manySidedDie(number, play.sides));
  const dice = el("div.pair.unrolled", showing(["", ""]));
  const [turned, under] = [el("div.turned", cardBack()), el("div.under", roll)];

  function throwDice() {
    const thrown = showing(DICE);
    dice.classList.remove("unrolled");
    fill(dice, thrown);
    tumble(thrown);
    fill(turned, turningCard({ sign: "+", name: "add" }));
    const pad = answerPad({
      label: QUESTION,
      question: QUESTION,
      keys: "",
      help: null,
      send,
      steps: () => send(""),
      onReply({ tone }) {
        if (tone !== "yes") return;
        const sum = [el("b.sum-line", `${QUESTION} =`), el("b.mixed", ANSWER)];
        fill(under, el("div.turn-note.answer", sum, icon("check")));
        under.closest(".scene")?.classList.add("revealed");
      },
    });
    pad.update(null);
    fill(under, pad.node);
  }

  const column = el("div.player-column", el("div.dice-spot", dice), el("div.card.place", under));
  return {
    node: el(
      "div.scene.klashe.klashe-table.klashe-solo",
      el("div.far-side", el("div.dealer", turned)),
      el("div.columns", column),
    ),
    next: () => (roll.isConnected ? roll : next(under)),
  };
}
