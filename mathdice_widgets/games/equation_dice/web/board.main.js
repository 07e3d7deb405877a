import { framed } from "../../../web/board/frame.js";
import { withHandIn } from "../../../web/board/hand_in.js";
import { withSeatTabs } from "../../../web/board/seat_tabs.js";
import { asWidget } from "../../../web/core/widget.js";
import { EQUATION_DICE } from "./game.js";

const shared = withSeatTabs(EQUATION_DICE, {
  places: ".places.rests > .place",
  hasToAct({ play }, seat) {
    const { done, skipped } = play.places[seat];
    return !(done || skipped);
  },
});

export default asWidget(framed(withHandIn(shared)));
