// Ten Tower on one shared screen.

import { framed } from "../../../web/board/frame.js";
import { withHandIn } from "../../../web/board/hand_in.js";
import { asWidget } from "../../../web/core/widget.js";
import { TEN_TOWER } from "./game.js";

export default asWidget(framed(withHandIn(TEN_TOWER)));
