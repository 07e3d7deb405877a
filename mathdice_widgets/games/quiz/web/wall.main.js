// A quiz on a room's wall. At the children's own pace it shows only how many have finished.

import { asPart } from "../../../web/core/parts.js";
import { onwardRow } from "../../../web/room/next_step.js";
import { controls, title } from "./bar.js";
import { pacedPanel } from "./paced_console.js";
import { endScene, leadButtons, leadStep, pacedScene, roundTitle } from "./paced_wall.js";
import { tallyScene } from "./tally.js";

/** @import { ClassView } from "./types.js" */
/** @import { Move } from "./generated.js" */
/** @import { Wall } from "../../../web/room/types.js" */

/** @type {Wall<ClassView, Move>} */
const WALL = {
  title: (view) => (view.play.paced && !view.over ? roundTitle(view.play.paced) : title(view)[0]),
  controls,
  scene({ spotlight, deals, over, play: { paced } }) {
    if (spotlight.length) return null;
    if (!paced) return [`quiz ${deals}`, (table) => tallyScene(onwardRow(table, WALL))];
    if (over) return [`over ${deals}`, (table) => endScene(onwardRow(table, WALL))];
    return [`paced ${deals} ${paced.round}`, (table) => pacedScene(table, onwardRow(table, WALL))];
  },
  nextStep: leadStep,
  stepButtons: leadButtons,
  panel: pacedPanel,
};

export default asPart(WALL);
