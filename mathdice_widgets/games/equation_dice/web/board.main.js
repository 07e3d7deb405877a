// Equation Dice on one shared screen: which scene to show, and the teacher's menu.

import { framed } from "../../../web/board/frame.js";
import { withHandIn } from "../../../web/board/hand_in.js";
import { raceScene } from "../../../web/board/race.js";
import { withSeatTabs } from "../../../web/board/seat_tabs.js";
import { skipList } from "../../../web/board/seats.js";
import { icon } from "../../../web/core/art.js";
import { button, el, setAttributes } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { asWidget } from "../../../web/core/widget.js";
import { say } from "../../../web/core/words.js";
import { controls, title } from "./bar.js";
import { readingScene } from "./reading.js";
import { revealScene } from "./reveal.js";
import { writingScene } from "./round.js";
import { readyScene, rollButtons } from "./start.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Move, Phase } from "./generated.js" */
/** @import { Piece } from "../../../web/core/types.js" */
/** @import { Game } from "../../../web/board/types.js" */

/** @param {GameTable} table */
function equationRace(table) {
  const { target, reveal } = table.view.play;
  return raceScene(table, {
    target,
    notice: present(reveal).play_off && say("play_off"),
    before: button(".plain.big", () => table.goTo("reveal"), icon("back"), say("the_lists")),
    buttons: rollButtons(table, "next_round"),
  });
}

/** @type {Game<GameView, Move>} */
const EQUATION_DICE = {
  title,
  controls,
  steps: { place: ".place, .revealed", clear: ".table-top, .side, .summary, .missed" },

  menu(table) {
    const skips = skipList(table, "skip_title", (view, seat) => view.play.places[seat].skipped);
    const toggle = () => table.move({ type: "GiveTime", given: !table.view.play.longer });
    const longer = button(".choice", toggle, icon("clock"), say("longer_rounds"));
    return {
      node: [skips.node, el("div.row", longer)],
      update(view) {
        skips.update(view);
        longer.hidden = Boolean(view.winners);
        setAttributes(longer, { "aria-pressed": view.play.longer });
      },
    };
  },

  scene({ play, turn, winners }, stage) {
    if (play.phase === "reveal" && stage === "race")
      return [`race ${turn} ${winners}`, equationRace];
    /** @type {Partial<Record<Phase, (table: GameTable) => Piece<GameView>>>} */
    const scenes = { writing: writingScene, reading: readingScene, reveal: revealScene };
    const mine = play.phase === "ready" ? play.bonus : play.bonus?.on_request;
    return [JSON.stringify([turn, play.keys, mine]), scenes[play.phase] ?? readyScene];
  },
};

const shared = withSeatTabs(EQUATION_DICE, {
  places: ".places.rests > .place",
  hasToAct({ play }, seat) {
    const { done, skipped } = play.places[seat];
    return !(done || skipped);
  },
});

export default asWidget(framed(withHandIn(shared)));
