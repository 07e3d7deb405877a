import { framed } from "../../../web/board/frame.js";
import { withHandIn } from "../../../web/board/hand_in.js";
import { withSeatTabs } from "../../../web/board/seat_tabs.js";
import { asWidget } from "../../../web/core/widget.js";
import { KLASHE } from "./game.js";
import "./shared_phone.css";

const shared = withSeatTabs(KLASHE, {
  places: ".player-column:not(.watched)",
  hasToAct({ play: { phase, places } }, seat) {
    const { playing, dice, stars, answered } = places[seat];
    return playing && (phase === "rolling" ? !dice && !stars : phase === "answering" && !answered);
  },
});

export default asWidget(framed(withHandIn(shared)));
