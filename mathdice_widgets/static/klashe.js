import { framed } from "./frame.js";
import { asWidget } from "./host.js";
import { KLASHE } from "./klashe_game.js";

export default asWidget(framed(KLASHE));
