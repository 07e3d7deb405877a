// Which of a quiz's scenes one child sees.

import { askingScene } from "./asking.js";
import { markedScene, welcomeScene } from "./cards.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Move } from "./generated.js" */
/** @import { KeyedScene } from "../../../web/board/types.js" */
/** @import { Child } from "../../../web/core/types.js" */

/**
 * @param {GameView} view
 * @param {number} seat
 * @param {(table: GameTable) => Child} onward The buttons under the marked paper.
 * @returns {KeyedScene<GameView, Move>}
 */
export function childsScene({ play, paused, winners, seats }, seat, onward) {
  const { marked, question, number } = play.scripts[seat];
  if (marked)
    return [`${seat} ${Boolean(winners)}`, (table) => markedScene(table, seat, marked, onward)];
  if (!question) return [`${seat} ${seats[seat].name}`, (table) => welcomeScene(table, seat)];
  // A pause takes a timed question away, and it then has all of its time again.
  const key = `${seat} ${number} ${play.seconds && paused}`;
  return [key, (table) => askingScene(table, seat, question)];
}
