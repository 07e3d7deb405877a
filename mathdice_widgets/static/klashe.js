import { framed } from "./frame.js";
import { withHandIn } from "./hand_in.js";
import { asWidget } from "./host.js";
import { KLASHE } from "./klashe_game.js";

export default asWidget(framed(withHandIn(KLASHE)));
