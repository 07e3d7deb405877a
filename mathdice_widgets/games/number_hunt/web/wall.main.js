// Number Hunt on a room's wall.

import { icon } from "../../../web/core/art.js";
import { button } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { say } from "../../../web/core/words.js";
import { onwardRow } from "../../../web/room/next_step.js";
import { controls, scenes, title } from "./game.js";
import { watchingScene } from "./hunting.js";
import { revealed } from "./reveal.js";

/** @import { ClassTable, ClassView } from "./types.js" */
/** @import { Move } from "./generated.js" */
/** @import { Wall } from "../../../web/room/types.js" */

const scene = scenes(watchingScene, (table) => {
  const onward = onwardRow(/** @type {ClassTable} */ (table), WALL);
  return {
    node: revealed(table.view, onward.node),
    update: (view) => onward.update(/** @type {ClassView} */ (view)),
  };
});

/** @type {Wall<ClassView, Move>} */
const WALL = {
  title: (view) => title(view)[0],
  controls,
  scene: (view) => (view.spotlight.length ? null : scene(view)),
  nextStep: ({ play }) => (play.dice.length ? null : "roll"),
  stepButtons: (table) =>
    button(".go.big", () => table.move({ type: "Roll" }), icon("die"), say("roll")),
};

export default asPart(WALL);
