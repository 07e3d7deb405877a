// Number Hunt on one screen.

import { framed } from "../../../web/board/frame.js";
import { withHandIn } from "../../../web/board/hand_in.js";
import { endButtons } from "../../../web/board/race.js";
import { el } from "../../../web/core/dom.js";
import { asWidget } from "../../../web/core/widget.js";
import { controls, scenes, title } from "./game.js";
import { taughtHunt } from "./practice.js";
import { revealed } from "./reveal.js";

const scene = scenes(taughtHunt, (table) => ({
  node: revealed(table.view, el("div.row.onward", endButtons(table))),
}));

export default asWidget(framed(withHandIn({ title, controls, scene })));
