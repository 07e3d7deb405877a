// What Equation Dice puts in the top bar: the round's title and the teacher's buttons.

import { control } from "../../../web/core/controls.js";
import { say } from "../../../web/core/words.js";

/** @import { AnyRound } from "./types.js" */
/** @import { AddTime, EndRound, Move } from "./generated.js" */
/** @import { Control } from "../../../web/core/types.js" */
/** @import { Table } from "../../../web/board/types.js" */

/**
 * @param {AnyRound} view
 * @returns {[string, string]}
 */
export function title({ play: { round, rounds, target, last_round }, winners }) {
  const goal = last_round ? say("last_round_on") : target ? say("first_to", { target }) : "";
  if (!round) return [say("ready"), goal];
  return [say(rounds ? "round_of" : "round", { round, rounds }), winners ? "" : goal];
}

/**
 * @param {Table<AnyRound, Move>} table
 * @returns {Control<AnyRound>[]}
 */
export function controls(table) {
  /** @param {(AddTime | EndRound)["type"]} type */
  const move = (type) => () => table.move({ type });
  const toggleLast = () => table.move({ type: "LastRound", last: !table.view.play.last_round });
  const finish = async () => {
    await table.move({ type: "LastRound" });
    table.goTo("race");
  };
  const askToFinish = () =>
    table.askFirst({
      title: say("finish_sure"),
      consequence: say("finish_means"),
      yes: say("finish_yes"),
      action: finish,
    });
  const askToEnd = () =>
    table.askFirst({
      title: say("end_sure"),
      consequence: say("end_means"),
      yes: say("end_yes"),
      action: move("EndRound"),
    });
  return [
    control(null, "add_time", move("AddTime"), ({ play, challenge }) => ({
      hidden: play.ends_at === null || Boolean(challenge),
    })),
    // Hidden during a pause: equations sent then wait until it ends, and would miss the round.
    control("stop", "end_round", askToEnd, ({ play, paused }) => ({
      hidden: play.phase !== "writing" || paused,
    })),
    control("flag", "last_round", toggleLast, ({ play, challenge }) => ({
      hidden: play.phase === "reveal" || Boolean(challenge),
      pressed: play.last_round,
    })),
    control("flag", "finish_here", askToFinish, ({ play, winners, challenge }) => ({
      hidden: play.phase !== "reveal" || Boolean(winners || challenge),
    })),
  ];
}
