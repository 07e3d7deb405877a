// A quiz on one screen, where children come up one at a time.

import { framed } from "../../../web/board/frame.js";
import { withHandIn } from "../../../web/board/hand_in.js";
import { endButtons } from "../../../web/board/race.js";
import { seatsHere } from "../../../web/board/seats.js";
import { badge, icon } from "../../../web/core/art.js";
import { FIRST } from "../../../web/core/buttons.js";
import { control } from "../../../web/core/controls.js";
import { button, el, memory } from "../../../web/core/dom.js";
import { asWidget } from "../../../web/core/widget.js";
import { say } from "../../../web/core/words.js";
import { controls, title } from "./bar.js";
import { childsScene } from "./game.js";
import { whiteboardsScene } from "./no_devices.js";
import { endScene, roundTitle } from "./paced_wall.js";
import { tallyScene } from "./tally.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Move } from "./generated.js" */
/** @import { Game } from "../../../web/board/types.js" */

/**
 * The seat of the child who is at the screen, or null between two children. It outlasts a reload.
 * @type {(view: GameView, table: GameTable) => number | null}
 */
function seatAtTheScreen(view, table) {
  const here = seatsHere(view);
  /** @param {number} seat */
  const isUp = (seat) =>
    table.shows[`${view.id} ${seat}`] ?? memory.get("quiz") === `${view.id} ${seat}`;
  return here.length === 1 ? here[0] : (here.find(isUp) ?? null);
}

/** @type {(table: GameTable, chosen: number | null) => void} */
function handOver(table, chosen) {
  const { view } = table;
  for (const seat of seatsHere(view)) {
    if (view.steps[seat]) table.move({ type: "LeaveSteps" }, seat);
    table.shows[`${view.id} ${seat}`] = seat === chosen;
  }
  memory.set("quiz", `${view.id} ${chosen}`);
  table.goTo("");
}

/** A finished child's name can't be tapped, so nobody sees another's mark. @param {GameTable} table */
function namesScene(table) {
  const { view } = table;
  const names = seatsHere(view).map((seat) => {
    const done = Boolean(view.play.scripts[seat].marked);
    const node = button(
      "",
      () => handOver(table, seat),
      done ? {} : FIRST,
      badge(view, seat),
      done && icon("check"),
    );
    return Object.assign(node, { disabled: done });
  });
  const list = el("div.quiz-names.row.wrap", { "data-many": names.length > 12 ? "" : null }, names);
  return { node: el("div.scene.quiz.ready", el("h2.notice", say("whose_turn")), list) };
}

/** @param {GameTable} table */
function onward(table) {
  if (seatsHere(table.view).length === 1) return endButtons(table);
  const label = say(table.view.winners ? "close" : "next_child");
  return button(".go.big", () => handOver(table, null), FIRST, icon("next"), label);
}

/** @type {Game<GameView, Move>} */
const QUIZ = {
  title: (view) =>
    view.play.paced && !view.winners ? [roundTitle(view.play.paced), ""] : title(view),
  steps: { calm: true },
  controls: (table) => [
    control(
      "back",
      "someone_else",
      () => handOver(table, null),
      (view) => {
        const seat =
          !view.play.paced && seatsHere(view).length > 1 ? seatAtTheScreen(view, table) : null;
        return { hidden: seat === null || Boolean(view.play.scripts[seat].marked) };
      },
    ),
    ...controls(table),
  ],
  scene(view, _, table) {
    const { paced } = view.play;
    if (paced && view.winners)
      return [
        "end",
        () => endScene({ node: el("div.row.onward", endButtons(table)), update() {} }),
      ];
    if (paced) return [`paced ${paced.round}`, whiteboardsScene];
    if (view.play.pace === "teacher") return ["dealing", () => ({ node: el("div.scene") })];
    const seat = seatAtTheScreen(view, table);
    if (seat !== null) return childsScene(view, seat, onward);
    if (!view.winners) return [`names ${view.play.finished}`, namesScene];
    return ["over", () => tallyScene({ node: el("div.row.onward", endButtons(table)) })];
  },
};

export default asWidget(framed(withHandIn(QUIZ)));
