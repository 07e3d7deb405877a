// Ten Tower: which scene to show, and the teacher's controls.

import { withFirstTurn } from "../../../web/board/first_turn.js";
import { mainButton } from "../../../web/board/frame.js";
import { raceScene, scoresControl, startScene } from "../../../web/board/race.js";
import { skipList } from "../../../web/board/seats.js";
import { icon } from "../../../web/core/art.js";
import { control } from "../../../web/core/controls.js";
import { el } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { say } from "../../../web/core/words.js";
import { tenFrame } from "../../../web/pictures/ten_frames.js";
import { floorScene } from "./floor.js";
import { cube, plainFace } from "./pieces.js";
import { towerPractice } from "./practice.js";
import { builtTower } from "./tower.js";
import "../../../web/board/equations.css";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Move } from "./generated.js" */
/** @import { Game } from "../../../web/board/types.js" */

const MOST_ONE_TAP = 20;

/**
 * @param {GameTable} table
 * @param {HTMLElement} showMe
 */
function towerReady(table, showMe) {
  const { view } = table;
  const { make } = view.play;
  const { facing: first, answer } = present(view.play.example);
  const start = () => table.move({ type: "Start" }, view.you);
  const [one, other] = [cube(plainFace(3, first)), cube(plainFace(1, answer))];
  const example = el("div.example", one, el("b", "+"), other, el("b", "="), el("span", make));
  const howToPlay = [
    el(
      "div.how",
      el("h2", say("make_it", { make })),
      example,
      el("p", tenFrame(make, first, answer)),
    ),
    view.alias && el("h2.notice.aloud", say("our_tower", { name: view.alias })),
  ];
  return startScene(view, howToPlay, showMe, mainButton(start, icon("play"), say("begin")));
}

/** @param {GameTable} table */
function towerEnd(table) {
  const { pairs, make, mode, tallest } = table.view.play;
  const made = el(
    "div.missed",
    el("h2", say("pairs_made", { make })),
    el(
      "ul",
      present(pairs).map(([first, second]) =>
        el("li.equation", el("small", tenFrame(make, first, second)), `${first} + ${second}`),
      ),
    ),
  );
  const together = mode === "class";
  const [first] = present(table.view.winners);
  // The bars count pairs made, so the winner's needn't be the tallest.
  const because =
    !together && first !== undefined && say("first_out", { name: table.view.seats[first].name });
  const race = raceScene(table, { aside: made, together, because });
  race.node.classList.add("tower-end");
  if (tallest) race.node.firstElementChild?.after(builtTower(table.view, tallest));
  return race;
}

/** @type {Game<GameView, Move>} */
export const TEN_TOWER = {
  title: ({ alias }) => [alias || say("ten_tower"), ""],

  ownControls(table) {
    /** @param {GameView} view */
    const showing = (view) => table.shows.frames ?? view.play.ten_frames;
    const toggleFrames = () => {
      table.shows.frames = !showing(table.view);
      table.redraw();
    };
    return [control("frame", "ten_frames", toggleFrames, (view) => ({ pressed: showing(view) }))];
  },

  steps: {
    clear: ".tower-column, .news, .queued .head",
    oneTap: ({ play }) => (play.make <= MOST_ONE_TAP ? play.make : undefined),
    speaks: true,
  },

  controls: (table) => [scoresControl(table, ({ play }) => play.phase !== "ready")],

  menu: (table) => skipList(table, "skip_until", (view, seat) => view.play.skipped.includes(seat)),

  scene({ play, seats }, stage) {
    const [key, build] =
      play.phase === "ready"
        ? ["ready", withFirstTurn(towerPractice, towerReady)]
        : stage === "end"
          ? ["end", towerEnd]
          : ["table", floorScene];
    return [JSON.stringify([key, seats]), build];
  },
};
