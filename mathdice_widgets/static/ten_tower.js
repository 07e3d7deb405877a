import { framed } from "./frame.js";
import { withHandIn } from "./hand_in.js";
import { asWidget } from "./host.js";
import { TEN_TOWER } from "./ten_tower_game.js";

export default asWidget(framed(withHandIn(TEN_TOWER)));
