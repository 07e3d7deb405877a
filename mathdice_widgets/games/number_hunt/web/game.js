// Number Hunt: its bar, and which scene to show.

import { control } from "../../../web/core/controls.js";
import { say } from "../../../web/core/words.js";
import { rollingScene } from "./hunting.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Control, Piece } from "../../../web/core/types.js" */

/** @typedef {(table: GameTable) => Piece<GameView>} Scene */

/** @type {(view: GameView) => [string, string]} */
export const title = ({ play }) => [say(play.daily ? "todays_hunt" : "title"), ""];

/** @type {(table: GameTable) => Control<GameView>[]} */
export function controls(table) {
  /** @param {GameView} view */
  const isOn = ({ play, paused }) => play.dice.length > 0 && !play.reveal && !paused;
  const askToEnd = () =>
    table.askFirst({
      title: say("end_sure"),
      consequence: say("end_means"),
      yes: say("end_yes"),
      action: () => table.move({ type: "EndHunt" }),
    });
  const addMinute = () => table.move({ type: "AddMinute" });
  return [
    control(null, "add_minute", addMinute, (view) => ({
      hidden: !isOn(view) || view.play.seconds === null || Boolean(view.challenge),
    })),
    control("flag", "end_hunt", askToEnd, (view) => ({ hidden: !isOn(view) })),
  ];
}

/**
 * @param {Scene} during
 * @param {Scene} after
 * @returns {(view: GameView) => [string, Scene]}
 */
export const scenes =
  (during, after) =>
  ({ play, turn, seats, you, deals }) => [
    JSON.stringify([deals, turn, you ?? (deals ? null : seats)]),
    play.reveal ? after : play.dice.length ? during : rollingScene,
  ];
