// A quiz on a room's wall, which shows only how many have finished.

import { asPart } from "../../../web/core/parts.js";
import { onwardRow } from "../../../web/room/next_step.js";
import { controls, title } from "./bar.js";
import { tallyScene } from "./tally.js";

/** @import { ClassView } from "./types.js" */
/** @import { Move } from "./generated.js" */
/** @import { Wall } from "../../../web/room/types.js" */

/** @type {Wall<ClassView, Move>} */
const WALL = {
  title: (view) => title(view)[0],
  controls,
  scene: (view) =>
    view.spotlight.length
      ? null
      : [`quiz ${view.deals}`, (table) => tallyScene(onwardRow(table, WALL))],
  nextStep: () => null,
  stepButtons: () => null,
};

export default asPart(WALL);
