// Klashe on one shared screen. It adds the teacher's controls, which a pupil's device doesn't
// download.

import { framed } from "../../../web/board/frame.js";
import { withHandIn } from "../../../web/board/hand_in.js";
import { scoresControl } from "../../../web/board/race.js";
import { withSeatTabs } from "../../../web/board/seat_tabs.js";
import { skipList } from "../../../web/board/seats.js";
import { control } from "../../../web/core/controls.js";
import { asWidget } from "../../../web/core/widget.js";
import { KLASHE } from "./game.js";
import { halvesReady, halvesScene } from "./halves.js";
import "./shared_screen.css";

/** With the teacher's controls, which a pupil's device needn't fetch. @type {typeof KLASHE} */
const game = {
  ...KLASHE,

  steps: { place: ".player-column, .half", clear: ".by-halves .dealer" },

  controls(table) {
    const toggleLast = () => table.move({ type: "LastCard", last: !table.view.play.last_card });
    return [
      scoresControl(table, ({ play }) => play.phase !== "ready"),
      control("flag", "last_card", toggleLast, ({ play, winners, challenge }) => ({
        hidden: Boolean(winners || challenge),
        pressed: play.last_card,
      })),
    ];
  },

  scene(view, stage, table) {
    const { whiteboards, phase, number, klashes, places } = view.play;
    if (whiteboards && phase === "ready") return ["halves", halvesReady];
    if (!whiteboards || phase !== "answering") return KLASHE.scene(view, stage, table);
    return [`halves ${number} ${klashes} ${places.map((one) => one.playing)}`, halvesScene];
  },

  menu: (table) => skipList(table, "skip_until", (view, seat) => view.play.places[seat].skipped),
};

const shared = withSeatTabs(game, {
  places: ".player-column:not(.watched)",
  hasToAct({ play: { phase, places } }, seat) {
    const { playing, dice, stars, answered } = places[seat];
    return playing && (phase === "rolling" ? !dice && !stars : phase === "answering" && !answered);
  },
});

export default asWidget(framed(withHandIn(shared)));
