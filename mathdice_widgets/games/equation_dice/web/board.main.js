import { framed } from "../../../web/board/frame.js";
import { withHandIn } from "../../../web/board/hand_in.js";
import { withSeatTabs } from "../../../web/board/seat_tabs.js";
import { asWidget } from "../../../web/core/widget.js";
import { EQUATION_DICE } from "./game.js";

const shared = withSeatTabs(EQUATION_DICE, {
  places: ".places.rests > .place",
  hasToAct({ play }, seat) {
    const { done, skipped, out_of_time } = play.places[seat];
    return !(done || skipped || out_of_time);
  },
});

export default asWidget(framed(withHandIn(shared)));
