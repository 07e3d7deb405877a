// Equation Dice on a room's wall, where the whole class plays one game.

import { mainButton, sceneOf } from "../../../web/board/frame.js";
import { fetchCharts, lanes, scoreCharts, winnerBanner } from "../../../web/board/race.js";
import { badge, icon, seatColour } from "../../../web/core/art.js";
import { el, setText } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { present } from "../../../web/core/present.js";
import { say } from "../../../web/core/words.js";
import { goalBar } from "../../../web/room/goal.js";
import { onwardRow } from "../../../web/room/next_step.js";
import { controls, title } from "./bar.js";
import { faceDown, meeting } from "./discoveries.js";
import { classFound, missed, unveil } from "./reveal.js";
import { rollButtons } from "./start.js";
import { tableTop } from "./table_top.js";
import { rolledDice } from "./tray.js";

/** @import { ClassTable, ClassView } from "./types.js" */
/** @import { Move, Phase } from "./generated.js" */
/** @import { Drawn, Piece } from "../../../web/core/types.js" */
/** @import { Wall } from "../../../web/room/types.js" */

/**
 * @param {ClassTable} table
 * @returns {Piece<ClassView>}
 */
function roundScene(table) {
  const top = tableTop(table, true);
  const [found, done, cards] = [el("h2.notice"), el("h2"), faceDown()];
  /** @type {Drawn<ClassView>} */
  const progress = {
    update({ play: { equations, done: finished }, seats }) {
      cards.show(equations);
      setText(found, equations ? say("class_has", { count: equations }) : say("first_find"));
      setText(done, finished ? say("done_of", { count: finished, all: seats.length }) : "");
    },
  };
  const node = el(
    "div.scene.equation-dice.in-play.writing",
    top.node,
    el("div.column.progress.rests", el("div.row.summary", found, done), cards.node),
  );
  return sceneOf(node, [top, progress]);
}

/**
 * @param {ClassTable} table
 * @returns {Piece<ClassView>}
 */
function starsScene(table) {
  const { view } = table;
  const reveal = present(view.play.reveal);
  const [dice, goal] = [rolledDice(view.play), goalBar()];
  fetchCharts(table);
  // From the back of the room, the names of a team's members would be too small to read.
  const named = view.seats.map((seat) => ({ ...seat, members: [] }));
  const stars = present(reveal.stars).map((seat) =>
    el(
      "li.card",
      { "--seat": seatColour(seat) },
      el(
        "div.head",
        badge({ seats: named }, seat),
        el("b.count", say("points", { count: reveal.lists[seat].points })),
      ),
    ),
  );
  const onward = mainButton(
    () => table.goTo("race"),
    say(view.winners?.length ? "see_winner" : "see_scores"),
    icon("next"),
  );
  const node = el(
    `div.scene.equation-dice.reveal${reveal.pooled.length ? "" : ".ready"}`,
    el("div.row.summary", classFound(reveal.equations), dice),
    meeting(reveal.pooled),
    stars.length > 0 && el("ul.wrap.row", stars),
    goal.node,
    missed(reveal.nobody_found, view.seats.length),
    el("div.row.onward", onward),
  );
  return sceneOf(unveil(node), [goal]);
}

/**
 * @param {ClassTable} table
 * @returns {Piece<ClassView>}
 */
function raceScene(table) {
  const { view } = table;
  if (view.winners) table.tell({ type: "Announce", deal: view.deals });
  const [charts, goal, onward] = [scoreCharts(table), goalBar(), onwardRow(table, WALL)];
  const node = el(
    "div.scene.race",
    view.winners
      ? winnerBanner(view)
      : view.play.reveal?.play_off && view.ranking && el("h2.notice", say("play_off")),
    goal.node,
    el(
      view.ranking ? "div.halves" : "div.halves.single",
      view.ranking && lanes(view, view.play.target),
      charts.node,
    ),
    onward.node,
  );
  return sceneOf(node, [{ stop: charts.stop }, goal, onward]);
}

/** @type {Partial<Record<Phase, string>>} */
const NEXT_STEPS = { ready: "roll", reveal: "next_round" };

/** @type {Wall<ClassView, Move>} */
const WALL = {
  title: (view) => (view.play.round ? title(view)[0] : null),
  controls,

  scene({ play, spotlight, deals, turn, ranking, winners, seats }, stage) {
    if (play.phase === "writing") return [JSON.stringify([deals, turn, play.bonus]), roundScene];
    if (play.phase !== "reveal" || spotlight.length) return null;
    const key = JSON.stringify([deals, turn, stage, ranking, winners, seats]);
    return [key, stage === "race" ? raceScene : starsScene];
  },

  nextStep: ({ play }) => NEXT_STEPS[play.phase] ?? null,
  stepButtons: rollButtons,

  besideSpotlight: ({ play }) => (play.roll ? rolledDice(play) : null),
};

export default asPart(WALL);
