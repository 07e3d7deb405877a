// A quiz's title, and the teacher's button that ends it.

import { control } from "../../../web/core/controls.js";
import { say } from "../../../web/core/words.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Control } from "../../../web/core/types.js" */

/** @type {(view: GameView) => [string, string]} */
export function title({ play }) {
  if (play.kind === "mtc") return [say("mtc"), ""];
  return [say(play.kind === "find_out" ? "find_out" : "title"), ""];
}

/** @type {(table: GameTable) => Control<GameView>[]} */
export function controls(table) {
  const askToEnd = () =>
    table.askFirst({
      title: say("end_quiz_sure"),
      consequence: say("end_quiz_means"),
      yes: say("end_quiz_yes"),
      action: () => table.move({ type: "EndQuiz" }),
    });
  return [
    control("flag", "end_quiz", askToEnd, ({ winners, challenge }) => ({
      hidden: Boolean(winners || challenge),
    })),
  ];
}
