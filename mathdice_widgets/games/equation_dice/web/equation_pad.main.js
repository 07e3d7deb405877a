// A widget for lessons: a keypad for equations and the list of those found, with no game.

import { el, fill, redraws } from "../../../web/core/dom.js";
import { asWidget } from "../../../web/core/widget.js";
import { say } from "../../../web/core/words.js";
import { bonusBanner } from "./bonus.js";
import { equationPad, writtenList } from "./pad.js";
import { tray } from "./tray.js";

/** @import { PadSession, PadView } from "./generated.js" */
/** @import { ScreenFor } from "../../../web/core/types.js" */

/** @type {ScreenFor<PadSession>} */
const lonePad = (root, ask) => {
  const [under, list] = [el("div.under"), el("div.list")];
  const words = { label: say("equation"), prompt: say("pad_prompt") };
  const drawPad = redraws(
    under,
    (/** @type {Pick<PadView, "roll" | "keys">} */ given) =>
      equationPad({ ...given, ...words, send: ask }).node,
  );
  const drawList = redraws(list, writtenList);
  const [bonus, dice] = [bonusBanner(), tray()];
  const own = el("div.card.own", dice.node, bonus.node, el("h2", say("your_list")), list);
  fill(root, el("div.part.lone-pad", el("div.card.place", under), own));
  return {
    update({ roll, keys, written, bonus: earned }) {
      // With all ten digits for keys, the keys no longer show the roll.
      dice.node.hidden = !keys.free_answer;
      if (keys.free_answer && dice.node.dataset.roll !== roll) dice.show(roll, false);
      bonus.show(earned);
      drawPad({ roll, keys });
      drawList(written);
    },
  };
};

export default asWidget(lonePad);
