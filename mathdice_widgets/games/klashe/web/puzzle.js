// A teacher's own question in Klashe: its words and picture, which take the place of the dice.

import { ownQuestion } from "../../../web/board/own_question.js";
import { el } from "../../../web/core/dom.js";
import { say } from "../../../web/core/words.js";
import "./puzzle.css";

/** @import { GameTable } from "./types.js" */
/** @import { ThrowerView } from "./generated.js" */

export const TRUTH_WORDS = { true: "said_true", false: "said_false" };

/** @param {ThrowerView["puzzle"]} puzzle */
export const isTrueOrFalse = (puzzle) => puzzle?.ask === "true_or_false";

/** @type {(table: GameTable, puzzle: ThrowerView["puzzle"]) => HTMLElement | null} */
export function puzzleCard(table, puzzle) {
  if (!puzzle) return null;
  const words = `${puzzle.words} ${isTrueOrFalse(puzzle) ? say("is_it_true") : ""}`.trim();
  return el("div.puzzle", { tabindex: 0 }, ownQuestion(table, { ...puzzle, words }));
}
