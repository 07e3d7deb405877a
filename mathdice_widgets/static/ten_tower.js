import { framed } from "./frame.js";
import { asWidget } from "./host.js";
import { TEN_TOWER } from "./ten_tower_game.js";

export default asWidget(framed(TEN_TOWER));
