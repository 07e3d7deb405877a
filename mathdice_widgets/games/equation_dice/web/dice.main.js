// A widget for lessons: a tray of dice and a button that rolls them, with no game.

import { icon } from "../../../web/core/art.js";
import { button, el } from "../../../web/core/dom.js";
import { asWidget } from "../../../web/core/widget.js";
import { say } from "../../../web/core/words.js";
import { tray } from "./tray.js";

/** @import { DiceSession } from "./generated.js" */
/** @import { ScreenFor } from "../../../web/core/types.js" */

/** @type {ScreenFor<DiceSession>} */
const loneDice = (root, ask) => {
  const dice = tray();
  const shake = button(".go.big", () => ask({ type: "Shake" }), icon("die"), say("roll"));
  let shown = "";
  root.append(el("div.part.stack.lone-dice", dice.node, shake));
  return {
    update({ roll, throws }) {
      if (shown !== `${roll} ${throws}`) dice.show(roll, shown !== "", throws);
      shown = `${roll} ${throws}`;
    },
  };
};

export default asWidget(loneDice);
