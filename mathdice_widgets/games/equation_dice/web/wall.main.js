// Equation Dice on a room's wall, where the whole class plays one game.

import { sceneOf } from "../../../web/board/frame.js";
import { fetchCharts, lanes, scoreCharts, winnerBanner } from "../../../web/board/race.js";
import { icon } from "../../../web/core/art.js";
import { button, el, setText } from "../../../web/core/dom.js";
import { asPart } from "../../../web/core/parts.js";
import { present } from "../../../web/core/present.js";
import { say } from "../../../web/core/words.js";
import { goalBar } from "../../../web/room/goal.js";
import { onwardRow } from "../../../web/room/next_step.js";
import { controls, title } from "./bar.js";
import { bonusWords } from "./bonus.js";
import { justRolled, roundClock } from "./clock.js";
import { missed, pooled, revealedList } from "./reveal.js";
import { reminders, rollButtons } from "./start.js";
import { tray } from "./tray.js";
import "./wall.css";

/** @import { ClassTable, ClassView } from "./types.js" */
/** @import { Move, Phase } from "./generated.js" */
/** @import { Drawn, Piece } from "../../../web/core/types.js" */
/** @import { Wall } from "../../../web/room/types.js" */

/**
 * @param {ClassTable} table
 * @returns {Piece<ClassView>}
 */
function roundScene(table) {
  const { play, paused } = table.view;
  const dice = tray();
  dice.show(play.roll, !paused && (play.ends_at === null || justRolled(table.view)), play.round);
  dice.node.classList.add("aloud");
  const clock = roundClock(table);
  const [found, done] = [el("h2.notice"), el("p")];
  /** @type {Drawn<ClassView>} */
  const progress = {
    update({ play: { equations, done: finished }, seats }) {
      setText(found, say("class_has", { count: equations }));
      setText(done, finished ? say("done_of", { count: finished, all: seats.length }) : "");
    },
  };
  const top = el(
    "div.table-top",
    el("div.middle", dice.node, bonusWords(play.bonus) ?? reminders(table.view)),
    clock?.node,
  );
  return sceneOf(el("div.scene.in-play.writing", top, el("div.progress.rests", found, done)), [
    clock ?? {},
    progress,
  ]);
}

/**
 * @param {ClassTable} table
 * @returns {Piece<ClassView>}
 */
function starsScene(table) {
  const { view } = table;
  const { roll, round } = view.play;
  const reveal = present(view.play.reveal);
  const [dice, goal] = [tray(), goalBar()];
  dice.show(roll, false, round);
  fetchCharts(table);
  const stars = present(reveal.stars).map((seat, place) => revealedList(view, seat, place, true));
  const onward = button(
    ".go.big",
    () => table.goTo("race"),
    { "data-first": "" },
    say(view.winners?.length ? "see_winner" : "see_scores"),
    icon("next"),
  );
  const node = el(
    `div.scene.reveal${stars.length ? "" : ".ready"}`,
    el("div.row.summary", el("h2", say("class_found", { count: reveal.equations })), dice.node),
    stars.length > 0 && el("div.lists", stars),
    goal.node,
    pooled(reveal.pooled),
    missed(reveal.nobody_found, view.seats.length),
    el("div.row.onward", onward),
  );
  return sceneOf(node, [goal]);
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

  besideSpotlight({ play }) {
    if (!play.roll) return null;
    const dice = tray();
    dice.show(play.roll, false, play.round);
    return dice.node;
  },
};

export default asPart(WALL);
