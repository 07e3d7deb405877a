// Equation Dice on a pupil's own device. A round looks as it does on a shared screen. The scenes
// before and after it show only this pupil.

import { withFirstTurn } from "../../../web/board/first_turn.js";
import { onADevice } from "../../../web/board/frame.js";
import { winnerBanner } from "../../../web/board/race.js";
import { badge } from "../../../web/core/art.js";
import { el } from "../../../web/core/dom.js";
import { present } from "../../../web/core/present.js";
import { say } from "../../../web/core/words.js";
import { title } from "./bar.js";
import { equationPractice } from "./practice.js";
import { missed, revealedList, unveil } from "./reveal.js";
import { writingScene } from "./round.js";
import { howToPlay } from "./start.js";

/** @import { GameTable, GameView } from "./types.js" */
/** @import { Move, Phase } from "./generated.js" */
/** @import { Piece } from "../../../web/core/types.js" */
/** @import { Game } from "../../../web/board/types.js" */

const deviceReady = withFirstTurn(equationPractice, ({ view }, showMe) => ({
  node: el(
    "div.scene.ready",
    el("ul.line-up", el("li", badge(view, present(view.you)))),
    howToPlay(view),
    el("div.row", showMe, el("h2", say("watch_the_board"))),
  ),
}));

/** @param {GameTable} table */
const deviceReveal = ({ view }) => ({
  node: unveil(
    el(
      "div.scene.equation-dice.reveal",
      view.winners && winnerBanner(view),
      view.suspense && el("h2.notice.aloud", `${say("see_winner")} ${say("watch_the_board")}`),
      el("div.lists", revealedList(view, present(view.you), 0, true)),
      el(
        "h2.notice",
        say(view.winners || view.suspense ? "in_all" : "so_far", {
          count: present(view.own_total),
        }),
      ),
      missed(present(view.play.reveal).nobody_found, view.seats.length),
    ),
  ),
});

/** @type {Game<GameView, Move>} */
const ON_A_DEVICE = {
  title,
  scene({ play, turn, winners, suspense, seats, you }) {
    /** @type {Partial<Record<Phase, (table: GameTable) => Piece<GameView>>>} */
    const scenes = { writing: writingScene, reveal: deviceReveal };
    const bonus = play.phase === "ready" && play.bonus;
    const key = JSON.stringify([turn, winners, suspense, seats[present(you)], play.keys, bonus]);
    return [key, scenes[play.phase] ?? deviceReady];
  },
};

export default onADevice(ON_A_DEVICE);
